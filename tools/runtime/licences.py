"""The licences of all that the runtime bundles."""

from pathlib import Path

from tools.runtime.sources import EMSCRIPTEN, PYGAME, PYODIDE, PYTHON

_PREFACE = f"""This page runs on the software below, each part under its own licence.

Pyodide {PYODIDE} contains CPython and Emscripten's libraries, and with them zlib, bzip2, libffi and
Expat. Its source: https://github.com/pyodide/pyodide
It is changed by tools/runtime in Clareira's source: its JavaScript API, its unused exports and its
CJK tables are taken out, its memory grows in smaller steps, and its standard library is compiled.

pygame-ce {PYGAME}, SDL and FreeType are one replaceable library, pygame/base.*.so, built from
their sources by tools/runtime. That folder has the two files added to SDL, and makes these changes
to pygame-ce: its SSE2 loops are switched on for WebAssembly, and some modules are left out.
pygame-ce's source: https://github.com/pygame-community/pygame-ce

Portions of this software are copyright The FreeType Project (www.freetype.org).
"""


def licences(sources: Path, toolchain: Path) -> str:
    texts = {
        "Pyodide": Path("/usr/share/common-licenses/MPL-2.0"),
        "CPython": toolchain / f"lib/python{PYTHON}/LICENSE.txt",
        "Emscripten": toolchain / f"lib/emscripten-{EMSCRIPTEN}/LICENSE",
        "zlib": sources / "pygame/docs/licenses/LICENSE.zlib.txt",
        "pygame-ce": sources / "pygame/docs/LGPL.txt",
        "SDL_gfx": sources / "pygame/docs/licenses/LICENSE.sdl_gfx.txt",
        "FreeType": next(sources.glob("freetype-2*/docs/FTL.TXT")),
        **{file.parent.name: file for file in sorted(sources.glob("SDL2*/LICENSE.txt"))},
    }
    sections = (
        f"\n{'=' * 78}\n{name}\n{'=' * 78}\n{file.read_text('utf-8', 'replace')}"
        for name, file in texts.items()
    )
    return _PREFACE + "".join(sections)
