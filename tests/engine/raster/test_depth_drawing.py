"""The quick depth buffer, against the exact one."""

from random import Random

import pygame
import pytest
from pygame import Rect

from game.engine.core.incremental_work import finished
from game.engine.raster.camera import Camera
from game.engine.raster.depth_buffer import DepthBuffer
from game.engine.raster.depth_drawing import drawn, facets_of
from game.engine.raster.mesh import joined
from game.engine.raster.painter import paint_smooth
from game.engine.raster.pipeline import project
from game.engine.raster.shading import Light
from game.engine.raster.solids import ball, box

INK = 10, 0, 20
LIGHT = Light((0.4, 0.4, 0.5), (0.6, 0.6, 0.5), (-0.5, 0.66, 0.56), ink=INK)
CAMERA, AREA = Camera(0.2, 30, (45.3, 45.3)), Rect(0, 0, 90, 90)


def picture(mesh, ink=0.0):
    return finished(drawn(finished(facets_of(mesh, CAMERA, LIGHT, ink)), CAMERA, AREA, 1, INK))


@pytest.mark.parametrize("seed", range(5))
def test_solids_that_cut_through_each_other_show_what_the_exact_buffer_shows(seed):
    chance = Random(seed)
    bars = (
        box(4, 0.7, 0.5, (250, 40 * i, 90)).turned(chance.uniform(0, 3)).rolled(i) for i in range(5)
    )
    mesh = joined(bars) + ball(0.7, (40, 200, 90), 1)
    (exact := DepthBuffer(AREA.size)).draw(project(mesh, CAMERA, LIGHT), CAMERA)
    expected = [(*owner.color, 255) if owner else (*INK, 0) for owner in exact.owners]
    shown = pygame.image.tobytes(picture(mesh), "RGBA")
    assert sum(color[3] > 0 for color in expected) > 2000
    assert sum(tuple(shown[4 * i : 4 * i + 4]) != color for i, color in enumerate(expected)) <= 3


def test_the_ink_is_where_the_painter_puts_it():
    mesh = (ball(0.9, (40, 200, 90), 1) + ball(0.4, (250, 90, 90), 1).moved(0.5, 0, 2)).inked(0.1)
    images = picture(mesh, 0.1), paint_smooth(project(mesh, CAMERA, LIGHT), CAMERA, AREA, 4, INK)
    ours, theirs = (pygame.mask.from_threshold(i, INK, (40, 40, 40, 255)) for i in images)
    for mask, image in zip((ours, theirs), images, strict=True):
        mask.erase(_clear_of(image), (0, 0))
    shared = ours.overlap_area(theirs, (0, 0))
    assert shared > 500
    assert shared / (ours.count() + theirs.count() - shared) > 0.8


def _clear_of(image):
    mask = pygame.mask.from_surface(image)
    mask.invert()
    return mask


def test_a_mesh_far_larger_than_the_picture_is_cut_to_it():
    assert picture(box(1e7, 1e7, 1e7, (255, 255, 255)).turned(0.3)).get_bounding_rect() == AREA
