"""The painter's algorithm, used for frames: sort the polygons, and let pygame fill them."""

from math import ceil, floor
from operator import itemgetter

import pygame
from pygame import Rect, Surface

from game.engine.raster.camera import Camera
from game.engine.raster.clipping import clipped
from game.engine.raster.color import BLACK, Color
from game.engine.raster.images import opaque_surface, transparent_surface
from game.engine.raster.pipeline import Polygon, bounds_of

# pygame walks every row of a polygon, seen or not, in 32-bit integers. So a polygon that reaches
# farther than this many pixels outside the surface is cut first.
GUARD_BAND = 2048


def paint(surface: Surface, polygons: list[Polygon], camera: Camera) -> None:
    """Fill the polygons, farthest first. Those of equal order are painted as listed."""
    zoom, (ox, oy) = camera.pixels_per_unit, camera.origin
    width, height = surface.get_size()
    view_left, view_right = -ox / zoom, (width - ox) / zoom
    view_top, view_bottom = -oy / zoom, (height - oy) / zoom
    guard = GUARD_BAND / zoom
    fill = pygame.draw.polygon
    last_bounds, is_seen, is_huge = None, False, False
    for _, points, color, bounds in sorted(polygons, key=itemgetter(0)):
        if bounds is not last_bounds:
            left, top, right, bottom = last_bounds = bounds
            outside = view_left - left, view_top - top, right - view_right, bottom - view_bottom
            is_seen = right >= view_left and left <= view_right
            is_seen = is_seen and bottom >= view_top and top <= view_bottom
            is_huge = is_seen and max(outside) > guard
        if not is_seen:
            continue
        pixels = [(x * zoom + ox, y * zoom + oy) for x, y, _ in points]
        if is_huge:
            pixels = clipped(pixels, (-1, -1, width + 1, height + 1))
            if len(pixels) < 3:
                continue
        fill(surface, color, pixels)


def footprint(polygons: list[Polygon], camera: Camera, margin: int = 1) -> Rect:
    """The pixels that the polygons can touch, plus a `margin` all round."""
    if not polygons:
        return Rect(0, 0, 1, 1)
    left, top, right, bottom = bounds_of(polygons)
    zoom, (ox, oy) = camera.pixels_per_unit, camera.origin
    x, y = floor(left * zoom + ox) - margin, floor(top * zoom + oy) - margin
    return Rect(x, y, ceil(right * zoom + ox) + margin - x, ceil(bottom * zoom + oy) + margin - y)


def paint_smooth(
    polygons: list[Polygon], camera: Camera, area: Rect, samples: int, fringe: Color | None
) -> Surface:
    """A picture of `area` with smooth edges, from `samples` × `samples` points to a pixel.

    With a `fringe` it is transparent around the polygons, and their edges blend toward that
    colour. Without one it is black there, for adding to a frame as light.
    """
    size = area.w * samples, area.h * samples
    fine = opaque_surface(size, BLACK) if fringe is None else transparent_surface(size, fringe)
    paint(fine, polygons, camera.zoomed(samples, area.topleft))
    return pygame.transform.smoothscale(fine, area.size)
