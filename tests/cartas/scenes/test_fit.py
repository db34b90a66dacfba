import pygame
import pytest

from game.cartas.scenes.fight.layout import Layout
from game.engine.host.viewport import Viewport
from game.engine.ui.glass_skin.layout import GlassLayout

WINDOWS = [(1280, 720), (844, 390), (390, 844), (390, 664)]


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
    assert layout.lifted_size[0] > layout.card_size(5)[0] * 1.15
    for count in (1, 5, 10):
        for lifted in map(layout.lifted, layout.seats(count, count)):
            assert lifted.collidelistall(bars) == []
            assert pygame.Rect(0, 0, *window).contains(lifted)


@pytest.mark.parametrize("window", [(390, 844), (390, 664)], ids=str)
def test_a_phones_hand_fills_its_width_and_keeps_clear_of_the_heros_statuses(window):
    layout = Layout(GlassLayout(Viewport(*window)), (False, False))
    first, *others = (seat.box for seat in layout.seats(5, 5))
    hand = first.unionall(others)
    assert hand.w > 0.85 * window[0]
    assert hand.top >= layout.hero.y + layout.hero.depth + 5
