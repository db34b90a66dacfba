"""Painting Ânima's moving models into sprites."""

from math import floor

from game.engine.raster.camera import Camera
from game.engine.raster.color import Color
from game.engine.raster.images import OVER
from game.engine.raster.mesh import Mesh, Point3
from game.engine.raster.painter import footprint, paint_smooth
from game.engine.raster.pipeline import Polygon, project
from game.engine.raster.poses import Pose
from game.engine.raster.shading import Light
from game.engine.ui.compositor import Sprite

MEGABYTE = 2**20


class SpritePainter:
    """Paints at the scene's zoom, with `samples` × `samples` points to a pixel."""

    def __init__(self, camera: Camera, samples: int) -> None:
        self.camera = camera
        self.zoom = camera.pixels_per_unit
        self.samples = samples
        self._at_origin = camera._replace(origin=(0.0, 0.0))

    def pose(self, mesh: Mesh, light: Light, fringe: Color | None, margin: int = 1) -> Pose:
        """See `paint_smooth` for the fringe. Parts of a pixel in the mesh's place are kept."""
        return self.pose_of(project(mesh, self._at_origin, light), fringe, margin)

    def pose_of(
        self, polygons: list[Polygon], fringe: Color | None, margin: int = 1, lift: float = 0.0
    ) -> Pose:
        """`lift` raises the picture by a part of a pixel."""
        camera = self._at_origin._replace(origin=(0.0, -lift))
        area = footprint(polygons, camera, margin)
        # A wide, soft glow looks the same with fewer samples.
        samples = 2 if fringe is None else self.samples
        return paint_smooth(polygons, camera, area, samples, fringe), area.x, area.y

    def pixel(self, place: Point3) -> tuple[int, int]:
        x, y = self.camera.to_screen(place)
        return floor(x + 0.5), floor(y + 0.5)


def placed(pose: Pose, pixel: tuple[int, int], blend: int = OVER) -> Sprite:
    image, dx, dy = pose
    return image, (pixel[0] + dx, pixel[1] + dy, *image.get_size()), None, blend
