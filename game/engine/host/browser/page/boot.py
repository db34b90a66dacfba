"""Runs main.py on the offline runtime, as pygbag does on its own.

`asyncio.run` only schedules, and `sleep(0)` lasts one display refresh. offline.js calls the public
functions here, which each take a string and return one.
"""

import json
import sys
import types
from collections.abc import Coroutine, Generator
from functools import partial
from importlib.machinery import FileFinder, SourcelessFileLoader
from typing import Any

_APP = "/app"
_scheduled: list[Coroutine[None, None, None]] = []
_console: dict[str, Any] = {"__name__": "__main__"}


def start(_: str) -> str:
    # The real asyncio takes longer to import than a whole game.
    _add_module("asyncio", run=_scheduled.append, sleep=_next_refresh)
    poll = partial(vars(sys)["page_poll"], "")
    _add_module("page_host", call=vars(sys)["page_call"], poll=poll, takeInputs=lambda: None)
    sys.path_hooks.insert(0, _find_in_app)
    sys.path.insert(0, _APP)
    __import__("main")
    return ""


def frame(_: str) -> str:
    for game in _scheduled[:]:
        try:
            game.send(None)
        except StopIteration:
            _scheduled.remove(game)
    return ""


def take_inputs(_: str) -> str:
    sys.modules["page_host"].takeInputs()
    return ""


def run_python(code: str) -> str:
    """For tests and for the browser's console. Gives the last expression's value, as JSON."""
    import _ast

    tree: Any = compile(code, "<console>", "exec", _ast.PyCF_ONLY_AST)
    last = tree.body.pop().value if isinstance(tree.body[-1], _ast.Expr) else None
    exec(compile(tree, "<console>", "exec"), _console)
    value = last and eval(compile(_ast.Expression(last), "<console>", "eval"), _console)
    return json.dumps(value, default=repr)


def _add_module(name: str, **names: object) -> None:
    sys.modules[name] = types.ModuleType(name)
    vars(sys.modules[name]).update(names)


def _find_in_app(folder: str) -> FileFinder:
    """The games' bytecode keeps its sources' names, so code that lists its modules still works."""
    if not folder.startswith(_APP):
        raise ImportError
    return FileFinder(folder, (SourcelessFileLoader, [".py"]))


@types.coroutine
def _next_refresh(seconds: float) -> Generator[None, None, None]:
    if seconds:
        raise ValueError("only sleep(0) works on this page")
    yield
