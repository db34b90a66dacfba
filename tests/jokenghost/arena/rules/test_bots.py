"""Treino's bots. `python -m tools.arena.bot_levels` gives the figures from many more duels."""

from itertools import pairwise, product

import pytest

from game.jokenghost.arena.rules import match as rules
from game.jokenghost.arena.rules.bots.habits import Round, forecast
from game.jokenghost.arena.rules.bots.levels import LEVELS
from game.jokenghost.arena.rules.bots.payoffs import Side, expected_damage
from game.jokenghost.arena.rules.cards import CARDS, WEAPONS
from game.jokenghost.arena.rules.hunters import HUNTERS
from game.jokenghost.arena.rules.rulesets import newest
from tools.arena.bot_levels import PATTERNS, win_percent


@pytest.mark.parametrize(("lower", "higher"), list(pairwise(LEVELS)))
def test_each_level_clearly_beats_the_one_below(lower, higher):
    assert win_percent(LEVELS[higher], LEVELS[lower], 60) >= 68


@pytest.mark.parametrize("pattern", ["one weapon", "two in turn", "all three in turn"])
def test_the_top_level_punishes_a_pattern(pattern):
    assert win_percent(LEVELS["mestre"], PATTERNS[pattern], 12) >= 90


def test_a_rival_who_changes_habit_is_read_again():
    past = [Round(0, 0, None)] * 6 + [Round(turn % 3, turn * turn % 3, None) for turn in range(10)]
    assert forecast(past[:6], None).odds[0] > 700
    assert forecast(past, None).odds[1] > 600


@pytest.mark.parametrize(
    "card", [c for c in CARDS.values() if c.chance_percent == 100], ids=lambda c: c.id
)
def test_the_damage_that_a_bot_expects_is_the_damage_that_the_rules_deal(card):
    for other, (weapon, met) in product(
        (CARDS["escudo"], CARDS["juizo_final"]), (("cruz", w) for w in WEAPONS)
    ):
        entrants = rules.Entrant("bento", (card.id,)), rules.Entrant("cacador", (other.id,))
        state, _ = rules.tick(rules.start(newest(), "casual", "seed", entrants, 0)[0], 3000)
        for kind, choices in (("card", (card.id, other.id)), ("weapon", (weapon, met))):
            for seat, choice in enumerate(choices):
                state, _ = rules.apply(state, seat, {"type": kind, "turn": 1, kind: choice}, 3000)
        sides = Side(HUNTERS["bento"], card, 100, 100), Side(HUNTERS["cacador"], other, 100, 100)
        expected = expected_damage(newest(), False, *sides, WEAPONS[weapon], WEAPONS[met])
        assert expected == 100 - state.fights[0].hp[1]
