"""Compiles the standard library and pygame's Python, and notes what each module imports.

    library.py STDLIB.zip PYGAME_FOLDER OUTPUT_FOLDER

A script, not a module: it must be run by the Python version that the runtime has. It writes `lib/`,
and `modules.json`, from which the packer picks the modules that each game needs.
"""

import ast
import importlib.util
import json
import marshal
import re
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path
from types import CodeType

# Pyodide's own layer, and what needs an event loop or another system. The page has its own asyncio.
_LEFT_OUT = re.compile(r"_?pyodide/|asyncio/|multiprocessing/|concurrent/|ctypes/|xml|dbm/")
_CODECS = """aliases ascii latin_1 cp437 utf_8 utf_8_sig utf_16 utf_16_le utf_16_be utf_32
    utf_32_le utf_32_be unicode_escape"""
# Their code is inside the interpreter, but what they import may not be.
_FROZEN = """_collections_abc _sitebuiltins abc codecs genericpath io ntpath os posixpath site stat
    importlib._bootstrap importlib._bootstrap_external importlib.machinery importlib.util"""
# What a module imports only inside a function, or from C, on paths that games do take.
_IMPORTED_LATER = {
    "collections": ["heapq", "copy"],
    "encodings": [f"encodings.{name}" for name in _CODECS.split()],
    "gettext": ["re", "struct"],
    "pygame": ["pygame.colordict", "pygame.pkgdata", "pygame.cursors"],
    "random": ["_sha2"],
}
# Imported at the top only to report a fault that this interpreter does not have.
_NEVER_IMPORTED = {"hashlib": {"logging"}}
# The package's other modules need numpy, devices or another system.
_PYGAME_MODULES = "__init__ colordict cursors sprite typing version"
# pygame imports these at once, with much of the standard library. A game can still import the
# first three, and the others would find nothing in a browser.
_EAGER_IMPORT = re.compile(
    r"^( *)(import (platform|pygame\.(sprite|cursors|typing|sysfont|_debug|system|pixelcopy))\b"
    r"|from pygame(\.(cursors|_debug|_data_classes))? import (_sdl2|Cursor|print_debug|Power)"
    r"|pygame\.font\.\w+ = pygame\.sysfont|(del )?power_state).*",
    re.MULTILINE,
)
# pygame's own finds the default font and icon through importlib.resources. Neither is shipped.
_PKGDATA = b"def getResource(name, *_):\n    raise FileNotFoundError(name)\n"


def top_level_imports(source: bytes, package: str) -> Iterator[str]:
    pending: list[ast.AST] = [ast.parse(source)]
    while pending:
        node = pending.pop()
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            yield base
            yield from (f"{base}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.If) and "__main__" in ast.unparse(node.test):
            continue
        elif not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.expr):
            pending.extend(ast.iter_child_nodes(node))


def without_lines(code: CodeType) -> CodeType:
    """A traceback then gives each function's first line. Line tables are a tenth of bytecode."""
    whole, rest = divmod(len(code.co_code) // 2, 8)
    # An entry: "no columns", how many instructions it covers less one, and a step of 0 lines.
    table = b"\xef\0" * whole + (bytes((0xE7 + rest, 0)) if rest else b"")
    inner = (without_lines(c) if isinstance(c, CodeType) else c for c in code.co_consts)
    return code.replace(co_linetable=table, co_consts=tuple(inner))


def _sources(stdlib_zip: Path, pygame: Path) -> Iterator[tuple[str, bytes]]:
    codecs = {f"encodings/{name}.py" for name in ("__init__", *_CODECS.split())}
    with zipfile.ZipFile(stdlib_zip) as stdlib:
        for name in stdlib.namelist():
            is_unused = _LEFT_OUT.match(name) or (
                name.startswith("encodings/") and name not in codecs
            )
            if name.endswith(".py") and not is_unused:
                yield name, stdlib.read(name)
    for stem in _PYGAME_MODULES.split():
        text = (pygame / f"{stem}.py").read_text("utf-8")
        if stem == "__init__":
            # What follows prints the greeting.
            text = text.partition('if "PYGAME_HIDE_SUPPORT_PROMPT"')[0]
            text = _EAGER_IMPORT.sub(r"\1pass", text)
        yield f"pygame/{stem}.py", text.encode()
    yield "pygame/pkgdata.py", _PKGDATA


def main(stdlib_zip: Path, pygame: Path, output: Path) -> None:
    files: dict[str, str | None] = {}
    imports: dict[str, set[str]] = {}
    for name, source in _sources(stdlib_zip, pygame):
        module = name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        package = name.rpartition("/")[0].replace("/", ".")
        imports[module] = {*top_level_imports(source, package), *_IMPORTED_LATER.get(module, ())}
        imports[module] -= _NEVER_IMPORTED.get(module, set())
        files[module] = None if module in _FROZEN.split() else f"lib/{name}c"
        if (file := files[module]) is not None:
            code = without_lines(compile(source, name, "exec", dont_inherit=True, optimize=2))
            (output / file).parent.mkdir(parents=True, exist_ok=True)
            (output / file).write_bytes(
                importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            )
    modules = {name: [files[name], sorted(imports[name] & files.keys())] for name in files}
    (output / "modules.json").write_text(json.dumps(modules, sort_keys=True), "utf-8")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
