"""The one validator of JSON. A schema loads a value, dumps it, and describes it in JSON Schema.

>>> fields(name=string(20), hp=Default(integer(1, 99), 10)).load({"name": "Saci"})
{'hp': 10, 'name': 'Saci'}
"""

import json
from collections.abc import Callable, Iterable, Mapping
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
    """Holds every fault that was found. `detail` words the first."""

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
        """Adds rules between the parts of a sound value: `faults_of` yields paths and causes."""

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


def _same(value: object) -> object:
    return value


def leaf(expected: str, fits: Callable[[Any], object], **json_schema: object) -> Schema[Any]:
    """A value with no parts. `expected` completes "must be …"."""
    return Schema(
        _same, lambda data: data if fits(data) else refuse(expected, data), lambda _: json_schema
    )


def boolean() -> Schema[bool]:
    return leaf("true or false", lambda data: isinstance(data, bool), type="boolean")


def integer(least: int, most: int) -> Schema[int]:
    return leaf(
        f"a whole number from {least} to {most}",
        lambda data: type(data) is int and least <= data <= most,
        type="integer",
        minimum=least,
        maximum=most,
    )


def number(least: float, most: float) -> Schema[float]:
    return leaf(
        f"a number from {least} to {most}",
        lambda data: type(data) in (int, float) and least <= data <= most,
        type="number",
        minimum=least,
        maximum=most,
    )


def string(longest: int) -> Schema[str]:
    return leaf(
        f"a text of at most {longest} characters",
        lambda data: isinstance(data, str) and len(data) <= longest,
        type="string",
        maxLength=longest,
    )


def one_of(*names: str) -> Schema[str]:
    return leaf(f"one of {', '.join(names)}", names.__contains__, enum=list(names))


def named(table: Mapping[str, T], name_of: Callable[[T], str]) -> Schema[T]:
    """An entry of the table, stored as its name."""

    def load(data: object) -> T:
        if isinstance(data, str) and data in table:
            return table[data]
        refuse("a known name", data)

    return Schema(name_of, load, lambda _: {"enum": list(table)})


def key_of(table: Mapping[str, object]) -> Schema[str]:
    return named({key: key for key in table}, str)


def optional(schema: Schema[T]) -> Schema[T | None]:
    """The value, or null."""
    return Schema(
        lambda value: None if value is None else schema.dump(value),
        lambda data: None if data is None else schema.load(data),
        lambda shared: {"anyOf": [schema.describe(shared), {"type": "null"}]},
    )


def list_of(item: Schema[T], least: int, most: int) -> Schema[list[T]]:
    def load(data: object) -> list[T]:
        if not isinstance(data, list) or not least <= len(data) <= most:
            refuse(f"a list of {least} to {most}", data)
        values, faults = [], []
        for index, each in enumerate(data):
            try:
                values.append(item.load(each))
            except SchemaError as error:
                faults += error.under(f"[{index}]")
        if faults:
            raise SchemaError(faults)
        return values

    limits = {"type": "array", "minItems": least, "maxItems": most}
    return Schema(
        lambda values: list(map(item.dump, values)),
        load,
        lambda shared: {**limits, "items": item.describe(shared)},
    )


def sequence(item: Schema[T], least: int, most: int) -> Schema[tuple[T, ...]]:
    """As `list_of`, but it loads a tuple."""
    items = list_of(item, least, most)
    return Schema(
        lambda values: items.dump(list(values)),
        lambda data: tuple(items.load(data)),
        items.describe,
    )


def mapping(key: Schema[str], item: Schema[T]) -> Schema[Mapping[str, T]]:
    """An object with any number of members, all alike."""

    def load(data: object) -> Mapping[str, T]:
        if not isinstance(data, dict):
            refuse("an object", data)
        values, faults = {}, []
        for name, value in data.items():
            try:
                values[key.load(name)] = item.load(value)
            except SchemaError as error:
                faults += error.under(name)
        if faults:
            raise SchemaError(faults)
        return values

    return Schema(
        lambda values: {name: item.dump(value) for name, value in values.items()},
        load,
        lambda shared: {"type": "object", "additionalProperties": item.describe(shared)},
    )


def fields(**members: Field) -> Schema[Json]:
    """An object with these members and no others, loaded as a dict with its defaults."""
    schemas = {name: m.schema if isinstance(m, Default) else m for name, m in members.items()}
    required = [name for name, member in members.items() if not isinstance(member, Default)]
    defaults = {
        name: member.value
        for name, member in members.items()
        if isinstance(member, Default) and member.value is not None
    }

    def load(data: object) -> Json:
        if not isinstance(data, dict):
            refuse("an object", data)
        values, faults = {}, [Fault(name, "is required") for name in required if name not in data]
        for name, value in (defaults | data).items():
            if name not in schemas:
                known = ", ".join(schemas) or "none"
                faults.append(Fault(name, f"is an unknown field; the fields are {known}"))
                continue
            try:
                values[name] = schemas[name].load(value)
            except SchemaError as error:
                faults += error.under(name)
        if faults:
            raise SchemaError(faults)
        return values

    def describe(shared: Json) -> Json:
        properties = {name: schema.describe(shared) for name, schema in schemas.items()}
        properties |= {name: properties[name] | {"default": v} for name, v in defaults.items()}
        closed = {"required": required, "additionalProperties": False}
        return {"type": "object", "properties": properties, **closed}

    return Schema(
        lambda values: {name: schemas[name].dump(value) for name, value in values.items()},
        load,
        describe,
    )


def record(build: Callable[..., T], /, **members: Field) -> Schema[T]:
    """As `fields`, but `build` takes the members as keywords, and dumping reads attributes."""
    plain = fields(**members)
    return Schema(
        lambda value: plain.dump({name: getattr(value, name) for name in members}),
        lambda data: build(**plain.load(data)),
        plain.describe,
    )


def either(
    is_first: Callable[[Any], object], first: Schema[Any], other: Schema[Any]
) -> Schema[Any]:
    """One of two forms of plain JSON. Faults are those of the form that `is_first` picks."""
    return Schema(
        _same,
        lambda data: (first if is_first(data) else other).load(data),
        lambda shared: {"anyOf": [first.describe(shared), other.describe(shared)]},
    )


def tagged(tag: str, forms: Mapping[str, Mapping[str, Field] | Schema[Json]]) -> Schema[Json]:
    """An object whose `tag` member picks its form: its other members, or a schema for it all."""
    schemas = {
        name: form if isinstance(form, Schema) else fields(**{tag: one_of(name), **form})
        for name, form in forms.items()
    }

    def load(data: object) -> Json:
        if not isinstance(data, dict):
            refuse("an object", data)
        if isinstance(name := data.get(tag), str) and name in schemas:
            return schemas[name].load(data)
        if tag not in data:
            raise SchemaError([Fault(tag, f"is required: one of {', '.join(schemas)}")])
        refuse(f"one of {', '.join(schemas)}", name, tag)

    return Schema(
        _same, load, lambda shared: {"anyOf": [each.describe(shared) for each in schemas.values()]}
    )
