"""The figures of a ruleset that hold in every battle, whatever its mode."""

from enum import Enum, auto
from typing import NamedTuple

from game.jokenghost.rules.attributes import Attributes


class Affinity(Enum):
    WEAK = auto()
    NEUTRAL = auto()
    RESISTS = auto()


class Reward(Enum):
    HIT = auto()
    WEAKNESS = auto()
    KILL = auto()
    VICTORY = auto()
    FLAWLESS = auto()


class Tuning(NamedTuple):
    """`hunter` is before any upgrade or relic. `charge_factor` is what Pólvora multiplies by."""

    hunter: Attributes
    weak_percent: int
    resists_percent: int
    charge_factor: int
    glancing_percent: int
    hit_coins: int
    weakness_coins: int
    kill_coins: int
    victory_coins: int
    flawless_coins: int
    streak_step_percent: int
    max_streak_percent: int
    max_drops_a_wave: int
    kills_to_learn_style: int

    def damage_percent(self, affinity: Affinity) -> int:
        percents = {Affinity.WEAK: self.weak_percent, Affinity.RESISTS: self.resists_percent}
        return percents.get(affinity, 100)

    def coins_for(self, reward: Reward) -> int:
        return {
            Reward.HIT: self.hit_coins,
            Reward.WEAKNESS: self.weakness_coins,
            Reward.KILL: self.kill_coins,
            Reward.VICTORY: self.victory_coins,
            Reward.FLAWLESS: self.flawless_coins,
        }[reward]
