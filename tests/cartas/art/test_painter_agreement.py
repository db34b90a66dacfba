"""The painter's order against its oracle, the depth buffer, on every built-in model of Cartas."""

from game.cartas.art import models
from game.cartas.art.models.index import MODULE_OF
from game.cartas.art.rendering import CAMERA
from game.engine.raster.camera import Camera
from game.engine.raster.depth_buffer import DepthBuffer
from game.engine.raster.mesh import Mesh
from game.engine.raster.pipeline import bounds_of, project
from game.engine.raster.reliefs import limb
from game.engine.raster.solids import ball

SIDE = 48
# A hoop overlaps itself where its ends meet, in one colour. That is up to 2.3% of its pixels.
LEAST_SHARE = 0.97


def agreement(mesh):
    """The share of a model's pixels at which the last face painted is also the nearest.

    Parts are painted as they are listed, so only the faces within a part can be out of order.
    """
    parts = [project(Mesh([part]).inked(0), CAMERA) for part in mesh.parts]
    left, top, right, bottom = bounds_of([face for faces in parts for face in faces])
    zoom = SIDE / max(right - left, bottom - top)
    camera = Camera(CAMERA.elevation, zoom, (-left * zoom, -top * zoom))
    nearest, last = DepthBuffer((SIDE, SIDE)), DepthBuffer((SIDE, SIDE))
    for number, faces in enumerate(parts):
        for buffer, depth in ((nearest, 1), (last, 0)):
            moved = [
                face._replace(
                    order=(number, i),
                    points=[(x, y, 100 * number + depth * z) for x, y, z in face.points],
                )
                for i, face in enumerate(faces)
            ]
            buffer.draw(moved, camera)
    same = [a.order == b.order for a, b in zip(nearest.owners, last.owners, strict=True) if a]
    assert len(same) > 50
    return sum(same) / len(same)


def test_the_painter_agrees_with_the_depth_buffer():
    shares = {name: agreement(models.built(name)) for name in MODULE_OF}
    assert {name: share for name, share in shares.items() if share < LEAST_SHARE} == {}


def test_the_comparison_catches_a_part_that_cuts_through_itself():
    crossed = limb(0x808080, (-1, 0, 0.6), (1, 0, 0.6), (0, 1, 0.5), (0, -1, 0.5))
    assert agreement(crossed) < LEAST_SHARE <= agreement(ball(1, (9, 9, 9), 1))
