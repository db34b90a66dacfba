"""The engine's guards against unmeant presses, where players met the faults."""

import pytest
from pygame import Rect

from game.engine.host.inputs import Pointer
from tests.cartas.first_package import package_with
from tests.cartas.scenes.player import Player as CartasPlayer
from tests.jokenghost.scenes.player import SIDEWAYS, UPRIGHT, Player, veteran


def touch(player, place, seconds):
    """Past the test drivers, which stop to look before a press."""
    player.host.pending.append(Pointer("down", place, True))
    player.wait(0)
    player.wait(seconds, 3)
    player.host.pending.append(Pointer("up", place, True))
    player.wait(0)


def at_the_victory_story(viewport):
    player = Player(viewport, veteran(stars={}, seen=(), levels={"vida": 3, "cruz": 3}))
    player.press("Campanha", "play1", "skip_talk", "floresta")
    if "skip_talk" not in player.buttons:
        player.press(player.scene.tree.first)
    player.press("skip_talk")
    player.settle()
    while "estaca" in player.buttons:
        player.win_turn()
    player.wait(2)
    return player


@pytest.mark.parametrize(("viewport", "pace"), [(UPRIGHT, 0.3), (SIDEWAYS, 0.7)])
def test_tapping_on_through_the_victory_story_stops_at_the_result(viewport, pace):
    scout = at_the_victory_story(viewport)
    scout.press("skip_talk")
    again = Rect(scout.buttons["Jogar de novo"].box).center
    player = at_the_victory_story(viewport)
    for _ in range(30):
        touch(player, again, 0.05)
        player.wait(pace - 0.05)
    assert "Vitória!" in player.text


def hold(player, key):
    player.wait(2)
    touch(player, Rect(player.widgets[key].box).center, 1)
    player.settle()


def test_holding_a_finger_in_cartas_spends_nothing_enters_nowhere_and_plays_no_card(tmp_path):
    player = CartasPlayer(content=package_with(tmp_path / "content", gold=999))
    node = next(n for n in player.facts.run["map"]["nodes"] if n["state"] == "next")
    hold(player, f"node-{node['nodeId']}")
    assert player.facts.run["map"]["path"] == []

    player.until("combat")
    before = player.facts.run["sequence"]
    player.tap(card := player.card("Guarda"))
    hold(player, card)
    assert player.facts.run["sequence"] == before

    player.until("shop")
    before = player.facts.run["player"]["gold"]
    hold(player, "reroll")
    assert player.facts.run["player"]["gold"] == before
    player.tap("reroll")
    assert player.facts.run["player"]["gold"] < before
