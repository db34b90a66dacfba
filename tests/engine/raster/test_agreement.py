"""The painter against its oracle, the depth buffer, on every mesh that ships."""

from math import tau

import pygame
import pytest

from game.anima import meshes
from game.anima.girl import girl
from game.clearing import ground, prop_placement
from game.clearing.world import ELEVATION, UNIT_CAMERA
from game.engine.raster.camera import Camera
from game.engine.raster.depth_buffer import DepthBuffer
from game.engine.raster.images import opaque_surface
from game.engine.raster.painter import paint
from game.engine.raster.pipeline import bounds_of, project
from game.engine.raster.solids import ball

SIDE = 300
KINDS = {
    name.lower(): kind
    for name, kind in vars(prop_placement).items()
    if isinstance(kind, prop_placement.PropKind)
}
SHIPPED = {
    **{f"{name} {i}": kind.build(i) for name, kind in KINDS.items() for i in range(kind.variants)},
    "meadow": ground.meadow_patch(2, -1),
    "arena": ground.arena(),
    "path": ground.path(),
    "ring": ground.ring(),
    "girl": girl(),
    "girl blinking": girl(is_blinking=True),
    "aura": meshes.aura(),
    "shockwave": meshes.shockwave(2, 1),
    **{f"beam {i}": meshes.beam(meshes.sigil_place(i), 1) for i in range(6)},
    **{f"core {i}": meshes.core().turned(i * tau / 15).pitched(-0.2).rolled(0.3) for i in range(3)},
    **{f"crystal {i}": meshes.crystal().turned(i * tau / 12) for i in range(3)},
    **{f"sigil {i}": (meshes.mark() + meshes.sigil(1)).turned(i * tau / 18) for i in range(3)},
}
# These are hairlines or lie far apart, and need more pixels to have any inside.
LARGER = {"ring": 1400, "path": 600, "arena": 600, **{f"beam {i}": 1400 for i in range(6)}}


def agreement(mesh, side=SIDE):
    """The share of pixels over 1 px from an edge that show the same face, and their number."""
    faces = project(mesh.inked(0), UNIT_CAMERA)
    # A colour for each face, so that two faces of one tone can't hide a disagreement.
    faces = [f._replace(color=(i % 256, i // 256, 255)) for i, f in enumerate(faces)]
    left, top, right, bottom = bounds_of(faces)
    zoom = (side - 8) / max(right - left, bottom - top)
    size = round((right - left) * zoom) + 8, round((bottom - top) * zoom) + 8
    camera = Camera(ELEVATION, zoom, (4 - left * zoom, 4 - top * zoom))
    paint(painted := opaque_surface(size), faces, camera)
    (buffer := DepthBuffer(size)).draw(faces, camera)
    colors, owners, width = pygame.image.tobytes(painted, "RGB"), buffer.owners, size[0]
    around = [row * width + column for row in (-1, 0, 1) for column in (-1, 0, 1)]
    verdicts = [
        tuple(colors[3 * i : 3 * i + 3]) == owner.color
        for i, owner in enumerate(owners)
        if owner is not None and all(owners[i + step] is owner for step in around)
    ]
    return sum(verdicts) / len(verdicts), len(verdicts)


@pytest.mark.parametrize("name", SHIPPED)
def test_the_painter_agrees_with_the_depth_buffer(name):
    share, pixels = agreement(SHIPPED[name], LARGER.get(name, SIDE))
    assert pixels > 1000
    assert share >= 0.995


def test_the_comparison_catches_parts_that_cut_into_each_other():
    lump = ball(1, (9, 9, 9), 1)
    assert agreement(lump + lump.moved(0.8, 0, 0.1))[0] < 0.9
