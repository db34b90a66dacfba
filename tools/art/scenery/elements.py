"""What every backdrop uses: its measures, the floor's perspective, props and light."""

from math import hypot

from game.engine.raster.pixel_art import Pixels
from game.engine.raster.polygons import Point2
from game.jokenghost.art.catalog import BACKDROP_SIZE, HORIZON
from game.jokenghost.art.palette import Ramp
from tools.art.pixels import stamp
from tools.art.scenery.canvas import Canvas, oval, rect

SIDE = BACKDROP_SIZE
MIDDLE = SIDE // 2
ABOVE = rect(0, 0, SIDE, HORIZON)
BELOW = rect(0, HORIZON, SIDE, SIDE - HORIZON)
SKULL = stamp(".iiiii. iiiiiiI i##i##I i##i##I .ii#iI. .iIiII.")


def on_floor(x: int, y: int) -> Point2:
    """Across and away, in tiles, under a vanishing point 60 rows above the horizon."""
    below = y - HORIZON + 60
    return (x - MIDDLE + 0.5) * 3.2 / below, 1100 / below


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


def vignette(canvas: Canvas, amount: float = 1.3) -> None:
    def dusk(x: int, y: int) -> float:
        return -amount * max(0.0, hypot(x - MIDDLE, y - HORIZON) - 120) / 150

    canvas.lighten(rect(0, 0, SIDE, SIDE), dusk)
