"""What appears for a moment over the fighters: bursts, and words that float up."""

from typing import NamedTuple

from pygame import Rect

from game.cartas.scenes.fight import effects
from game.cartas.scenes.fight.badges import outlined
from game.engine.host.viewport import Viewport
from game.engine.raster.color import Color
from game.engine.raster.images import faded
from game.engine.ui.compositor import Sprite
from game.engine.ui.text import Style, width_of
from game.engine.ui.tween import ease_out, progress

FLOAT_SECONDS = 0.95


class _Burst(NamedTuple):
    kind: str
    body: Rect
    began: float


class _Floater(NamedTuple):
    lettering: Sprite
    # Of the fighter that it rises from, or of the screen's middle.
    x: float
    began: float


class Popups:
    def __init__(self, viewport: Viewport, shapes: effects.Effects) -> None:
        self._viewport, self._shapes = viewport, shapes
        self._now = 0.0
        self._bursts: list[_Burst] = []
        self._floaters: list[_Floater] = []

    def update(self, now: float) -> None:
        self._now = now
        self._bursts = [each for each in self._bursts if now - each.began < effects.SECONDS]
        self._floaters = [each for each in self._floaters if now - each.began < FLOAT_SECONDS]

    def burst(self, kind: str, body: Rect, delay: float = 0.0) -> None:
        self._bursts.append(_Burst(kind, body, self._now + delay))

    def announce(self, words: str, color: Color) -> None:
        (width, height), style = self._viewport.size, Style(40, color, "Bold")
        self._add_floater(words, style, width / 2, height * 0.24)

    def float_up(self, words: str, color: Color, size: int, x: float, y: float) -> None:
        # Each starts under those that are still rising from the same fighter.
        rising = sum(f.x == x and self._now - f.began < FLOAT_SECONDS / 2 for f in self._floaters)
        y += rising % 3 * 26 * self._viewport.unit
        self._add_floater(words, Style(size, color, "Bold"), x, y)

    def sprites(self, reduced_motion: bool) -> list[Sprite]:
        sprites, unit, now = list[Sprite](), self._viewport.unit, self._now
        for kind, body, began in () if reduced_motion else self._bursts:
            if began <= now:
                sprites += self._shapes.sprites(kind, body, (now - began) / effects.SECONDS)
        for (image, (x, y, width, height), part, blend), _, began in self._floaters:
            share = (now - began) / FLOAT_SECONDS
            rise = 0 if reduced_motion else round(34 * unit * ease_out(share))
            shown = faded(image, 1 - progress(share, 0.8, 1)) if share > 0.8 else image
            sprites.append((shown, (x, y - rise, width, height), part, blend))
        return sprites

    def _add_floater(self, words: str, style: Style, x: float, y: float) -> None:
        unit = self._viewport.unit
        half = width_of(words, style, unit) / 2 + 4 * unit
        middle = max(half, min(x, self._viewport.width - half))
        self._floaters.append(_Floater(outlined(words, style, unit, middle, y), x, self._now))
