"""Rounded rectangles with smooth edges. A small tile is painted finely, then stretched."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface
from pygame.transform import scale, smoothscale

from game.engine.raster.color import WHITE, Color
from game.engine.raster.images import Size, blurred, opaque_surface, stencilled, transparent_surface

Paint = tuple[int, int, int, int]
"""A colour and its alpha."""

_SAMPLES = 4


def border(size: Size, radius: int, width: float, paint: Paint) -> Surface:
    return _stretched(_tile(_fitting(radius, size), width, paint), size)


def round_off(image: Surface, radius: int) -> None:
    """Make the corners of an image with alpha transparent."""
    radius = _fitting(radius, image.get_size())
    tile = _tile(radius, 0, (*WHITE, 255))
    for from_x, to_x in ((0, 0), (radius + 1, image.width - radius)):
        for from_y, to_y in ((0, 0), (radius + 1, image.height - radius)):
            corner = from_x, from_y, radius, radius
            image.blit(tile, (to_x, to_y), corner, pygame.BLEND_RGBA_MULT)


def halo(size: Size, reach: int, paint: Paint) -> Surface:
    """A shadow or a glow around a box of this size, larger by `reach` on each side."""
    return _stretched(_halo_tile(reach, paint), (size[0] + 2 * reach, size[1] + 2 * reach))


def gradient(size: Size, start: Paint, end: Paint, is_across: bool = False) -> Surface:
    ends = transparent_surface((2, 2))
    ends.fill(start)
    ends.fill(end, (1, 0, 1, 2) if is_across else (0, 1, 2, 1))
    return scale(smoothscale(ends, (size[0], 2) if is_across else (2, size[1])), size)


def _fitting(radius: int, size: Size) -> int:
    return max(0, min(radius, (min(size) - 1) // 2))


@lru_cache(maxsize=32)
def _tile(radius: int, width: float, paint: Paint) -> Surface:
    side = 2 * radius + 1
    color: Color = paint[:3]
    fine = transparent_surface((side * _SAMPLES, side * _SAMPLES), color)
    pygame.draw.rect(fine, paint, fine.get_rect(), round(width * _SAMPLES), radius * _SAMPLES)
    return smoothscale(fine, (side, side))


@lru_cache(maxsize=8)
def _halo_tile(reach: int, paint: Paint) -> Surface:
    side = 4 * reach + 1
    mask = opaque_surface((side, side))
    lit = Rect(reach, reach, side - 2 * reach, side - 2 * reach)
    pygame.draw.rect(mask, (paint[3],) * 3, lit, border_radius=reach)
    return stencilled(blurred(mask, reach * 0.62), paint[:3])


def _stretched(tile: Surface, size: Size) -> Surface:
    """The tile's corners as they are, and its middle row and column drawn out."""
    image = transparent_surface(size)

    def thirds(side: int, length: int) -> list[tuple[int, int, int, int]]:
        end = min(side // 2, length // 2)
        middle = (end, 1, end, length - 2 * end)
        return [(0, end, 0, end), middle, (side - end, end, length - end, end)]

    for from_x, from_w, to_x, to_w in thirds(tile.width, size[0]):
        for from_y, from_h, to_y, to_h in thirds(tile.height, size[1]):
            if to_w and to_h:
                piece = tile.subsurface(from_x, from_y, from_w, from_h)
                scale(piece, (to_w, to_h), image.subsurface(to_x, to_y, to_w, to_h))
    return image
