"""A model as a file describes it, and the mesh of one of its poses."""

from bisect import bisect_right
from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from game.engine.core.incremental_work import Work, batches
from game.engine.raster.mesh import ORIGIN, Mesh, Part, Point3
from game.engine.raster.model_files import matrices
from game.engine.raster.model_files.matrices import Matrix, Numbers

Influences = tuple[tuple[int, float], ...]
"""The joints of a skin that move a vertex, each with its share."""

_VERTICES_IN_A_STEP, _NODES_IN_A_STEP = 400, 60


class Shape(NamedTuple):
    """Triangles in their node's space. Each morph target has an offset for every vertex."""

    part: Part
    influences: Sequence[Influences] = ()
    targets: Sequence[list[Point3]] = ()


class Node(NamedTuple):
    """`matrix`, if there is one, stands for the translation, rotation and scale."""

    parent: int | None = None
    shapes: Sequence[Shape] = ()
    translation: Numbers = (0, 0, 0)
    rotation: Numbers = (0, 0, 0, 1)
    scale: Numbers = (1, 1, 1)
    weights: Numbers = ()
    matrix: Matrix | None = None
    joints: Sequence[tuple[int, Matrix]] = ()
    """Its skin: each joint's node, and inverse bind matrix."""


class Channel(NamedTuple):
    """How one field of a node changes. A spline has three values at each time, as in glTF."""

    node: int
    field: str
    interpolation: str
    times: list[float]
    values: list[Numbers]

    def at(self, seconds: float) -> Numbers:
        times, is_spline = self.times, self.interpolation == "CUBICSPLINE"
        after = bisect_right(times, seconds)
        key = max(0, after - 1)
        if after in (0, len(times)) or self.interpolation == "STEP":
            return self.values[3 * key + 1 if is_spline else key]
        span = times[after] - times[key]
        t = (seconds - times[key]) / span
        if is_spline:
            return tuple(
                (2 * t**3 - 3 * t * t + 1) * start
                + (t**3 - 2 * t * t + t) * span * leaving
                + (t**3 - t * t) * span * arriving
                + (3 * t * t - 2 * t**3) * end
                for start, leaving, arriving, end in zip(
                    *self.values[3 * key + 1 : 3 * key + 5], strict=True
                )
            )
        first, second = self.values[key], self.values[after]
        if self.field == "rotation":
            return matrices.slerp(first, second, t)
        return tuple(a + (b - a) * t for a, b in zip(first, second, strict=True))


class Model(NamedTuple):
    """`nodes` lists parents before their children. The counts are those of the file."""

    nodes: dict[int, Node]
    animations: dict[str, list[Channel]]
    triangles: int
    materials: int
    files: tuple[str, ...] = ()

    def posed(self, animation: str | None = None, share: float = 0.0) -> Work[Mesh]:
        """At a share, from 0 to 1, of an animation's length. With none, as it was modelled."""
        nodes = dict(self.nodes)
        if channels := self.animations.get(animation or ""):
            start = min(channel.times[0] for channel in channels)
            seconds = start + share * (max(channel.times[-1] for channel in channels) - start)
            for some in batches(channels, _NODES_IN_A_STEP):
                for channel in some:
                    change = {channel.field: channel.at(seconds)}
                    nodes[channel.node] = nodes[channel.node]._replace(**change)  # type: ignore[arg-type]
                yield
        world: dict[int, Matrix] = {}
        for number, node in nodes.items():
            own = node.matrix or matrices.from_parts(node.translation, node.rotation, node.scale)
            world[number] = (
                own if node.parent is None else matrices.product(world[node.parent], own)
            )
            if len(world) % _NODES_IN_A_STEP == 0:
                yield
        parts = []
        for number, node in nodes.items():
            skin: list[Matrix] = []
            for joints in batches(node.joints, _NODES_IN_A_STEP):
                skin += [matrices.product(world[joint], inverse) for joint, inverse in joints]
                yield
            for shape in node.shapes:
                parts.append((yield from _placed(shape, node.weights, world[number], skin)))
        return Mesh(parts)


def bounds(mesh: Mesh) -> Work[tuple[Point3, Point3]]:
    """The least and the greatest of each coordinate."""
    low, high = (inf, inf, inf), (-inf, -inf, -inf)
    for part in mesh.parts:
        for some in batches(part.vertices, 10 * _VERTICES_IN_A_STEP):
            xs, ys, zs = zip(*some, strict=True)
            low = min(*xs, low[0]), min(*ys, low[1]), min(*zs, low[2])
            high = max(*xs, high[0]), max(*ys, high[1]), max(*zs, high[2])
            yield
    return low, high


def _placed(shape: Shape, weights: Numbers, matrix: Matrix, skin: list[Matrix]) -> Work[Part]:
    part, is_skinned = shape.part, bool(skin and shape.influences)
    vertices: list[Point3] = []
    for first in range(0, len(part.vertices), _VERTICES_IN_A_STEP):
        some = slice(first, first + _VERTICES_IN_A_STEP)
        points = part.vertices[some]
        for weight, offsets in zip(weights, shape.targets, strict=False):
            if weight:
                points = [
                    (x + weight * dx, y + weight * dy, z + weight * dz)
                    for (x, y, z), (dx, dy, dz) in zip(points, offsets[some], strict=True)
                ]
                yield
        if is_skinned:
            # A skinned mesh follows its joints alone, and not its own node.
            pairs = zip(points, shape.influences[some], strict=True)
            vertices += [_skinned(point, influences, skin) for point, influences in pairs]
        else:
            vertices += matrices.transformed(matrix, points)
        yield
    is_mirror = matrices.is_mirror(skin[shape.influences[0][0][0]] if is_skinned else matrix)
    faces = [face[::-1] for face in part.faces] if is_mirror else part.faces
    return part._replace(vertices=vertices, faces=faces, anchor=ORIGIN)


def _skinned(point: Point3, influences: Influences, skin: list[Matrix]) -> Point3:
    x, y, z = point
    u = v = w = 0.0
    for joint, share in influences:
        a, b, c, d, e, f, g, h, i, j, k, m = skin[joint]
        u += share * (a * x + b * y + c * z + d)
        v += share * (e * x + f * y + g * z + h)
        w += share * (i * x + j * y + k * z + m)
    return u, v, w
