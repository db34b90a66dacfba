"""The rounded shapes that figures and props are modelled from. Each takes its colour first."""

from collections.abc import Sequence
from itertools import pairwise
from math import cos, pi, sin, tau

from pygame import Vector3

from game.engine.raster.color import Color
from game.engine.raster.mesh import Face, Point3, solid
from game.engine.raster.solids import Point2, box, circle, lathe
from tools.art.model import Model

Paint = Color | list[Color]
"""A list paints stripes."""
Joint = tuple[float, float, float, float]
"""A point and the radius there."""


def egg(paint: Paint, at: Point3, size: float | Point3, rings: int = 0) -> Model:
    rx, ry, rz = size if isinstance(size, tuple) else (size, size, size)
    rings = rings or max(4, min(10, round(max(rx, ry, rz) * 0.9) + 1))
    arc = [(sin(pi * i / rings), -cos(pi * i / rings)) for i in range(1, rings)]
    ball = lathe([(0, -1), *arc, (0, 1)], min(18, 2 * rings), _stripes(paint, rings))
    x0, y0, z0 = at
    return Model(
        ball.mapped(lambda ps: [(x0 + x * rx, y0 + y * ry, z0 + z * rz) for x, y, z in ps])
    )


def block(color: Color, at: Point3, size: Point3) -> Model:
    return Model(box(*size, color).moved(*at))


def spun(paint: Paint, *profile: Point2, sides: int = 16) -> Model:
    """From (radius, height) pairs, bottom first."""
    return Model(lathe(profile, sides, _stripes(paint, len(profile) - 1)))


def robe(paint: Paint, *profile: Point2, folds: int = 7, hem: float = 2, phase: float = 0) -> Model:
    """Spun cloth, whose folds deepen toward a wavy hem."""
    sides = 4 * folds
    bottom, top = profile[0][1], profile[-1][1]
    vertices = []
    for radius, y in profile:
        low = ((top - y) / (top - bottom)) ** 2
        for i in range(sides):
            angle = tau * i / sides
            wave = sin(folds * angle + phase)
            reach = radius * (1 + 0.09 * low * wave)
            vertices.append((reach * cos(angle), y - hem * low**2 * wave, -reach * sin(angle)))
    return _skinned(vertices, sides, paint)


def tube(paint: Paint, *joints: Joint, steps: int = 3) -> Model:
    """A limb that curves through its joints, with round ends. With one step it is angular."""
    path = _curved(joints, steps if len(joints) > 2 or isinstance(paint, list) else 1)
    sides = 10 if max(joint[3] for joint in joints) > 3.2 else 6
    points = [Vector3(joint[:3]) for joint in path]
    last = len(points) - 1
    across = Vector3(0.02, 0.03, 1)
    vertices: list[Point3] = []
    for i, point in enumerate(points):
        along = (points[min(last, i + 1)] - points[max(0, i - 1)]).normalize()
        across = (across - along * across.dot(along)).normalize()
        other = along.cross(across)
        radius = max(0.05, path[i][3])
        rings = [(0.0, 1.0)]
        if i == 0:
            rings = [(-0.95, 0.0), (-0.65, 0.72), *rings]
        elif i == last:
            rings += [(0.65, 0.72), (0.95, 0.0)]
        for ahead, share in rings:
            for x, y in circle(radius * share, sides):
                corner = point + along * (ahead * radius) + across * x + other * y
                vertices.append((corner.x, corner.y, corner.z))
    return _skinned(vertices, sides, paint)


def hoop(color: Color, radius: float, thickness: float, arc: float = tau) -> Model:
    """A ring, or so much of one, that faces the viewer."""
    joints = [(radius * cos(arc * i / 16), radius * sin(arc * i / 16), 0.0) for i in range(17)]
    return tube(color, *[(*joint, thickness) for joint in joints], steps=1)


def sheet(color: Color, *outline: Point2, z: float = 0) -> Model:
    """A flat shape of any outline, seen from both sides."""
    count = len(outline)
    # The pipeline takes a face's normal from its corners, which a concave outline would upset.
    triangles = _triangles(outline)
    vertices = [(x, y, z) for x, y in outline] + [(x, y, z - 0.01) for x, y in outline]
    backs = [tuple(count + i for i in triangle[::-1]) for triangle in triangles]
    return Model(solid(vertices, [*triangles, *backs], color))


def slab(color: Color, depth: float, *outline: Point2) -> Model:
    """A sheet with thickness."""
    count = len(outline)
    ring = outline if _area(outline) > 0 else outline[::-1]
    vertices = [(x, y, z) for z in (depth / 2, -depth / 2) for x, y in ring]
    fronts = _triangles(ring)
    backs = [tuple(count + i for i in triangle[::-1]) for triangle in fronts]
    sides = [(i, count + i, count + (i + 1) % count, (i + 1) % count) for i in range(count)]
    return Model(solid(vertices, [*fronts, *backs, *sides], color))


def star(outer: float, inner: float, points: int) -> list[Point2]:
    tips = circle(outer, points, pi / 2)
    dents = circle(inner, points, pi / 2 + pi / points)
    return [corner for pair in zip(tips, dents, strict=True) for corner in pair]


def cog(radius: float, teeth: int, depth: float) -> list[Point2]:
    corners = circle(1, 4 * teeth)
    reaches = (radius, radius, radius - depth, radius - depth)
    return [(x * reaches[i % 4], y * reaches[i % 4]) for i, (x, y) in enumerate(corners)]


def _stripes(paint: Paint, count: int) -> list[Color]:
    colors = paint if isinstance(paint, list) else [paint]
    return [colors[i % len(colors)] for i in range(count)]


def _skinned(vertices: list[Point3], sides: int, paint: Paint) -> Model:
    faces: list[Face] = []
    colors: list[Color] = []
    for ring, color in enumerate(_stripes(paint, len(vertices) // sides - 1)):
        for i in range(sides):
            a, b = ring * sides + i, ring * sides + (i + 1) % sides
            faces.append((a, b, b + sides, a + sides))
            colors.append(color)
    return Model(solid(vertices, faces, colors))


def _curved(joints: Sequence[Joint], steps: int) -> list[Joint]:
    """A Catmull-Rom spline."""
    padded = [joints[0], *joints, joints[-1]]
    path: list[Joint] = []
    for i in range(len(joints) - 1):
        for t in (step / steps for step in range(steps)):
            x, y, z, radius = (
                b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
                for a, b, c, d in zip(*padded[i : i + 4], strict=True)
            )
            path.append((x, y, z, radius))
    return [*path, joints[-1]]


def _area(outline: Sequence[Point2]) -> float:
    return sum(a[0] * b[1] - b[0] * a[1] for a, b in pairwise([*outline, outline[0]]))


def _triangles(outline: Sequence[Point2]) -> list[Face]:
    """Counter-clockwise, by clipping ears."""
    left = list(range(len(outline)))[:: 1 if _area(outline) > 0 else -1]
    found: list[Face] = []

    def turn(a: int, b: int, c: int) -> float:
        (ax, ay), (bx, by), (cx, cy) = outline[a], outline[b], outline[c]
        return (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)

    while len(left) > 2:
        for i in range(len(left)):
            a, b, c = left[i - 2], left[i - 1], left[i]
            others = (k for k in left if k not in (a, b, c))
            if turn(a, b, c) > -1e-9 and not any(
                min(turn(a, b, k), turn(b, c, k), turn(c, a, k)) > 1e-9 for k in others
            ):
                break
        found.append((a, b, c))
        left.remove(b)
    return found
