"""Lazy loaders at whole-number scales. What they return is shared: copy it before changing it."""

import pygame
from pygame import Rect, Surface

from game.engine.host.picture_caches import registered
from game.engine.raster.color import Color
from game.engine.raster.images import Size, opaque_surface
from game.jokenghost.art import catalog
from game.jokenghost.art.cache import Frames, SurfaceCache
from game.jokenghost.art.catalog import BACKDROP_SIZE, HORIZON, HUNTER, HUNTER_BACK
from game.jokenghost.art.palette import INK
from game.jokenghost.art.sheets import enlarged, recolored, sheet

_PLAIN = "classico"
_BAND_ROWS = 16
_cache = registered(SurfaceCache(28 << 20))


def frames(
    name: str, animation: str, scale: int, skin: str = _PLAIN, solid: Color | None = None
) -> Frames:
    """`skin` matters only to the hunter. `solid` gives silhouettes, for a flash or a secret."""
    counts = catalog.ANIMATIONS[name]
    count = counts[animation]
    first = sum(list(counts.values())[: list(counts).index(animation)])
    skin = skin if name in (HUNTER, HUNTER_BACK) else _PLAIN
    return cells(f"sprites/{name}", first, count, scale, skin, solid)


def effect(name: str, scale: int) -> Frames:
    count = catalog.EFFECT_FRAMES
    return cells("effects", catalog.EFFECTS.index(name) * count, count, scale)


def portrait(name: str, scale: int, skin: str = _PLAIN, solid: Color | None = None) -> Surface:
    skin = skin if name == HUNTER else _PLAIN
    return cells("portraits", catalog.PORTRAITS.index(name), 1, scale, skin, solid)[0]


def emblem(name: str, scale: int, solid: Color | None = None) -> Surface:
    """A weapon, move, sign or item at 64×64."""
    return cells("emblems", catalog.EMBLEMS.index(name), 1, scale, _PLAIN, solid)[0]


def icon(name: str, scale: int, solid: Color | None = None) -> Surface:
    """An emblem or an interface sign at 16×16."""
    return cells("icons", catalog.ICONS.index(name), 1, scale, _PLAIN, solid)[0]


def mini(name: str, scale: int = 1) -> Surface:
    """A weapon or a move at 7×7."""
    return cells("minis", catalog.MINIS.index(name), 1, scale)[0]


def fists(scale: int) -> Frames:
    """The player's fist and the rival's, at 64×64."""
    return cells("fists", 0, 2, scale)


def platform(stage: str, scale: int, is_small: bool = False) -> Surface:
    """Feet go on its middle row, or a little above. The small one is the hunter's."""
    name, (width, height) = (
        ("small_platforms", catalog.SMALL_PLATFORM_SIZE)
        if is_small
        else ("platforms", catalog.PLATFORM_SIZE)
    )
    area = Rect(catalog.PLATFORMS.index(stage) * width, 0, width, height)

    def make() -> Frames:
        return (enlarged(recolored(sheet(name).subsurface(area), _PLAIN, None), scale),)

    return _cache.made((name, stage, scale), make)[0]


def backdrop_corner(scale: int, size: Size, horizon: int) -> tuple[int, int]:
    """Where the backdrop's top left corner falls in a window of that size.

    The picture is centred, with its horizon as near the row `horizon` as leaves no gap.
    """
    side = BACKDROP_SIZE * scale
    spare = size[1] - side
    top = spare // 2 if spare > 0 else max(spare, min(0, horizon - HORIZON * scale))
    return (size[0] - side) // 2, top


def paint_backdrop(image: Surface, name: str, scale: int, horizon: int) -> None:
    """Only the part in sight is enlarged, and a band at a time.

    Enlarging all of it would fragment WebAssembly memory, which is never given back.
    """
    left, top = backdrop_corner(scale, image.size, horizon)
    source = sheet(f"backdrops/{name}")
    if left > 0 or top > 0:
        margins = max(0, -(-left // scale)) + 1, max(0, -(-top // scale)) + 1
        source = _extended(source, *margins)
        left, top = left - margins[0] * scale, top - margins[1] * scale
    first_column = -left // scale
    small = opaque_surface((image.width // scale + 2, _BAND_ROWS))
    large = opaque_surface((small.width * scale, _BAND_ROWS * scale))
    for y in range(-(-top % scale), image.height, large.height):
        small.fill(INK)
        small.blit(source, (-first_column, (top - y) // scale))
        image.blit(pygame.transform.scale(small, large.size, large), (-(-left % scale), y))


def _extended(source: Surface, across: int, down: int) -> Surface:
    """With margins, for a window that is larger than the picture.

    The sides are mirrored. Trees would hang upside down, so the top and the foot are repeated.
    """
    side, band = source.width, source.height // 6
    image = opaque_surface((side + 2 * across, side + 2 * down), INK)
    mirrored = pygame.transform.flip(source, True, False)
    for x, picture in ((across - side, mirrored), (across, source), (across + side, mirrored)):
        image.blit(picture, (x, down))
        for offset in range(0, down, band):
            image.blit(picture, (x, down - offset - band), (0, 0, side, band))
            image.blit(picture, (x, down + side + offset), (0, side - band, side, band))
    return image


def cells(
    name: str, first: int, count: int, scale: int, skin: str = _PLAIN, solid: Color | None = None
) -> Frames:
    def make() -> Frames:
        side = sheet(name).height
        strip = recolored(sheet(name).subsurface(first * side, 0, count * side, side), skin, solid)
        return tuple(
            enlarged(strip.subsurface(i * side, 0, side, side), scale) for i in range(count)
        )

    return _cache.made((name, first, scale, skin, solid), make)
