from math import inf, nan, pi, radians, sqrt

import pytest
from pytest import approx

from game.engine.raster.camera import Camera
from game.engine.raster.color import BLACK, WHITE
from game.engine.raster.mesh import Mesh, Part, solid
from game.engine.raster.picking import pick
from game.engine.raster.pipeline import bounds_of, project, shade, shadow, view
from game.engine.raster.polygons import rectangle
from game.engine.raster.shading import UNLIT, Fog, Lamp, Light
from game.engine.raster.solids import ball, box, lathe, octahedron, plate, rod

THIRTY = Camera(radians(30), 10, (100, 50))
LEVEL = Camera(0, 10, (50, 50))
RED, BLUE = (200, 0, 0), (0, 0, 200)
SQUARE = rectangle(2, 2)


@pytest.mark.parametrize(
    ("world", "screen"),
    [
        ((0, 0, 0), (100, 50)),
        ((3, 0, 0), (130, 50)),
        ((0, 2, 0), (100, 50 - 10 * sqrt(3))),
        ((0, 0, 4), (100, 70)),
        ((-1, 2, -4), (90, 30 - 10 * sqrt(3))),
    ],
)
def test_projection_at_thirty_degrees(world, screen):
    assert THIRTY.to_screen(world) == approx(screen)


def test_higher_and_farther_forward_are_both_nearer():
    assert [z for _, _, z in THIRTY.to_view([(0, 2, 0), (0, 0, 2)])] == approx([1, sqrt(3)])


def test_a_pixel_leads_back_to_the_ground():
    assert THIRTY.to_ground((130, 70)) == approx((3, 0, 4))


def test_a_zoomed_camera_sees_a_corner_enlarged():
    assert THIRTY.zoomed(3, (120, 40)).to_screen((3, 0, 0)) == approx((30, 30))


@pytest.mark.parametrize(
    ("turn", "start", "end"),
    [
        ("turned", (0, 0, 1), (1, 0, 0)),
        ("pitched", (0, 1, 0), (0, 0, 1)),
        ("rolled", (0, 1, 0), (-1, 0, 0)),
    ],
)
def test_quarter_turns(turn, start, end):
    assert getattr(solid([start], [], RED), turn)(pi / 2).parts[0].vertices[0] == approx(end)


def test_only_faces_toward_the_camera_are_kept():
    cube = box(1, 1, 1, RED)
    counts = [
        len(project(m, c)) for m, c in ((cube, LEVEL), (cube, THIRTY), (cube.turned(1), THIRTY))
    ]
    assert counts == [1, 2, 3]
    assert project(plate(SQUARE, RED).turned(pi), LEVEL) == []


@pytest.mark.parametrize(
    "mesh",
    [
        ball(1, RED),
        ball(1, RED, 2),
        box(1, 2, 3, RED),
        octahedron(1, 2, RED),
        lathe([(1, -1), (0.5, 1)], 6, RED),
        rod((-1, -1, 1), (1, 1, -1), (0.5, 0.5), 5, RED),
    ],
)
def test_solids_are_closed_and_face_outward(mesh):
    (part,) = mesh.parts
    edges = [(face[i - 1], face[i]) for face in part.faces for i in range(len(face))]
    assert sorted(edges) == sorted((b, a) for a, b in edges)
    assert pick(project(mesh, LEVEL), LEVEL, (50.1, 50.1)).points[0][2] > -1.01
    for points, _, normal in view(mesh, LEVEL)[0].facets:
        x, down, z = points[0]
        assert x * normal[0] - down * normal[1] + z * normal[2] > 0


def test_the_icosahedron_has_twenty_faces_and_the_octahedron_eight():
    assert [len(m.parts[0].faces) for m in (ball(1, RED), octahedron(1, 1, RED))] == [20, 8]


