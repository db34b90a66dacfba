"""The format of cards, and of the upgrades, bundles and items that rebuild them."""

from collections.abc import Iterator

from game.cartas.engine.content.effects import (
    ATTRIBUTES,
    CARD_EFFECT,
    CHAINED,
    COST,
    MAX_EFFECTS,
    PLAIN_SOURCE,
)
from game.cartas.engine.content.fields import (
    AVAILABILITY,
    IDENTIFIER,
    MAX_AMOUNT,
    PRESENTATION,
    PRICE,
    may,
    need,
    reference,
)
from game.cartas.engine.errors import Json
from game.cartas.engine.labels import CAPABILITIES, CARD_TYPES, CATEGORIES, KEYWORDS
from game.engine.core.schema import Field, Schema
from game.engine.core.schema_builders import (
    either,
    fields,
    integer,
    list_of,
    number,
    one_of,
    tagged,
)

RARITIES = ("Common", "Uncommon", "Rare")
CARD_TYPE = one_of(*CARD_TYPES)
_CATEGORY = one_of(*CATEGORIES)
_TAGS = list_of(IDENTIFIER, 0, 16)
_KEYWORDS = list_of(one_of(*KEYWORDS), 0, 8)
_USUAL_SLOTS = [
    {"categories": ["Base"], "capacity": 1},
    {"categories": ["Affinity"], "capacity": 1},
    {"categories": ["Behavior"], "capacity": 2},
]


def _count(effects: list[Json]) -> int:
    return sum(1 + _count(effect.get("chainedEffects", [])) for effect in effects)


def _card_faults(card: Json) -> Iterator[tuple[str, str]]:
    if (count := _count(card["effects"])) > MAX_EFFECTS:
        yield "effects", f"are {count} with their chains, and a card holds {MAX_EFFECTS} at most"
    if not count and card["cardType"] != "Curse":
        yield "effects", "may be empty only on a Curse"
    named = [category for slot in card["slots"] for category in slot["categories"]]
    if len(named) != len(set(named)):
        yield "slots", "a category may stand in one slot only"


_SLOT = fields(
    categories=need(list_of(_CATEGORY, 1, 3), "The categories of upgrade that fit it."),
    capacity=need(integer(0, 8), "How many it holds."),
)
CARD = fields(
    cardId=IDENTIFIER,
    presentation=PRESENTATION,
    cardType=need(CARD_TYPE, "A Power leaves the combat once played."),
    rarity=need(
        one_of("Starter", *RARITIES, "Special"), "Starter and Special cards are never offered."
    ),
    cost=need(COST, "Energy: 0 to 9, or a Formula."),
    effects=need(list_of(CARD_EFFECT, 0, 6), "What it does, in order. The engine words them."),
    tags=may(_TAGS, "Exhaust, Retain and NoCritical have rules. Others serve predicates.", []),
    keywords=may(
        _KEYWORDS,
        "Innate: starts in the hand. Ethereal: exhausts if held. Unplayable. Echo: acts twice. "
        "Return: comes back to the hand once a turn. Reflex: acts for free when an effect "
        "discards it. Piercing: skips the target's Absorb, Mitigate and Multiply stages.",
    ),
    slots=may(
        list_of(_SLOT, 0, 3),
        "Room for upgrades. By default one Base, one Affinity and two Behaviors.",
        _USUAL_SLOTS,
    ),
    **AVAILABILITY,
).checked(_card_faults)


def _placed(field: str, many: bool, **members: Field) -> Schema[Json]:
    """Effects to add: to the card itself or, with `attachTo`, to the chains of its effects."""
    root, chained = (list_of(each, 1, 4) if many else each for each in (CARD_EFFECT, CHAINED))
    parent = need(
        one_of("Damage", "Block", "ApplyStatus"), "Chains them to each effect of this type."
    )
    return either(
        lambda data: not (isinstance(data, dict) and "attachTo" in data),
        fields(**members, **{field: need(root, "What the card gains.")}),
        fields(**members, attachTo=parent, **{field: need(chained, "What the card gains.")}),
    )


