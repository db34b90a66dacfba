import pygame
import pytest

from game.jokenghost import art
from game.jokenghost.art import catalog, palette
from game.jokenghost.art.cache import SurfaceCache
from game.jokenghost.art.sheets import sheet


def colors_in(surface):
    points = ((x, y) for x in range(surface.width) for y in range(surface.height))
    return frozenset(tuple(color)[:3] for color in map(surface.get_at, points) if color.a)


def test_pictures_come_at_whole_number_scales():
    assert art.frames("zumbi", "attack", 3)[0].size == (192, 192)
    assert art.portrait("luna", 2).size == art.emblem("cruz", 2).size == (128, 128)
    assert art.platform("torre", 2).size == (384, 112)
    assert art.platform("cripta", 1, is_small=True).size == catalog.SMALL_PLATFORM_SIZE
    assert all(art.icon(name, 2).size == (32, 32) for name in catalog.ICONS)
    with pytest.raises(ValueError, match="scale"):
        art.icon("coin", 0)


def test_skins_differ_and_stay_in_the_palette():
    looks = {colors_in(art.portrait("cacador", 1, skin)) for skin in palette.SKIN_SWAPS}
    assert len(looks) == 4
    assert all(look <= set(palette.COLORS) for look in looks)


def test_a_skin_leaves_monsters_alone():
    assert art.frames("lobisomem", "idle", 1, "dourado") is art.frames("lobisomem", "idle", 1)


def test_a_silhouette_has_one_colour_and_spares_the_sheet():
    shadow = art.frames("corvo", "idle", 1, solid=(0, 0, 0))[0]
    assert colors_in(shadow) == {(0, 0, 0)}
    assert shadow.get_at((0, 0)).a == 0
    assert len(colors_in(art.frames("corvo", "idle", 2)[0])) > 8


@pytest.mark.parametrize(
    ("size", "scale", "horizon"),
    [((1280, 720), 4, 301), ((844, 390), 2, 0), ((391, 844), 2, 800), ((2560, 1440), 8, 700)],
)
def test_a_backdrop_covers_the_window_from_the_corner_that_it_reports(size, scale, horizon):
    art.paint_backdrop(picture := pygame.Surface(size), "menu", scale, horizon)
    left, top = art.backdrop_corner(scale, size, horizon)
    for x, y in ((i * (size[0] - 1) // 97, i * (size[1] - 1) // 97) for i in range(98)):
        source = (x - left) // scale, (y - top) // scale
        assert picture.get_at((x, y)) == sheet("backdrops/menu").get_at(source)


def test_a_window_larger_than_the_backdrop_gets_its_mirrored_sides():
    art.paint_backdrop(picture := pygame.Surface((600, 448)), "torre", 1, 200)
    left = (600 - 448) // 2
    for y in range(0, 448, 9):
        assert picture.get_at((left - 11, y)) == picture.get_at((left + 10, y))


def test_the_cache_drops_what_was_used_longest_ago():
    cache = SurfaceCache(limit=1200)

    def get(key):
        return cache.made(key, lambda: (pygame.Surface((10, 10)),))

    a, b = get("a"), get("b")
    get("a")
    get("c")
    assert get("a") is a
    assert get("b") is not b
    assert cache.size == 1200
