"""Exact polygon filling: our own scanlines, with a depth for each pixel.

It is far too slow for a frame. Pixel art uses it, and tests check the painter against it.
"""

from collections.abc import Iterator
from math import ceil, inf

from game.engine.raster.camera import Camera
from game.engine.raster.mesh import Point3
from game.engine.raster.pipeline import Polygon

# A later polygon in the plane of an earlier one covers it, as it does under the painter.
_SAME_PLANE = 1e-6

Span = tuple[int, int, int, float, float]
"""A row, its first column, the column after its last, the first nearness, and its step."""


def spans(screen_points: list[Point3], width: int, height: int) -> Iterator[Span]:
    """The pixels whose centres a polygon covers, by the top-left rule.

    A centre on a top or left edge is inside, and one on a bottom or right edge is outside, so
    polygons that share an edge leave no gap and fill nothing twice.
    """
    ends = zip(screen_points, screen_points[1:] + screen_points[:1], strict=True)
    # Always from the upper end, so that both owners of an edge compute the very same crossing.
    edges = [(a, b) if a[1] < b[1] else (b, a) for a, b in ends if a[1] != b[1]]
    rows = [y for _, y, _ in screen_points]
    for row in range(max(0, ceil(min(rows) - 0.5)), min(height, ceil(max(rows) - 0.5))):
        y = row + 0.5
        crossings = sorted(
            (ax + (bx - ax) * ((y - ay) / (by - ay)), az + (bz - az) * ((y - ay) / (by - ay)))
            for (ax, ay, az), (bx, by, bz) in edges
            if ay <= y < by
        )
        for (left, near), (right, far) in zip(crossings[::2], crossings[1::2], strict=True):
            first, after = max(0, ceil(left - 0.5)), min(width, ceil(right - 0.5))
            if first < after:
                step = (far - near) / (right - left)
                yield row, first, after, near + step * (first + 0.5 - left), step


class DepthBuffer:
    """Row by row, `owners` holds the polygon that each pixel shows, and `nearness` its depth."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.width, self.height = size
        self.nearness = [-inf] * (self.width * self.height)
        self.owners: list[Polygon | None] = [None] * len(self.nearness)

    def draw(self, polygons: list[Polygon], camera: Camera) -> None:
        zoom, (ox, oy) = camera.pixels_per_unit, camera.origin
        nearest, owners = self.nearness, self.owners
        for polygon in polygons:
            points = [(x * zoom + ox, y * zoom + oy, z) for x, y, z in polygon.points]
            for row, first, after, nearness, step in spans(points, self.width, self.height):
                for i in range(row * self.width + first, row * self.width + after):
                    if nearness >= nearest[i] - _SAME_PLANE:
                        nearest[i], owners[i] = nearness, polygon
                    nearness += step
