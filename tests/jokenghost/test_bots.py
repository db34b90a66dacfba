from statistics import mean

import pytest

from game.jokenghost.content.rulesets import newest
from tools.jokenghost_bots import BOTS, reader_attempts, table, win_rates


@pytest.fixture(scope="module")
def rates():
    return win_rates(6)


@pytest.mark.parametrize("seed", range(3))
def test_the_reader_wins_every_stage_on_both_difficulties(seed):
    *_, (_, _, final) = reader_attempts(seed)
    won = {difficulty: set(stages) for difficulty, stages in final.stars.items()}
    assert won == {"normal": set(newest().stages), "pesadelo": set(newest().stages)}


def test_reading_the_monsters_pays(rates):
    means = {name: mean(rate for (_, bot), rate in rates.items() if bot == name) for name in BOTS}
    assert means["reader"] > means["blind"] + 0.25
    assert means["reader"] > means["random"] + 0.5


def test_the_table_has_a_row_for_each_stage(rates):
    rows = table(rates).splitlines()[2:]
    assert [row.split(" | ")[0] for row in rows] == [
        f"| {stage.name}" for stage in newest().stages.values()
    ]
    assert all(row.count("%") == 6 for row in rows)
