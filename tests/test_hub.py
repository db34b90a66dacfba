import gc
import weakref
from itertools import combinations

import pygame
import pytest

from game.anima.scene import AnimaScene
from game.engine.host.headless import HeadlessHost
from game.engine.host.viewport import Viewport, fitted
from game.engine.ui.widgets import Canvas, Interaction
from game.games import GAMES
from game.hub.scene import Hub
from tests.playing import Table


def test_anima_is_first_and_in_focus_and_has_a_way_back():
    table = Table("hub", essence=40)
    assert table.app.controls.focused == "anima"
    table.keys("enter")
    table.finish_painting()
    assert isinstance(table.scene, AnimaScene)
    table.click("ACOPLAR")
    assert "Essência 40" in table.texts()
    table.click("« Jogos")
    assert isinstance(table.scene, Hub)


@pytest.mark.parametrize("first", ["hub", "jokenghost"])
def test_jokenghost_opens_on_its_menu_and_has_a_way_back(first):
    table = Table(first)
    if first == "hub":
        table.click("JokenGhost")
        table.finish_painting()
    assert table.button("Campanha")
    table.click("Voltar à Clareira")
    assert isinstance(table.scene, Hub)


@pytest.mark.parametrize(
    "window",
    [
        (1280, 720, 1),
        (844, 390, 2),
        (390, 844, 2),
        (640, 360, 1),
        (320, 568, 2),
        (768, 1024, 1),
        (800, 600, 1),
        (960, 540, 1),
    ],
    ids=str,
)
def test_each_card_lies_in_the_window_and_holds_its_text(window):
    table = Table("hub", viewport=fitted(*window))
    widgets = table.scene.tree.widgets
    boxes = [pygame.Rect(widget.box) for widget in widgets]
    assert len(boxes) == 4 + len(GAMES)
    assert all(map(table.host.screen.get_rect().contains, boxes))
    assert not any(a.colliderect(b) for a, b in combinations(boxes, 2))
    canvas = Canvas(table.host.screen, table.host.viewport.unit)
    for card, box in zip(widgets[1:-1], boxes[1:-1], strict=True):
        assert all(
            box.contains(s[1]) for s in card.look.paint(card, Interaction.IDLE, canvas).above[1:]
        )


def test_full_screen_is_offered_only_where_the_host_has_it(monkeypatch):
    toggles = []
    monkeypatch.setattr(HeadlessHost, "toggle_full_screen", lambda host: toggles.append(host))
    table = Table("hub")
    table.click("Tela cheia")
    assert toggles == [table.host]
    assert isinstance(table.scene, Hub)
    monkeypatch.setattr(HeadlessHost, "has_full_screen", False)
    assert "Tela cheia" not in Table("hub").texts()


def test_visits_to_jokenghost_share_one_jukebox():
    table = Table("jokenghost")
    jukebox = table.scene.shell.jukebox
    for label in ("Voltar à Clareira", "JokenGhost"):
        table.wait(1)
        table.click(label)
        table.finish_painting()
    assert table.scene.shell.jukebox is jukebox


def test_leaving_a_game_frees_its_pictures():
    table = Table("jokenghost")
    backdrop = weakref.ref(table.scene.draw(table.app.controls).backdrop)
    table.click("Voltar à Clareira")
    table.finish_painting()
    gc.collect()
    assert backdrop() is None


@pytest.mark.parametrize("game", ["jokenghost", "cartas"])
def test_a_window_of_another_scale_frees_the_pictures_of_the_last(game):
    table = Table(game, viewport=Viewport(2560, 1440))
    table.wait(1, frames=20)
    sprites = table.scene.draw(table.app.controls).sprites
    figure = weakref.ref(max((sprite[0] for sprite in sprites), key=lambda image: image.height))
    del sprites
    table.host.resize(Viewport(844, 390))
    table.finish_painting()
    gc.collect()
    assert figure() is None
