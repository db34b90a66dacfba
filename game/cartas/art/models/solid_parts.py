"""Pieces that the scenery shares. Colours are written 0xRRGGBB."""

from math import tau
from random import Random

from game.engine.raster.color import BLACK, rgb
from game.engine.raster.mesh import Face, Mesh, Point3, joined, solid
from game.engine.raster.polygons import rectangle
from game.engine.raster.solids import ball, box, plate, prism, rod


def stick(
    color: int, start: Point3, end: Point3, thick: float, thin: float = 0.0, sides: int = 6
) -> Mesh:
    return rod(start, end, (thick, thin or thick), sides, rgb(color))


def block(color: int, width: float, height: float, depth: float, at: Point3 = (0, 0, 0)) -> Mesh:
    """`at` is the middle of its base."""
    return box(width, height, depth, rgb(color)).moved(at[0], at[1] + height / 2, at[2])


def clump(color: int, radius: float, at: Point3, squash: float = 0.85, detail: int = 0) -> Mesh:
    """A rough ball, for leaves or a stone."""
    chance = Random(round(1000 * (radius + sum(at))))
    rough = (
        ball(radius, rgb(color), detail)
        .roughened(chance, radius * 0.1)
        .turned(chance.uniform(0, tau))
    )
    return rough.stretched(1, squash, 1).mottled(chance, 0.05).moved(*at)


def frond(color: int, length: float, width: float, rise: float, droop: float) -> Mesh:
    """A long leaf that arches out along x, folded on its rib."""
    vertices: list[Point3] = []
    for share, half in ((0, 0.1), (0.35, 1), (0.7, 0.8), (1, 0.02)):
        x, y = length * share, rise * share - droop * share * share
        vertices += (
            (x, y - width * half * 0.4, width * half),
            (x, y, 0),
            (x, y - width * half * 0.4, -width * half),
        )
    faces: list[Face] = [(a, a + 3, a + 4, a + 1) for a in (0, 1, 3, 4, 6, 7)]
    return solid(vertices, faces, rgb(color)).two_sided()


def rosette(leaf_: Mesh, count: int, start: float = 0.3) -> Mesh:
    return joined(leaf_.turned(start + tau * i / count) for i in range(count))


def gabled(wall_: int, roof: int, width: float, height: float, depth: float, rise: float) -> Mesh:
    """A house with its gable to the front. Its parts must be painted in order."""
    x = width / 2
    walls = prism(
        [(-x, 0), (x, 0), (x, height), (0, height + rise), (-x, height)], depth, rgb(wall_)
    )
    eave = x + 0.3, height - 0.3 * rise / x
    slope = prism(
        [eave, (eave[0], eave[1] + 0.16), (0, height + rise + 0.16), (0, height + rise)],
        depth + 0.5,
        rgb(roof),
    )
    return walls + slope.paired()


def pane(color: int, x: float, y: float, z: float, width: float, height: float) -> Mesh:
    """A lit window or an open door, that faces the front."""
    return plate(rectangle(width, height), BLACK).glowing(rgb(color)).moved(x, y + height / 2, z)
