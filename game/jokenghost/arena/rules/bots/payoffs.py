"""What each pair of weapons is worth to a bot, and how to mix its weapons given that."""

from collections.abc import Sequence
from typing import NamedTuple

from game.jokenghost.arena.rules.bots.habits import WHOLE, Forecast
from game.jokenghost.arena.rules.ruleset_types import Card, Hunter, Ruleset
from game.jokenghost.rules.attributes import scale
from game.jokenghost.rules.signs import SIGNS, Outcome, Sign

Table = list[list[int]]
"""The bot's gain in HP, by its weapon and then the rival's."""

_KNOCKOUT_WORTH = 25
_MIXING_STEPS = 24


class Side(NamedTuple):
    hunter: Hunter
    card: Card
    hp: int
    max_hp: int


def payoffs(ruleset: Ruleset, is_doubled: bool, me: Side, rival: Side) -> Table:
    def worth(one: Side, other: Side, weapon: Sign, met: Sign) -> int:
        damage = expected_damage(ruleset, is_doubled, one, other, weapon, met)
        healing = min(one.max_hp - one.hp, one.card.healing + scale(damage, one.card.drain_percent))
        return healing + (damage if damage < other.hp else other.hp + _KNOCKOUT_WORTH)

    return [[worth(me, rival, a, b) - worth(rival, me, b, a) for b in SIGNS] for a in SIGNS]


def expected_damage(
    ruleset: Ruleset, is_doubled: bool, one: Side, other: Side, weapon: Sign, met: Sign
) -> int:
    """What `one` deals to `other`, with luck at its average."""
    card, hunter, outcome = one.card, one.hunter, weapon.against(met)
    if outcome is not Outcome.WIN:
        damage = card.draw_damage if outcome is Outcome.DRAW else card.thorns
        return 0 if other.card.is_immune else damage
    if other.card.blocks_losses:
        return 0
    hp = one.hp + card.healing
    has_bonus = card.with_weapon in (None, weapon) and (not card.below_half or 2 * hp < one.max_hp)
    damage = ruleset.win_damage + hunter.bonus * (weapon is hunter.specialty)
    damage += scale(card.bonus, card.chance_percent) * has_bonus
    damage = scale(damage, card.win_percent) * (2 if is_doubled else 1) + other.card.loss_penalty
    return scale(damage, 100 - other.hunter.dodge_percent)


def mixed_strategy(
    table: Table, mine: Sequence[int], theirs: Sequence[int], forecast: Forecast
) -> tuple[list[int], int]:
    """Weights for the bot's weapons, and what the round is then worth, times WHOLE.

    `mine` and `theirs` are the weapons allowed. The rival is taken to follow the forecast as far as
    it is trusted, and otherwise to answer the bot's mix as well as can be. Each side in turn
    answers the other's choices so far (fictitious play).
    """
    mass = sum(forecast.odds[b] for b in theirs)
    expected = {a: sum(table[a][b] * forecast.odds[b] for b in theirs) // mass for a in mine}
    gains, losses = dict.fromkeys(mine, 0), dict.fromkeys(theirs, 0)
    weights, answer = [0, 0, 0], theirs[0]
    for _ in range(_MIXING_STEPS):
        for a in mine:
            gains[a] += forecast.trust * expected[a] + (WHOLE - forecast.trust) * table[a][answer]
        choice = max(mine, key=gains.__getitem__)
        weights[choice] += 1
        for b in theirs:
            losses[b] += table[choice][b]
        answer = min(theirs, key=losses.__getitem__)
    return weights, max(gains.values()) // _MIXING_STEPS
