"""Meshes in world space: x to the right, y up, z toward the viewer. Angles are radians."""

from collections.abc import Callable, Iterable
from math import cos, sin
from random import Random
from typing import NamedTuple

from game.engine.raster.color import BLACK, WHITE, Color, dimmed, mixed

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


class Detail(NamedTuple):
    """A few pixels pinned to a point of a model, which only pixel art shows.

    `rows` holds a letter for each pixel, and a space between rows. What is nearer than the point
    by more than `reach` hides them.
    """

    at: Point3
    rows: str
    reach: float = 5.0

    def mirrored(self) -> "Detail":
        return self._replace(rows=" ".join(row[::-1] for row in self.rows.split()))


class Mesh:
    """Parts that move together. Every method returns a new mesh."""

    def __init__(self, parts: Iterable[Part] = (), details: Iterable[Detail] = ()) -> None:
        self.parts = tuple(parts)
        self.details = tuple(details)

    def __add__(self, other: "Mesh") -> "Mesh":
        return Mesh(self.parts + other.parts, self.details + other.details)

    def mapped(self, move: Callable[[list[Point3]], list[Point3]]) -> "Mesh":
        parts = []
        for vertices, faces, colors, anchor, glow, ink in self.parts:
            moved = move([*vertices, anchor])
            anchor = moved.pop()
            parts.append(Part(moved, faces, colors, anchor, glow, ink))
        return Mesh(parts, [each._replace(at=move([each.at])[0]) for each in self.details])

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

    def placed(self, x: float, y: float, size: float = 1.0, roll: float = 0.0) -> "Mesh":
        """Scaled, rolled and moved, in one pass."""
        c, s = cos(roll) * size, sin(roll) * size
        return self.mapped(
            lambda points: [(x + u * c - v * s, y + u * s + v * c, w * size) for u, v, w in points]
        )

    def swung(self, x: float, y: float, angle: float) -> "Mesh":
        """Rolled about a joint."""
        c, s = cos(angle), sin(angle)
        return self.placed(x - x * c + y * s, y - x * s - y * c, 1, angle) if angle else self

    def mirrored(self) -> "Mesh":
        """With left and right exchanged."""
        image = self.stretched(-1, 1, 1)
        parts = (part._replace(faces=[face[::-1] for face in part.faces]) for part in image.parts)
        return Mesh(parts, map(Detail.mirrored, image.details))

    def paired(self) -> "Mesh":
        """Together with its mirror image."""
        return self.mirrored() + self

    def two_sided(self) -> "Mesh":
        """With each face also seen from behind."""
        return self._with_parts(
            part._replace(
                faces=part.faces + [face[::-1] for face in part.faces], colors=part.colors * 2
            )
            for part in self.parts
        )

    def glowing(self, glow: Color = WHITE) -> "Mesh":
        """With light of its own, added after shading. In pixel art it then takes no shade."""
        return self._with_parts(part._replace(glow=glow) for part in self.parts)

    def luminous(self, share: float = 0.62) -> "Mesh":
        """With this share of each part's first colour turned into light of its own."""
        return self._with_parts(
            part._replace(
                colors=[dimmed(part.colors[0], (1 - share) * 1.25)] * len(part.faces),
                glow=dimmed(part.colors[0], share),
            )
            for part in self.parts
        )

    def dyed(self, dye: Color) -> "Mesh":
        """In shades of one colour: what was dark stays dark, and white stays nearly white."""

        def shade(color: Color) -> Color:
            level = (max(color) + min(color)) / 310
            return dimmed(dye, level) if level <= 1 else mixed(dye, WHITE, level - 1)

        def repainted(part: Part) -> Part:
            shades = {color: shade(color) for color in set(part.colors)}
            return part._replace(colors=[shades[c] for c in part.colors], glow=shade(part.glow))

        return self._with_parts(map(repainted, self.parts))

    def inked(self, width: float) -> "Mesh":
        """With an outline around each part, so many world units wide."""
        return self._with_parts(part._replace(ink=width) for part in self.parts)

    def layered(self, anchor: Point3 | None = None) -> "Mesh":
        """With one anchor for all, so that parts are painted as listed: a wall, then its door."""
        shared = anchor or self.parts[0].anchor
        return self._with_parts(part._replace(anchor=shared) for part in self.parts)

    def mottled(self, chance: Random, spread: float) -> "Mesh":
        """With each face a little lighter or darker."""
        return self._with_parts(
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

    def _with_parts(self, parts: Iterable[Part]) -> "Mesh":
        return Mesh(parts, self.details)


def solid(vertices: list[Point3], faces: list[Face], color: Color | list[Color]) -> Mesh:
    """A mesh of one part, in one colour or in one for each face."""
    colors = color if isinstance(color, list) else [color] * len(faces)
    return Mesh([Part(vertices, faces, colors, centre(vertices))])


def joined(meshes: Iterable[Mesh]) -> Mesh:
    parts: list[Part] = []
    details: list[Detail] = []
    for mesh in meshes:
        parts += mesh.parts
        details += mesh.details
    return Mesh(parts, details)


def group(*meshes: Mesh) -> Mesh:
    return joined(meshes)


def detail(at: Point3, rows: str, reach: float = 5) -> Mesh:
    return Mesh(details=[Detail(at, rows, reach)])


def centre(points: list[Point3]) -> Point3:
    xs, ys, zs = zip(*points, strict=True)
    count = len(points)
    return sum(xs) / count, sum(ys) / count, sum(zs) / count