def _number_faults(patch: Json) -> Iterator[tuple[str, str]]:
    allowed = ATTRIBUTES[patch["effectType"]] if "effectType" in patch else ("cost",)
    if patch["attribute"] not in allowed:
        owner = patch.get("effectType", "a patch with no effectType")
        yield "attribute", f"must be one of {', '.join(allowed)} for {owner}"
    if "statusId" in patch and patch.get("effectType") != "ApplyStatus":
        yield "statusId", "goes only with the effectType ApplyStatus"
    value = patch["value"]
    if patch["operation"] != "Multiply":
        if type(value) is not int:
            yield "value", "must be a whole number, except in a Multiply"
    elif not 0 <= value <= 100 or round(value, 2) != value:
        yield "value", "must be a factor from 0 to 100, with at most two decimals"


def _patch(name: str, doc: str, **members: Field) -> Schema[Json]:
    return fields(patch=one_of(name), **members).doc(doc)


_CHANGED = "The type of the effects to change."
_SIZED = one_of(*(name for name, attributes in ATTRIBUTES.items() if attributes))
_PATCHES = {
    "Number": _patch(
        "Number",
        "Changes a number of some effects or, with no `effectType`, the cost.",
        effectType=may(_SIZED, _CHANGED),
        statusId=may(reference("statuses"), "Only the effects that apply this status."),
        attribute=need(IDENTIFIER, "cost, amount, hits, critChance, critMultiplier or jumps."),
        operation=need(one_of("Add", "Multiply", "Set"), "A product is rounded."),
        value=need(number(-MAX_AMOUNT, MAX_AMOUNT), "Whole, or a factor with two decimals."),
    ).checked(_number_faults),
    "Formula": _patch(
        "Formula",
        "Makes fixed amounts grow with something.",
        effectType=need(_SIZED, _CHANGED),
        percent=need(integer(-10_000, 10_000), "How much of the count is added."),
        **{"from": need(PLAIN_SOURCE, "What is counted, as in a Formula.")},
    ),
    "Target": _patch(
        "Target",
        "Aims effects on one enemy elsewhere.",
        effectType=need(one_of("Damage", "Harm", "ApplyStatus"), _CHANGED),
        target=need(one_of("AllEnemies", "RandomEnemy"), "Their new target."),
    ),
    "Tags": _patch(
        "Tags", "Changes tags.", add=may(_TAGS, "To add.", []), remove=may(_TAGS, "To remove.", [])
    ),
    "Keywords": _patch(
        "Keywords",
        "Changes keywords.",
        add=may(_KEYWORDS, "To add.", []),
        remove=may(_KEYWORDS, "To remove.", []),
    ),
    "Slots": _patch(
        "Slots",
        "Makes room for more upgrades.",
        category=need(_CATEGORY, "Whose slot grows."),
        add=need(integer(1, 4), "To add."),
    ),
    "Component": _placed("effect", False, patch=one_of("Component")).doc("Adds an effect."),
    "Bundle": _patch(
        "Bundle", "Adds a bundle's effects.", bundleId=need(reference("bundles"), "The bundle.")
    ),
}
_NEEDS = list_of(one_of(*CAPABILITIES), 0, 8)
_PREDICATE = fields(
    requiresTags=may(_TAGS, "A card's type and keywords count as tags.", []),
    excludesTags=may(_TAGS, "The card may have none of these.", []),
    requiresCapabilities=may(
        _NEEDS,
        "Types of effect, or Cost, VariableCost, SingleTarget, MultiHit and Critical.",
        [],
    ),
    excludesCapabilities=may(_NEEDS, "The card may have none of these.", []),
)
UPGRADE = fields(
    upgradeId=IDENTIFIER,
    presentation=PRESENTATION,
    category=need(_CATEGORY, "The slot that it takes."),
    predicate=may(
        _PREDICATE, "Which cards it fits. It never fits one that it wouldn't change.", {}
    ),
    patches=need(list_of(tagged("patch", _PATCHES).shared_as("Patch"), 1, 8), "In order."),
)
BUNDLE = _placed(
    "effects",
    True,
    bundleId=IDENTIFIER,
    namespace=need(IDENTIFIER, "Part of the `effectPath` of its effects."),
)
ITEM = fields(
    itemDefinitionId=IDENTIFIER,
    presentation=PRESENTATION,
    upgradeId=need(reference("upgrades"), "What it does to a card."),
    use=need(one_of("Consume", "Bind"), "Whether it is used up, or stays bound to the card."),
    price=PRICE,
    **AVAILABILITY,
)
