"""Cutting Pyodide down to the CPython that the page uses.

Pyodide exports all of libc and libc++, for any package that might be loaded. The page loads one.
"""

import re
import struct
import tempfile
import zipfile
from pathlib import Path

from tools.runtime import wasm
from tools.runtime.sources import EMSCRIPTEN
from tools.shell import ToolError, run

# What the page's python.js and the benchmarks call.
_CALLED_BY_THE_PAGE = """PyCFunction_NewEx PyErr_Print PyErr_SetString
    PyExc_RuntimeError PyImport_ImportModule PyObject_CallOneArg PyObject_GetAttrString
    PySys_SetObject PyUnicode_AsUTF8 PyUnicode_FromString Py_DecRef __libc_malloc free mallinfo"""
_CORE_MODULES = "_ast _imp _string _tokenize _warnings builtins gc marshal sys"
_BINDING = re.compile(r'var (_\w+)=Module\["\1"\]=(?:wasmExports\["\w+"\]|\d+);')
_USED_BY_THE_PAGE = "ENV FS UTF8ToString addFunction stringToNewUTF8"
_LIBRARY_EXPORT = re.compile(r'(?<=;)Module\["(\w+)"\]=\1;')
_SIGNATURE = re.compile(r'(?<=[;}])(\w+)\.sig="\w+";')
_WORD = re.compile(r"\w+")
_MIN_TABLE_ROWS = 4
# Pyodide 0.29's tables add up to more. Finding less means that their layout has changed.
_MIN_CODEC_BYTES = 550_000


def slimmed(pyodide: Path, pygame_module: bytes, toolchain: Path) -> tuple[str, bytes]:
    """Emscripten's script and its WebAssembly module."""
    script = _patched((pyodide / "pyodide.asm.js").read_text("utf-8"))
    module = (pyodide / "pyodide.asm.wasm").read_bytes()
    linked = wasm.imported_names(module) | wasm.imported_names(pygame_module)
    linked |= set(_CALLED_BY_THE_PAGE.split())
    # SDL's inline JavaScript is text inside the pygame module.
    words = set(_WORD.findall(_BINDING.sub("", script) + pygame_module.decode("latin-1")))
    quoted = set(re.findall(r'"(\w+)"', _BINDING.sub("", script)))

    def is_used(name: str) -> bool:
        return name in linked or name in quoted or f"_{name}" in words or name.startswith("__wasm")

    changes = {
        wasm.EXPORTS: lambda section: wasm.filtered_exports(section, is_used),
        wasm.DATA: _without_cjk_tables,
    }
    sections = [(kind, changes.get(kind, bytes)(body)) for kind, body in wasm.sections_of(module)]
    with tempfile.TemporaryDirectory() as temporary:
        (file := Path(temporary, "python.wasm")).write_bytes(wasm.module_of(sections))
        wasm.optimise(toolchain, file, file, "--remove-unused-module-elements")
        module = file.read_bytes()
    script = _BINDING.sub(lambda found: found[0] * is_used(found[1][1:]), script)
    return _without_unused_library(script, module, pygame_module, toolchain), module


def _without_unused_library(script: str, module: bytes, pygame: bytes, toolchain: Path) -> str:
    """Drops the parts of Emscripten's JavaScript library that neither module calls."""
    imported = wasm.imported_names(module) | wasm.imported_names(pygame)
    start = script.index("var wasmImports={") + len("var wasmImports={")
    end = script.index("};", start)
    imports = [pair for pair in script[start:end].split(",") if pair.partition(":")[0] in imported]
    script = script[:start] + ",".join(imports) + script[end:]
    # What stays reachable: what is imported, and what SDL's inline JavaScript or the page names.
    wanted = {pair.rpartition(":")[2] for pair in imports} | set(_USED_BY_THE_PAGE.split())
    wanted |= set(_WORD.findall(pygame.decode("latin-1")))
    wanted |= set(re.findall(r'Module(?:\.|\[")(\w+)', _LIBRARY_EXPORT.sub("", script)))
    wanted |= {name for alias, name in re.findall(r"var (\w+)=(\w+);", script) if alias in wanted}
    for statement in (_LIBRARY_EXPORT, _SIGNATURE):
        script = statement.sub(lambda found: found[0] * (found[1] in wanted), script)
    optimiser = toolchain / f"lib/emscripten-{EMSCRIPTEN}/tools/acorn-optimizer.mjs"
    with tempfile.TemporaryDirectory() as temporary:
        (file := Path(temporary, "python.js")).write_text(script, "utf-8")
        return run(toolchain / "bin/node", optimiser, file, "AJSDCE", "--minify-whitespace")


def built_in_modules(stdlib: Path) -> list[str]:
    """The C modules inside the interpreter."""
    return sorted({*str(build_settings(stdlib)["MODBUILT_NAMES"]).split(), *_CORE_MODULES.split()})


def build_settings(stdlib: Path) -> dict[str, object]:
    """Those that Pyodide's CPython was configured with."""
    names: dict[str, dict[str, object]] = {}
    with zipfile.ZipFile(stdlib) as archive:
        exec(archive.read("_sysconfigdata__emscripten_wasm32-emscripten.py"), names)
    return names["build_time_vars"]


def _patched(script: str) -> str:
    # Memory is never given back, and Emscripten takes a fifth more than it needs each time.
    script = _replaced(script, r"oldSize\*\(1\+\.2/cutDown\)", "oldSize*(1+.06/cutDown)")
    # Stack switching, which only its `run_sync` needs.
    script = _replaced(script, r"var jspiSupported=[\w|]+;", "var jspiSupported=false;")
    # Pyodide's JavaScript API: proxies, packages and streams. The page has its own small bridge.
    api = r"function pyodide_js_init\(\)\{.*?\}(?=var StackSwitching=)"
    return _replaced(script, api, "function pyodide_js_init(){}")


def _replaced(script: str, pattern: str, replacement: str) -> str:
    script, count = re.subn(pattern, replacement, script, flags=re.DOTALL)
    if count != 1:
        raise ToolError(f"this Pyodide's script has {count} matches for {pattern}, and not one")
    return script


def _without_cjk_tables(section: bytes) -> bytes:
    """Zeroes the Chinese, Japanese and Korean codecs' tables, a tenth of the module.

    Nothing can reach them, since `encodings` is shipped without those codecs. Each table has an
    index of (address, first, last) rows, in which each row's cells begin where the last one's end.
    """
    reader = wasm.Reader(section)
    for _ in range(5):  # One segment: its count, its flags and `global.get 0; end`.
        reader.number()
    data = bytearray(original := reader.sized())
    zeroed, rows, end = 0, list[int](), 0
    for offset in (0, 4):
        whole = original[offset : len(original) - (len(original) - offset) % 8]
        for address, first, last, padding in struct.iter_unpack("<IBBH", whole):
            if not address and not first and not last:
                continue
            if address != end or padding or first > last:
                if len(rows) >= _MIN_TABLE_ROWS:
                    data[rows[0] : end] = bytes(end - rows[0])
                    zeroed += end - rows[0]
                rows = []
            is_row = not padding and first <= last and address < len(original)
            rows, end = ([*rows, address], address + 2 * (last - first + 1)) if is_row else ([], 0)
    if zeroed < _MIN_CODEC_BYTES:
        raise ToolError(f"only {zeroed} bytes of CJK tables were found in this Pyodide")
    return section[: len(section) - len(data)] + data
