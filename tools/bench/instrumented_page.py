"""The built page in Chromium, with the instruments that the benchmarks read."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser

from tools.bench.report import median
from tools.browser import DESKTOP, Device, Player

# These make the page cross-origin isolated, where its clock ticks in 5 µs steps and not 100.
FINE_CLOCK = {
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Embedder-Policy": "require-corp",
}

# Notes when each new picture reached the canvas: once for a refresh, however many areas it has.
_PICTURES = """(() => {
  window.pictures = [];
  const put = CanvasRenderingContext2D.prototype.putImageData;
  let isNoted = false;
  CanvasRenderingContext2D.prototype.putImageData = function (...values) {
    if (!isNoted) queueMicrotask(() => { pictures.push(performance.now()); isNoted = false; });
    isNoted = true;
    return put.apply(this, values);
  };
})()"""
_REFRESHES = """async () => {
  const times = [];
  while (times.length < 61) times.push(await new Promise(requestAnimationFrame));
  return times.slice(1).map((time, i) => time - times[i]);
}"""
# The eighth field of C's mallinfo.
_ALLOCATED = """() => {
  const runtime = pyodide._module;
  runtime._mallinfo(window.mallinfo ??= runtime.___libc_malloc(40));
  return runtime.HEAPU32[mallinfo / 4 + 7];
}"""


class InstrumentedPlayer(Player):
    def python(self, expression: str) -> Any:
        code = f"import json; json.dumps({expression})"
        return json.loads(self.page.evaluate("(code) => pyodide.runPython(code)", code))

    def execute(self, code: str) -> None:
        self.page.evaluate("(code) => { pyodide.runPython(code); }", code)

    def attach_probe(self) -> None:
        self.execute(Path(__file__).with_name("probe.py").read_text("utf-8"))
        self.execute("import game.web; probe = Probe(game.web.app)")

    def memory_mebibytes(self) -> float:
        return int(self.page.evaluate("pyodide._module.HEAP8.length")) / 2**20

    def allocated_mebibytes(self) -> float:
        """The part of the memory that is in use."""
        return int(self.page.evaluate(_ALLOCATED)) / 2**20

    def throttle(self, rate: int) -> None:
        session = self.context.new_cdp_session(self.page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": rate})

    def take_pictures(self) -> list[float]:
        """When pictures were shown since the last call, in milliseconds."""
        times: list[float] = self.page.evaluate("pictures.splice(0)")
        return times


class BenchBrowser:
    def __init__(self, browser: Browser, folder: Path, address: str) -> None:
        self.browser = browser
        self.folder = folder
        self.address = address

    @contextmanager
    def game(
        self, device: Device = DESKTOP, query: str = "jogo=anima&essencia=999"
    ) -> Iterator[InstrumentedPlayer]:
        player = InstrumentedPlayer(self.browser, device)
        try:
            player.page.add_init_script(_PICTURES)
            player.open(f"{self.address}offline/?{query}")
            yield player
        finally:
            player.close()

    @cached_property
    def refresh_ms(self) -> float:
        """The display's own period, from an empty page."""
        idle = Player(self.browser)
        try:
            return median(idle.page.evaluate(_REFRESHES))
        finally:
            idle.close()
