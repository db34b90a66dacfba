"""Meshes in world space: x to the right, y up, z toward the viewer. Angles are radians."""

from collections.abc import Callable, Iterable
from math import cos, sin
from random import Random
from typing import NamedTuple

from game.engine.raster.color import BLACK, Color, dimmed

Point3 = tuple[float, float, float]
Face = tuple[int, ...]
ORIGIN: Point3 = (0.0, 0.0, 0.0)


class Part(NamedTuple):
    """One solid or flat piece. Its faces are convex, and counter-clockwise seen from outside.

    The painter orders whole parts by how near their anchors are, so two parts may cut into each
    other only where the nearer one hides the seam.
    """

    vertices: list[Point3]
    faces: list[Face]
    colors: list[Color]
    anchor: Point3
    glow: Color = BLACK
    ink: float = 0.0


class Mesh:
    """Parts that move together. Every method returns a new mesh."""

    def __init__(self, parts: Iterable[Part] = ()) -> None:
        self.parts = tuple(parts)

    def __add__(self, other: "Mesh") -> "Mesh":
        return Mesh(self.parts + other.parts)

    def mapped(self, move: Callable[[list[Point3]], list[Point3]]) -> "Mesh":
        parts = []
        for vertices, faces, colors, anchor, glow, ink in self.parts:
            moved = move([*vertices, anchor])
            anchor = moved.pop()
            parts.append(Part(moved, faces, colors, anchor, glow, ink))
        return Mesh(parts)

    def moved(self, dx: float = 0, dy: float = 0, dz: float = 0) -> "Mesh":
        return self.mapped(lambda points: [(x + dx, y + dy, z + dz) for x, y, z in points])

    def scaled(self, factor: float) -> "Mesh":
        return self.stretched(factor, factor, factor)

    def stretched(self, sx: float, sy: float, sz: float) -> "Mesh":
        """Factors must be positive: a mirror image would turn the faces inside out."""
        return self.mapped(lambda points: [(x * sx, y * sy, z * sz) for x, y, z in points])

    def pitched(self, angle: float) -> "Mesh":
        """About x: the top leans toward the viewer."""
        c, s = cos(angle), sin(angle)
        return self.mapped(lambda points: [(x, y * c - z * s, y * s + z * c) for x, y, z in points])

    def turned(self, angle: float) -> "Mesh":
        """About y: the front turns to the right."""
        c, s = cos(angle), sin(angle)
        return self.mapped(lambda points: [(x * c + z * s, y, z * c - x * s) for x, y, z in points])

    def rolled(self, angle: float) -> "Mesh":
        """About z: the top leans to the left."""
        c, s = cos(angle), sin(angle)
        return self.mapped(lambda points: [(x * c - y * s, x * s + y * c, z) for x, y, z in points])

    def glowing(self, glow: Color) -> "Mesh":
        """With light of its own, added after shading."""
        return Mesh(part._replace(glow=glow) for part in self.parts)

    def inked(self, width: float) -> "Mesh":
        """With an outline around each part, so many world units wide."""
        return Mesh(part._replace(ink=width) for part in self.parts)

    def layered(self, anchor: Point3 | None = None) -> "Mesh":
        """With one anchor for all, so that parts are painted as listed: a wall, then its door."""
        shared = anchor or self.parts[0].anchor
        return Mesh(part._replace(anchor=shared) for part in self.parts)

    def mottled(self, chance: Random, spread: float) -> "Mesh":
        """With each face a little lighter or darker."""
        return Mesh(
            part._replace(
                colors=[dimmed(c, 1 + chance.uniform(-spread, spread)) for c in part.colors]
            )
            for part in self.parts
        )

    def roughened(self, chance: Random, reach: float) -> "Mesh":
        """With each vertex nudged. Only triangles stay flat under this."""

        def nudge() -> float:
            return chance.uniform(-reach, reach)

        return self.mapped(lambda ps: [(x + nudge(), y + nudge(), z + nudge()) for x, y, z in ps])


def solid(vertices: list[Point3], faces: list[Face], color: Color | list[Color]) -> Mesh:
    """A mesh of one part, in one colour or in one for each face."""
    colors = color if isinstance(color, list) else [color] * len(faces)
    return Mesh([Part(vertices, faces, colors, centre(vertices))])


def joined(meshes: Iterable[Mesh]) -> Mesh:
    return Mesh(part for mesh in meshes for part in mesh.parts)


def centre(points: list[Point3]) -> Point3:
    xs, ys, zs = zip(*points, strict=True)
    count = len(points)
    return sum(xs) / count, sum(ys) / count, sum(zs) / count
