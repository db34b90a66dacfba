"""Driving a page in Chromium as a player would, for the tests, the benchmarks and the pictures."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from playwright.sync_api import Browser, Frame, Locator, Page, sync_playwright

from tools.environment import find_chromium, find_headless_shell
from tools.shell import ToolError

_QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update"]
# Optimising the interpreter's WebAssembly is over half the work of opening a page. With this, only
# the very hottest functions are optimised.
_LIGHT = ["--js-flags=--wasm-tiering-budget=2000000000"]
# Past the half second in which a game's own costly buttons ignore a press.
LOOKING_SECONDS = 0.6
_SKIP_AHEAD = """async (seconds) => {
  window.pyodide?.runPython(`
def skip_ahead(app, seconds):
    if not hasattr(app, "skipped"):
        app.skipped, frame, take_inputs = 0, app.frame, app.take_inputs
        app.frame = lambda now: frame(now + app.skipped)
        app.take_inputs = lambda now: take_inputs(now + app.skipped)
    app.skipped += seconds

skip_ahead(__import__("game.web").web.app, ${seconds})
`);
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
}"""
STOP_TO_LOOK = """window.pyodide?.runPython(`
def stop_to_look(controls):
    ahead = controls.guard.clock() - controls.now + 2
    controls.guard.clock = lambda: controls.now + ahead

stop_to_look(__import__("game.web").web.app.controls)
`)"""
"""A script that puts the press guard's clock ahead, as if the player had paused."""
_RESTART = """async ([query, texts]) => {
  // The page reads its address only once.
  const call = (host.realCall ??= host.call);
  const values = JSON.stringify(Object.fromEntries(new URLSearchParams(query)));
  host.call = (text) => (text === '["query"]' ? values : call(text));
  delete document.body.dataset.picture;
  localStorage.clear();
  for (const [key, text] of Object.entries(texts)) localStorage["clareira:" + key] = text;
  pyodide.runPython(`
import asyncio
from game import web
old = web.app
old.host.mirror([])
asyncio.run(web.run())
`);
  while (!pyodide.runPython("web.app is not old and web.app.stack.top.is_playable")) {
    await new Promise(requestAnimationFrame);
  }
}"""


class Device(NamedTuple):
    width: int
    height: int
    density: float = 1
    has_touch: bool = False


DESKTOP = Device(1280, 720)
PHONE = Device(390, 844, 3, has_touch=True)


@contextmanager
def chromium(*flags: str, is_light: bool = False) -> Iterator[Browser]:
    """`is_light` uses the headless shell, which costs less CPU but gives unrealistic timings."""
    if (path := (is_light and find_headless_shell()) or find_chromium()) is None:
        raise ToolError("Chromium was not found: install it, or set CLAREIRA_CHROMIUM")
    with sync_playwright() as playwright:
        arguments = [*_QUIET, *(_LIGHT if is_light else ()), *flags]
        browser = playwright.chromium.launch(executable_path=path, args=arguments)
        try:
            yield browser
        finally:
            browser.close()


class Player:
    """Finds widgets in the HTML mirror, and presses the canvas where they lie."""

    def __init__(self, browser: Browser, device: Device = DESKTOP, has_worker: bool = True) -> None:
        self.device = device
        self.context = browser.new_context(
            viewport={"width": device.width, "height": device.height},
            device_scale_factor=device.density,
            has_touch=device.has_touch,
            is_mobile=device.has_touch,
            locale="pt-BR",
        )
        if not has_worker:
            self.context.add_init_script("delete Navigator.prototype.serviceWorker")
        self.page: Page = self.context.new_page()
        self.game: Frame = self.page.main_frame

    def open(self, address: str) -> "Player":
        self.page.goto(address)
        return self.wait_until_finished()

    def stop_game(self) -> None:
        self.game.evaluate("pyodide.runPython('from game import web; web.app.stack.clear()')")

    def restart(self, query: str, texts: Mapping[str, str] | None = None) -> "Player":
        """Starts the game anew with that query and storage, for a tenth of a reload's work."""
        self.stop_game()
        self.game.evaluate(_RESTART, [query, texts or {}])
        self.wait_frames()
        return self

    def wait_until_finished(self) -> "Player":
        outcome = "body[data-picture=finished], #loading [role=alert]"
        self.game.wait_for_selector(outcome, state="attached", timeout=120_000)
        if (alert := self.game.get_by_role("alert")).count():
            raise ToolError(f"the page failed: {alert.inner_text()}")
        return self

    def button(self, name: str) -> Locator:
        return self.game.get_by_role("button", name=name)

    def centre_of(self, name: str) -> tuple[float, float]:
        box = self.button(name).bounding_box()
        assert box is not None
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def stop_to_look(self) -> None:
        self.game.evaluate(STOP_TO_LOOK)

    def skip_ahead(self, seconds: float = LOOKING_SECONDS) -> None:
        """Puts the game's whole clock ahead, in place of waiting."""
        self.game.evaluate(_SKIP_AHEAD, seconds)

    def press(self, name: str) -> None:
        centre = self.centre_of(name)
        self.stop_to_look()
        if self.device.has_touch:
            self.page.touchscreen.tap(*centre)
        else:
            self.page.mouse.click(*centre)
        self.wait_frames()

    def press_when_ready(self, *names: str) -> None:
        """Each in turn, once it has appeared and its screen is painted."""
        for name in names:
            self.button(name).wait_for(state="attached")
            self.wait_until_finished().skip_ahead()
            self.wait_until_finished().press(name)

    def field(self, name: str) -> Locator:
        return self.game.get_by_role("textbox", name=name)

    def fill(self, name: str, text: str) -> None:
        """Taps or clicks a text field, and types over what it holds."""
        if self.device.has_touch:
            self.field(name).tap()
        else:
            self.field(name).click()
        self.wait_frames()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.type(text)
        self.wait_frames()

    def key(self, name: str) -> None:
        if name in ("Enter", "Space"):
            self.stop_to_look()
        self.page.keyboard.press(name)
        self.wait_frames()

    def wait_frames(self, count: int = 2) -> None:
        wait = "async (n) => { while (n--) await new Promise(requestAnimationFrame); }"
        self.game.evaluate(wait, count)

    def resize(self, width: int, height: int) -> None:
        self.page.set_viewport_size({"width": width, "height": height})
        has_followed = f"Math.abs(canvas.width / canvas.height - {width / height}) < 0.005"
        self.game.wait_for_function(has_followed)
        self.wait_frames(8)
        self.wait_until_finished()

    def close(self) -> None:
        self.context.close()
