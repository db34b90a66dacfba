"""Finds every text that a player sees: in Python, in the page's scripts and in Cartas' content."""

import ast
import json
import re
import string
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from babel.messages.extract import extract_from_file

from game.cartas.session.translation import CONTEXT as CARTAS_CONTEXT
from game.engine.text.languages import OWN_NAME
from game.jokenghost.content.story import STORY
from tools.shell import ROOT

PAGE = "game/engine/host/browser/page"
CARTAS_CONTENT = "assets/cartas"
_CARTAS_FIELDS = (
    *("name", "description", "cardText", "text", "label", "result"),
    *("fightText", "bossText", "defeatText"),
)
_STORY = "game/jokenghost/content/story"
# The story is read from its scripts, and the server translates nothing.
_NOT_READ = _STORY, "game/server/"
_ACCENT = re.compile("[áàâãéêíóôõúçÉ]")
_ENGLISH = re.compile(r"\b(the|in|of|and)\b", re.IGNORECASE)
# How many literals each function starts with.
_FUNCTIONS = {"tr": 1, "msg": 1, "tr_in": 2, "msg_in": 2, "tr_plural": 2, "msg_plural": 2}


class Text(NamedTuple):
    """One use of a text. `path` is from the project's root."""

    source: str
    context: str | None
    plural: str | None
    path: str
    line: int


class Extracted(NamedTuple):
    texts: list[Text]
    problems: list[str]


def extract(root: Path = ROOT) -> Extracted:
    found = Extracted([], [])
    for path in sorted((root / "game").rglob("*.py")):
        code, name = path.read_text(encoding="utf-8"), path.relative_to(root).as_posix()
        if ("game.engine.text" in code or _ACCENT.search(code)) and not name.startswith(_NOT_READ):
            _read_python(ast.parse(code), name, found)
    found.texts.extend(page_texts(root))
    found.texts.append(Text(OWN_NAME, "language", None, "game/engine/text/languages.py", 1))
    for line in chain.from_iterable(STORY.values()):
        found.texts.append(Text(str(line.text), "jokenghost", None, _STORY, 1))
    for path in sorted((root / "assets/music").glob("*.scrim")):
        for title in re.findall(r"(?m)^title +(.+)$", path.read_text(encoding="utf-8")):
            found.texts.append(Text(title, "jokenghost", None, "game/jokenghost/scenes", 1))
    for path in sorted((root / CARTAS_CONTENT).rglob("*.json")):
        name = path.relative_to(root).as_posix()
        for source in _content_texts(json.loads(path.read_bytes())):
            found.texts.append(Text(source, CARTAS_CONTEXT, None, name, 1))
    return found


def page_texts(root: Path = ROOT) -> Iterator[Text]:
    """The page's scripts translate their texts with `tr("…", {values})`."""
    for path in sorted((root / PAGE).rglob("*.js")):
        for line, source, _, _ in extract_from_file("javascript", path, {"tr": None}):
            yield Text(str(source), None, None, path.relative_to(root).as_posix(), line)


def placeholders(text: str) -> set[str]:
    """Raises ValueError for a brace that has no partner."""
    return {name for _, name, _, _ in string.Formatter().parse(text) if name is not None}


def _content_texts(value: object) -> Iterator[str]:
    if isinstance(value, list):
        for item in value:
            yield from _content_texts(item)
    elif isinstance(value, dict):
        for key, item in value.items():
            if key in _CARTAS_FIELDS and isinstance(item, str) and item:
                yield item
            yield from _content_texts(item)


def _read_python(tree: ast.AST, path: str, found: Extracted) -> None:
    waiting = [(tree, False)]
    exempt: set[ast.AST] = set()
    while waiting:
        node, is_deferred = waiting.pop()
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
            # Default arguments are worked out on import; only the body waits for a call.
            body = node.body if isinstance(node.body, list) else [node.body]
            waiting += [(node.args, is_deferred), *((child, True) for child in body)]
            continue
        waiting += [(child, is_deferred) for child in ast.iter_child_nodes(node)]
        if isinstance(node, ast.Expr):
            exempt.add(node.value)  # A docstring.
        elif isinstance(node, ast.Constant) and node not in exempt and _is_portuguese(node.value):
            found.problems.append(f"{path}:{node.lineno}: {node.value!r} needs tr() or msg()")
        elif isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
            name = node.func.id
            if name in _FUNCTIONS and node.args:
                exempt.update(node.args[: _FUNCTIONS[name]])
                problems = list(_read_call(name, node, path, found.texts))
                if name.startswith("tr") and not is_deferred:
                    problems.append(f"{name}() runs on import, before a language is set; use msg")
                found.problems.extend(f"{path}:{node.lineno}: {problem}" for problem in problems)


def _is_portuguese(value: object) -> bool:
    """A guess that misses sentences with no accent. The pseudo-language shows those."""
    if not isinstance(value, str):
        return False
    return " " in value and bool(_ACCENT.search(value)) and not _ENGLISH.search(value)


def _read_call(name: str, call: ast.Call, path: str, texts: list[Text]) -> Iterator[str]:
    """Adds the call's text, and yields what is wrong with it."""
    arguments = call.args[: _FUNCTIONS[name]]
    literals = [
        argument.value
        for argument in arguments
        if isinstance(argument, ast.Constant) and isinstance(argument.value, str)
    ]
    if len(literals) < len(arguments):
        if name.startswith("msg") or any(map(_is_built_here, arguments)):
            yield f"{name}() needs a whole literal, with {{placeholders}} for what varies"
        return
    context = literals.pop(0) if name.endswith("_in") else None
    plural = literals[1] if name.endswith("_plural") else None
    texts.append(Text(literals[0], context, plural, path, call.lineno))
    try:
        names = set().union(*map(placeholders, literals))
    except ValueError as error:
        yield str(error)
        return
    if not all(map(str.isidentifier, names)):
        yield "placeholders need names, such as {count}"
    given = {keyword.arg for keyword in call.keywords} | ({"n"} if plural else set())
    if name.startswith("tr") and None not in given and (missing := names - given):
        yield f"no value for {{{min(missing)}}}"


def _is_built_here(node: ast.expr) -> bool:
    if isinstance(node, ast.IfExp):
        return any(
            (isinstance(side, ast.Constant) and bool(side.value)) or _is_built_here(side)
            for side in (node.body, node.orelse)
        )
    return isinstance(node, ast.JoinedStr | ast.BinOp)
