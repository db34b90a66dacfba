import pytest

from game.engine.raster.camera import Camera
from game.engine.raster.pixel_art import Decal, Palette, outlined, rasterized
from game.engine.raster.polygons import rectangle
from game.engine.raster.solids import ball, plate

REDS = [(30 * i + 10, 0, 0) for i in range(8)]
BLUES = [(0, 0, 30 * i + 10) for i in range(8)]
PALETTE = Palette([REDS, BLUES])


def drawn(mesh, *decals):
    return rasterized(mesh, Camera(0, 1, (16, 16)), (32, 32), PALETTE, decals)


def test_a_shift_stops_at_the_ends_of_its_ramp():
    assert [PALETTE.shifted(REDS[6], steps) for steps in (-9, 1, 5)] == [REDS[0], REDS[7], REDS[7]]


def test_a_colour_on_two_ramps_is_refused():
    with pytest.raises(ValueError, match="twice"):
        Palette([REDS, REDS[:1]])


def test_light_moves_along_the_ramp_and_comes_from_the_upper_left():
    picture = drawn(ball(12, REDS[4], 2))
    assert set(picture.values()) == set(REDS[2:6])
    assert picture[11, 10] > picture[22, 23]


def test_a_glowing_part_keeps_its_colour():
    assert set(drawn(ball(12, REDS[4], 1).glowing((1, 1, 1))).values()) == {REDS[4]}


def test_a_nearer_part_gets_a_line_on_the_part_behind():
    picture = drawn(
        plate(rectangle(30, 30), REDS[4]) + plate(rectangle(8, 8), BLUES[4]).moved(dz=6)
    )
    assert [picture[x, 16] for x in (10, 11, 12)] == [REDS[4], REDS[1], BLUES[4]]


def test_a_decal_shows_only_on_the_model_and_on_its_near_side():
    body, dots = ball(12, REDS[4], 1), {(0, 0): BLUES[7], (15, 0): BLUES[7]}
    assert list(drawn(body, Decal((0, 0, 12), dots)).values()).count(BLUES[7]) == 1
    assert BLUES[7] not in drawn(body, Decal((0, 0, -12), dots)).values()


def test_the_outline_takes_the_darkest_tone_and_leaves_corners_open():
    line = dict.fromkeys([(0, 1), (2, 1), (1, 0), (1, 2)], BLUES[0])
    assert outlined({(1, 1): BLUES[5]}, PALETTE) == {(1, 1): BLUES[5], **line}
