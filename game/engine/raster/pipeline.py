"""Mesh → projection → culling → shading → flat polygons, for the painter or the depth buffer.

Under an orthographic camera a model looks the same wherever it stands and at any zoom. So `view`
runs once for a model, `shade` once for each copy of it, and a new window size repeats neither.
"""

from math import cos, hypot, inf, isfinite, sin
from operator import itemgetter
from typing import NamedTuple

from game.engine.raster.camera import Camera
from game.engine.raster.color import BLACK, Color
from game.engine.raster.mesh import ORIGIN, Mesh, Part, Point3, solid
from game.engine.raster.outline import convex_hull, silhouettes, widened
from game.engine.raster.shading import UNLIT, Light

Bounds = tuple[float, float, float, float]
"""Left, top, right and bottom."""


class Polygon(NamedTuple):
    """Points are in view space. `order` is the nearness of its part, and `bounds` hold the part."""

    order: float
    points: list[Point3]
    color: Color
    bounds: Bounds


class PartView(NamedTuple):
    """The faces of a part that the camera sees, farthest first, each with its world normal."""

    order: float
    facets: list[tuple[list[Point3], Color, Point3]]
    glow: Color
    outlines: list[list[Point3]]
    bounds: Bounds


def project(mesh: Mesh, camera: Camera, light: Light = UNLIT) -> list[Polygon]:
    """The whole pipeline, for a mesh that is drawn once."""
    return shade(view(mesh, camera), camera, light)


def view(mesh: Mesh, camera: Camera) -> list[PartView]:
    """Project and cull. Faces without area, and parts with a non-finite vertex, are dropped."""
    views = (_view_part(part, camera) for part in mesh.parts)
    return [part for part in views if part is not None]


def shade(
    parts: list[PartView], camera: Camera, light: Light, at: Point3 = ORIGIN, size: float = 1.0
) -> list[Polygon]:
    """One copy of a viewed model, standing at a point of the world."""
    ((dx, dy, dz),) = camera.to_view([at])
    if not isfinite(dx + dy + dz + size):
        return []
    if at != ORIGIN or size != 1:
        parts = [_placed(part, (dx, dy, dz), size) for part in parts]
    return lit(parts, light, at)


def lit(parts: list[PartView], light: Light, at: Point3) -> list[Polygon]:
    """A viewed model, unmoved, in the light that falls at a point. It shares the view's points."""
    shader, ink = light.shader(at), light.ink_at(at)
    polygons = []
    for order, facets, glow, outlines, bounds in parts:
        polygons += [Polygon(order, points, ink, bounds) for points in outlines]
        polygons += [
            Polygon(order, points, shader(color, glow, normal), bounds)
            for points, color, normal in facets
        ]
    return polygons


def shadow(mesh: Mesh, toward_light: Point3) -> Mesh:
    """What a mesh's parts hide from a distant light, as black shapes on the ground."""
    slant_x, slant_z = toward_light[0] / toward_light[1], toward_light[2] / toward_light[1]
    parts: list[Part] = []
    for part in mesh.parts:
        hull = convex_hull([(x - y * slant_x, y * slant_z - z) for x, y, z in part.vertices])
        if len(hull) > 2:
            parts += solid([(x, 0.0, -z) for x, z in hull], [tuple(range(len(hull)))], BLACK).parts
    return Mesh(parts)


def bounds_of(items: list[Polygon] | list[PartView]) -> Bounds:
    if not items:
        return inf, inf, -inf, -inf
    lefts, tops, rights, bottoms = zip(*[item.bounds for item in items], strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def _placed(part: PartView, offset: Point3, size: float) -> PartView:
    (dx, dy, dz), (left, top, right, bottom) = offset, part.bounds

    def moved(points: list[Point3]) -> list[Point3]:
        return [(x * size + dx, y * size + dy, z * size + dz) for x, y, z in points]

    facets = [(moved(points), color, normal) for points, color, normal in part.facets]
    bounds = left * size + dx, top * size + dy, right * size + dx, bottom * size + dy
    return PartView(part.order * size + dz, facets, part.glow, [*map(moved, part.outlines)], bounds)


def _view_part(part: Part, camera: Camera) -> PartView | None:
    world = part.vertices
    points = camera.to_view([*world, part.anchor])
    order = points.pop()[2]
    if not points:
        return None
    xs, ys, zs = zip(*points, strict=True)
    if not isfinite(sum(xs) + sum(ys) + sum(zs) + order):
        return None
    toward_y, toward_z = sin(camera.elevation), cos(camera.elevation)
    seen = []
    for face, color in zip(part.faces, part.colors, strict=True):
        if len(face) < 3:
            continue
        # The cross product of two diagonals, which for a triangle are two of its edges.
        a, b, c, d = world[face[0]], world[face[1]], world[face[2]], world[face[-1]]
        ux, uy, uz = c[0] - a[0], c[1] - a[1], c[2] - a[2]
        vx, vy, vz = d[0] - b[0], d[1] - b[1], d[2] - b[2]
        nx, ny, nz = uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx
        if ny * toward_y + nz * toward_z > 1e-12 and (area := hypot(nx, ny, nz)) < inf:
            normal = nx / area, ny / area, nz / area
            nearness = zs[face[0]] + zs[face[1]] + zs[face[2]]
            seen.append((nearness, face, ([points[i] for i in face], color, normal)))
    if not seen:
        return None
    seen.sort(key=itemgetter(0))
    outlines = []
    if part.ink:
        loops = silhouettes([face for _, face, _ in seen])
        behind = min(zs) - part.ink
        outlines = [widened([points[i] for i in loop], part.ink, behind) for loop in loops]
    margin = 2.5 * part.ink
    bounds = min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin
    return PartView(order, [facet for _, _, facet in seen], part.glow, outlines, bounds)
