"""The damage of a winning attack. The battle and the buttons' previews share this function."""

from typing import NamedTuple

from game.jokenghost.rules.attributes import scale
from game.jokenghost.rules.battle_state import Battle
from game.jokenghost.rules.signs import Sign
from game.jokenghost.rules.tuning import Affinity


class Damage(NamedTuple):
    """`base` is the weapon's damage plus `from_streak`, and `amount` is what the monster loses."""

    affinity: Affinity
    from_streak: int
    base: int
    amount: int


def damage_of(battle: Battle, weapon: Sign, weak: Sign | None, resists: Sign | None) -> Damage:
    """Against a monster with that weakness and resistance. None is one yet to be discovered."""
    attributes, tuning = battle.setup.attributes, battle.setup.tuning
    affinity = {weak: Affinity.WEAK, resists: Affinity.RESISTS}.get(weapon, Affinity.NEUTRAL)
    from_streak = attributes.streak_damage * battle.streak
    base = attributes.damage(weapon) + from_streak
    factor = tuning.charge_factor if battle.charged else 1
    return Damage(
        affinity, from_streak, base, scale(base, tuning.damage_percent(affinity)) * factor
    )
