"""The shapes that Cartas' models are made of.

A model is seen from the front only, so its shapes are placed by x and y, and are painted in the
order in which they are listed. Colours are written 0xRRGGBB.
"""

from collections.abc import Sequence
from functools import cache
from math import cos, hypot, pi, sin, tau

from game.engine.raster.color import BLACK, WHITE, Color, dimmed, mixed, rgb
from game.engine.raster.mesh import ORIGIN, Face, Mesh, Part, Point3, joined
from game.engine.raster.solids import Point2, ball, circle, lathe, prism

INK = 0x120A26
WOOD, STEEL, GOLD, BONE = 0xA8683C, 0xD4E4FA, 0xFFC83C, 0xFFF2D6
LEAF, VENOM, FIRE, ICE = 0x48C468, 0x9CE83C, 0xFF6A24, 0x6CD8FF
BLOOD, VIOLET, STONE = 0xF03C58, 0xB068FF, 0x8C98C0

# Any width marks a part as outlined: the easel chooses the real one, in pixels.
_OUTLINED = 0.02
# A lump smaller than this is a dome of ten facets, which costs a fifth of a ball.
_SMALL_LUMP = 0.2
_TUBE_ANGLES = [(cos(pi * i / 3), sin(pi * i / 3)) for i in range(4)]


def group(*meshes: Mesh) -> Mesh:
    return joined(meshes)


def lump(x: float, y: float, wide: float, high: float, color: int, roll: float = 0.0) -> Mesh:
    """An ellipsoid, by its radii."""
    unit, faces = _dome() if max(wide, high) < _SMALL_LUMP else _half_ball()
    c, s, deep = cos(roll), sin(roll), min(wide, high)
    points = [
        (x + u * wide * c - v * high * s, y + u * wide * s + v * high * c, w * deep)
        for u, v, w in unit
    ]
    return _part(points, faces, color)


def tube(color: int, *joints: Point3) -> Mesh:
    """A limb, a horn or a tail, through joints given as x, y and radius."""
    points: list[Point3] = []
    for i, (x, y, radius) in enumerate(joints):
        before, after = joints[max(0, i - 1)], joints[min(len(joints) - 1, i + 1)]
        dx, dy = after[0] - before[0], after[1] - before[1]
        radius = max(radius, 0.004)
        reach = radius / hypot(dx, dy)
        points += [(x + dy * reach * c, y - dx * reach * c, radius * s) for c, s in _TUBE_ANGLES]
    corners = (4 * joint + side for joint in range(len(joints) - 1) for side in range(3))
    return _part(points, [(a, a + 4, a + 5, a + 1) for a in corners], color)


def facet(color: int, *outline: Point2, peak: Point2 | None = None, depth: float = 0.14) -> Mesh:
    """An outline raised to a peak, like a cut gem. Every corner must be in sight of the peak."""
    corners, count = _counter_clockwise(outline), len(outline)
    px, py = peak or (sum(x for x, _ in corners) / count, sum(y for _, y in corners) / count)
    points = [*((x, y, 0.0) for x, y in corners), (px, py, depth)]
    return _part(points, [(i, (i + 1) % count, count) for i in range(count)], color)


def slab(color: int, *outline: Point2, depth: float = 0.3) -> Mesh:
    """A convex outline with thickness, turned a little to show its side."""
    block = prism(_counter_clockwise(outline), depth, rgb(color)).inked(_OUTLINED)
    return block.mapped(lambda points: [(x - 0.4 * z, y - 0.2 * z, z) for x, y, z in points])


def spun(color: int | Sequence[int], *profile: Point2, sides: int = 10) -> Mesh:
    """Turned on a lathe, from radii and heights, bottom first."""
    colors = rgb(color) if isinstance(color, int) else [rgb(code) for code in color]
    return lathe(profile, sides, colors).turned(0.2).inked(_OUTLINED)


def mark(color: int, *outline: Point2) -> Mesh:
    """A flat, convex patch that takes neither shade nor outline."""
    points = [(x, y, 0.0) for x, y in _counter_clockwise(outline)]
    return Mesh([Part(points, [tuple(range(len(points)))], [BLACK], ORIGIN, rgb(color))])


def spot(x: float, y: float, wide: float, high: float, color: int) -> Mesh:
    return mark(color, *((x + u * wide, y + v * high) for u, v in circle(1, 10)))


