"""A mesh together with the details that are pinned on it. One unit is one pixel of a sprite."""

from collections.abc import Callable, Iterable
from math import cos, sin
from typing import NamedTuple

from game.engine.raster.color import WHITE
from game.engine.raster.mesh import Mesh, Point3
from game.engine.raster.pixel_art import Decal
from tools.art.pixels import stamp


class Mark(NamedTuple):
    """A detail in the text form that `stamp` reads."""

    at: Point3
    text: str
    reach: float

    def decal(self) -> Decal:
        return Decal(self.at, stamp(self.text), self.reach)


class Model:
    """Every method returns a new model. Rotations follow those of `Mesh`."""

    def __init__(self, mesh: Mesh | None = None, marks: Iterable[Mark] = ()) -> None:
        self.mesh = mesh or Mesh()
        self.marks = tuple(marks)

    def __add__(self, other: "Model") -> "Model":
        return Model(self.mesh + other.mesh, self.marks + other.marks)

    def mapped(self, move: Callable[[list[Point3]], list[Point3]]) -> "Model":
        marks = (mark._replace(at=move([mark.at])[0]) for mark in self.marks)
        return Model(self.mesh.mapped(move), marks)

    def at(self, dx: float = 0, dy: float = 0, dz: float = 0) -> "Model":
        return self.mapped(lambda ps: [(x + dx, y + dy, z + dz) for x, y, z in ps])

    def scaled(self, factor: float) -> "Model":
        return self.stretched(factor, factor, factor)

    def stretched(self, sx: float, sy: float, sz: float) -> "Model":
        return self.mapped(lambda ps: [(x * sx, y * sy, z * sz) for x, y, z in ps])

    def pitched(self, angle: float) -> "Model":
        c, s = cos(angle), sin(angle)
        return self.mapped(lambda ps: [(x, y * c - z * s, y * s + z * c) for x, y, z in ps])

    def turned(self, angle: float) -> "Model":
        c, s = cos(angle), sin(angle)
        return self.mapped(lambda ps: [(x * c + z * s, y, z * c - x * s) for x, y, z in ps])

    def rolled(self, angle: float) -> "Model":
        c, s = cos(angle), sin(angle)
        return self.mapped(lambda ps: [(x * c - y * s, x * s + y * c, z) for x, y, z in ps])

    def mirrored(self) -> "Model":
        image = self.stretched(-1, 1, 1)
        parts = (part._replace(faces=[f[::-1] for f in part.faces]) for part in image.mesh.parts)
        marks = (mark._replace(text=flipped(mark.text)) for mark in image.marks)
        return Model(Mesh(parts), marks)

    def paired(self) -> "Model":
        return self + self.mirrored()

    def glowing(self) -> "Model":
        """In its own flat colours, without shade or inner lines."""
        return Model(self.mesh.glowing(WHITE), self.marks)


def group(*models: Model) -> Model:
    parts = (part for model in models for part in model.mesh.parts)
    return Model(Mesh(parts), (mark for model in models for mark in model.marks))


def detail(at: Point3, text: str, reach: float = 5) -> Model:
    return Model(marks=[Mark(at, text, reach)])


def flipped(text: str) -> str:
    return " ".join(row[::-1] for row in text.split())
