"""The runtime's build, in steps that are cached outside the checkout."""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

from tools.runtime import sources as pins
from tools.runtime.compiler import OWN_SOURCES, compile_pygame
from tools.runtime.licences import licences
from tools.shell import ToolError, say

_HERE = Path(__file__).parent


class Runtime(NamedTuple):
    toolchain: Path
    sources: Path
    built: Path

    @property
    def python(self) -> Path:
        """The one whose bytecode the runtime reads."""
        return self.toolchain / "bin/python"

    @property
    def pyodide(self) -> Path:
        return self.sources / "pyodide"

    @property
    def pygame_package(self) -> Path:
        return self.sources / "pygame/src_py"

    @property
    def pygame_module(self) -> Path:
        return self.built / f"base.cpython-{pins.PYTHON.replace('.', '')}-wasm32-emscripten.so"

    @property
    def licences(self) -> Path:
        return self.built / "licences.txt"

    @property
    def is_ready(self) -> bool:
        return all(_mark(folder).exists() for folder in self)


def cache_folder() -> Path:
    return Path(os.environ.get("CLAREIRA_CACHE") or user_cache_path("clareira")).resolve()


def locate_runtime() -> Runtime:
    """Each folder is named after what it is made from, so a change of recipe builds it anew."""
    cache = cache_folder()
    archives = _digest(repr((pins.DEBIAN_SHA256, pins.PYGAME_SHA256, pins.PYODIDE_SHA256)))
    toolchain = f"toolchain-{pins.EMSCRIPTEN}-{pins.PYTHON}-{pins.CYTHON}"
    files = _HERE / "compiler.py", _HERE / "licences.py", *OWN_SOURCES
    recipe = [file.read_text("utf-8") for file in files]
    built = _digest("".join([archives, toolchain, *recipe]))
    return Runtime(cache / toolchain, cache / f"sources-{archives}", cache / f"built-{built}")


def ensure_runtime() -> Runtime:
    runtime = locate_runtime()
    if runtime.is_ready:
        return runtime
    if missing := pins.missing_prerequisites():
        raise ToolError(
            "the offline runtime is built with Debian 12, micromamba and npm, and this machine "
            f"lacks {' and '.join(missing)}; `make web` needs none of them"
        )

    def build(folder: Path) -> None:
        folder.mkdir()
        with tempfile.TemporaryDirectory() as scratch:
            compile_pygame(runtime.sources, runtime.toolchain, Path(scratch), runtime.pygame_module)
        runtime.licences.write_text(licences(runtime.sources, runtime.toolchain), "utf-8")

    say(f"Building the offline runtime, once, in {runtime.built.parent} (a few minutes, 2 GB)")
    _step("[1/3] Downloading the sources", runtime.sources, pins.download_sources)
    _step("[2/3] Installing the compiler", runtime.toolchain, pins.install_toolchain)
    _step("[3/3] Compiling pygame-ce", runtime.built, build)
    return runtime


def _step(title: str, folder: Path, make: Callable[[Path], None]) -> None:
    """A folder without its mark was interrupted, and is made again."""
    if _mark(folder).exists():
        return
    say(title)
    shutil.rmtree(folder, ignore_errors=True)
    folder.parent.mkdir(parents=True, exist_ok=True)
    make(folder)
    _mark(folder).touch()


def _mark(folder: Path) -> Path:
    return folder / ".complete"


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]
