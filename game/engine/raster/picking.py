"""Which polygon lies under a pixel."""

from collections.abc import Iterable

from game.engine.raster.camera import Camera
from game.engine.raster.pipeline import Polygon
from game.engine.raster.polygons import Point2


def pick(polygons: Iterable[Polygon], camera: Camera, screen_point: Point2) -> Polygon | None:
    """The polygon that the painter leaves on top at this point, if any."""
    x = (screen_point[0] - camera.origin[0]) / camera.pixels_per_unit
    y = (screen_point[1] - camera.origin[1]) / camera.pixels_per_unit
    top = None
    for polygon in polygons:
        if (top is None or polygon.order >= top.order) and _contains(polygon, x, y):
            top = polygon
    return top


def _contains(polygon: Polygon, x: float, y: float) -> bool:
    points = polygon.points
    inside = False
    for i, (bx, by, _) in enumerate(points):
        ax, ay, _ = points[i - 1]
        if (ay <= y) != (by <= y) and x < ax + (bx - ax) * (y - ay) / (by - ay):
            inside = not inside
    return inside
