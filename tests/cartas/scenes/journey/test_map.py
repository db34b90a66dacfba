import pygame
import pytest

from game.cartas.scenes.journey.map import MapScreen
from game.engine.host.inputs import Pointer
from game.engine.host.viewport import Viewport
from tests.cartas.scenes.player import Player


def nodes(player, state=None):
    return [node for node in player.facts.run["map"]["nodes"] if state in (None, node["state"])]


def shown(player, role=None):
    widgets = player.widgets.values()
    return {w.key[5:] for w in widgets if w.key.startswith("node-") and role in (None, w.role)}


def test_only_the_open_nodes_are_buttons_and_all_are_in_the_mirror():
    player = Player(Viewport(1280, 720)).until("map", floor=3)
    assert shown(player, "button") == {node["nodeId"] for node in nodes(player, "next")}
    assert shown(player) == {node["nodeId"] for node in nodes(player)}
    here = player.widgets[f"node-{player.facts.run['map']['currentNodeId']}"]
    assert "você está aqui. Leva a: " in here.text
    assert f"Andar 3 de {player.facts.run['floors']}" in player.texts()


def test_the_guardian_walks_to_a_node_before_its_screen_opens():
    player = Player()
    node = nodes(player, "next")[-1]
    point = pygame.Rect(player.widgets[f"node-{node['nodeId']}"].box).center
    for _ in range(2):
        player.send(Pointer("down", point), Pointer("up", point))
        player.wait(0.1, 6)
    assert isinstance(player.scene, MapScreen)
    player.settle()
    assert player.facts.run["map"]["path"] == [node["nodeId"]]
    assert not isinstance(player.scene, MapScreen)


def test_the_keyboard_alone_chooses_among_the_open_nodes():
    player = Player()
    player.keys("tab", "down", "enter")
    player.settle()
    assert player.facts.run["map"]["currentNodeId"] == nodes(player)[1]["nodeId"]


@pytest.mark.parametrize("size", [(640, 360), (390, 664)], ids=str)
def test_a_small_window_pages_through_the_whole_map_and_back(size):
    player = Player(Viewport(*size)).until("map", floor=7)
    at_first = shown(player)
    assert shown(player, "button") == {node["nodeId"] for node in nodes(player, "next")}
    seen = set(at_first)
    while "beyond" in player.widgets:
        player.tap("beyond")
        seen |= shown(player)
    player.tap("before")
    assert shown(player) == at_first
    while "before" in player.widgets:
        player.tap("before")
        seen |= shown(player)
    assert seen == {node["nodeId"] for node in nodes(player)}


def test_the_boss_is_named_and_is_entered_from_the_last_rest():
    player = Player(Viewport(844, 390))
    player.until("map", floor=player.facts.run["floors"] - 1)
    (boss,) = nodes(player, "next")
    assert player.facts.run["map"]["boss"]["name"] in player.widgets[f"node-{boss['nodeId']}"].text
    player.tap(f"node-{boss['nodeId']}")
    assert player.facts.combat["kind"] == "boss"


def test_the_map_leads_to_the_modifiers_and_to_the_deck():
    player = Player()
    player.press("MODIFIERS")
    assert any(text.startswith(player.facts.inventory[0]["name"]) for text in player.texts())
    player.keys("escape")
    player.press("Baralho")
    assert any(text.startswith(player.facts.deck[0]["name"]) for text in player.texts())


def test_the_woods_are_painted_once_for_a_map():
    player = Player(Viewport(640, 360))
    player.finish_painting()
    woods = player.scene.draw(player.app.controls).backdrop
    # The screen shows it whole, and not only where a sprite moved.
    points = [(x, y) for x in range(5, 640, 20) for y in range(70, 320, 20)]
    alike = sum(player.host.screen.get_at(p)[:3] == woods.get_at(p)[:3] for p in points)
    assert alike > len(points) / 2
    player.until("map", floor=1)
    assert player.scene.draw(player.app.controls).backdrop is woods
