"""A whole run, pressed through the mirror's buttons as a bot would have it."""

import pytest

from game.engine.host.viewport import Viewport
from tests.cartas.scenes.button_bot import pressing
from tests.cartas.scenes.player import Player
from tools.cartas_bots import play, shipped_gateway


@pytest.mark.slow
def test_a_run_is_won_through_the_screens_and_its_log_replays():
    gateway = shipped_gateway()
    seed = next(seed for seed in range(20) if play(gateway, seed).run.status == "Won")
    player = Player(Viewport(1280, 720), seed=str(seed))
    player.shell.choose(speed=3)
    player.shell.change_settings(reduced_motion=True)
    phases = {player.facts.phase for _ in pressing(player)}
    assert phases == {"map", "combat", "reward", "shop", "workshop", "rest"}
    assert player.facts.run["status"] == "Won"
    assert player.facts.run["ending"]["title"] in player.texts()
    saved = Player(seed=None, storage=player.host.storage).shell.session.link.journal
    assert saved.run.state_hash == player.facts.run["stateHash"] and saved.verify()
