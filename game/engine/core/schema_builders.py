"""The functions that build a `Schema` for each kind of JSON value.

>>> fields(name=string(20), hp=Default(integer(1, 99), 10)).load({"name": "Saci"})
{'hp': 10, 'name': 'Saci'}
"""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from game.engine.core.schema import Default, Fault, Field, Json, Schema, SchemaError, refuse

T = TypeVar("T")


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
        if not isinstance(data, str) or data not in table:
            refuse("a known name", data)
        return table[data]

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
        if tag not in data:
            raise SchemaError([Fault(tag, f"is required: one of {', '.join(schemas)}")])
        if not isinstance(name := data[tag], str) or name not in schemas:
            refuse(f"one of {', '.join(schemas)}", name, tag)
        return schemas[name].load(data)

    return Schema(
        _same, load, lambda shared: {"anyOf": [each.describe(shared) for each in schemas.values()]}
    )
