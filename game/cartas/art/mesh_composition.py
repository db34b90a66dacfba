"""Builds the meshes of a catalogue entry in a given stance."""

from typing import NamedTuple

from game.cartas.art import models
from game.cartas.art.entries import Entry, Layer
from game.cartas.art.package_art import ModelFile
from game.cartas.art.stances import REST, Stance
from game.engine.core.incremental_work import Work, batches
from game.engine.host.picture_caches import picture_cache
from game.engine.raster.mesh import ORIGIN, Mesh, Part, Point3
from game.engine.raster.model_files.errors import ModelError

Frame = tuple[float, float, float]
"""The centre of a model at rest, and half its longer side."""

_VERTICES_IN_A_STEP = 500
# Stands in for a model file that cannot be read. Checking the package says why.
BROKEN = Layer("question")


class Piece(NamedTuple):
    """A mesh from a file goes through the depth buffer. Any other is painted part by part."""

    mesh: Mesh
    needs_depth: bool = False


def composed(entry: Entry, stance: Stance = REST) -> Work[list[Piece]]:
    """Farthest first."""
    pieces: list[Piece] = []
    for layer in entry.layers:
        if isinstance(layer.mesh, ModelFile):
            try:
                pieces.append(Piece((yield from _from_file(layer.mesh, layer, stance)), True))
                continue
            except ModelError:
                layer = layer._replace(mesh=BROKEN.mesh)
        mesh = yield from _built_in(str(layer.mesh), layer, stance)
        if pieces and not pieces[-1].needs_depth:
            mesh = pieces.pop().mesh + mesh
        pieces.append(Piece(mesh))
    return pieces


def whole_body(stance: Stance) -> tuple[float, float]:
    """Poses a model without joints. Returns its lean to the left, and its height scale."""
    return stance.mix(0, -0.2, 0.32, -0.24, -0.5), 1 + stance.mix(0.025, 0.06, -0.08, -0.08, -0.6)


def _built_in(name: str, layer: Layer, stance: Stance) -> Work[Mesh]:
    frame = _frame_of(name)
    is_posed = stance != REST and models.is_creature(name)
    mesh = models.built(name, stance) if is_posed else _at_rest(name)
    yield
    # Props that are part of a creature keep still as it idles, and move with its actions.
    return (yield from _placed(mesh, frame, layer, REST if is_posed else stance._replace(sway=0)))


def _from_file(file: ModelFile, layer: Layer, stance: Stance) -> Work[Mesh]:
    if layer.turn not in file.frames and stance != REST:
        yield from _from_file(file, layer, REST)
    posed, is_animated = yield from file.posed(stance)
    parts = []
    for part in posed.parts:
        vertices: list[Point3] = []
        for some in batches(part.vertices, _VERTICES_IN_A_STEP):
            vertices += _bare(list(some)).turned(layer.turn).parts[0].vertices
            yield
        parts.append(part._replace(vertices=vertices))
    if layer.turn not in file.frames:
        file.frames[layer.turn] = _frame(Mesh(parts))
        yield
    frame = file.frames[layer.turn]
    return (yield from _placed(Mesh(parts), frame, layer, REST if is_animated else stance))


def _placed(mesh: Mesh, frame: Frame, layer: Layer, stance: Stance) -> Work[Mesh]:
    x, y, radius = frame
    lean, height = whole_body(stance)
    # All the moves together are one affine map, found by moving the origin and the three axes.
    axes = _bare([ORIGIN, (radius, 0, 0), (0, radius, 0), (0, 0, radius)])
    axes = axes.placed(-x / radius, -y / radius, 1 / radius)
    axes = axes.moved(0, 1).stretched(1, height, 1).rolled(lean).moved(0, -1)
    axes = (axes.mirrored() if layer.flip else axes).placed(
        layer.x, layer.y, layer.size, layer.roll
    )
    (ox, oy, _), right, up, near = axes.parts[0].vertices
    a, b, c, d = (v / radius for v in (right[0] - ox, up[0] - ox, right[1] - oy, up[1] - oy))
    deep, parts, moved = near[2] / radius, [], 0
    for part in mesh.parts:
        vertices: list[Point3] = []
        for some in batches(part.vertices, 2 * _VERTICES_IN_A_STEP):
            vertices += [(ox + a * u + b * v, oy + c * u + d * v, w * deep) for u, v, w in some]
            moved += len(some)
            if moved > 2 * _VERTICES_IN_A_STEP:
                moved = 0
                yield
        faces = [face[::-1] for face in part.faces] if layer.flip else part.faces
        parts.append(Part(vertices, faces, part.colors, ORIGIN, part.glow, part.ink))
    yield
    return Mesh(parts).dyed(layer.tint) if layer.tint else Mesh(parts)


def _bare(points: list[Point3]) -> Mesh:
    return Mesh([Part(points, [], [], ORIGIN)])


@picture_cache(16)
def _at_rest(name: str) -> Mesh:
    mesh = models.built(name)
    if models.is_scenery(name):
        # Solids are ordered by nearness, and a picture's parts are painted as they are listed.
        return Mesh(
            sorted(mesh.parts, key=lambda part: 0.56 * part.anchor[1] + 0.83 * part.anchor[2])
        )
    return mesh


@picture_cache(512)
def _frame_of(name: str) -> Frame:
    return _frame(_at_rest(name))


def _frame(mesh: Mesh) -> Frame:
    xs, ys, _ = zip(*(point for part in mesh.parts for point in part.vertices), strict=True)
    radius = max(max(xs) - min(xs), max(ys) - min(ys), 1e-12) / 2
    return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2, radius
