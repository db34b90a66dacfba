"""The parts of outdoor backdrops: sky, moon, hills, trees, mist and grass."""

from math import cos, hypot, sin

from game.engine.raster.polygons import Point2
from game.jokenghost.art.catalog import HORIZON
from game.jokenghost.art.palette import Ramp
from tools.art.pixels import stamp
from tools.art.scenery.canvas import Canvas, cell_hash, noise, oval, rect
from tools.art.scenery.elements import ABOVE, BELOW, MIDDLE, SIDE, on_floor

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


def bats(canvas: Canvas, *places: tuple[int, int]) -> None:
    for x, y in places:
        canvas.put(_BAT, x, y)
