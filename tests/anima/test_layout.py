from itertools import combinations

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.anima import meshes, texts
from game.anima.girl import girl
from game.anima.layout import Layout
from game.clearing.world import UNIT_CAMERA
from game.engine.host.viewport import fitted
from game.engine.raster.painter import footprint
from game.engine.raster.pipeline import project
from game.engine.ui import text

pygame.font.init()
GIRL = project(girl().moved(*meshes.GIRL_PLACE), UNIT_CAMERA)
ENTITY = [
    polygon
    for lift in (-meshes.BOB, meshes.BOB)
    for polygon in project(meshes.aura().moved(*meshes.ENTITY_PLACE).moved(0, lift, 0), UNIT_CAMERA)
]


def check(width, height, ratio):
    viewport = fitted(width, height, ratio)
    layout = Layout(viewport)
    window = pygame.Rect((0, 0), viewport.size)
    hud = [layout.brand, layout.leave, *layout.cards, layout.hint, *layout.buttons]
    figures = [footprint(polygons, layout.camera, 0) for polygons in (GIRL, ENTITY)]
    for panel in (layout.opening.frame, layout.victory.frame):
        assert all(window.contains(box) for box in (*hud, panel, *figures, *layout.sigils))
        assert not any(a.colliderect(b) for a, b in combinations([*hud, panel], 2))
        assert not any(figure.collidelistall([*hud, panel]) for figure in figures)
    assert not any(a.colliderect(b) for a, b in combinations(layout.sigils, 2))
    assert not any(sigil.collidelistall(hud) for sigil in layout.sigils)
    for target in (*layout.buttons, layout.leave, layout.opening.button, *layout.sigils):
        assert min(target.size) / viewport.density >= 44
    theme, unit = layout.theme, viewport.unit
    for label, button in zip(
        (texts.FIRE, texts.EVOLVE, texts.RESTART), layout.buttons, strict=True
    ):
        assert theme.plain.width_for(label, unit) < button.w - 8 * unit
    assert text.width_of("Essência", theme.card.name, unit) < layout.cards[0].w
    assert text.width_of("999", theme.card.figure, unit) < layout.cards[0].w


@pytest.mark.parametrize(
    "window",
    [
        (390, 844, 3),
        (844, 390, 3),
        (390, 664, 3),
        (844, 360, 3),
        (360, 640, 2),
        (640, 360, 1),
        (768, 1024, 2),
        (1280, 720, 1),
        (1920, 1080, 2),
        (2560, 1440, 1),
        (2560, 1440, 2),
        (3440, 1440, 1),
    ],
    ids=str,
)
def test_common_screens(window):
    check(*window)


@settings(max_examples=150)
@given(st.integers(390, 2560), st.integers(390, 1440), st.sampled_from([1, 1.25, 2, 2.625, 3]))
def test_any_window(width, height, ratio):
    if width >= 640 or height >= 560:
        check(width, height, ratio)
