"""Every released ruleset, oldest first.

What players stored replays under these, so none is ever edited or removed. To rebalance, add
one that is `revised` from the newest.
"""

from game.engine.text import msg
from game.jokenghost.content.first_ruleset import R1
from game.jokenghost.rules.attributes import Modifier, Stat
from game.jokenghost.rules.ruleset import DAILY_ID, Ruleset
from game.jokenghost.rules.run_state import Challenge, Mode


def _monsters_at(hp_percent: int, damage_percent: int) -> tuple[Modifier, ...]:
    return (
        Modifier(Stat.MONSTER_HP_PERCENT, percent=hp_percent),
        Modifier(Stat.MONSTER_DAMAGE_PERCENT, percent=damage_percent),
    )


# Pesadelo is played with a stocked Oficina, so the early stages need the largest raise.
R2 = R1.revised(
    "r2",
    difficulties=[
        R1.difficulties["pesadelo"]._replace(
            text=msg(
                "Monstros com vida ×{hp} e dano ×{damage}. "
                "Em troca, moedas ×1,5 e mais itens pelo chão."
            ),
            modifiers=(
                Modifier(Stat.COIN_PERCENT, percent=150),
                Modifier(Stat.DROP_PERCENT, add=10),
            ),
            by_stage={
                "floresta": _monsters_at(280, 280),
                "patio": _monsters_at(240, 270),
                "interior": _monsters_at(260, 300),
                "camara": _monsters_at(190, 220),
                "cemiterio": _monsters_at(220, 240),
                "catacumbas": _monsters_at(150, 150),
                "torre": _monsters_at(190, 180),
                "portal": _monsters_at(190, 190),
                "cripta": _monsters_at(160, 160),
            },
        )
    ],
    modes=[mode._replace(scores_hp_midway=False) for mode in R1.modes.values()],
)

RULESETS = {ruleset.id: ruleset for ruleset in (R1, R2)}


def newest() -> Ruleset:
    return next(reversed(RULESETS.values()))


def daily_challenge(day: str) -> Challenge:
    """The day's Desafio. The calendar picks its ruleset, so game and server agree offline."""
    ruleset = next(each for each in reversed(RULESETS.values()) if each.daily_from <= day)
    return Challenge(ruleset.modes[DAILY_ID], day)


def oldest_alike(mode: Mode) -> str:
    """The first ruleset in which the mode plays the same, which an older server knows too."""
    return next(key for key, each in RULESETS.items() if mode.plays_like(each.modes[mode.id]))
