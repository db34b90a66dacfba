from itertools import combinations

import pygame
import pytest

from game.engine.host.inputs import Pointer
from game.engine.host.viewport import Viewport
from game.engine.ui.controls import TOUCH_TARGET
from tests.cartas.scenes.conftest import DECK

WINDOWS = [(1280, 720), (844, 390), (390, 844), (390, 664)]


def faults(player, may_overlap=False):
    boxes = {key: pygame.Rect(w.box) for key, w in player.widgets.items() if w.role == "button"}
    window = player.host.screen.get_rect()
    found = [f"{key} is outside" for key, box in boxes.items() if not window.contains(box)]
    found += [f"{key} is small" for key, box in boxes.items() if min(box.size) < TOUCH_TARGET]
    for (a, first), (b, second) in () if may_overlap else combinations(boxes.items(), 2):
        if min(first.clip(second).size) > 4:
            found.append(f"{a} covers {b}")
    return found


@pytest.mark.parametrize("window", WINDOWS, ids=str)
def test_buttons_are_as_large_as_a_finger_and_apart(fight, window):
    player = fight(Viewport(*window), 3, (*DECK, "claws", "bark"), items=["keen_eye"] * 9)
    player.send(Pointer("leave"))
    assert len(player.facts.hand) == 10
    assert faults(player) == []
    player.tap(player.facts.combat["hand"][0])
    assert faults(player, may_overlap=True) == []
    route = (
        *("Inspecionar", "Fechar", "Cancelar", "Compra", "Fechar", "Baralho", "Fechar", "Menu"),
        *("Opções", "Fechar", "Como jogar", "Entendi", "Sair para o título", "Usar uma semente"),
    )
    for words in route:
        player.tap(player.button(words).key)
        assert faults(player, may_overlap=words == "Fechar") == [], words
    assert faults(player.until("reward")) == []
    player.until("map")
    for words in ("MODIFIERS", "Olho de Lince"):
        player.press(words)
        assert faults(player) == [], words


def test_a_fight_goes_on_through_any_change_of_window(fight):
    player = fight(enemies=3)
    player.click("Encerrar turno")
    for size in ((390, 844), (200, 200), (1600, 200), (200, 900), (844, 390)):
        player.host.resize(Viewport(*size))
        player.wait(0.1, 3)
        for key in ("1", "i", "escape", "escape", "b", "escape"):
            player.keys(key)
    player.settle()
    assert set(player.facts.combat["hand"]) <= set(player.widgets)
    assert player.facts.combat["turn"] == 2


@pytest.mark.parametrize("window", [*WINDOWS, (667, 375), (640, 360), (1024, 768)], ids=str)
def test_a_lifted_card_is_larger_and_covers_no_life_bar(fight, window):
    scene = fight(Viewport(*window), 3).scene
    layout, bars = scene.layout, [fighter.bar for fighter in scene.fighters.values()]
    assert layout.lifted_width > layout.card_width * 1.15
    for count in (1, 5, 10):
        for lifted in map(layout.lifted, layout.seats(count)):
            assert lifted.collidelistall(bars) == []
            assert pygame.Rect(0, 0, *window).contains(lifted)
