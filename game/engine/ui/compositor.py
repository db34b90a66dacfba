"""Putting a frame together: restore what moved from the backdrop, and draw only there."""

from collections.abc import Sequence
from itertools import filterfalse
from operator import itemgetter
from typing import NamedTuple

from pygame import Rect, Surface

from game.engine.raster.images import OVER

Box = tuple[int, int, int, int]
"""Left, top, width and height. Unlike a Rect it can be hashed."""

Sprite = tuple[Surface, Box, Box | None, int]
"""The arguments of a blit: image, place, the part of the image or None, and OVER or ADD.

An image must not change while it is shown, since sprites are compared by its identity.
"""

# In the page, each area costs as much as so many more pixels do, whatever its size.
_AREA_OVERHEAD = 3000
_NEARBY = 40
_place_of, _width_of = itemgetter(1), itemgetter(2)


class Picture(NamedTuple):
    """A scene's frame: sprites, farthest first, over a backdrop the size of the screen.

    `repainted` lists the areas of the backdrop that changed since the last frame. Glass panes are
    repainted whenever `backdrop_version` changes.
    """

    backdrop: Surface
    sprites: list[Sprite]
    repainted: Sequence[Rect] = ()
    backdrop_version: int = 0


def sprite(image: Surface, x: int, y: int, blend: int = OVER) -> Sprite:
    return image, (x, y, *image.get_size()), None, blend


def centred(image: Surface, x: float, y: float, blend: int = OVER) -> Sprite:
    width, height = image.get_size()
    return image, (round(x - width / 2), round(y - height / 2), width, height), None, blend


def box_of(rect: Rect) -> Box:
    return rect.x, rect.y, rect.w, rect.h


class Compositor:
    """Remembers what the screen shows. Sprites that only trade places in the order go unnoticed."""

    def __init__(self) -> None:
        self._shown: set[Sprite] = set()
        self._screen: Surface | None = None
        self._backdrop: Surface | None = None

    def invalidate(self) -> None:
        """Frees the surfaces, so that the next frame is drawn in full."""
        self._shown, self._screen, self._backdrop = set(), None, None

    def show(self, screen: Surface, picture: Picture) -> list[Rect]:
        """Bring the screen up to date, and return the areas that changed."""
        backdrop, sprites, repainted, _ = picture
        current = set(sprites)
        if screen is self._screen and backdrop is self._backdrop:
            damage = _merged(
                [*map(Rect, repainted), *map(Rect, map(_place_of, current ^ self._shown))]
            )
        else:
            damage = [screen.get_rect()]
        self._shown, self._screen, self._backdrop = current, screen, backdrop
        if not damage:
            return damage
        places = list(map(Rect, map(_place_of, sprites)))
        for area in damage:
            screen.set_clip(area)
            screen.blit(backdrop, area, area)
            inside = [sprites[i] for i in area.collidelistall(places)]
            screen.blits(inside, False)  # type: ignore[arg-type]  # Its stub forbids a None part.
        screen.set_clip(None)
        return damage


def _merged(areas: list[Rect]) -> list[Rect]:
    """Join the areas that cost less together than apart. Any overlap left is just drawn twice."""
    merged: list[Rect] = []
    # Widest first, since most small areas lie inside a large one.
    areas.sort(key=_width_of)
    while areas:
        area = areas.pop()
        for i in reversed(area.inflate(_NEARBY, _NEARBY).collidelistall(merged)):
            other = merged[i]
            both = area.union(other)
            if both.w * both.h <= area.w * area.h + other.w * other.h + _AREA_OVERHEAD:
                area = both
                del merged[i]
        merged.append(area)
        areas = list(filterfalse(area.contains, areas))
    # A window full of cards leaves so many overlaps that one area around them all is cheaper.
    if len(merged) > 2:
        whole = merged[0].unionall(merged)
        if whole.w * whole.h <= sum([area.w * area.h for area in merged]):
            return [whole]
    return merged
