"""A picture that keeps a ramp and a fractional tone for each pixel, and is dithered last."""

from collections.abc import Callable, Iterator, Sequence
from math import dist, floor, sqrt
from random import Random

from game.engine.raster.camera import Camera
from game.engine.raster.depth_buffer import spans
from game.engine.raster.mesh import Mesh
from game.engine.raster.pixel_art import Pixels, outlined, rasterized
from game.engine.raster.polygons import Point2, circle
from game.jokenghost.art.palette import Ramp
from tools.art.pixels import BAYER, INDEXES, PALETTE, decals_of, moved
from tools.art.posing import NUDGE

Tone = float | Callable[[int, int], float]

# Close together, so that bands are flat with a dithered seam: that reads and compresses better.
_THRESHOLDS = ((0.41, 0.59), (0.59, 0.41))
_LATTICE = [Random(i).random() for i in range(64 * 64)]


def noise(x: float, y: float) -> float:
    """Smooth, from 0 to 1, with features about one unit wide."""
    column, row = floor(x), floor(y)
    u, v = x - column, y - row
    u, v = u * u * (3 - 2 * u), v * v * (3 - 2 * v)
    a, b = cell_hash(column, row), cell_hash(column + 1, row)
    c, d = cell_hash(column, row + 1), cell_hash(column + 1, row + 1)
    return a + (b - a) * u + (c - a) * v + (a - b - c + d) * u * v


def cell_hash(column: int, row: int) -> float:
    """The same number from 0 to 1 for the same cell."""
    return _LATTICE[row % 64 * 64 + column % 64]


def pictured(model: Mesh, elevation: float = 0.2, has_outline: bool = True) -> Pixels:
    """A prop, with the model's origin at pixel (0, 0)."""
    points = Camera(elevation).to_view([v for part in model.parts for v in part.vertices])
    xs, ys, _ = zip(*points, strict=True)
    left, top = floor(min(xs)) - 1, floor(min(ys)) - 1
    size = int(max(xs)) - left + 2, int(max(ys)) - top + 2
    camera = Camera(elevation, 1, (NUDGE - left, NUDGE - top))
    picture = rasterized(model, camera, size, PALETTE, decals_of(model))
    return moved(outlined(picture, PALETTE) if has_outline else picture, left, top)


class Canvas:
    """A pixel without a ramp is transparent."""

    def __init__(self, width: int, height: int, seed: int = 0) -> None:
        self.width, self.height = width, height
        self.chance = Random(seed)
        self.ramps: list[Ramp | None] = [None] * (width * height)
        self.tones = [0.0] * (width * height)

    def scatter(self, count: int, top: int, bottom: int) -> list[tuple[int, int]]:
        """Random places between two rows, the farthest first."""
        pick = self.chance.random
        places = [
            (int(pick() * self.width), top + int(pick() * (bottom - top))) for _ in range(count)
        ]
        return sorted(places, key=lambda place: place[1])

    def fill(self, outline: Sequence[Point2], ramp: Ramp, tone: Tone) -> None:
        for i, x, y in self._inside(outline):
            self.ramps[i] = ramp
            self.tones[i] = tone(x, y) if callable(tone) else tone

    def lighten(self, outline: Sequence[Point2], amount: Tone) -> None:
        for i, x, y in self._inside(outline):
            self.tones[i] += amount(x, y) if callable(amount) else amount

    def dot(self, x: int, y: int, ramp: Ramp, tone: float) -> None:
        if 0 <= x < self.width and 0 <= y < self.height:
            self.ramps[y * self.width + x], self.tones[y * self.width + x] = ramp, tone

    def stroke(self, start: Point2, end: Point2, radii: Point2, ramp: Ramp, tone: Tone) -> None:
        length = dist(start, end) or 1
        nx, ny = (start[1] - end[1]) / length, (end[0] - start[0]) / length
        corners = (start, radii[0]), (end, radii[1]), (end, -radii[1]), (start, -radii[0])
        self.fill([(x + nx * r, y + ny * r) for (x, y), r in corners], ramp, tone)
        if radii[1] > 1.2:
            self.fill(oval(*end, radii[1], radii[1]), ramp, tone)

    def put(
        self, picture: Pixels, x: int, y: int, shift: float = 0, ramp: Ramp | None = None
    ) -> None:
        """`ramp` repaints it in one hue, as distance does."""
        for (dx, dy), color in picture.items():
            own, tone = PALETTE.places[color]
            self.dot(x + dx, y + dy, ramp or tuple(own), tone + shift)

    def glow(
        self, x: float, y: float, radii: Point2, amount: float, tint: Ramp | None = None
    ) -> None:
        """Light that fades outward. Its inner part takes the hue of `tint`."""
        for i, column, row in self._inside(oval(x, y, *radii)):
            near = max(0.0, 1 - sqrt(((column - x) / radii[0]) ** 2 + ((row - y) / radii[1]) ** 2))
            if self.ramps[i] and self.tones[i] < 5:
                self.tones[i] += amount * near**1.5 * min(1.0, 0.35 + self.tones[i] * 0.5)
                if tint and near > 0.3 + BAYER[row % 2][column % 2] / 70:
                    self.ramps[i] = tint

    def indexes(self) -> bytes:
        result = bytearray(len(self.tones))
        for i, (ramp, tone) in enumerate(zip(self.ramps, self.tones, strict=True)):
            if ramp:
                step = floor(tone + _THRESHOLDS[i // self.width % 2][i % self.width % 2])
                result[i] = INDEXES[ramp[0 if step < 0 else 7 if step > 7 else step]]
        return bytes(result)

    def _inside(self, outline: Sequence[Point2]) -> Iterator[tuple[int, int, int]]:
        points = [(x + NUDGE, y + NUDGE, 0.0) for x, y in outline]
        for row, first, after, _, _ in spans(points, self.width, self.height):
            for column in range(first, after):
                yield row * self.width + column, column, row


def rect(left: float, top: float, width: float, height: float) -> list[Point2]:
    return [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]


def oval(x: float, y: float, rx: float, ry: float) -> list[Point2]:
    return [(x + u * rx, y + v * ry) for u, v in circle(1, 48)]


def arch(x: float, bottom: float, half: float, height: float, point: float = 1.5) -> list[Point2]:
    """A doorway. Its top is round when `point` is 1, and gothic when it is more."""
    radius = half * point
    spring = bottom - height + sqrt(radius**2 - (radius - half) ** 2)
    offsets = [half * (1 - (i / 8) ** 2) for i in range(9)]
    side = [(u, spring - sqrt(max(0, radius**2 - (u + radius - half) ** 2))) for u in offsets]
    right = [(half, bottom), *side]
    return [(x + u, y) for u, y in right] + [(x - u, y) for u, y in reversed(right)]
