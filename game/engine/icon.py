"""The window's and the page's icon: a crystal."""

from pygame import Rect, Surface

from game.engine.raster.camera import Camera
from game.engine.raster.color import rgb
from game.engine.raster.painter import paint_smooth
from game.engine.raster.pipeline import project
from game.engine.raster.shading import Light
from game.engine.raster.solids import gem, octahedron


def icon(side: int) -> Surface:
    edge = rgb(0xC8F4FF)
    crystal = gem(octahedron(0.72, 1.0, rgb(0x60C0FF)).glowing(rgb(0x1040E0)), edge, 0.12)
    camera = Camera(0.35, side * 0.52, (side / 2, side / 2))
    light = Light((0.1, 0.1, 0.1), (0.9, 0.9, 0.9), (-0.6, 0.6, 0.5))
    polygons = project(crystal.turned(0.35), camera, light)
    return paint_smooth(polygons, camera, Rect(0, 0, side, side), 4, edge)
