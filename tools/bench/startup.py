"""How much the page downloads, and how soon it can be played."""

import gzip
import shutil
import zipfile
from collections.abc import Iterator
from pathlib import Path

from tools.bench.instrumented_page import BenchBrowser
from tools.bench.report import Figure, median
from tools.browser import Player
from tools.runtime.build import ensure_runtime

_ROUNDS = 5
_STOCK_FILES = "pyodide.mjs pyodide.asm.js pyodide.asm.wasm python_stdlib.zip pyodide-lock.json"
_STOCK_PAGE = """<!doctype html><link rel="icon" href="data:,"><script type="module">
import { loadPyodide } from "./pyodide.mjs";
const pygame = fetch("pygame.zip").then((response) => response.arrayBuffer());
const pyodide = await loadPyodide();
pyodide.unpackArchive(await pygame, "zip");
pyodide.runPython("import pygame");
performance.mark("imported");
</script>"""


def start_up(lab: BenchBrowser) -> Iterator[Figure]:
    """Each page in a new browser context, so with nothing cached, alternating."""
    _build_stock_page(lab.folder / "stock")
    times: dict[str, list[float]] = {"imported": [], "playable": [], "finished": []}
    for _ in range(_ROUNDS):
        for page, marks in (("stock", ["imported"]), ("offline", ["playable", "finished"])):
            player = Player(lab.browser)
            player.page.goto(f"{lab.address}{page}/?jogo=anima")
            for mark in marks:
                found = f"performance.getEntriesByName('{mark}')[0]?.startTime"
                times[mark].append(player.page.wait_for_function(found, polling=250).json_value())
            player.close()
    stock = median(times["imported"])
    for mark, name, limit in (("playable", "playable", 0.75), ("finished", "finished picture", 1)):
        ours = median(times[mark])
        detail = f"{ours:.0f} ms over {stock:.0f} ms; median of {_ROUNDS}"
        yield Figure(f"Start-up, {name}", ours / stock, "×", detail, at_most=limit)


def size(lab: BenchBrowser) -> Iterator[Figure]:
    files = list((lab.folder / "offline").iterdir())
    total = sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)
    yield Figure("Offline page, gzipped", total / 1e6, " MB", f"{len(files)} files", at_most=6.5)


def _build_stock_page(folder: Path) -> None:
    runtime = ensure_runtime()
    folder.mkdir(exist_ok=True)
    (folder / "index.html").write_text(_STOCK_PAGE)
    for name in _STOCK_FILES.split():
        shutil.copyfile(runtime.pyodide / name, folder / name)
    package = runtime.pygame_package
    with zipfile.ZipFile(folder / "pygame.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for file in [*package.glob("*.py"), *package.glob("_sdl2/*.py")]:
            archive.write(file, f"pygame/{file.relative_to(package).as_posix()}")
        archive.write(runtime.pygame_module, f"pygame/{runtime.pygame_module.name}")
