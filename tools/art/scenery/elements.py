"""What backdrops share: skies, trees, walls, floors and light."""

from math import cos, floor, hypot, sin

from game.engine.raster.pixel_art import Pixels
from game.engine.raster.polygons import Point2
from game.jokenghost.art.catalog import BACKDROP_SIZE, HORIZON
from game.jokenghost.art.palette import NIGHT, STONE, Ramp
from tools.art.pixels import stamp
from tools.art.scenery.canvas import Canvas, arch, cell_hash, noise, oval, rect

SIDE = BACKDROP_SIZE
MIDDLE = SIDE // 2
ABOVE = rect(0, 0, SIDE, HORIZON)
BELOW = rect(0, HORIZON, SIDE, SIDE - HORIZON)
SKULL = stamp(".iiiii. iiiiiiI i##i##I i##i##I .ii#iI. .iIiII.")
_CRATERS = (-0.4, 0.1, 0.2), (0.25, 0.45, 0.15), (0.38, -0.2, 0.24), (-0.2, -0.55, 0.12)
_BAT = stamp("..##.....##.. .####.#.####. ############# #..#######..# ...#.###.#... ......#......")


def sky(canvas: Canvas, ramp: Ramp, low: float = 3.6) -> None:
    canvas.fill(ABOVE, ramp, lambda _, y: 0.8 + (low - 0.8) * (y / HORIZON) ** 2)
    for i, (x, y) in enumerate(canvas.scatter(110, 0, 165)):
        canvas.dot(x, y, ramp, 4 + i % 3)
        if i % 13 == 0:
            for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                canvas.dot(x + dx, y + dy, ramp, 4)
            canvas.dot(x, y, ramp, 7)


def moon(canvas: Canvas, x: int, y: int, radius: int, ramp: Ramp) -> None:
    def face(column: int, row: int) -> float:
        u, v = (column - x) / radius, (row - y) / radius
        if any(hypot(u - cu, v - cv) < size for cu, cv, size in _CRATERS):
            return (
                6.5 if any(hypot(u - cu - 0.05, v - cv - 0.05) < r for cu, cv, r in _CRATERS) else 6
            )
        return 7 - 3.5 * min(0.3, max(0, hypot(u + 0.2, v + 0.2) - 0.88))

    canvas.glow(x, y, (radius * 2.8, radius * 2.8), 3)
    canvas.fill(oval(x, y, radius, radius), ramp, face)


def cloud(canvas: Canvas, x: int, y: int, length: int, ramp: Ramp, tone: int) -> None:
    """Lit along its upper edge."""
    for lift, shade in ((2, tone + 1), (0, tone)):
        for i in range(-3, 4):
            height = (4.5 - abs(i)) * (1.2 + 1.6 * cell_hash(x + i, y))
            canvas.fill(
                oval(x + i * length / 8, y - lift - height / 2, length / 7, height * 0.7),
                ramp,
                shade,
            )
        canvas.fill(oval(x, y - lift + 1, length * 0.68, 2.5), ramp, shade)


def ridge(canvas: Canvas, top: int, height: int, ramp: Ramp, tone: float, stride: int = 55) -> None:
    crest = [
        (x, top + height * noise(x / stride, top) + 3 * noise(x / 9, top))
        for x in range(0, SIDE + 4, 4)
    ]
    canvas.fill(
        [*crest, (SIDE, HORIZON), (0, HORIZON)],
        ramp,
        lambda _, y: tone + max(0, y - top - height) / 45,
    )


def treeline(canvas: Canvas, height: int, ramp: Ramp, tone: float, gap: int = 0) -> None:
    """Far pines, but for `gap` either side of the middle."""
    for x in range(0, SIDE + 9, 11):
        tall = height * (0.55 + 0.6 * cell_hash(x, height)) * (0.8 + abs(x - MIDDLE) / 400)
        for tier in range(6 if abs(x - MIDDLE) >= gap else 0):
            y, half = HORIZON - tall * (1 - tier / 7), tall * (0.06 + 0.03 * tier)
            canvas.fill(
                [(x, y), (x + half, y + tall * 0.29), (x - half, y + tall * 0.29)], ramp, tone
            )


