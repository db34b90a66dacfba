"""The village house and its yard. The house faces the viewer until it is turned."""

from math import atan2, hypot, pi
from random import Random

from game.clearing.world import HOUSE_TURN, INK_WIDTH
from game.engine.raster.color import BLACK, dimmed, rgb
from game.engine.raster.mesh import Mesh, Point3, joined
from game.engine.raster.polygons import circle, rectangle
from game.engine.raster.solids import box, lathe, plate, prism

PLASTER = rgb(0xE9D2B4)
TIMBER = rgb(0x6A4238)
MASONRY = rgb(0x7A84AA)
TILE = rgb(0xD8606A)
CANDLE = rgb(0xFFD272)

HALF, EAVE, RIDGE = 1.35, 1.85, 2.95
# The centre of each window, before the house is turned.
WINDOWS: tuple[Point3, ...] = ((0.62, 1.12, HALF), (0.0, 2.25, HALF), (-HALF, 1.08, 0.1))
CHIMNEY_TOP: Point3 = (0.62, 3.5, -0.5)
LANTERN_LIGHT: Point3 = (-0.42, 1.42, 0.0)


def house() -> Mesh:
    outline = [(-HALF, 0.28), (HALF, 0.28), (HALF, EAVE), (0, RIDGE), (-HALF, EAVE)]
    footing = box(2 * HALF + 0.2, 0.28, 2 * HALF + 0.2, MASONRY).moved(0, 0.14, 0)
    step = box(1.0, 0.14, 0.45, MASONRY).moved(-0.55, 0.07, HALF + 0.33)
    # Its foot is cut to the slope of the tiles.
    stack = [(0.39, 2.94), (0.85, 2.57), (0.85, 3.43), (0.39, 3.43)]
    chimney = prism(stack, 0.46, MASONRY).moved(0, 0, -0.5)
    chimney += box(0.58, 0.12, 0.58, dimmed(MASONRY, 1.15)).moved(0.62, 3.49, -0.5)
    walls = (footing + step + prism(outline, 2 * HALF, PLASTER)).inked(INK_WIDTH)
    front = _front().moved(0, 0, HALF)
    side = _side().moved(0, 0, HALF).turned(-pi / 2)
    ridge = box(0.24, 0.14, 2 * HALF + 0.6, dimmed(TILE, 0.7)).moved(0, RIDGE + 0.3, 0)
    roof = (_roof_slope(-1) + chimney + _roof_slope(1) + ridge).inked(INK_WIDTH * 0.7)
    return (walls + front + side + roof).layered().turned(HOUSE_TURN)


def lantern() -> Mesh:
    x, y, z = LANTERN_LIGHT
    post = box(0.12, 1.9, 0.12, TIMBER).moved(0, 0.95, 0)
    arm = box(0.52, 0.08, 0.08, TIMBER).moved(-0.32, 1.8, 0)
    glass = lathe([(0.1, -0.16), (0.15, 0.14)], 4, BLACK).glowing(CANDLE)
    hood = lathe([(0.21, 0.14), (0, 0.33)], 4, TIMBER)
    return ((glass + hood).moved(x, y, z) + arm + post).inked(INK_WIDTH * 0.7).layered()


def fence() -> Mesh:
    rails = joined(box(2.5, 0.1, 0.05, TIMBER).moved(0, y, -0.06) for y in (0.25, 0.58))
    picket = [(-0.08, 0.0), (0.08, 0.0), (0.08, 0.74), (0.0, 0.88), (-0.08, 0.74)]
    posts = joined(
        prism(picket, 0.06, dimmed(TIMBER, 1.6)).moved(0.45 * i - 1.125, 0, 0) for i in range(6)
    )
    return (rails + posts).inked(INK_WIDTH * 0.6).layered().turned(0.2)


def _front() -> Mesh:
    arch = [(x, 1.2 + y) for x, y in circle(0.36, 12)[:7]]
    door = [(-0.36, 0.28), (0.36, 0.28), *arch]
    boards = plate([(x * 0.8, 0.28 + (y - 0.28) * 0.945) for x, y in door], rgb(0xC27A44))
    seams = joined(_beam(x, 0.86, 0.02, 1.16) for x in (-0.1, 0.1))
    knob = plate(circle(0.04, 6), BLACK).glowing(CANDLE).moved(0.19, 0.85, 0)
    entrance = (plate(door, TIMBER) + boards + seams + knob).moved(-0.55, 0, 0)
    (x, y, _), (_, attic, _) = WINDOWS[:2]
    return _frame() + entrance + _window(0.78).moved(x, y, 0) + _window(0.46).moved(0, attic, 0)


def _side() -> Mesh:
    _, y, z = WINDOWS[2]
    return _frame() + _window(0.74).moved(z, y, 0)


def _frame() -> Mesh:
    posts = joined(
        _beam(x, (EAVE + 0.28) / 2, 0.16, EAVE - 0.28) for x in (0.08 - HALF, HALF - 0.08)
    )
    return posts + _beam(0, EAVE - 0.07, 2 * HALF, 0.14)


def _beam(x: float, y: float, width: float, height: float) -> Mesh:
    return plate(rectangle(width, height), TIMBER).moved(x, y, 0)


def _window(size: float) -> Mesh:
    pane = plate(rectangle(size * 0.36, size * 0.36), BLACK)
    panes = joined(
        pane.glowing(CANDLE if y < 0 else rgb(0xFFE9A8)).moved(x * size, y * size, 0)
        for x in (-0.215, 0.215)
        for y in (-0.215, 0.215)
    )
    return _beam(0, 0, size, size) + panes


def _roof_slope(side: int) -> Mesh:
    """A board under rows of tiles, on the left (1) or the right (-1)."""
    chance = Random(5)
    length, depth = hypot(HALF, RIDGE - EAVE) + 0.42, 2 * HALF + 0.5
    slope = box(length, 0.12, depth, dimmed(TIMBER, 1.2)).moved(-length / 2, 0.06, 0)
    rows, columns = 4, 6
    for row in range(rows):
        x = -length + (row + 0.5) * length / rows
        for column in range(columns)[::side]:
            color = dimmed(TILE, chance.uniform(0.86, 1.08))
            tile = box(length / rows, 0.07, depth / columns, color).rolled(-0.08)
            slope += tile.moved(x, 0.18, (column + 0.5) * depth / columns - depth / 2)
    return slope.rolled(atan2(RIDGE - EAVE, HALF)).moved(0, RIDGE, 0).turned(0 if side > 0 else pi)
