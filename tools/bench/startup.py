"""How much the page downloads, and how soon it can be played."""

import gzip
import shutil
import zipfile
from collections.abc import Iterator
from pathlib import Path

from tools.bench.instrumented_page import BenchBrowser
from tools.bench.report import Figure, median
from tools.browser import Player
from tools.runtime.build import ensure_runtime, ensure_sources
from tools.web.server import serving

_ROUNDS, _SLOW_ROUNDS = 5, 3
_SLOW_LINK = {
    "offline": False,
    "latency": 40,
    "downloadThroughput": 10_000_000 / 8,
    "uploadThroughput": 10_000_000 / 8,
}
_STOCK_FILES = "pyodide.mjs pyodide.asm.js pyodide.asm.wasm python_stdlib.zip pyodide-lock.json"
_STOCK_PAGE = """<!doctype html><link rel="icon" href="data:,"><script type="module">
import { loadPyodide } from "./pyodide.mjs";
const pygame = fetch("pygame.zip").then((response) => response.arrayBuffer());
const pyodide = await loadPyodide();
pyodide.unpackArchive(await pygame, "zip");
pyodide.runPython("import pygame");
performance.mark("imported");
</script>"""
_FETCHED_BEFORE_PLAYABLE = """() => {
  const playable = performance.getEntriesByName("playable")[0].startTime;
  return performance.getEntriesByType("resource")
    .filter((entry) => entry.startTime < playable).map((entry) => entry.name.split("/").pop());
}"""


def start_up(bench: BenchBrowser) -> Iterator[Figure]:
    _build_stock_page(bench.folder / "stock")
    times = _start_times(bench, bench.address, _ROUNDS, is_slow=False)
    for mark, name, limit in (("playable", "playable", 0.5), ("finished", "finished picture", 1)):
        yield _ratio(f"Start-up, {name}", times, mark, limit)


def cold_start(bench: BenchBrowser) -> Iterator[Figure]:
    """On a 10 Mbit/s link with 40 ms of latency, from a host that gzips both pages."""
    _build_stock_page(bench.folder / "stock")
    for page in ("stock", "offline"):
        (copy := bench.folder / "gzipped" / page).mkdir(parents=True, exist_ok=True)
        for file in (bench.folder / page).iterdir():
            (copy / file.name).write_bytes(gzip.compress(file.read_bytes(), 6))
    with serving(bench.folder / "gzipped", headers={"Content-Encoding": "gzip"}) as address:
        times = _start_times(bench, address, _SLOW_ROUNDS, is_slow=True)
    yield _ratio("Cold start at 10 Mbit/s, playable", times, "playable", None)


def size(bench: BenchBrowser) -> Iterator[Figure]:
    """The download sizes, from the files that the browser really asked for."""
    folder = bench.folder / "offline"
    for game, title, limit in (
        ("anima", "Ânima", 4.5),
        ("jokenghost", "JokenGhost", None),
        ("cartas", "Cartas", None),
    ):
        with bench.game(query=f"jogo={game}") as player:
            names = {"index.html", *player.page.evaluate(_FETCHED_BEFORE_PLAYABLE)}
        yield _megabytes(f"Download before {title} is playable", [folder / n for n in names], limit)
    yield _megabytes("Whole offline page", list(folder.iterdir()), 6.5)


def _megabytes(name: str, files: list[Path], limit: float | None) -> Figure:
    total = sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)
    return Figure(f"{name}, gzipped", total / 1e6, " MB", f"{len(files)} files", at_most=limit)


def _start_times(
    bench: BenchBrowser, address: str, rounds: int, is_slow: bool
) -> dict[str, list[float]]:
    """Each page in a new browser context, so with nothing cached, taking turns."""
    times: dict[str, list[float]] = {"imported": [], "playable": [], "finished": []}
    for _ in range(rounds):
        for page, marks in (("stock", ["imported"]), ("offline", ["playable", "finished"])):
            player = Player(bench.browser)
            if is_slow:
                session = player.context.new_cdp_session(player.page)
                session.send("Network.enable")
                session.send("Network.emulateNetworkConditions", _SLOW_LINK)
            player.page.goto(f"{address}{page}/?jogo=anima", wait_until="commit")
            for mark in marks:
                found = f"performance.getEntriesByName('{mark}')[0]?.startTime"
                times[mark].append(player.page.wait_for_function(found, polling=250).json_value())
            player.close()
    return times


def _ratio(name: str, times: dict[str, list[float]], mark: str, limit: float | None) -> Figure:
    ours, stock = median(times[mark]), median(times["imported"])
    detail = f"{ours:.0f} ms over {stock:.0f} ms; median of {len(times[mark])}"
    return Figure(name, ours / stock, "×", detail, at_most=limit)


def _build_stock_page(folder: Path) -> None:
    """Pyodide as released, and pygame's Python as released, over our build of its C."""
    sources, runtime = ensure_sources(), ensure_runtime()
    folder.mkdir(exist_ok=True)
    (folder / "index.html").write_text(_STOCK_PAGE)
    for name in _STOCK_FILES.split():
        shutil.copyfile(sources / "pyodide" / name, folder / name)
    package = sources / "pygame/src_py"
    with zipfile.ZipFile(folder / "pygame.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for file in [*package.glob("*.py"), *package.glob("_sdl2/*.py")]:
            archive.write(file, f"pygame/{file.relative_to(package).as_posix()}")
        archive.writestr(
            runtime.pygame_file.removeprefix("lib/"), runtime.read(runtime.pygame_file)
        )
