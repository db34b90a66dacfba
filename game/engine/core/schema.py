"""The one validator of JSON. A schema loads a value, dumps it, and describes it in JSON Schema.

`schema_builders` makes one for each kind of value.
"""

import json
from collections.abc import Callable, Iterable
from typing import Any, Generic, NamedTuple, NoReturn, TypeVar

from game.engine.core.records import Flaw, RecordError

T = TypeVar("T")
Json = dict[str, Any]
Describe = Callable[[Json], Json]
"""Returns a JSON Schema. It takes the document's `$defs`, and may add to them."""


class Fault(NamedTuple):
    """`path` leads to the value, as in `effects[0].amount`."""

    path: str
    cause: str

    def under(self, parent: str) -> "Fault":
        dot = "." if parent and self.path and self.path[0] != "[" else ""
        return Fault(parent + dot + self.path, self.cause)


class SchemaError(RecordError):
    """Holds every fault that was found. `detail` describes the first."""

    def __init__(self, faults: list[Fault]) -> None:
        super().__init__(Flaw.DAMAGED, " ".join(faults[0]).strip())
        self.faults = faults

    def under(self, parent: str) -> list[Fault]:
        return [fault.under(parent) for fault in self.faults]


class Schema(Generic[T]):
    """`load` raises SchemaError, and nothing else, for any JSON value that doesn't fit."""

    def __init__(
        self,
        dump: Callable[[T], object],
        load: Callable[[Any], T],
        describe: Describe = lambda definitions: {},
    ) -> None:
        self.dump = dump
        self.load = load
        self.describe = describe

    def checked(self, faults_of: Callable[[T], Iterable[tuple[str, str]]]) -> "Schema[T]":
        """Adds rules that relate a value's parts: `faults_of` yields paths and causes."""

        def load(data: object) -> T:
            value = self.load(data)
            if faults := [Fault(*each) for each in faults_of(value)]:
                raise SchemaError(faults)
            return value

        return Schema(self.dump, load, self.describe)

    def where(self, holds: Callable[[T], bool]) -> "Schema[T]":
        """Adds one rule, which a fault names by the function's name."""
        cause = f"must be {holds.__name__.replace('_', ' ').strip()}"
        return self.checked(lambda value: () if holds(value) else [("", cause)])

    def doc(self, description: str) -> "Schema[T]":
        """Adds the words that an editor shows for this value."""
        return Schema(
            self.dump,
            self.load,
            lambda shared: self.describe(shared) | {"description": description},
        )

    def shared_as(self, name: str) -> "Schema[T]":
        """Described once, under `$defs`, however often it is used."""

        def describe(definitions: Json) -> Json:
            if name not in definitions:
                definitions[name] = self.describe(definitions)
            return {"$ref": f"#/$defs/{name}"}

        return Schema(self.dump, self.load, describe)

    def json_schema(self) -> Json:
        """Rules from `checked` and `where` are left out, so it accepts all that `load` does."""
        definitions: Json = {}
        return self.describe(definitions) | ({"$defs": definitions} if definitions else {})


class Default(NamedTuple):
    """A field that may be left out. With a `value` of None it stays out."""

    schema: Schema[Any]
    value: object = None


Field = Schema[Any] | Default


def quoted(value: object) -> str:
    """A short spelling of any JSON value, for a message."""
    if isinstance(value, dict | list):
        return "an object" if isinstance(value, dict) else f"a list of {len(value)}"
    spelling = json.dumps(value, ensure_ascii=False, default=repr)
    return spelling if len(spelling) <= 40 else spelling[:37] + "..."


def refuse(expected: str, value: object, path: str = "") -> NoReturn:
    raise SchemaError([Fault(path, f"must be {expected}, not {quoted(value)}")])
