"""Whole runs of Cartas, pressed through the mirror's buttons as a bot would have them.

By default one strong hero makes short work of it. SCREENS=all plays each shipped hero too.
"""

import os

import pytest

from game.cartas.engine.api import Journal
from game.engine.host.headless import MemoryStorage
from game.engine.host.viewport import Viewport
from tests.cartas.scenes.button_bot import pressing
from tests.cartas.scenes.player import Player
from tools.cartas_bots import play, shipped_gateway
from tools.cartas_saves import crowded_gateway, texts_of

WINDOWS = {
    "strong": (390, 664),
    "guardian": (1280, 720),
    "capoeirista": (390, 664),
    "healer": (640, 320),
}


def winnable_run(hero):
    if hero == "strong":
        return Journal.start(crowded_gateway(), 0, "walk")
    gateway, setup = shipped_gateway(), {"heroId": hero}
    seed = next(s for s in range(20) if play(gateway, s, setup=setup).run.status == "Won")
    return Journal.start(gateway, seed, "walk", setup)


@pytest.mark.slow
@pytest.mark.parametrize("hero", WINDOWS if os.environ.get("SCREENS") == "all" else ["strong"])
def test_a_run_is_won_through_the_screens_and_its_log_replays(hero):
    storage = MemoryStorage()
    storage.texts.update(texts_of(winnable_run(hero)))
    player = Player(Viewport(*WINDOWS[hero]), seed=None, storage=storage, content=None)
    player.shell.choose(speed=3)
    player.shell.change_settings(reduced_motion=True)
    player.assist("resume")
    phases = {player.facts.phase for _ in pressing(player)}
    assert phases >= {"map", "combat", "reward", "workshop", "rest"}
    assert player.facts.run["status"] == "Won" and player.facts.run["world"]["number"] == 3
    saved = Player(seed=None, storage=storage, content=None).shell.session.backend.journal
    assert saved.run.state_hash == player.facts.run["stateHash"] and saved.verify()
