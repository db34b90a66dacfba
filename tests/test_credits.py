import pytest

from game.engine.host.headless import HeadlessHost
from game.engine.host.inputs import Back, Key
from game.engine.host.viewport import Viewport
from game.engine.launcher import app_for
from game.games import GAMES
from tests.playing import Table

SOURCES = {"anima": "Three.js", "jokenghost": "Vitorprogrammerjunior", "cartas": "HeroScript"}


def named_sources(table):
    text = table.scene.dialog.text
    assert "pygame-ce" in text
    return [game for game, source in SOURCES.items() if source in text]


@pytest.mark.parametrize("way_out", [Key("escape"), Back()])
def test_the_hub_credits_every_game(way_out):
    table = Table("hub")
    hub = table.scene
    table.click("Créditos")
    assert named_sources(table) == list(SOURCES)
    table.send(way_out)
    assert table.scene is hub


@pytest.mark.parametrize("game", SOURCES)
def test_a_game_alone_has_its_own_credits(game):
    table = Table(game)
    table.host = HeadlessHost(Viewport(800, 600))
    table.app = app_for(table.host, {game: GAMES[game]}, game)
    for label in ("Opções", "Créditos")[game == "anima" :]:
        table.wait(1)
        table.finish_painting()
        table.click(label)
    assert named_sources(table) == [game]
