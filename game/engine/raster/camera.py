"""The orthographic camera: it looks at the world's origin, from the front and from above."""

from math import cos, sin
from typing import NamedTuple

from game.engine.raster.mesh import Point3
from game.engine.raster.polygons import Point2


class Camera(NamedTuple):
    """`origin` is the pixel on which the world's origin falls."""

    elevation: float
    pixels_per_unit: float = 1.0
    origin: Point2 = (0.0, 0.0)

    def to_view(self, world_points: list[Point3]) -> list[Point3]:
        """In world units: right, down (as rows count) and nearness to the camera."""
        c, s = cos(self.elevation), sin(self.elevation)
        return [(x, z * s - y * c, y * s + z * c) for x, y, z in world_points]

    def to_screen(self, world_point: Point3) -> Point2:
        ((right, down, _),) = self.to_view([world_point])
        zoom = self.pixels_per_unit
        return self.origin[0] + right * zoom, self.origin[1] + down * zoom

    def to_ground(self, screen_point: Point2) -> Point3:
        """The point of the plane y = 0 that lies under a pixel."""
        right = (screen_point[0] - self.origin[0]) / self.pixels_per_unit
        down = (screen_point[1] - self.origin[1]) / self.pixels_per_unit
        return right, 0.0, down / sin(self.elevation)

    def zoomed(self, factor: float, corner: Point2 = (0.0, 0.0)) -> "Camera":
        """The camera of a picture that starts at the pixel `corner` and is `factor` times finer."""
        origin = (self.origin[0] - corner[0]) * factor, (self.origin[1] - corner[1]) * factor
        return Camera(self.elevation, self.pixels_per_unit * factor, origin)
