"""The size of a dot, and what the tours in tests/screens can't show: texts that come by chance."""

import pytest

from game.engine.host.viewport import Viewport, fitted
from game.engine.raster.images import opaque_surface
from game.engine.text import languages, tr
from game.jokenghost import art
from game.jokenghost.art.catalog import SPRITE_SIZE
from game.jokenghost.content.lessons import LESSONS
from game.jokenghost.content.lore import LORE
from game.jokenghost.content.monsters import MONSTERS
from game.jokenghost.scenes.battle import hud, narration
from game.jokenghost.scenes.battle.layout import Layout
from game.jokenghost.scenes.pixel_skin.drawables import Words, fits
from game.jokenghost.scenes.pixel_skin.grid import grid_for
from tests.jokenghost.scenes.player import Player, veteran

SMALL = (360, 540, 1), (640, 320, 1), (375, 548, 2), (390, 844, 1), (844, 390, 1), (750, 342, 3)


@pytest.mark.parametrize("density", [1, 1.25, 1.5, 2, 2.625, 3])
def test_capitals_are_nine_css_pixels_high_in_any_window_of_the_least_size_or_more(density):
    upright = [(width, height) for width in range(360, 520, 7) for height in range(540, 940, 13)]
    lying = [(width, height) for width in range(640, 1000, 17) for height in range(320, 460, 7)]
    for dot in {grid_for(fitted(*window, density)).dot for window in upright + lying}:
        image = Words(0, 0, "H").sprites(dot)[0][0]
        assert image.get_bounding_rect().h >= 9 * density, dot


@pytest.mark.parametrize("language", ["pt", "en", "pseudo"])
def test_every_lesson_and_hint_fits_the_battles_log(language):
    languages.use(language)
    said = [line for lesson in LESSONS.values() for line in (lesson.prompt, lesson.retry)]
    texts = [narration.spoken(line).text for line in said]
    texts += [tr("Pista: {hint}", hint=hint) for lore in LORE.values() for hint in lore.hints]
    for window in SMALL:
        room = hud.log_room(Layout(grid_for(fitted(*window)), has_relics=False))
        assert [text for text in texts if not fits(text, room)] == [], window


@pytest.mark.parametrize("size", [(390, 560), (390, 664), (780, 390), (750, 1096, 2)])
def test_a_monster_fits_its_tile_where_dots_are_small(size):
    player = Player(Viewport(*size), veteran())
    player.press("Campanha", "play1", "Monstruário")
    # Every sprite has a transparent margin.
    assert min(min(player.buttons[monster].box[2:]) for monster in MONSTERS) >= SPRITE_SIZE - 6


@pytest.mark.parametrize("size", [(750, 342), (390, 720)])
def test_the_map_reaches_every_edge_of_a_window_that_is_larger_than_its_picture(size):
    image = opaque_surface(size)
    art.paint_backdrop(image, "mapa", 1, size[1] // 2)
    width, height = size
    for edge in (
        (0, 0, 20, height),
        (width - 20, 0, 20, height),
        (0, 0, width, 20),
        (0, height - 20, width, 20),
    ):
        strip = image.subsurface(edge)
        colors = {
            tuple(strip.get_at((x, y))) for x in range(strip.width) for y in range(strip.height)
        }
        assert len(colors) > 3
