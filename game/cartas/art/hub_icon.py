"""A fan of three cards. The hub shows it, so it loads nothing else of the game."""

from pygame import Rect, Surface

from game.engine.raster.camera import Camera
from game.engine.raster.color import rgb
from game.engine.raster.mesh import Mesh, joined
from game.engine.raster.painter import paint_smooth
from game.engine.raster.pipeline import project
from game.engine.raster.polygons import circle
from game.engine.raster.shading import Light
from game.engine.raster.solids import octahedron, plate

_INK = rgb(0x120A26)
_LIGHT = Light((0.62, 0.6, 0.7), (0.6, 0.6, 0.45), (-0.6, 0.5, 0.62), ink=_INK)


def emblem(side: int) -> Surface:
    cards = (0.42, 0xE84868, 0xFFD0C8), (-0.42, 0x20A878, 0xD8FFA0), (0, 0x4050D8, 0xFFC83C)
    fan = joined(_card(back, gem).moved(0, 1.3).rolled(angle) for angle, back, gem in cards)
    camera = Camera(0, side / 3.14, (side / 2, side * 0.9))
    polygons = project(fan.layered(), camera, _LIGHT)
    return paint_smooth(polygons, camera, Rect(0, 0, side, side), 3, _INK)


def _card(back: int, gem: int) -> Mesh:
    def rounded(x: float, y: float, radius: float, color: int) -> Mesh:
        rim = circle(radius, 12, 0.26)
        return plate(
            [(u + (x if u > 0 else -x), v + (y if v > 0 else -y)) for u, v in rim], rgb(color)
        )

    stone = octahedron(0.4, 0.6, rgb(gem)).turned(0.25)
    return (
        rounded(0.52, 0.86, 0.16, 0xFFF2D6).inked(0.04)
        + rounded(0.5, 0.84, 0.07, back)
        + stone.inked(0.03)
    )
