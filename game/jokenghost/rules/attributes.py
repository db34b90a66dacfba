"""The hunter's stats, and the modifiers that upgrades, relics and difficulties apply to them."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from game.jokenghost.rules.signs import Sign


def scale(amount: int, *percents: int) -> int:
    """The amount times every percentage, rounded once, with halves going up."""
    divisor = 1
    for percent in percents:
        amount *= percent
        divisor *= 100
    return (2 * amount + divisor) // (2 * divisor)


class Attributes(NamedTuple):
    """A ruleset gives the first seven. The defaults of the rest mean "no effect"."""

    max_hp: int
    estaca_damage: int
    aspirador_damage: int
    cruz_damage: int
    wave_healing: int
    bag: int
    drop_percent: int
    coin_percent: int = 100
    monster_hp_percent: int = 100
    monster_damage_percent: int = 100
    kill_healing: int = 0
    thorns: int = 0
    draw_damage: int = 0
    streak_damage: int = 0
    side_hit_percent: int = 100
    wave_shield: int = 0
    wave_reveal: int = 0

    def damage(self, weapon: Sign) -> int:
        return (self.estaca_damage, self.aspirador_damage, self.cruz_damage)[weapon.value]


class Stat(Enum):
    """Each names a field of Attributes."""

    MAX_HP = auto()
    ESTACA_DAMAGE = auto()
    ASPIRADOR_DAMAGE = auto()
    CRUZ_DAMAGE = auto()
    WAVE_HEALING = auto()
    BAG = auto()
    DROP_PERCENT = auto()
    COIN_PERCENT = auto()
    MONSTER_HP_PERCENT = auto()
    MONSTER_DAMAGE_PERCENT = auto()
    KILL_HEALING = auto()
    THORNS = auto()
    DRAW_DAMAGE = auto()
    STREAK_DAMAGE = auto()
    SIDE_HIT_PERCENT = auto()
    WAVE_SHIELD = auto()
    WAVE_REVEAL = auto()


class Modifier(NamedTuple):
    stat: Stat
    add: int = 0
    percent: int = 100


def with_modifiers(base: Attributes, modifiers: Iterable[Modifier]) -> Attributes:
    """Sums come before percentages, so the order of the modifiers doesn't matter."""
    sums = base._asdict()
    percents: dict[str, list[int]] = {name: [] for name in sums}
    for modifier in modifiers:
        name = modifier.stat.name.lower()
        sums[name] += modifier.add
        percents[name].append(modifier.percent)
    return Attributes(*(scale(total, *percents[name]) for name, total in sums.items()))
