"""Solids for models that are seen from the front only: they have no back, so they cost half.

They are placed by x and y, and painted in the order in which they are listed. Colours are written
0xRRGGBB, since a model names a great many.
"""

from collections.abc import Sequence
from functools import cache
from math import cos, hypot, pi, sin

from game.engine.raster.color import BLACK, rgb
from game.engine.raster.mesh import ORIGIN, Face, Mesh, Part, Point3
from game.engine.raster.polygons import Point2, circle, counter_clockwise, spline, star
from game.engine.raster.solids import ball, lathe, prism

OUTLINED = 0.02
"""Marks a part as having an outline. The code that paints it may choose another width."""

# A lump smaller than this is a dome of ten facets, which costs a fifth of a ball.
_SMALL_LUMP = 0.2
_LIMB_ANGLES = [(cos(pi * i / 3), sin(pi * i / 3)) for i in range(4)]


def lump(x: float, y: float, wide: float, high: float, color: int, roll: float = 0.0) -> Mesh:
    """An ellipsoid, by its radii."""
    unit, faces = _dome() if max(wide, high) < _SMALL_LUMP else _half_ball()
    c, s, deep = cos(roll), sin(roll), min(wide, high)
    points = [
        (x + u * wide * c - v * high * s, y + u * wide * s + v * high * c, w * deep)
        for u, v, w in unit
    ]
    return _part(points, faces, color)


def limb(color: int, *joints: Point3) -> Mesh:
    """Half a tube, for an arm, a horn or a tail, through joints given as x, y and radius."""
    points: list[Point3] = []
    for i, (x, y, radius) in enumerate(joints):
        before, after = joints[max(0, i - 1)], joints[min(len(joints) - 1, i + 1)]
        dx, dy = after[0] - before[0], after[1] - before[1]
        radius = max(radius, 0.004)
        reach = radius / (hypot(dx, dy) or 1.0)
        points += [(x + dy * reach * c, y - dx * reach * c, radius * s) for c, s in _LIMB_ANGLES]
    corners = (4 * joint + side for joint in range(len(joints) - 1) for side in range(3))
    return _part(points, [(a, a + 4, a + 5, a + 1) for a in corners], color)


def curve(color: int, *joints: Point3) -> Mesh:
    """A limb that bends smoothly through its joints."""
    return limb(color, *((x, y, radius) for x, y, radius in spline(joints, 3)))


def rope(color: int, radius: float, path: Sequence[Point2]) -> Mesh:
    return limb(color, *((x, y, radius) for x, y in path))


def crescent(color: int, radius: float, path: Sequence[Point2]) -> Mesh:
    """A limb that swells from a point to `radius`, and back."""
    last = len(path) - 1
    return limb(color, *((x, y, radius * sin(pi * i / last)) for i, (x, y) in enumerate(path)))


def facet(color: int, *outline: Point2, peak: Point2 | None = None, depth: float = 0.14) -> Mesh:
    """An outline raised to a peak, like a cut gem. Every corner must be in sight of the peak."""
    corners, count = counter_clockwise(outline), len(outline)
    px, py = peak or (sum(x for x, _ in corners) / count, sum(y for _, y in corners) / count)
    points = [*((x, y, 0.0) for x, y in corners), (px, py, depth)]
    return _part(points, [(i, (i + 1) % count, count) for i in range(count)], color)


def raised_star(x: float, y: float, outer: float, inner: float, rays: int, color: int) -> Mesh:
    outline = ((x + u, y + v) for u, v in star(outer, inner, rays))
    return facet(color, *outline, depth=inner * 0.6)


def slab(color: int, *outline: Point2, depth: float = 0.3) -> Mesh:
    """An outline with thickness, turned a little to show its side."""
    block = prism(outline, depth, rgb(color)).inked(OUTLINED)
    return block.mapped(lambda points: [(x - 0.4 * z, y - 0.2 * z, z) for x, y, z in points])


def spun(color: int | Sequence[int], *profile: Point2, sides: int = 10) -> Mesh:
    """Turned on a lathe, from radii and heights, bottom first."""
    colors = rgb(color) if isinstance(color, int) else [rgb(code) for code in color]
    return lathe(profile, sides, colors).turned(0.2).inked(OUTLINED)


def patch(color: int, *outline: Point2) -> Mesh:
    """A flat, convex patch that takes neither shade nor outline."""
    points = [(x, y, 0.0) for x, y in counter_clockwise(outline)]
    return Mesh([Part(points, [tuple(range(len(points)))], [BLACK], ORIGIN, rgb(color))])


def spot(x: float, y: float, wide: float, high: float, color: int) -> Mesh:
    return patch(color, *((x + u * wide, y + v * high) for u, v in circle(1, 10)))


def stroke(color: int, width: float, *path: Point2) -> Mesh:
    """A flat line that takes neither shade nor outline."""
    return rope(color, width / 2, path).luminous(1).inked(0)


def _part(points: list[Point3], faces: list[Face], color: int) -> Mesh:
    return Mesh([Part(points, faces, [rgb(color)] * len(faces), ORIGIN, BLACK, OUTLINED)])


@cache
def _dome() -> tuple[list[Point3], list[Face]]:
    rim = [(x, y, 0.0) for x, y in circle(1, 10)]
    return [*rim, (0.0, 0.0, 0.6)], [(i, (i + 1) % 10, 10) for i in range(10)]


@cache
def _half_ball() -> tuple[list[Point3], list[Face]]:
    """Without the faces that no camera in front can see."""
    (whole,) = ball(1.03, BLACK, detail=1).turned(0.3).pitched(0.25).parts
    faces = [face for face in whole.faces if sum(whole.vertices[i][2] for i in face) > -0.8]
    used = sorted({i for face in faces for i in face})
    return [whole.vertices[i] for i in used], [tuple(map(used.index, face)) for face in faces]
