from collections import Counter

import pytest

from game.engine.core.dice import Dice


def test_it_gives_the_words_of_mulberry32_in_javascript():
    dice = Dice(1)
    assert [dice.word() for _ in range(3)] == [2693262067, 11749833, 2265367787]


def test_its_state_is_all_that_it_needs_to_go_on():
    dice = Dice(7)
    dice.word()
    assert Dice(dice.state).word() == dice.word()


def test_chances_of_0_and_100_are_certain():
    dice = Dice(2)
    assert all(dice.chance(100) and not dice.chance(0) for _ in range(1000))


def test_weights_set_the_shares():
    dice = Dice(3)
    counts = Counter(dice.weighted([1, 0, 3]) for _ in range(8000))
    assert counts == pytest.approx({0: 2000, 2: 6000}, abs=150)
