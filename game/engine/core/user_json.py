"""Reading a JSON file that a person wrote, with each fault's place and its likely cause."""

import json
from collections.abc import Iterator
from typing import Any
from unicodedata import normalize

from game.engine.core.json_text import decode_json, parse_json
from game.engine.core.schema import Fault, Json, SchemaError, refuse

# Stands for the value of a key that an object has twice; JSON would keep the last in silence.
_REPEATED = object()
# By the text at which the parser stopped.
_CAUSES = (
    (("//", "/*", "#"), "it can't hold comments"),
    (("```",), "remove the lines of ``` around it"),
    (("'", "‘", "’", "“", "”"), 'use straight double quotes (")'),
    (("\u00a0",), "this is a no-break space, as copied from a web page; use a plain one"),
)


def read_user_json(data: bytes, composes_accents: bool = False) -> Json:
    """The object in a file. Raises SchemaError.

    macOS may store an accent apart from its letter, and `composes_accents` joins them.
    """
    source = decode_json(data)
    if (place := source.find("\ufffd")) >= 0:
        line = source.count("\n", 0, place) + 1
        raise SchemaError([Fault(f"line {line}", "is not UTF-8; save the file as UTF-8")])
    if not source.strip():
        raise SchemaError([Fault("", "is empty")])
    has_repeats = False

    def unique(pairs: list[tuple[str, Any]]) -> Json:
        nonlocal has_repeats
        if len(result := dict(pairs)) != len(pairs):
            has_repeats, result = True, {}
            for name, value in pairs:
                result[name] = _REPEATED if name in result else value
        return result

    try:
        value = parse_json(normalize("NFC", source) if composes_accents else source, unique)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise SchemaError([Fault(where, f"not JSON: {_cause_of(error)}")]) from error
    except ValueError as error:
        cause = "holds nesting too deep, or a number too long, to read"
        raise SchemaError([Fault("", cause)]) from error
    if not isinstance(value, dict):
        refuse("an object", value)
    if has_repeats:
        paths = (path.removeprefix(".") for path in _repeats(value, ""))
        raise SchemaError([Fault(path, "stands twice in one object") for path in paths])
    return value


def _cause_of(error: json.JSONDecodeError) -> str:
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :].lstrip(" \t\r\n")
    # Python 3.13 and later name a trailing comma themselves.
    if before.endswith(",") and after.startswith(("}", "]")):
        return "remove the comma before this bracket"
    return next((cause for starts, cause in _CAUSES if after.startswith(starts)), error.msg)


def _repeats(value: object, path: str) -> Iterator[str]:
    if value is _REPEATED:
        yield path
    elif isinstance(value, dict):
        for name, part in value.items():
            yield from _repeats(part, f"{path}.{name}")
    elif isinstance(value, list):
        for index, part in enumerate(value):
            yield from _repeats(part, f"{path}[{index}]")
