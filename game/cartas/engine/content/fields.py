"""The small schemas that every kind of content is made of."""

import json
import re
from collections.abc import Container, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from game.cartas.engine.errors import Json
from game.engine.core.schema import Default, Fault, Schema, SchemaError, quoted
from game.engine.core.schema_builders import boolean, fields, integer, leaf, list_of

MAX_AMOUNT = 9_999
ITEMS = "card-modifier-items"
_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.-]{0,63}")
# Controls, line breaks, half characters, and the braces that mark values in a card's sentences.
_UNFIT = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff{}]")
_KNOWN_IDS: ContextVar[Mapping[str, Container[str]]] = ContextVar("known_ids")

IDENTIFIER: Schema[str] = leaf(
    "an id of letters, digits, '_', '-' and '.'",
    lambda value: isinstance(value, str) and _ID.fullmatch(value),
    type="string",
    pattern=f"^{_ID.pattern}$",
)


def need(schema: Schema[Any], doc: str) -> Schema[Any]:
    """A required field. `doc` goes to the JSON Schemas and to the manual's reference."""
    return schema.doc(doc)


def may(schema: Schema[Any], doc: str, default: object = None) -> Default:
    """An optional field.

    A default is written into the revision, so a field added after engine 30 must have none
    wherever a package of engine 30 could leave it out.
    """
    return Default(schema.doc(doc), default)


def flag(doc: str) -> Default:
    return may(boolean(), doc)


def text(least: int, most: int, slot: str = "") -> Schema[str]:
    """One line for the player. It may hold the placeholder `slot`, and no other braces."""

    def faults(value: str) -> Iterator[tuple[str, str]]:
        if unfit := _UNFIT.search(value.replace(slot, "") if slot else value):
            yield "", f"can't hold the character {json.dumps(unfit[0])}"

    return leaf(
        f"a text of {least} to {most} characters",
        lambda value: isinstance(value, str) and least <= len(value.strip()) <= len(value) <= most,
        type="string",
        minLength=least,
        maxLength=most,
    ).checked(faults)


def reference(kind: str) -> Schema[str]:
    """The id of an entry of that kind. It is looked up only inside `resolving_references`."""

    def load(data: object) -> str:
        name, known = IDENTIFIER.load(data), _KNOWN_IDS.get({}).get(kind)
        if known is not None and name not in known:
            raise SchemaError([Fault("", f"no entry of {kind} is named {quoted(name)}")])
        return name

    return Schema(str, load, IDENTIFIER.describe)


@contextmanager
def resolving_references(ids_by_kind: Mapping[str, Container[str]]) -> Iterator[None]:
    token = _KNOWN_IDS.set(ids_by_kind)
    try:
        yield
    finally:
        _KNOWN_IDS.reset(token)


def weights(names: tuple[str, ...], later: tuple[str, ...] = ()) -> Schema[Json]:
    """How often each name is drawn. The `later` ones came after engine 30."""
    weight = integer(0, 1_000)
    members = dict.fromkeys(names, Default(weight, 0)) | dict.fromkeys(later, Default(weight))
    return fields(**members).checked(
        lambda each: () if any(each.values()) else [("", "needs a weight over 0")]
    )


PRESENTATION = need(
    fields(
        name=need(text(1, 40), "What the player sees it called."),
        description=may(text(0, 200), "A line about it. A card's is its flavour.", ""),
        artId=may(IDENTIFIER, "Its entry in art.json. By default, its own id."),
    ).shared_as("Presentation"),
    "Its name, description and art.",
)
COSTS = fields(gold=need(integer(0, MAX_AMOUNT), "The price, in amber.")).shared_as("Costs")
# Who is offered a card, an item, a relic or a potion.
AVAILABILITY = {
    "heroId": may(reference("heroes"), "Only this hero is offered it. By default, all are."),
    "unlockAt": may(integer(0, 10**6), "It is offered once past scores add up to this."),
    "builds": may(list_of(IDENTIFIER, 0, 4), "The hero's builds that want it. Only bots read it."),
}
SCORE = may(IDENTIFIER, "A score of the game, or NAME for music/NAME.scrim in the package.")
PRICE = may(integer(1, MAX_AMOUNT), "Its price in a shop's pool. Without one it is not sold.")
