"""Finding the modules that a game needs, by reading its imports."""

import ast
import dis
import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from game.packer import PackError
from game.packer.cache import ContentCache

_TEXT_FUNCTIONS = ("tr", "tr_in", "tr_plural", "msg", "msg_in", "msg_plural")
_cache = ContentCache(__file__)


class Module(NamedTuple):
    """`eager` is what it imports at the top, and `lazy` what its functions import."""

    path: str
    source: bytes
    eager: list[str]
    lazy: list[str]
    texts: list[str]


class Project:
    """The modules under some folders, less those that are `left_out`."""

    def __init__(self, folders: Sequence[Path], left_out: Iterable[str]) -> None:
        self._folders = folders
        self._modules: dict[str, Module | None] = dict.fromkeys(left_out)

    def module(self, name: str) -> Module | None:
        if name not in self._modules:
            self._modules[name] = self._read(name)
        return self._modules[name]

    def modules_under(self, package: str) -> list[str]:
        root = self._folders[0]
        files = sorted(root.joinpath(*package.split(".")).rglob("*.py"))
        names = (".".join(file.relative_to(root).with_suffix("").parts) for file in files)
        return [name.removesuffix(".__init__") for name in names]

    def imported_by(
        self, roots: Iterable[str], is_lazy_followed: Callable[[str], bool]
    ) -> list[str]:
        """The roots and all that they import, libraries too, each after its own imports."""
        order: list[str] = []
        seen = {""}

        def visit(name: str) -> None:
            if name not in seen:
                seen.add(name)
                visit(name.rpartition(".")[0])
                if module := self.module(name):
                    for other in module.eager + (module.lazy if is_lazy_followed(name) else []):
                        visit(other)
                order.append(name)

        for root in roots:
            visit(root)
        return order

    def _read(self, name: str) -> Module | None:
        *packages, last = name.split(".")
        # Only `game` is a package of the project: the first folder may be all of site-packages.
        folders = self._folders[:1] if name.partition(".")[0] == "game" else self._folders[1:]
        for folder in folders:
            parent = folder.joinpath(*packages)
            for file in (parent / f"{last}.py", parent / last / "__init__.py"):
                # Windows and macOS would find `rect.py` for the class `Rect`.
                if file.is_file() and last == last.lower():
                    path, source = file.relative_to(folder).as_posix(), file.read_bytes()
                    found = _cache.get(source, partial(_imports_and_texts, source, path))
                    return Module(path, source, *json.loads(found))
        return None


def imports_inside(function: Callable[..., Any] | None) -> Iterator[str]:
    """What a function of a descriptor imports when it is called."""
    module = ""
    for instruction in dis.get_instructions(function) if hasattr(function, "__code__") else ():  # type: ignore[arg-type]
        if instruction.opname == "IMPORT_NAME":
            yield (module := instruction.argval)
        elif instruction.opname == "IMPORT_FROM":
            yield f"{module}.{instruction.argval}"


def _imports_and_texts(source: bytes, path: str) -> bytes:
    eager: list[str] = []
    lazy: list[str] = []
    texts: list[str] = []

    def visit(node: ast.AST, imports: list[str]) -> None:
        match node:
            case ast.Import(names):
                imports += [alias.name for alias in names]
            case ast.ImportFrom(level=level) if level:
                raise PackError(f"{path}:{node.lineno}: the packer follows only absolute imports")
            case ast.ImportFrom(str(module), names):
                imports += [module, *(f"{module}.{alias.name}" for alias in names)]
            case ast.If(ast.Name("TYPE_CHECKING")):
                return
            case ast.Call(ast.Name(function), arguments) if function in _TEXT_FUNCTIONS:
                texts.extend(str(a.value) for a in arguments if isinstance(a, ast.Constant))
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                imports = lazy
        for child in ast.iter_child_nodes(node):
            visit(child, imports)

    try:
        visit(ast.parse(source, path), eager)
    except SyntaxError as error:
        raise PackError(f"{path}:{error.lineno}: {error.msg}") from error
    return json.dumps([eager, lazy, texts]).encode()
