"""Compile what a page imports, since compiling is most of Pyodide's start-up.

    bytecode.py STDLIB.zip PYGAME_FOLDER GAME_FOLDER OUTPUT_FOLDER

A script, not a module: it must be run by the Python version that the runtime has. It writes
`stdlib/` with only the modules in use, and `pygame/` and `game/` with their bytecode.
"""

import ast
import importlib.util
import marshal
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path
from types import CodeType

# What Pyodide imports as it starts, and what C code and error reports import by name.
_ALWAYS = """encodings.aliases encodings.utf_8 encodings.ascii encodings.latin_1 encodings.cp437
    encodings.utf_16 encodings.utf_16_le encodings.utf_16_be encodings.utf_8_sig
    _pyodide.docstring _pyodide.jsbind _pyodide._importhook _pyodide._future_helper
    pyodide.ffi pyodide.code pyodide.webloop
    pyodide._package_loader pyodide._run_js _sysconfigdata__emscripten_wasm32-emscripten
    traceback linecache warnings copyreg importlib.readers importlib.resources._adapters
    zipfile json""".split()  # noqa: SIM905
# Imported only on Windows, or already frozen into the interpreter.
_NEVER = """asyncio.windows_events asyncio.windows_utils importlib._bootstrap
    importlib._bootstrap_external""".split()  # noqa: SIM905
# Frozen too, but what they import is not.
_FROZEN = """_collections_abc.py _sitebuiltins.py abc.py codecs.py genericpath.py io.py ntpath.py
    os.py posixpath.py site.py stat.py importlib/machinery.py importlib/util.py""".split()  # noqa: SIM905
# The package's other modules need numpy, devices or another system.
_PYGAME = """__init__ _data_classes _debug _sdl2/__init__ colordict cursors pkgdata sprite sysfont
    typing version""".split()  # noqa: SIM905


def imports_of(source: bytes, package: str, inside_functions: bool) -> Iterator[str]:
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
        elif inside_functions or not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            pending.extend(ast.iter_child_nodes(node))


def modules_in_use(stdlib: zipfile.ZipFile, roots: list[str]) -> set[str]:
    """The files that importing the roots reads, by the imports at each module's top level."""
    names, used, pending = set(stdlib.namelist()), set(), list(roots)
    while pending:
        module = pending.pop()
        stem = module.replace(".", "/")
        file = next((f for f in (f"{stem}/__init__.py", f"{stem}.py") if f in names), None)
        if file is not None and file not in used and module not in _NEVER:
            used.add(file)
            package = file.rpartition("/")[0].replace("/", ".")
            pending += [module.rpartition(".")[0], *imports_of(stdlib.read(file), package, False)]
    return used


def without_lines(code: CodeType) -> CodeType:
    """A traceback then gives each function's first line. Line tables are a tenth of bytecode."""
    whole, rest = divmod(len(code.co_code) // 2, 8)
    # An entry: "no columns", how many instructions it covers less one, and a step of 0 lines.
    table = b"\xef\0" * whole + (bytes((0xE7 + rest, 0)) if rest else b"")
    inner = (without_lines(c) if isinstance(c, CodeType) else c for c in code.co_consts)
    return code.replace(co_linetable=table, co_consts=tuple(inner))


def write_bytecode(source: bytes, name: str, target: Path, optimize: int) -> None:
    """Marked as unchecked (PEP 552), so that it is used whatever the source's date."""
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    if not name.startswith(("game/", "main.py")):
        code = without_lines(code)
    header = importlib.util.MAGIC_NUMBER + b"\x01\0\0\0" + importlib.util.source_hash(source)
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(header + marshal.dumps(code))


def main(stdlib_zip: Path, pygame: Path, game: Path, output: Path) -> None:
    roots = list(_ALWAYS)
    for stem in _PYGAME:
        source = (pygame / f"{stem}.py").read_bytes()
        roots += imports_of(source, "pygame", inside_functions=False)
        write_bytecode(source, f"pygame/{stem}.py", output / f"pygame/{stem}.pyc", 2)
    for file in game.rglob("*.py"):
        name, source = file.relative_to(game).as_posix(), file.read_bytes()
        roots += imports_of(source, "game", inside_functions=True)
        write_bytecode(source, name, output / "game" / importlib.util.cache_from_source(name), 2)
    with zipfile.ZipFile(stdlib_zip) as stdlib:
        for name in modules_in_use(stdlib, roots).difference(_FROZEN):
            # Pyodide's own modules read their docstrings.
            optimize = 0 if "pyodide" in name else 2
            write_bytecode(stdlib.read(name), name, output / f"stdlib/{name}c", optimize)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
