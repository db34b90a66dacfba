"""Solids made of rings joined in a row: limbs, hoops and hanging cloth."""

from math import cos, sin, tau

from pygame import Vector3

from game.engine.raster.color import Color
from game.engine.raster.mesh import Face, Mesh, Point3, solid
from game.engine.raster.polygons import Point2, circle, spline
from game.engine.raster.solids import Paint, stripes

Joint = tuple[float, float, float, float]
"""A point and the radius there."""


def tube(paint: Paint, *joints: Joint, steps: int = 3) -> Mesh:
    """A limb that curves through its joints, with round ends. With one step it is angular."""
    path = spline(joints, steps if len(joints) > 2 or isinstance(paint, list) else 1)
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
    return _joined_rings(vertices, sides, paint)


def hoop(color: Color, radius: float, thickness: float, arc: float = tau) -> Mesh:
    """A ring, or so much of one, that faces the viewer."""
    joints = [(radius * cos(arc * i / 16), radius * sin(arc * i / 16), 0.0) for i in range(17)]
    return tube(color, *[(*joint, thickness) for joint in joints], steps=1)


def drape(paint: Paint, *profile: Point2, folds: int = 7, hem: float = 2, phase: float = 0) -> Mesh:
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
    return _joined_rings(vertices, sides, paint)


def _joined_rings(vertices: list[Point3], sides: int, paint: Paint) -> Mesh:
    faces: list[Face] = []
    colors: list[Color] = []
    for ring, color in enumerate(stripes(paint, len(vertices) // sides - 1)):
        for i in range(sides):
            a, b = ring * sides + i, ring * sides + (i + 1) % sides
            faces.append((a, b, b + sides, a + sides))
            colors.append(color)
    return solid(vertices, faces, colors)
