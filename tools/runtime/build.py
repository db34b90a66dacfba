"""`make runtime`: builds the runtime's one file, in steps that are cached outside the checkout."""

import hashlib
import json
import os
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from game.packer.cache import cache_folder, write_atomically
from game.packer.runtime import FORMAT, Runtime, fetch_runtime, write_checksum
from game.packer.zips import zip_of
from tools.runtime import sources as pins
from tools.runtime.compiler import compile_pygame
from tools.runtime.interpreter import built_in_modules, slimmed
from tools.runtime.licences import licences
from tools.shell import BUILD, ToolError, run, say

_HERE = Path(__file__).parent
_NAMED = BUILD / "named-runtime.zip"
_RECIPE = "blend.c compiler.py glue.c interpreter.py library.py licences.py wasm.py"
_PYGAME_MODULE = f"lib/pygame/base.cpython-{pins.PYTHON.replace('.', '')}-wasm32-emscripten.so"


class Workspace(NamedTuple):
    """Each path is named after what it is made from, so a change of recipe builds it anew."""

    toolchain: Path
    sources: Path
    objects: Path
    file: Path


def workspace() -> Workspace:
    cache = cache_folder()
    archives = _digest(repr((pins.DEBIAN_SHA256, pins.PYGAME_SHA256, pins.PYODIDE_SHA256)))
    toolchain = f"toolchain-{pins.EMSCRIPTEN}-{pins.PYTHON}"
    recipe = [(_HERE / name).read_text("utf-8") for name in _RECIPE.split()]
    version = f"{FORMAT}-{_digest(''.join([archives, toolchain, *recipe]))}"
    names = f"sources-{archives}", f"objects-{archives}", f"clareira-runtime-{version}.zip"
    return Workspace(*(cache / name for name in (toolchain, *names)))


def find_runtime() -> Runtime | None:
    """The one that CLAREIRA_RUNTIME names, or this recipe's, or the one that RUNTIME last named."""
    if source := os.environ.get("CLAREIRA_RUNTIME"):
        return fetch_runtime(source)
    files = (file for file in (workspace().file, _NAMED) if file.exists())
    return next(map(Runtime, files), None)


def use_runtime(source: str) -> Runtime:
    """Fetches it, and keeps a copy for this checkout's later builds and tests."""
    runtime = fetch_runtime(source)
    write_atomically(_NAMED, runtime.file.read_bytes())
    return runtime


def ensure_runtime() -> Runtime:
    return find_runtime() or Runtime(build_runtime())


def build_runtime() -> Path:
    space = workspace()
    if space.file.exists():
        return space.file
    if missing := pins.missing_prerequisites():
        raise ToolError(
            "the offline runtime is built with Debian 12, micromamba and npm, and this machine "
            f"lacks {' and '.join(missing)}; name a built one with RUNTIME=FILE-or-URL, "
            "or use `make web`, which needs none"
        )
    say(f"Building the offline runtime, once, in {space.file.parent} (a few minutes, 2 GB)")
    ensure_sources()
    _step("Installing the compiler", space.toolchain, pins.install_toolchain)
    with tempfile.TemporaryDirectory(dir=space.file.parent) as temporary:
        _fill(folder := Path(temporary, "runtime"), space)
        (whole := Path(temporary, space.file.name)).write_bytes(zip_of(folder))
        write_checksum(whole).replace(space.file.with_name(f"{space.file.name}.sha256"))
        whole.replace(space.file)
    return space.file


def ensure_sources() -> Path:
    _step("Downloading the sources", sources := workspace().sources, pins.download_sources)
    return sources


def _fill(folder: Path, space: Workspace) -> None:
    pyodide, module = space.sources / "pyodide", folder / _PYGAME_MODULE
    module.parent.mkdir(parents=True)
    say("Compiling pygame-ce")
    compile_pygame(space.sources, space.toolchain, space.objects, module)
    say("Trimming Pyodide")
    script, interpreter = slimmed(pyodide, module.read_bytes(), space.toolchain)
    (folder / "python.js").write_text(script, "utf-8")
    (folder / "python.wasm").write_bytes(interpreter)
    stdlib, pygame = pyodide / "python_stdlib.zip", space.sources / "pygame/src_py"
    # Without columns in its line tables, bytecode is a sixth smaller.
    python = space.toolchain / "bin/python", "-I", "-Xno_debug_ranges"
    run(*python, _HERE / "library.py", stdlib, pygame, folder)
    (folder / "LICENSES.txt").write_text(licences(space.sources, space.toolchain), "utf-8")
    facts = {"format": FORMAT, "python": pins.PYTHON, "pygame": _PYGAME_MODULE}
    facts["built_in"] = built_in_modules(stdlib)
    (folder / "runtime.json").write_text(json.dumps(facts), "utf-8")


def _step(title: str, folder: Path, make: Callable[[Path], None]) -> None:
    """A folder without its mark was interrupted, and is made again."""
    if (mark := folder / ".complete").exists():
        return
    say(title)
    shutil.rmtree(folder, ignore_errors=True)
    folder.parent.mkdir(parents=True, exist_ok=True)
    make(folder)
    mark.touch()


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]
