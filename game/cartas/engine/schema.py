"""Readers of authored JSON. Each reports every fault with its path, and fills in defaults."""

import json
import re
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from game.cartas.engine.errors import Json, Problem

_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.-]{0,63}")
# Controls, line breaks, half characters, and the braces that mark values in a card's sentences.
_UNFIT = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff{}]")


class Findings:
    """The faults found, and the names that must exist once every file is read."""

    def __init__(self) -> None:
        self.file = ""
        self.problems: list[Problem] = []
        self.references: list[tuple[str, str, str, str]] = []

    def fault(self, path: str, cause: str) -> None:
        self.problems.append(Problem(self.file, path, cause))

    def expected(self, path: str, what: str, value: object) -> None:
        self.fault(path, f"must be {what}, not {quoted(value)}")


Reader = Callable[[Any, str, Findings], Any]


class Default(NamedTuple):
    """A field that may be left out. With a `value` of None it stays out."""

    reader: Reader
    value: object = None


def quoted(value: object) -> str:
    if isinstance(value, dict | list):
        return "an object" if isinstance(value, dict) else f"a list of {len(value)}"
    spelling = json.dumps(value, ensure_ascii=False, default=repr)
    return spelling if len(spelling) <= 40 else spelling[:37] + "..."


def is_id(value: object) -> bool:
    return isinstance(value, str) and _ID.fullmatch(value) is not None


def leaf(what: str, fits: Callable[[Any], object]) -> Reader:
    def read(value: Any, path: str, findings: Findings) -> Any:
        if not fits(value):
            findings.expected(path, what, value)
        return value

    return read


identifier = leaf("an id of letters, digits, '_', '-' and '.'", is_id)
boolean = leaf("true or false", lambda value: isinstance(value, bool))


def whole(least: int, most: int) -> Reader:
    what = f"a whole number from {least} to {most}"
    return leaf(what, lambda value: type(value) is int and least <= value <= most)


def one_of(*names: str) -> Reader:
    return leaf(f"one of {', '.join(names)}", lambda value: value in names)


def text(least: int, most: int) -> Reader:
    def read(value: Any, path: str, findings: Findings) -> Any:
        if not isinstance(value, str) or not least <= len(value.strip()) <= len(value) <= most:
            findings.expected(path, f"a text of {least} to {most} characters", value)
        elif unfit := _UNFIT.search(value):
            findings.fault(path, f"can't hold the character {json.dumps(unfit[0])}")
        return value

    return read


def reference(kind: str) -> Reader:
    def read(value: Any, path: str, findings: Findings) -> Any:
        if is_id(identifier(value, path, findings)):
            findings.references.append((findings.file, path, kind, value))
        return value

    return read


def listing(item: Reader, least: int, most: int) -> Reader:
    def read(value: Any, path: str, findings: Findings) -> Any:
        if not isinstance(value, list) or not least <= len(value) <= most:
            return findings.expected(path, f"a list of {least} to {most}", value)
        return [item(each, f"{path}[{index}]", findings) for index, each in enumerate(value)]

    return read


def fields(shape: dict[str, Reader | Default]) -> Reader:
    def read(value: Any, path: str, findings: Findings) -> Any:
        if not isinstance(value, dict):
            return findings.expected(path, "an object", value)
        result, prefix = {}, f"{path}." if path else ""
        for name in value:
            if name not in shape:
                findings.fault(prefix + name, f"unknown field; the fields are {', '.join(shape)}")
        for name, field in shape.items():
            if not isinstance(field, Default):
                if name in value:
                    result[name] = field(value[name], prefix + name, findings)
                else:
                    findings.fault(prefix + name, "is required")
            elif name in value or field.value is not None:
                result[name] = field.reader(value.get(name, field.value), prefix + name, findings)
        return result

    return read


def tagged(tag: str, shapes: dict[str, dict[str, Reader | Default]]) -> Reader:
    """An object whose `tag` field chooses its other fields."""
    choice = one_of(*shapes)
    readers = {name: fields({tag: choice, **shape}) for name, shape in shapes.items()}

    def read(value: Any, path: str, findings: Findings) -> Any:
        if not isinstance(value, dict):
            return findings.expected(path, "an object", value)
        if tag not in value:
            return findings.fault(f"{path}.{tag}", f"is required: one of {', '.join(shapes)}")
        if isinstance(name := value[tag], str) and name in readers:
            return readers[name](value, path, findings)
        return choice(name, f"{path}.{tag}", findings)

    return read


def where(reader: Reader, faults: Callable[[Json], Iterable[tuple[str, str]]]) -> Reader:
    """Adds conditions between the fields of a value that is otherwise sound."""

    def read(value: Any, path: str, findings: Findings) -> Any:
        before = len(findings.problems)
        result = reader(value, path, findings)
        if len(findings.problems) == before:
            for field, cause in faults(result):
                findings.fault(f"{path}.{field}" if field else path, cause)
        return result

    return read
