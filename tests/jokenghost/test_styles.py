from collections import Counter

import pytest

from game.engine.core.dice import Dice
from game.jokenghost.content.monsters import MONSTERS
from game.jokenghost.rules.foes import choose
from game.jokenghost.rules.signs import PAPER, ROCK, SCISSORS, SIGNS
from game.jokenghost.rules.styles import StyleContext, odds
from tests.jokenghost.scenarios import Fight

SIGN = {"R": ROCK, "P": PAPER, "S": SCISSORS}
EVEN = (1 / 3,) * 3


def leaning(letters, share):
    return [(1 - share) / 3 + share * (letter in letters) / len(letters) for letter in "RPS"]


# Each turn played so far is the hunter's sign, then the monster's.
CASES = [
    ("fantasma", "", (1 / 3.6, 1.6 / 3.6, 1 / 3.6)),
    ("gargula", "", (2.2 / 4.2, 1 / 4.2, 1 / 4.2)),
    ("banshee", "", (1 / 3.8, 1 / 3.8, 1.8 / 3.8)),
    *(("fogo_fatuo", "PP " * turn, leaning(sign, 0.85)) for turn, sign in enumerate("RSPR")),
    *(("esqueleto", "SS " * turn, leaning(sign, 0.8)) for turn, sign in enumerate("RPR")),
    *(("relojoeiro", "RR " * turn, leaning(sign, 0.9)) for turn, sign in enumerate("SRPPS")),
    ("morcego", "", EVEN),
    ("morcego", "RP", leaning("P", 0.65)),
    ("mumia", "PP PS", leaning("S", 0.75)),
    ("boneca", "", EVEN),
    ("boneca", "RR SR", leaning("S", 0.7)),
    ("armadura", "", EVEN),
    ("armadura", "RR RR SS", leaning("P", 0.6)),
    ("armadura", "RR SS", leaning("PR", 0.6)),
    ("coveiro", "PP PP RR", leaning("S", 0.55)),
    ("zumbi", "PR", leaning("PS", 0.8)),
    ("zumbi", "SR", EVEN),
    ("zumbi", "PR RR", EVEN),
    ("corvo", "RR", EVEN),
    ("corvo", "PR SS", leaning("P", 0.7)),
    ("lobisomem", "PS", leaning("S", 0.6)),
    ("kastle", "", EVEN),
    ("kastle", "RR RR PP", leaning("S", 0.5)),
    ("morgana", "SS", leaning("R", 0.6)),
]


def test_every_monster_has_a_case():
    assert {case[0] for case in CASES} == set(MONSTERS)


@pytest.mark.parametrize(("monster", "turns", "shares"), CASES)
def test_a_monster_plays_its_style(monster, turns, shares):
    fight = Fight(MONSTERS[monster])
    for weapon, move in turns.split():
        fight.turn(SIGN[weapon], SIGN[move])
    foe, history, dice = fight.state.foes[0], fight.state.history, Dice(5)
    weights = odds(foe.monster.style, StyleContext(history, foe.turns, foe.last_move))
    assert [weight / sum(weights) for weight in weights] == pytest.approx(shares)
    drawn = Counter(choose(foe, history, dice).move for _ in range(1000))
    assert [drawn[sign] / 1000 for sign in SIGNS] == pytest.approx(shares, abs=0.05)


@pytest.mark.parametrize("monster", MONSTERS.values(), ids=list(MONSTERS))
def test_a_monster_hints_and_lies_as_often_as_its_table_says(monster):
    state, dice = Fight(monster).state, Dice(9)
    choices = [choose(state.foes[0], state.history, dice) for _ in range(3000)]
    hinted = [foe for foe in choices if foe.hint]
    lies = [foe for foe in hinted if foe.hint is not foe.move]
    assert len(hinted) / 30 == pytest.approx(monster.hint_percent, abs=3)
    assert 100 * len(lies) / len(hinted) == pytest.approx(monster.lie_percent, rel=0.15)
    assert len({(foe.move, foe.hint) for foe in lies}) == (6 if monster.lie_percent else 0)
