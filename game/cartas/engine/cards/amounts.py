"""Amounts and effects as the composer and a combat use them."""

from collections.abc import Iterator
from typing import NamedTuple

from game.cartas.engine.content.effects import ATTRIBUTES, MAX_HITS
from game.cartas.engine.content.fields import MAX_AMOUNT
from game.cartas.engine.errors import Json
from game.engine.text.phrases import Phrase

_CEILINGS = {"hits": MAX_HITS, "critChance": 100, "jumps": 3}
Trace = list[tuple[str, Phrase]]
"""The name of each thing that changed a number, and by how much."""


def divide(numerator: int, denominator: int) -> int:
    """To the nearest whole number, halves away from zero."""
    size = (2 * abs(numerator) + denominator) // (2 * denominator)
    return size if numerator >= 0 else -size


def clamp(attribute: str, value: int) -> int:
    most = _CEILINGS.get(attribute, MAX_AMOUNT)
    return 0 if value < 0 else most if value > most else value


class Amount(NamedTuple):
    """`base`, plus `percent` of whatever `source` names."""

    base: int
    source: str | None = None
    percent: int = 0
    status_id: str | None = None

    @property
    def known(self) -> int | None:
        return None if self.source else self.base


# A critical multiplier that the card leaves to the pipeline.
_DEFAULT = Amount(0, "Default", 100)


def amount_of(authored: int | Json) -> Amount:
    if isinstance(authored, int):
        return Amount(authored)
    return Amount(authored["base"], authored["from"], authored["percent"], authored.get("statusId"))


class Number:
    """One attribute of a card: as authored, as composed, and the patches between the two."""

    def __init__(self, amount: Amount, is_original: bool) -> None:
        self.original = amount if is_original else None
        self.composed = amount
        self.trace: Trace = []


class Effect:
    """`authored` has the fields that no patch changes."""

    def __init__(self, authored: Json, path: str, added_by: str | None = None) -> None:
        self.authored = authored
        self.path = path
        self.added_by = added_by
        self.type: str = authored["type"]
        self.target: str = authored["target"]
        self.when: str = authored.get("when", "After")
        self.on: str | None = authored.get("on")
        self.condition: Json | None = authored.get("if")
        self.status_id: str | None = authored.get("statusId")
        self.numbers = {
            name: Number(amount_of(authored[name]) if name in authored else _DEFAULT, not added_by)
            for name in ATTRIBUTES[self.type]
        }
        self.chained = effects_of(
            authored.get("chainedEffects", []), f"{path}/chainedEffects", added_by
        )

    def status_ids(self) -> list[str]:
        """Every status that it applies, counts or asks about."""
        counted = [number.composed.status_id for number in self.numbers.values()]
        asked = (self.condition or {}).get("statusId")
        return [name for name in (self.status_id, *counted, asked) if name]


def effects_of(authored: list[Json], path: str, added_by: str | None = None) -> list[Effect]:
    return [Effect(each, f"{path}/{index}", added_by) for index, each in enumerate(authored)]


def flattened(
    effects: list[Effect], parent: Effect | None = None, depth: int = 0
) -> Iterator[tuple[Effect, Effect | None, int]]:
    """Each effect, then its chain."""
    for effect in effects:
        yield effect, parent, depth
        yield from flattened(effect.chained, effect, depth + 1)


def needs_target(effects: list[Effect]) -> bool:
    # Under an effect on several enemies, "Enemy" is each of them in turn.
    return any(
        effect.target == "Enemy"
        or (effect.target in ("Self", "Allies") and needs_target(effect.chained))
        or (effect.target == "Self" and (effect.condition or {}).get("is", "").startswith("Target"))
        for effect in effects
    )