def stroke(color: int, width: float, *path: Point2) -> Mesh:
    """A flat line that takes neither shade nor outline."""
    return lit(tube(color, *((x, y, width / 2) for x, y in path)), 1).inked(0)


def lit(mesh: Mesh, share: float = 0.62) -> Mesh:
    """With this share of its colour as light of its own."""
    return Mesh(
        part._replace(
            colors=[dimmed(part.colors[0], (1 - share) * 1.25)] * len(part.faces),
            glow=dimmed(part.colors[0], share),
        )
        for part in mesh.parts
    )


def eye(x: float, y: float, radius: float, color: int = 0xFFFFFF, frown: float = 0.0) -> Mesh:
    """It looks to the left. A positive `frown` lowers the brow on the left."""
    white = spot(x, y, radius, radius * 1.1, color).inked(_OUTLINED)
    pupil = spot(x - radius * 0.28, y - radius * 0.05, radius * 0.46, radius * 0.66, INK)
    glint = spot(x - radius * 0.4, y + radius * 0.28, radius * 0.2, radius * 0.2, 0xFFFFFF)
    if not frown:
        return white + pupil + glint
    left, right = y + radius * (0.95 - frown * 0.6), y + radius * (0.95 + frown * 0.6)
    brow = stroke(INK, radius * 0.62, (x - radius * 1.3, left), (x + radius * 1.3, right))
    return white + pupil + glint + brow


def star(x: float, y: float, outer: float, inner: float, rays: int, color: int) -> Mesh:
    tips = circle(1, 2 * rays, tau / 4)
    outline = (
        (x + u * r, y + v * r) for (u, v), r in zip(tips, (outer, inner) * rays, strict=True)
    )
    return facet(color, *outline, depth=inner * 0.6)


def arc(x: float, y: float, radius: float, start: float, end: float) -> list[Point2]:
    """Points along a circle, between two angles in degrees."""
    steps = max(3, round(abs(end - start) / 22))
    angles = ((start + (end - start) * i / steps) * pi / 180 for i in range(steps + 1))
    return [(x + radius * cos(angle), y + radius * sin(angle)) for angle in angles]


def rope(color: int, radius: float, path: Sequence[Point2]) -> Mesh:
    return tube(color, *((x, y, radius) for x, y in path))


def crescent(color: int, radius: float, path: Sequence[Point2]) -> Mesh:
    """A tube that swells from a point to `radius`, and back."""
    last = len(path) - 1
    return tube(color, *((x, y, radius * sin(pi * i / last)) for i, (x, y) in enumerate(path)))


def put(mesh: Mesh, x: float, y: float, size: float = 1.0, roll: float = 0.0) -> Mesh:
    """Scaled, rolled to the left and moved, in one pass."""
    c, s = cos(roll) * size, sin(roll) * size
    return mesh.mapped(
        lambda ps: [(x + u * c - v * s, y + u * s + v * c, w * size) for u, v, w in ps]
    )


def swung(mesh: Mesh, x: float, y: float, angle: float) -> Mesh:
    """Rolled about a joint."""
    c, s = cos(angle), sin(angle)
    return put(mesh, x - x * c + y * s, y - x * s - y * c, 1, angle)


def mirrored(mesh: Mesh) -> Mesh:
    flipped = mesh.mapped(lambda points: [(-x, y, z) for x, y, z in points])
    return Mesh(part._replace(faces=[face[::-1] for face in part.faces]) for part in flipped.parts)


def paired(mesh: Mesh) -> Mesh:
    return mirrored(mesh) + mesh


def dyed(mesh: Mesh, dye: Color) -> Mesh:
    """In shades of one colour: what was dark stays dark, and what was white stays nearly so."""

    def shade(color: Color) -> Color:
        level = (max(color) + min(color)) / 310
        return dimmed(dye, level) if level <= 1 else mixed(dye, WHITE, level - 1)

    return Mesh(
        part._replace(colors=[shade(color) for color in part.colors], glow=shade(part.glow))
        for part in mesh.parts
    )


def _part(points: list[Point3], faces: list[Face], color: int) -> Mesh:
    return Mesh([Part(points, faces, [rgb(color)] * len(faces), ORIGIN, BLACK, _OUTLINED)])


def _counter_clockwise(outline: Sequence[Point2]) -> list[Point2]:
    area = sum(outline[i - 1][0] * y - x * outline[i - 1][1] for i, (x, y) in enumerate(outline))
    return list(outline if area > 0 else reversed(outline))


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
