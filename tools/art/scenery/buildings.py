"""The parts of buildings in backdrops: floors, walls, windows and fences."""

from math import cos, floor, sin

from game.engine.raster.polygons import Point2
from game.jokenghost.art.catalog import HORIZON
from game.jokenghost.art.palette import NIGHT, STONE, Ramp
from tools.art.scenery.canvas import Canvas, arch, cell_hash, rect
from tools.art.scenery.elements import MIDDLE, SIDE, on_floor


def tiles(
    canvas: Canvas,
    ramp: Ramp,
    other: Ramp | None = None,
    length: float = 1.0,
    is_staggered: bool = True,
) -> None:
    """Flagstones; planks when they are long; a chessboard when there is another ramp."""

    def cell(x: int, y: int) -> tuple[int, int]:
        u, v = on_floor(x, y)
        row = floor(v)
        return floor(u / length + (row % 2 / 2 if is_staggered else 0)), row

    above = [cell(x, HORIZON - 1) for x in range(SIDE + 1)]
    was_joint = False
    for y in range(HORIZON, SIDE):
        cells = [cell(x, y) for x in range(SIDE + 1)]
        is_joint = cells[0][1] != above[0][1]
        for x in range(SIDE):
            column, row = cells[x]
            tone = 2.0 + (cell_hash(column, row) > 0.72) * 0.5 + (was_joint and y > 225) * 0.7
            if other:
                canvas.dot(
                    x, y, other if (column + row) % 2 else ramp, 1 if (column + row) % 2 else 2.7
                )
            else:
                canvas.dot(x, y, ramp, 1 if is_joint or cells[x] != cells[x + 1] else tone)
        above, was_joint = cells, is_joint


def bricks(
    canvas: Canvas, outline: list[Point2], ramp: Ramp, width: int = 22, height: int = 10
) -> None:
    def brick(x: int, y: int) -> float:
        row, v = divmod(y, height)
        column, u = divmod(x + row % 2 * width // 2, width)
        if u == 0 or v == 0:
            return 0.9
        return (
            1.9
            + (v == 1 and u < width * cell_hash(row, column)) * 0.8
            - (cell_hash(column, row) > 0.8) * 0.5
        )

    canvas.fill(outline, ramp, brick)


def window(canvas: Canvas, x: int, bottom: int, half: int, height: int, glass: Ramp) -> None:
    """Leaded, with the light that it throws on the floor."""

    def pane(column: int, row: int) -> float:
        if abs(column - x + 0.5) < 1 or (bottom - row) % 26 < 2:
            return 0
        is_lead = (column + row) % 9 == 0 or (column - row) % 9 == 0
        return (
            3
            if is_lead
            else 4
            + (cell_hash((column + row) // 9, (column - row) // 9) + (bottom - row) / height > 0.9)
        )

    canvas.glow(x, bottom - height / 2, (half * 3.2, height * 0.85), 1.6)
    canvas.fill(arch(x, bottom + 4, half + 4, height + 10), STONE, 3)
    canvas.fill(arch(x, bottom + 1, half + 1, height + 3), STONE, 0)
    canvas.fill(arch(x, bottom, half, height), glass, pane)
    spread = (x - MIDDLE) * 0.6
    for side in (-1, 1):
        corners = (1, 208, 0.1), (half, 208, 0.1), (half * 1.9, 262, 1), (2, 262, 1)
        canvas.lighten([(x + side * u + spread * k, y) for u, y, k in corners], 0.9)


def fence(canvas: Canvas, bottom: int, height: int, gap: int) -> None:
    for x in range(3, SIDE, 7):
        if abs(x - MIDDLE) > gap:
            top = bottom - height + round(3 * cos(x / 9))
            canvas.fill(rect(x, top, 1, bottom - top), NIGHT, 0)
            canvas.fill([(x + 0.5, top - 5), (x + 2.5, top), (x - 1.5, top)], NIGHT, 0)
            for y in (bottom - 4, bottom - height + 8):
                canvas.fill(rect(x - 3, y, 7, 1), NIGHT, 0)


def cobweb(canvas: Canvas, x: int, y: int, size: int) -> None:
    """Hanging right from a corner, or left when its size is negative."""
    rays = [(size * cos(i * 0.39), abs(size) * sin(i * 0.39)) for i in range(5)]
    for i, (u, v) in enumerate(rays):
        canvas.stroke((x, y), (x + u, y + v), (0.45, 0.45), STONE, 4)
        for k in (0.3, 0.55, 0.8) if i else ():
            before = x + rays[i - 1][0] * k, y + rays[i - 1][1] * k
            canvas.stroke(before, (x + u * k, y + v * k), (0.45, 0.45), STONE, 3)
