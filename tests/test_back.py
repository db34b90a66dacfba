"""What the browser's Back does on each kind of screen."""

import pytest

from game.cartas.scenes.title import TitleScreen
from game.engine.descriptor import HUB
from game.engine.host.inputs import Back, Key
from game.engine.launcher import read_address
from game.engine.ui.choices import Choice
from game.engine.ui.dialog import Question
from game.games import BUILT_IN
from tests.cartas.scenes.player import Player as CartasPlayer
from tests.jokenghost.scenes.player import SIDEWAYS, Player, veteran
from tests.playing import Table


def back(player):
    player.host.pending.append(Back())
    player.wait(1, 4)
    return type(player.scene).__name__


def test_each_game_goes_up_to_the_hub_which_is_the_top():
    for game in ("anima", "jokenghost", "cartas"):
        table = Table(game)
        assert table.host.game == game
        assert (back(table), table.host.game, table.scene.back_action) == ("Hub", None, None)


def test_jokenghost_closes_a_window_and_leaves_a_battle_as_it_was():
    player = Player(SIDEWAYS, veteran())
    player.press("Campanha", "play1")
    assert back(player) == "MenuScreen"
    player.press("Campanha", "play1")
    player.press(player.scene.tree.first)
    player.settle()
    before = player.saved
    player.type("escape")
    player.press("Desistir da fase")
    assert [back(player), back(player), player.scene.dialog] == ["BattleScreen"] * 2 + [None]
    assert back(player) == "MenuScreen" and not player.has_left
    assert player.saved == before and before.visit is not None
    back(player)
    assert player.has_left


def test_cartas_drops_the_aim_closes_a_window_and_leaves_a_fight_as_it_was():
    player = CartasPlayer().until("combat")
    before = player.facts.run
    player.tap(player.card("Guarda"))
    assert (back(player), player.scene.aim) == ("FightScreen", None)
    player.press("Menu", "Abandonar")
    assert [back(player), back(player), player.shell.dialogs] == ["FightScreen"] * 2 + [[]]
    back(player)
    player.settle()
    assert isinstance(player.scene, TitleScreen) and player.facts.run == before


@pytest.mark.parametrize("make", [Player, lambda: CartasPlayer(seed=None)], ids=["pixel", "glass"])
@pytest.mark.parametrize("press", [Back(), Key("escape")], ids=str)
def test_back_and_escape_close_a_question_and_never_answer_it(make, press):
    player, answers = make(), []
    shell = player.scene.shell
    shell.open(Question("Certeza?", "Não tem volta.", [Choice("Sim", lambda: answers.append(1))]))
    player.wait(1)
    player.host.pending.append(press)
    player.wait(1)
    assert (answers, shell.dialogs) == ([], [])


def test_a_frame_returns_to_its_last_game_unless_the_address_names_one():
    cases = ({}, "cartas"), ({"jogo": "anima"}, "cartas"), ({"sala": "A"}, "cartas"), ({}, "?")
    games = [read_address(BUILT_IN, *case)[0] for case in cases]
    assert games == ["cartas", "anima", "jokenghost", HUB]
