import pygame

from game.clearing import backdrop
from game.clearing.backdrop import Backdrop
from game.clearing.prop_placement import HOUSE, PINE, TREE, props
from game.clearing.world import ARENA_RADIUS, ELEVATION, RING_RADIUS
from game.engine.raster.camera import Camera

CAMERA = Camera(ELEVATION, 20, (320, 200))


def painted():
    picture, stages = Backdrop(CAMERA, (640, 360), 2), []
    for _ in picture.painting():
        stages.append(picture.has_first_pass)
    assert picture.is_finished and not stages[0] and stages[-1]
    return pygame.image.tobytes(picture.image, "RGB")


def test_strips_leave_no_seams(monkeypatch):
    whole = painted()
    monkeypatch.setattr(backdrop, "_STRIP_PIXELS", 100_000)
    pairs = zip(whole, painted(), strict=True)
    row_errors = [0] * 360
    for i, (a, b) in enumerate(pairs):
        row_errors[i // (640 * 3)] += abs(a - b)
    assert max(row_errors) / (640 * 3) < 2.5


def test_trees_stand_left_pines_right_the_house_behind_and_nothing_in_the_arena():
    assert all(x < 0 for kind, _, (x, _, _), _ in props() if kind is TREE)
    assert all(x > -2.1 for kind, _, (x, _, _), _ in props() if kind is PINE)
    assert [(x < 0, z < 0) for kind, _, (x, _, z), _ in props() if kind is HOUSE] == [(True, True)]
    assert all(x * x + z * z > ARENA_RADIUS**2 for _, _, (x, _, z), _ in props())


def test_the_woods_are_almost_black_navy_around_a_bright_ring():
    image = pygame.image.frombytes(painted(), (640, 360), "RGB")
    for corner in ((0, 0, 90, 360), (550, 0, 90, 360)):
        red, green, blue, _ = pygame.transform.average_color(image, corner)
        assert red < green < blue < 56
    ring = [round(at) for at in CAMERA.to_screen((RING_RADIUS, 0, 0))]
    assert image.get_at(ring).b > 200
