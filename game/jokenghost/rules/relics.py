"""Relics: modifiers that a run collects, and which of them may be offered."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.engine.core.dice import Dice
from game.jokenghost.rules.attributes import Modifier, Stat


class Relic(NamedTuple):
    """Its `id` also names its emblem and its icon. `most` limits the copies."""

    id: str
    name: str
    text: str
    modifiers: tuple[Modifier, ...]
    most: int | None = None

    @property
    def max_hp_change(self) -> int:
        return sum(modifier.add for modifier in self.modifiers if modifier.stat is Stat.MAX_HP)


class OfferRules(NamedTuple):
    """No relic is offered that would leave less than `least_max_hp`."""

    size: int
    least_max_hp: int


def modifiers(relics: Mapping[str, Relic], copies: Mapping[str, int]) -> Iterator[Modifier]:
    for relic, count in copies.items():
        for stat, add, percent in relics[relic].modifiers:
            yield Modifier(stat, add * count)
            if percent != 100:
                yield from [Modifier(stat, percent=percent)] * count


def can_offer(relic: Relic, copies: Mapping[str, int], spare_hp: int) -> bool:
    if relic.most is not None and copies.get(relic.id, 0) >= relic.most:
        return False
    return spare_hp + relic.max_hp_change >= 0


def draw_offer(
    relics: Mapping[str, Relic],
    rules: OfferRules,
    copies: Mapping[str, int],
    max_hp: int,
    dice: Dice,
) -> tuple[Relic, ...]:
    # Every relic takes a roll, offered or not, so one choice doesn't reshuffle all later offers.
    shuffled = sorted(relics.values(), key=lambda _: dice.word())
    spare_hp = max_hp - rules.least_max_hp
    return tuple(relic for relic in shuffled if can_offer(relic, copies, spare_hp))[: rules.size]
