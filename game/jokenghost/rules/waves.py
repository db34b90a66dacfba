"""What each wave of a run holds, and how strong it is. Waves are numbered from 1."""

from typing import NamedTuple

from game.engine.core.dice import Dice
from game.jokenghost.rules.attributes import Modifier, Stat
from game.jokenghost.rules.battle_state import Monster


class Tier(NamedTuple):
    """Applies from `first_wave` until the next tier begins."""

    first_wave: int
    monsters_a_wave: int
    pool: tuple[Monster, ...]


class Ladder(NamedTuple):
    tiers: tuple[Tier, ...]
    bosses: tuple[Monster, ...]
    boss_every: int
    hp_step_percent: int
    damage_step_percent: int

    def is_boss_wave(self, wave: int) -> bool:
        return wave % self.boss_every == 0

    def draw(self, wave: int, dice: Dice) -> tuple[Monster, ...]:
        if self.is_boss_wave(wave):
            return (self.bosses[(wave // self.boss_every - 1) % len(self.bosses)],)
        tier = next(tier for tier in reversed(self.tiers) if tier.first_wave <= wave)
        return tuple(tier.pool[dice.below(len(tier.pool))] for _ in range(tier.monsters_a_wave))

    def modifiers(self, wave: int) -> tuple[Modifier, ...]:
        return (
            Modifier(Stat.MONSTER_HP_PERCENT, self.hp_step_percent * (wave - 1)),
            Modifier(Stat.MONSTER_DAMAGE_PERCENT, self.damage_step_percent * (wave - 1)),
        )
