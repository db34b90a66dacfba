"""Cutting polygons to a rectangle."""

from game.engine.raster.pipeline import Bounds
from game.engine.raster.polygons import Point2


def clipped(points: list[Point2], window: Bounds) -> list[Point2]:
    """What lies inside the window, by Sutherland and Hodgman's method. It may be nothing."""
    left, top, right, bottom = window
    for axis, limit, side in ((0, left, 1), (1, top, 1), (0, right, -1), (1, bottom, -1)):
        kept = []
        for i, end in enumerate(points):
            start = points[i - 1]
            start_in, end_in = (start[axis] - limit) * side, (end[axis] - limit) * side
            if (start_in < 0) != (end_in < 0):
                share = start_in / (start_in - end_in)
                other = start[1 - axis] + (end[1 - axis] - start[1 - axis]) * share
                kept.append((other, limit) if axis else (limit, other))
            if end_in >= 0:
                kept.append(end)
        points = kept
    return points