@pytest.mark.parametrize(
    "vertices",
    [
        [(0, 0, 0)] * 3,
        [(0, 0, 0), (1, 1, 0), (2, 2, 0)],
        [(0, 0, 0), (1, 0, 0), (nan, 1, 0)],
        [(0, 0, 0), (inf, 0, 0), (0, 1, 0)],
        [(0, 0, -inf), (1, 0, 0), (0, 1, 0)],
        [(0, 0, 0), (1e308, 0, 0), (0, 1e308, 0)],
    ],
)
def test_a_degenerate_or_non_finite_part_is_dropped_and_the_rest_drawn(vertices):
    mesh = solid(vertices, [(0, 1, 2)], RED).inked(0.1) + plate(SQUARE, BLUE)
    assert [polygon.color for polygon in project(mesh, LEVEL)] == [BLUE]


def test_empty_meshes_short_faces_and_non_finite_places_give_nothing():
    assert project(Mesh([Part([], [], [], (0, 0, 0))]), LEVEL) == []
    assert project(solid([(0, 0, 0), (1, 0, 0)], [(0, 1)], RED), LEVEL) == []
    assert shade(view(plate(SQUARE, RED), LEVEL), LEVEL, UNLIT, (nan, 0, 0)) == []


def test_a_placed_copy_is_the_same_as_a_moved_mesh():
    mesh = ball(1, RED).turned(0.3)
    copy = shade(view(mesh, THIRTY), THIRTY, UNLIT, (3, 1, -2), 2)
    moved = project(mesh.scaled(2).moved(3, 1, -2), THIRTY)
    assert bounds_of(copy) == approx(bounds_of(moved))
    assert copy[0].order == approx(moved[0].order)


def test_cel_shading_has_as_few_tones_as_steps():
    light = Light((0.25,) * 3, (0.75,) * 3, (1, 0, 0), steps=(0.0, 0.5, 1.0))
    tones = {polygon.color for polygon in project(ball(1, RED, 2), LEVEL, light)}
    assert tones == {(50, 0, 0), (125, 0, 0), (200, 0, 0)}


def test_fog_takes_over_with_distance_and_glow_shines_through():
    light = Light(fog=Fog(BLUE, 10, 20))
    seen = [light.shader((x, 0, 0))(RED, BLACK, (0, 0, 1)) for x in (5, 15, 25)]
    assert seen == [RED, (50, 0, 150), BLUE]
    assert light.shader((25, 0, 0))(RED, (9, 9, 99), (0, 0, 1)) == (9, 9, 255)


def test_a_lamp_lights_what_faces_it_within_its_reach():
    light = Light((0, 0, 0), lamp=Lamp((0, 0, 0), (1, 1, 1), 10))
    cases = ((5, -1), (5, 1), (11, -1))
    assert [light.shader((x, 0, 0))(RED, BLACK, (n, 0, 0))[0] for x, n in cases] == [100, 0, 0]


def test_ink_surrounds_a_part_by_its_width():
    ink, face = project(plate(SQUARE, RED).inked(0.25), LEVEL, Light(ink=WHITE))
    assert (ink.color, face.color) == (WHITE, RED)
    assert {(abs(x), abs(y)) for x, y, _ in ink.points} == {(1.25, 1.25)}


def test_a_shadow_falls_away_from_the_light():
    (part,) = shadow(box(2, 2, 2, RED).moved(0, 1, 0), (-1, 1, 0)).parts
    assert set(part.vertices) == {(-1, 0, -1), (3, 0, -1), (3, 0, 1), (-1, 0, 1)}
    assert len(project(Mesh([part]), THIRTY)) == 1


def test_picking_finds_the_nearest_polygon_or_none():
    polygons = project(plate(SQUARE, BLUE).moved(1, 0, 1) + plate(SQUARE, RED), LEVEL)
    found = [pick(polygons, LEVEL, (x, 50)) for x in (39, 45, 55, 65, 71)]
    assert [polygon and polygon.color for polygon in found] == [None, RED, BLUE, BLUE, None]
