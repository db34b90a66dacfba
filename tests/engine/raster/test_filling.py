from collections import Counter

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.raster.camera import Camera
from game.engine.raster.clipping import clipped
from game.engine.raster.depth_buffer import DepthBuffer, spans
from game.engine.raster.images import opaque_surface, transparent_surface
from game.engine.raster.painter import footprint, paint, paint_smooth
from game.engine.raster.pipeline import project
from game.engine.raster.polygons import rectangle
from game.engine.raster.poses import PoseCache
from game.engine.raster.solids import plate

LEVEL = Camera(0, 1, (10, 10))
RED, BLUE = (200, 0, 0), (0, 0, 200)


def covered(points, side=20):
    rows = spans([(x, y, 0) for x, y in points], side, side)
    return [(x, row) for row, first, after, _, _ in rows for x in range(first, after)]


def both_ends(mesh):
    polygons = project(mesh, LEVEL)
    paint(painted := opaque_surface((20, 20)), polygons, LEVEL)
    (buffer := DepthBuffer((20, 20))).draw(polygons, LEVEL)
    exact = transparent_surface((20, 20))
    for i, owner in enumerate(buffer.owners):
        if owner is not None:
            exact.set_at((i % 20, i // 20), owner.color)
    return painted, exact


def test_centres_on_the_top_and_left_edges_are_in_and_the_others_out():
    assert covered([(0.5, 0.5), (2.5, 0.5), (2.5, 2.5), (0.5, 2.5)]) == [
        (0, 0),
        (1, 0),
        (0, 1),
        (1, 1),
    ]


# Halves put corners and edges exactly on pixel centres, where a fill rule decides.
INSIDE = st.one_of(st.floats(1, 19), st.integers(2, 38).map(lambda n: n / 2))


@given(INSIDE, INSIDE, INSIDE, INSIDE, INSIDE, INSIDE)
def test_a_fan_of_triangles_fills_every_pixel_once(x, y, top, right, bottom, left):
    rim = [(0, 0), (top, 0), (20, 0), (20, right), (20, 20), (bottom, 20), (0, 20), (0, left)]
    fills = Counter(p for i in range(8) for p in covered([(x, y), rim[i - 1], rim[i]]))
    assert fills == Counter((column, row) for column in range(20) for row in range(20))


def test_the_depth_buffer_splits_two_faces_where_they_cross():
    square = rectangle(16, 16)
    _, exact = both_ends(plate(square, RED).turned(0.5) + plate(square, BLUE).turned(-0.5))
    assert [exact.get_at((x, 10))[:3] for x in (5, 9, 10, 15)] == [RED, RED, BLUE, BLUE]
    assert exact.get_at((0, 0)).a == 0


def test_the_nearer_part_wins_whatever_the_order_given():
    near, far = plate(rectangle(8, 8), RED).moved(0, 0, 1), plate(rectangle(8, 8), BLUE)
    for mesh in (near + far, far + near):
        assert [picture.get_at((10, 10))[:3] for picture in both_ends(mesh)] == [RED, RED]


@pytest.mark.parametrize("reach", [30, 1e5, 1e12])
def test_a_polygon_far_larger_than_the_picture_is_clipped(reach):
    for picture in both_ends(plate([(-reach, -reach), (reach, -reach), (reach, reach)], RED)):
        assert picture.get_at((16, 16))[:3] == RED
        assert picture.get_at((3, 3))[:3] == (0, 0, 0)


@pytest.mark.parametrize("place", [(99, 0), (-99, 0), (0, 1e12), (0, -1e12)])
def test_a_polygon_outside_the_picture_draws_nothing(place):
    for picture in both_ends(plate(rectangle(8, 8), RED).moved(*place)):
        assert not any(pygame.image.tobytes(picture, "RGB"))


def test_clipping_cuts_at_the_window():
    assert set(clipped([(-2, 0), (2, 0), (2, 4)], (0, 0, 9, 9))) == {(0, 0), (2, 0), (2, 4), (0, 2)}
    assert clipped([(-3, 0), (-1, 0), (-1, 4)], (0, 0, 9, 9)) == []


def test_smooth_painting_blends_the_edges_and_fits_its_footprint():
    polygons = project(plate(rectangle(9, 9), RED).rolled(0.4), LEVEL)
    image = paint_smooth(polygons, LEVEL, footprint(polygons, LEVEL), 4, RED)
    alphas = pygame.image.tobytes(image, "RGBA")[3::4]
    assert len(set(alphas)) > 8
    assert sum(alphas) / 255 == pytest.approx(81, rel=0.12)
    assert not any(alphas[: image.width] + alphas[-image.width :])


def test_a_full_pose_cache_keeps_what_it_has_and_grows_no_more():
    cache, painted = PoseCache(max_bytes=1000), []
    for key in [0, 1, 2, 3] * 2:
        cache.get(key, lambda key=key: painted.append(key) or (opaque_surface((10, 10)), 0, 0))
    assert (painted, cache.bytes) == ([0, 1, 2, 3, 2, 3], 800)
