from collections import Counter

import pytest

from tools.cartas_bots import play, shipped_gateway
from tools.cartas_builds import BUILDS

pytestmark = pytest.mark.slow

GATEWAY = shipped_gateway()


@pytest.mark.parametrize("build", BUILDS)
def test_each_build_wins_runs_with_its_own_cards(build):
    won = [run for seed in range(4) if (run := play(GATEWAY, seed, build).run).status == "Won"]
    assert len(won) >= 2
    for run in won:
        deck = Counter(card["cardId"] for card in GATEWAY.presentations(run)["cards"])
        owned = {name: sum(deck[card] for card in BUILDS[name].cards) for name in BUILDS}
        assert owned.pop(build) >= 5
        assert not any(owned.values())


def test_a_random_bot_seldom_wins():
    endings = Counter(play(GATEWAY, seed, "random").run.status for seed in range(15))
    assert endings["Lost"] >= 14