def dead_tree(
    canvas: Canvas, foot: Point2, height: float, lean: float, ramp: Ramp, tone: int
) -> None:
    strokes: list[tuple[Point2, Point2, Point2]] = []

    def grow(start: Point2, angle: float, length: float, radius: float) -> None:
        for _ in range(3):
            angle += canvas.chance.uniform(-0.5, 0.5) / (1 + radius / 5)
            end = start[0] + sin(angle) * length / 3, start[1] - cos(angle) * length / 3
            strokes.append((start, end, (radius, max(0.5, radius * 0.88))))
            start, radius = end, max(0.5, radius * 0.88)
        if radius > 0.7:
            grow(start, angle + 0.55, length * 0.66, radius * 0.8)
            grow(start, angle - 0.6, length * 0.7, radius * 0.8)

    girth = height / 15
    grow(foot, lean, height * 0.42, girth)
    for side in (-2.2, -0.6, 1, 2.3):
        root = foot[0] + side * girth, foot[1] + girth * (0.9 - abs(side) / 4)
        strokes.append(((foot[0], foot[1] - girth), root, (girth * 0.8, 0.6)))
    for offset, shade in ((1, tone + 2), (0, tone)):
        for (ax, ay), (bx, by), radii in strokes:
            if not offset or radii[0] > 1.2:
                dx = offset if foot[0] < MIDDLE else -offset
                canvas.stroke((ax + dx, ay - offset), (bx + dx, by - offset), radii, ramp, shade)


def mist(canvas: Canvas, row: int, depth: int, amount: float) -> None:
    def thickness(x: int, y: int) -> float:
        return amount * (1 - abs(y - row) / depth) * (0.2 + 1.2 * noise(x / 46, y / 5))

    canvas.lighten(rect(0, row - depth, SIDE, 2 * depth), thickness)


def on_floor(x: int, y: int) -> Point2:
    """Across and away, in tiles, under a vanishing point 60 rows above the horizon."""
    below = y - HORIZON + 60
    return (x - MIDDLE + 0.5) * 3.2 / below, 1100 / below


def meadow(canvas: Canvas, ramp: Ramp, trail: Ramp | None = None) -> None:
    def grass(x: int, y: int) -> float:
        u, v = on_floor(x, y)
        return (
            1.7 + 0.9 * (noise(u * 0.9, v * 1.2) + 0.1 * (x % 3 == 0) > 0.6) - (y - HORIZON) / 330
        )

    canvas.fill(BELOW, ramp, grass)
    if trail:
        rows = range(HORIZON, SIDE + 3, 3)
        edges = [
            [
                (
                    MIDDLE
                    + (y - 190) * (0.22 * sin(900 / (y - 110)) + side * 0.3)
                    + 5 * cell_hash(y, side),
                    y,
                )
                for y in rows
            ]
            for side in (-1, 1)
        ]
        canvas.fill(
            edges[0] + edges[1][::-1],
            trail,
            lambda x, y: 2 + (noise(x / 7, y / 2.5) > 0.8) - (y - HORIZON) / 420,
        )
    for x, y in canvas.scatter(150, HORIZON + 3, SIDE):
        tall = 2 + (y - HORIZON) / 34
        for lean in (-0.6, 0, 0.7) if abs(x - MIDDLE) > (y - 190) * 0.45 else ():
            canvas.stroke((x + lean * 3, y), (x + lean * tall * 1.4, y - tall), (0.7, 0.4), ramp, 3)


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


def stand(
    canvas: Canvas, prop: Pixels, x: int, y: int, shift: float = 0, light: Ramp | None = None
) -> None:
    """Puts a prop on the floor, over its shadow or in the pool of its own light."""
    if light:
        canvas.glow(x, y, (36, 14), 2.2, light)
    else:
        half = max(dx for dx, _ in prop) + 3
        canvas.lighten(oval(x + 2, y + 1, half, half / 4), -1)
    canvas.put(prop, x, y, shift)


def motes(canvas: Canvas, count: int, top: int, bottom: int, ramp: Ramp) -> None:
    for i, (x, y) in enumerate(canvas.scatter(count, top, bottom)):
        if i % 3 == 0:
            canvas.glow(x, y, (5, 5), 2.5)
        canvas.dot(x, y, ramp, 5 + i % 3)


def bats(canvas: Canvas, *places: tuple[int, int]) -> None:
    for x, y in places:
        canvas.put(_BAT, x, y)


def vignette(canvas: Canvas, amount: float = 1.3) -> None:
    def dusk(x: int, y: int) -> float:
        return -amount * max(0.0, hypot(x - MIDDLE, y - HORIZON) - 120) / 150

    canvas.lighten(rect(0, 0, SIDE, SIDE), dusk)
