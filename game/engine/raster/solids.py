"""The solids that models are built from. `tubes` and `reliefs` have more."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from math import acos, atan2, cos, dist, hypot, pi, sin, sqrt, tau

from game.engine.raster.color import BLACK, Color
from game.engine.raster.mesh import Face, Mesh, Part, Point3, centre, solid
from game.engine.raster.polygons import (
    Point2,
    circle,
    counter_clockwise,
    is_convex,
    rectangle,
    triangulated,
)

Paint = Color | list[Color]
"""A list paints stripes, and repeats if it is too short."""


def plate(outline: Sequence[Point2], color: Color) -> Mesh:
    """An outline in x and y, facing the viewer."""
    corners = counter_clockwise(outline)
    return solid([(x, y, 0.0) for x, y in corners], _cover(corners), color)


def prism(outline: Sequence[Point2], depth: float, color: Color) -> Mesh:
    """A plate with thickness, centred on z = 0."""
    corners, n = counter_clockwise(outline), len(outline)
    vertices = [(x, y, z) for z in (depth / 2, -depth / 2) for x, y in corners]
    fronts = _cover(corners)
    backs = [tuple(n + i for i in reversed(face)) for face in fronts]
    sides: list[Face] = [(i, n + i, n + (i + 1) % n, (i + 1) % n) for i in range(n)]
    return solid(vertices, [*fronts, *backs, *sides], color)


def box(width: float, height: float, depth: float, color: Color) -> Mesh:
    return prism(rectangle(width, height), depth, color)


def lathe(profile: Sequence[Point2], sides: int, paint: Paint) -> Mesh:
    """A closed solid spun about y from (radius, height) pairs, bottom first.

    A list of colours gives one to each stretch of the profile; the caps take their neighbour's.
    """
    unit = circle(1, sides)
    vertices: list[Point3] = []
    rings: list[list[int]] = []
    for radius, y in profile:
        ring = [(x * radius, y, -z * radius) for x, z in unit] if radius else [(0.0, y, 0.0)]
        rings.append([len(vertices) + i % len(ring) for i in range(sides + 1)])
        vertices += ring
    stretches = stripes(paint, len(profile) - 1)
    faces: list[Face] = []
    colors: list[Color] = []
    for (low, high), shade in zip(pairwise(rings), stretches, strict=True):
        corners = ((low[i], low[i + 1], high[i + 1], high[i]) for i in range(sides))
        faces += [tuple(dict.fromkeys(quad)) for quad in corners]
        colors += [shade] * sides
    for cap, shade in ((rings[0][:0:-1], stretches[0]), (rings[-1][:-1], stretches[-1])):
        if cap[0] != cap[1]:
            faces.append(tuple(cap))
            colors.append(shade)
    return solid(vertices, faces, colors)


def rod(start: Point3, end: Point3, radii: Point2, sides: int, color: Color) -> Mesh:
    """A cylinder or a cone between two points, with its radius at each."""
    length = dist(start, end)
    dx, dy, dz = (b - a for a, b in zip(start, end, strict=True))
    upright = lathe([(radii[0], 0), (radii[1], length)], sides, color)
    lean = acos(max(-1.0, min(1.0, dy / length))) if length else 0.0
    return upright.pitched(lean).turned(atan2(dx, dz)).moved(*start)


def band(inner: float, outer: float, sides: int, color: Color, arc: float = tau) -> Mesh:
    """A flat ring on the ground, or so much of one."""
    angles = [arc * i / sides for i in range(sides + 1)]
    vertices = [(r * cos(a), 0.0, -r * sin(a)) for a in angles for r in (inner, outer)]
    return solid(vertices, [(i, i + 1, i + 3, i + 2) for i in range(0, 2 * sides, 2)], color)


def disc(radius: float, sides: int, color: Color) -> Mesh:
    """A flat regular polygon on the ground."""
    return solid([(x, 0.0, -z) for x, z in circle(radius, sides)], [tuple(range(sides))], color)


def octahedron(radius: float, half_height: float, color: Color) -> Mesh:
    return lathe([(0, -half_height), (radius, 0), (0, half_height)], 4, color)


def ball(radius: float, color: Color, detail: int = 0) -> Mesh:
    """An icosahedron standing on a vertex. Each step of detail splits every face in four."""
    vertices, faces = _unit_ball(detail)
    return solid(vertices, faces, color).scaled(radius)


def ellipsoid(at: Point3, radii: float | Point3, paint: Paint, rings: int = 0) -> Mesh:
    """Unless `rings` is given, it has more of them the larger it is."""
    rx, ry, rz = radii if isinstance(radii, tuple) else (radii, radii, radii)
    rings = rings or max(4, min(10, round(max(rx, ry, rz) * 0.9) + 1))
    side = [(sin(pi * i / rings), -cos(pi * i / rings)) for i in range(1, rings)]
    return (
        lathe([(0, -1), *side, (0, 1)], min(18, 2 * rings), paint).stretched(rx, ry, rz).moved(*at)
    )


def gem(mesh: Mesh, edge: Color, inset: float) -> Mesh:
    """One convex part with bright edges: its faces shrink by `inset` over a body of that colour."""
    (body,) = mesh.parts
    vertices: list[Point3] = []
    faces: list[Face] = []
    for face in body.faces:
        corners = [body.vertices[i] for i in face]
        cx, cy, cz = centre(corners)
        faces.append(tuple(range(len(vertices), len(vertices) + len(face))))
        vertices += [
            (x + (cx - x) * inset, y + (cy - y) * inset, z + (cz - z) * inset)
            for x, y, z in corners
        ]
    edges = body._replace(colors=[BLACK] * len(faces), glow=edge)
    return Mesh([edges, Part(vertices, faces, body.colors, body.anchor, body.glow)])


def stripes(paint: Paint, count: int) -> list[Color]:
    colors = paint if isinstance(paint, list) else [paint]
    return [colors[i % len(colors)] for i in range(count)]


def _cover(corners: list[Point2]) -> list[Face]:
    return [tuple(range(len(corners)))] if is_convex(corners) else [*triangulated(corners)]


@cache
def _unit_ball(detail: int) -> tuple[list[Point3], list[Face]]:
    if detail:
        return _subdivided(*_unit_ball(detail - 1))
    y, radius = 1 / sqrt(5), 2 / sqrt(5)
    upper = [(x, y, -z) for x, z in circle(radius, 5)]
    lower = [(x, -y, -z) for x, z in circle(radius, 5, tau / 10)]
    faces: list[Face] = []
    for i in range(5):
        j = (i + 1) % 5
        faces += [(10, i, j), (i, 5 + i, j), (j, 5 + i, 5 + j), (11, 5 + j, 5 + i)]
    return [*upper, *lower, (0.0, 1.0, 0.0), (0.0, -1.0, 0.0)], faces


def _subdivided(coarse: list[Point3], faces: list[Face]) -> tuple[list[Point3], list[Face]]:
    vertices = list(coarse)
    middles: dict[frozenset[int], int] = {}

    def middle(a: int, b: int) -> int:
        if (edge := frozenset((a, b))) not in middles:
            x, y, z = (p + q for p, q in zip(coarse[a], coarse[b], strict=True))
            length = hypot(x, y, z)
            middles[edge] = len(vertices)
            vertices.append((x / length, y / length, z / length))
        return middles[edge]

    finer: list[Face] = []
    for a, b, c in faces:
        ab, bc, ca = middle(a, b), middle(b, c), middle(c, a)
        finer += [(a, ab, ca), (b, bc, ab), (c, ca, bc), (ab, bc, ca)]
    return vertices, finer
