from functools import cache
from statistics import mean

import pytest

from game.engine.core.dice import Dice
from game.jokenghost.content.rulesets import newest
from game.jokenghost.rules.commands import Enter
from tools.jokenghost_bots import BOTS, play_stage, reader_attempts, table, win_rates

pytestmark = pytest.mark.slow


@cache
def attempts(seed):
    return list(reader_attempts(seed))


@pytest.fixture(scope="module")
def rates():
    return win_rates(6)


@pytest.mark.parametrize("seed", range(3))
def test_the_reader_wins_every_stage_on_both_difficulties(seed):
    *_, (_, _, final) = attempts(seed)
    won = {difficulty: set(stages) for difficulty, stages in final.stars.items()}
    assert won == {"normal": set(newest().stages), "pesadelo": set(newest().stages)}


def test_reading_the_monsters_pays(rates):
    means = {name: mean(rate for (_, bot), rate in rates.items() if bot == name) for name in BOTS}
    assert means["reader"] > means["blind"] + 0.25
    assert means["reader"] > means["random"] + 0.5


def test_pesadelo_is_harder_than_normal_on_every_stage_even_with_a_full_oficina():
    full = {key: len(upgrade.prices) for key, upgrade in newest().upgrades.items()}
    arrivals = [{entry: save for entry, save, _ in reversed(attempts(seed))} for seed in range(3)]

    def wins(entry, bot, tries, **changes):
        saves = (arrivals[n % 3][entry]._replace(dice=n, **changes) for n in range(tries))
        return sum(play_stage(save, entry, BOTS[bot], Dice(save.dice + 99))[1] for save in saves)

    for stage in newest().stages:
        normal, hard = Enter(stage, "normal"), Enter(stage, "pesadelo")
        assert wins(hard, "blind", 45, levels=full) < wins(normal, "blind", 45), stage
        assert wins(hard, "reader", 9, levels=full) >= 4, stage


def test_the_table_has_a_row_for_each_stage(rates):
    rows = table(rates).splitlines()[2:]
    assert [row.split(" | ")[0] for row in rows] == [
        f"| {stage.name}" for stage in newest().stages.values()
    ]
    assert all(row.count("%") == 6 for row in rows)
