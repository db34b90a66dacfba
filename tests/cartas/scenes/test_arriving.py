"""What a player sees as a screen or a window opens."""

from game.engine.ui.dialog import Question
from tests.cartas.scenes.player import Player


def test_the_first_map_says_what_to_do_and_later_ones_do_not():
    player = Player()
    assert player.widgets["title"].text == "Escolha um caminho"
    assert player.until("reward").until("map").widgets["title"].text == "Andar 1 de 20"


def test_no_tooltip_hides_the_rewards_until_the_focus_is_moved():
    player = Player()
    player.keys("tab")
    player.until("reward").wait(2, 10)
    assert player.app.controls.focused == player.facts.run["reward"]["offers"][0]["offerId"]
    assert "tooltip" not in player.widgets
    player.keys("right")
    player.wait(1, 4)
    assert "tooltip" in player.widgets


def test_a_turn_with_nothing_to_play_says_so(fight):
    player = fight(deck=("guard",) * 3, energy=1)
    assert "encerre" not in player.widgets["hint"].text
    player.tap(player.card("Guarda"), "play")
    assert "encerre o turno" in player.widgets["hint"].text


def test_on_a_slow_host_the_last_picture_stays_until_a_window_is_whole():
    player = Player(seed=None)
    player.shell.change_settings(reduced_motion=True)
    player.finish_painting()
    player.wait(5, 900)
    before = player.pixels()
    player.host.layout_seconds = 0
    player.shell.open(Question("Título", "Texto"))
    player.scene.refresh()
    pictures = []
    for _ in range(14):
        player.wait(0)
        pictures.append(player.pixels())
    assert pictures[0] == before != pictures[-1]
    assert set(pictures) == {before, pictures[-1]}


def test_news_from_the_map_is_not_carried_into_a_fight():
    player = Player()
    player.shell.say("Carta transformada: Golpe.")
    player.click("Combate")
    player.wait(0.9, 20)
    assert "energy" in player.widgets and not player.widgets["toast"].text
