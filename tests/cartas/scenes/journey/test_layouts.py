from itertools import combinations

import pytest
from pygame import Rect

from game.engine.host.viewport import Viewport, fitted
from tests.cartas.scenes.player import Player

WINDOWS = (1280, 720, 1), (844, 390, 2), (390, 844, 2), (390, 664, 1), (640, 360, 1), (800, 600, 1)


def check(player):
    viewport, widgets = player.host.viewport, player.widgets.values()
    window = Rect((0, 0), viewport.size)
    assert [w.key for w in widgets if not window.contains(w.box)] == []
    buttons = [w for w in widgets if w.role == "button"]
    assert [w.key for w in buttons if min(w.box[2:]) < 44 * viewport.density] == []
    drawn = buttons + [w for w in widgets if w.look and w.role not in ("button", "group")]
    assert [
        (a.key, b.key) for a, b in combinations(drawn, 2) if Rect(a.box).colliderect(b.box)
    ] == []


@pytest.mark.parametrize("phase", ["map", "shop", "workshop", "rest", "ended"])
def test_everything_fits_apart_and_is_large_enough_to_touch(phase):
    player = Player(Viewport(640, 360)).until(phase, floor=4 * (phase == "map"))
    for window in WINDOWS:
        player.host.resize(fitted(*window))
        player.wait(0)
        check(player)
        for key in ("group-1", "group-0"):
            if key in player.widgets:
                player.scene.command(key)
                check(player)
    player.host.resize(fitted(120, 120, 1))
    player.wait(0.1, 4)
    assert player.texts()
