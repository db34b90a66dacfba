"""The colours and the small details that many models share."""

from itertools import pairwise
from math import cos, sin, tau

from game.cartas.art.stances import REST, Stance
from game.engine.raster.mesh import Mesh, Point3, joined
from game.engine.raster.polygons import Point2, arc
from game.engine.raster.reliefs import OUTLINED, facet, lump, patch, rope, spot, stroke

INK = 0x120A26
WOOD, STEEL, GOLD, BONE = 0xA8683C, 0xD4E4FA, 0xFFC83C, 0xFFF2D6
LEAF, VENOM, FIRE, ICE = 0x48C468, 0x9CE83C, 0xFF6A24, 0x6CD8FF
BLOOD, VIOLET, STONE = 0xF03C58, 0xB068FF, 0x8C98C0
CLAY, STRAW, SKIN, BROWN = 0xD87848, 0xF0C870, 0xE8A070, 0x784428
SNOW, GULLET, PINK = 0xFFFFFF, 0x701430, 0xFF88B0


def eye(
    x: float, y: float, radius: float, color: int = SNOW, frown: float = 0.0, s: Stance = REST
) -> Mesh:
    """It looks to the left. A positive `frown` lowers the brow on the left.

    It screws shut as the creature flinches, and is crossed out once it has fallen.
    """
    white = spot(x, y, radius, radius * 1.1, color).inked(OUTLINED)
    if s.fall > 0.6 or s.flinch > 0.3:
        return white + closed_eye(x, y, radius * (-0.7 if frown < 0 else 0.7), s)
    narrow = 1 - 0.4 * s.strike
    pupil = spot(x - radius * 0.28, y - radius * 0.05, radius * 0.46 * narrow, radius * 0.66, INK)
    glint = spot(x - radius * 0.4, y + radius * 0.28, radius * 0.2, radius * 0.2, SNOW)
    if not frown:
        return white + pupil + glint
    left, right = y + radius * (0.95 - frown * 0.6), y + radius * (0.95 + frown * 0.6)
    brow = stroke(INK, radius * 0.62, (x - radius * 1.3, left), (x + radius * 1.3, right))
    return white + pupil + glint + brow


def closed_eye(x: float, y: float, reach: float, s: Stance, color: int = INK) -> Mesh:
    """A cross for the fallen, and otherwise a wedge that points left if `reach` is positive."""
    width = abs(reach) * 0.6
    ends = (x + reach, y + reach), (x + reach, y - reach)
    if s.fall > 0.6:
        return joined(stroke(color, width, end, (2 * x - end[0], 2 * y - end[1])) for end in ends)
    return joined(stroke(color, width, end, (x - reach, y)) for end in ends)


def bead_eye(x: float, y: float, radius: float, s: Stance = REST) -> Mesh:
    """A friendly one: dark, with a glint."""
    if s.fall > 0.6 or s.flinch > 0.3:
        return closed_eye(x, y, radius * 1.1, s)
    glint = spot(x - radius * 0.3, y + radius * 0.6, radius * 0.4, radius * 0.48, SNOW)
    return spot(x, y, radius, radius * 1.55, INK) + glint


def spots(color: int, *places: Point3) -> Mesh:
    """Round patches, each given as x, y and radius."""
    return joined(spot(x, y, radius, radius, color) for x, y, radius in places)


def lumps(color: int, *places: Point3) -> Mesh:
    return joined(lump(x, y, radius, radius, color) for x, y, radius in places)


def puffs(color: int, *places: Point3) -> Mesh:
    """Lumps with one outline around them all, as a cloud or a tree's crown has."""
    whole = lumps(color, *places)
    return whole + whole.inked(0)


def panel(
    color: int, left: float, low: float, right: float, high: float, depth: float = 0.05
) -> Mesh:
    return facet(color, (left, low), (right, low), (right, high), (left, high), depth=depth)


def teeth(start: Point2, end: Point2, count: int, length: float, color: int = SNOW) -> Mesh:
    """A row of flat triangles. They hang down if `length` is negative."""
    (x, y), dx, dy = start, (end[0] - start[0]) / count, (end[1] - start[1]) / count
    gaps = pairwise((x + dx * i, y + dy * i) for i in range(count + 1))
    return joined(patch(color, a, b, (a[0] + dx / 2, a[1] + dy / 2 + length)) for a, b in gaps)


def spike(color: int, x: float, y: float, angle: float, length: float, half: float) -> Mesh:
    """It points up at an `angle` of 0, and to the left at a quarter turn."""
    return facet(color, (-half, 0), (half, 0), (0, length), depth=half * 0.6).placed(x, y, 1, angle)


def blade(color: int, x: float, y: float, angle: float, length: float, half: float) -> Mesh:
    """A leaf, a petal or a feather, aimed as a spike is."""
    side = (half * 0.8, length * 0.3), (half, length * 0.62)
    outline = (0, 0), *side, (0, length), *((-u, v) for u, v in reversed(side))
    return facet(color, *outline, depth=half * 0.5).placed(x, y, 1, angle)


def fan(shape: Mesh, x: float, y: float, first: float, last: float, count: int) -> Mesh:
    """Copies that turn about the origin from one angle to another, moved to (x, y)."""
    angles = (first + (last - first) * i / (count - 1) for i in range(count))
    return joined(shape.placed(x, y, 1, angle) for angle in angles)


def hoop(color: int, x: float, y: float, wide: float, high: float, radius: float) -> Mesh:
    return rope(color, radius, [(x + u * wide, y + v * high) for u, v in arc(0, 0, 1, 80, 462)])


def spiral(x: float, y: float, radius: float, turns: float, start: float = 0.0) -> list[Point2]:
    """From the rim inward, counter-clockwise."""
    count = round(turns * 12)
    points = ((radius * (1 - 0.9 * i / count), start + tau * i / 12) for i in range(count + 1))
    return [(x + reach * cos(angle), y + reach * sin(angle)) for reach, angle in points]
