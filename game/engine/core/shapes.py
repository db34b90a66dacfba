"""Shapes turn values into JSON and back, and refuse JSON that doesn't fit them."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, NoReturn, TypeVar

from game.engine.core.records import Flaw, RecordError

T = TypeVar("T")


class Shape(Generic[T]):
    """`load` raises RecordError, and nothing else, for any JSON value that doesn't fit."""

    def __init__(self, dump: Callable[[T], object], load: Callable[[object], T]) -> None:
        self.dump = dump
        self.load = load

    def where(self, holds: Callable[[T], bool]) -> "Shape[T]":
        """The same shape, with a condition between its parts."""

        def load(data: object) -> T:
            value = self.load(data)
            return value if holds(value) else _refuse(holds.__name__)

        return Shape(self.dump, load)


def _refuse(expected: str) -> NoReturn:
    raise RecordError(Flaw.DAMAGED, f"expected {expected}")


def _same(value: object) -> object:
    return value


def boolean() -> Shape[bool]:
    return Shape(_same, lambda data: data if isinstance(data, bool) else _refuse("a boolean"))


def integer(least: int, most: int) -> Shape[int]:
    def load(data: object) -> int:
        return (
            data if type(data) is int and least <= data <= most else _refuse(f"{least} to {most}")
        )

    return Shape(_same, load)


def string(longest: int) -> Shape[str]:
    def load(data: object) -> str:
        return data if isinstance(data, str) and len(data) <= longest else _refuse("a short text")

    return Shape(_same, load)


def named(table: Mapping[str, T], name_of: Callable[[T], str]) -> Shape[T]:
    """An entry of the table, stored as its name."""

    def load(data: object) -> T:
        return table[data] if isinstance(data, str) and data in table else _refuse("a known name")

    return Shape(name_of, load)


def key_of(table: Mapping[str, object]) -> Shape[str]:
    return named({key: key for key in table}, str)


def optional(shape: Shape[T]) -> Shape[T | None]:
    return Shape(
        lambda value: None if value is None else shape.dump(value),
        lambda data: None if data is None else shape.load(data),
    )


def sequence(item: Shape[T], least: int, most: int) -> Shape[tuple[T, ...]]:
    def load(data: object) -> tuple[T, ...]:
        if not isinstance(data, list) or not least <= len(data) <= most:
            _refuse(f"a list of {least} to {most}")
        return tuple(map(item.load, data))

    return Shape(lambda values: list(map(item.dump, values)), load)


def mapping(key: Shape[str], item: Shape[T]) -> Shape[Mapping[str, T]]:
    def load(data: object) -> Mapping[str, T]:
        if not isinstance(data, dict):
            _refuse("an object")
        return {key.load(name): item.load(value) for name, value in data.items()}

    return Shape(lambda values: {name: item.dump(value) for name, value in values.items()}, load)


def record(build: Callable[..., T], /, **fields: Shape[Any]) -> Shape[T]:
    """An object with exactly these fields, which `build` takes as keywords."""

    def dump(value: T) -> object:
        return {name: shape.dump(getattr(value, name)) for name, shape in fields.items()}

    def load(data: object) -> T:
        if not isinstance(data, dict) or data.keys() != fields.keys():
            _refuse(f"the fields {', '.join(fields)}")
        return build(**{name: shape.load(data[name]) for name, shape in fields.items()})

    return Shape(dump, load)
