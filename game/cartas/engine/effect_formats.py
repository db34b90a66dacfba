"""The format of amounts, effects and patches."""

from collections.abc import Iterator
from typing import Any

from game.cartas.engine.errors import Json
from game.cartas.engine.schema import (
    Default,
    Findings,
    Reader,
    fields,
    identifier,
    leaf,
    listing,
    one_of,
    reference,
    tagged,
    where,
    whole,
)

MAX_AMOUNT = 9_999
MAX_HITS = 20
MAX_CHAIN_DEPTH = 2
MAX_EFFECTS = 64
_OWN_SOURCES = ("SelfStatus", "SelfBlock", "CardsPlayed", "Energy")
# What a Number patch may change, for each type of effect.
ATTRIBUTES = {
    "Damage": ("amount", "hits", "critChance", "critMultiplier"),
    "Overflow": ("amount", "jumps"),
    **dict.fromkeys(
        ("Harm", "LoseHp", "Detonate", "ApplyStatus", "Block", "Heal", "Draw", "Energy"),
        ("amount",),
    ),
}


def _formula_faults(formula: Json) -> Iterator[tuple[str, str]]:
    if formula["from"].endswith("Status") != ("statusId" in formula):
        yield "statusId", "goes with TargetStatus and SelfStatus, and with nothing else"


def _amount(least: int, most: int, sources: tuple[str, ...]) -> Reader:
    """A number, or `base` plus `percent` of something that only a combat knows."""
    number = whole(least, most)
    shape: dict[str, Reader | Default] = {
        "from": one_of(*sources),
        "statusId": Default(reference("statuses")),
        "base": Default(whole(-MAX_AMOUNT, MAX_AMOUNT), 0),
        "percent": Default(whole(-10_000, 10_000), 100),
    }
    formula = where(fields(shape), _formula_faults)

    def read(value: Any, path: str, findings: Findings) -> Any:
        return (formula if isinstance(value, dict) else number)(value, path, findings)

    return read


COST = _amount(0, 9, _OWN_SOURCES)


def _effect(depth: int, attacks: bool) -> Reader:
    """Only a root effect may attack, which bounds the work of one play."""
    sources = (*_OWN_SOURCES, "TargetStatus", *(("Carried",) if depth else ()))
    amount = _amount(0, MAX_AMOUNT, sources)
    common: dict[str, Reader | Default] = {"amount": amount}
    if depth:
        common["when"] = Default(one_of("After", "Hit", "Critical", "Kill"), "After")
    if depth < MAX_CHAIN_DEPTH:
        common["chainedEffects"] = Default(listing(_effect(depth + 1, False), 0, 4), [])
    hostile = {**common, "target": Default(one_of("Enemy", "AllEnemies"), "Enemy")}
    anyone = {**common, "target": Default(one_of("Enemy", "AllEnemies", "Self"), "Enemy")}
    own = {**common, "target": Default(one_of("Self"), "Self")}
    shapes = {
        "Harm": anyone,
        "LoseHp": anyone,
        "Detonate": hostile,
        "ApplyStatus": {**anyone, "statusId": reference("statuses")},
        **dict.fromkeys(("Block", "Heal", "Draw", "Energy"), own),
    }
    if attacks:
        shapes["Damage"] = {
            **hostile,
            "hits": Default(_amount(1, MAX_HITS, _OWN_SOURCES), 1),
            "critChance": Default(whole(0, 100), 0),
            "critMultiplier": Default(whole(100, 1_000)),
        }
    if depth:
        shapes["Overflow"] = {
            "amount": amount,
            "jumps": whole(1, 3),
            "when": Default(one_of("Kill"), "Kill"),
            "target": Default(one_of("Enemy"), "Enemy"),
        }
    return where(tagged("type", shapes), _chain_faults)


def _chain_faults(effect: Json) -> Iterator[tuple[str, str]]:
    for index, chained in enumerate(effect.get("chainedEffects", ())):
        if chained["when"] != "After" and effect["type"] != "Damage":
            yield f"chainedEffects[{index}].when", "must be After, unless the parent is a Damage"


EFFECT = _effect(0, attacks=True)
REACTION = _effect(0, attacks=False)
CHAINED = _effect(1, attacks=False)
TAGS = Default(listing(identifier, 0, 16), [])


def placed(field: str, root: Reader, chained: Reader, shape: dict[str, Reader | Default]) -> Reader:
    """Effects to add: to the card itself, or, with `attachTo`, to the chain of each attack."""
    on_card = fields({**shape, field: root})
    attached = fields({**shape, "attachTo": one_of("Damage"), field: chained})

    def read(value: Any, path: str, findings: Findings) -> Any:
        is_attached = isinstance(value, dict) and "attachTo" in value
        return (attached if is_attached else on_card)(value, path, findings)

    return read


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


_NUMBER = leaf(
    f"a number from -{MAX_AMOUNT} to {MAX_AMOUNT}",
    lambda value: type(value) in (int, float) and abs(value) <= MAX_AMOUNT,
)
_COMPONENT = placed("effect", EFFECT, CHAINED, {"patch": one_of("Component")})
_OTHER_PATCHES = where(
    tagged(
        "patch",
        {
            "Number": {
                "effectType": Default(one_of(*ATTRIBUTES)),
                "statusId": Default(reference("statuses")),
                "attribute": identifier,
                "operation": one_of("Add", "Multiply", "Set"),
                "value": _NUMBER,
            },
            "Tags": {"add": TAGS, "remove": TAGS},
            "Component": {},
            "Bundle": {"bundleId": reference("bundles")},
        },
    ),
    lambda patch: _number_faults(patch) if patch["patch"] == "Number" else (),
)


def read_patch(value: Any, path: str, findings: Findings) -> Any:
    is_component = isinstance(value, dict) and value.get("patch") == "Component"
    return (_COMPONENT if is_component else _OTHER_PATCHES)(value, path, findings)
