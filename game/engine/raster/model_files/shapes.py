"""Gathering a file's coloured triangles into shapes."""

from collections.abc import Sequence

from game.engine.core.incremental_work import Work, batches
from game.engine.raster.color import Color
from game.engine.raster.mesh import ORIGIN, Face, Part, Point3
from game.engine.raster.model_files.model import Influences, Shape
from game.engine.raster.polygons import Triangle
from game.engine.raster.reliefs import OUTLINED

TRIANGLES_IN_A_STEP = 120

Painted = tuple[Triangle, Color, Color]
"""A triangle, its colour and its glow."""


def shapes_of(
    triangles: Sequence[Painted],
    positions: Sequence[Point3],
    is_two_sided: bool,
    influences: Sequence[Influences] = (),
    targets: Sequence[Sequence[Point3]] = (),
) -> Work[list[Shape]]:
    """One shape for each glow.

    Vertices that always move together are merged. Exporters split them at every hard edge, which
    would triple the cost of a pose and hide where the outline runs.
    """
    shapes: dict[Color, tuple[Part, dict[object, int], list[int]]] = {}
    for some in batches(triangles, TRIANGLES_IN_A_STEP):
        for triangle, color, glow in some:
            if glow not in shapes:
                shapes[glow] = Part([], [], [], ORIGIN, glow, OUTLINED), {}, []
            part, numbers, originals = shapes[glow]
            face = []
            for i in triangle:
                key: object = positions[i]
                if influences or targets:
                    key = (
                        key,
                        influences[i] if influences else (),
                        *(target[i] for target in targets),
                    )
                if (number := numbers.get(key)) is None:
                    number = numbers[key] = len(originals)
                    originals.append(i)
                    part.vertices.append(positions[i])
                face.append(number)
            part.faces.append(tuple(face))
            part.colors.append(color)
        yield
    found = []
    for part, _, originals in shapes.values():
        if is_two_sided and not (yield from _hides_its_inside(part)):
            backs: list[Face] = [face[::-1] for face in part.faces]
            part = part._replace(faces=part.faces + backs, colors=part.colors * 2)
        moved_by = [influences[i] for i in originals] if influences else ()
        found.append(Shape(part, moved_by, [[each[i] for i in originals] for each in targets]))
    return found


def _hides_its_inside(part: Part) -> Work[bool]:
    """Whether it is closed, and all its pieces face outward. Then its backs need not be drawn."""
    unmatched: set[tuple[int, int]] = set()
    # Faces that share a vertex are one piece, found by union-find.
    pieces = list(range(len(part.vertices)))
    volumes = [0.0] * len(pieces)

    def piece_of(vertex: int) -> int:
        while pieces[vertex] != vertex:
            pieces[vertex] = pieces[pieces[vertex]]
            vertex = pieces[vertex]
        return vertex

    for some in batches(part.faces, TRIANGLES_IN_A_STEP):
        for a, b, c in some:
            piece = piece_of(a)
            for start, end in ((a, b), (b, c), (c, a)):
                if (end, start) in unmatched:
                    unmatched.remove((end, start))
                elif start != end:
                    unmatched.add((start, end))
                if (other := piece_of(end)) != piece:
                    pieces[other] = piece
                    volumes[piece], volumes[other] = volumes[piece] + volumes[other], 0.0
            (ax, ay, az), (bx, by, bz), (cx, cy, cz) = map(part.vertices.__getitem__, (a, b, c))
            volumes[piece] += ax * (by * cz - bz * cy) + ay * (bz * cx - bx * cz)
            volumes[piece] += az * (bx * cy - by * cx)
        yield
    return not unmatched and min(volumes) >= 0
