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
    words: str
    style: Style
    x: float
    y: float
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
        self._floaters.append(_Floater(words, style, width / 2, height * 0.24, self._now))

    def float_up(self, words: str, color: Color, size: int, x: float, y: float) -> None:
        # Each starts under those that are still rising from the same fighter.
        rising = sum(f.x == x and self._now - f.began < FLOAT_SECONDS / 2 for f in self._floaters)
        y += rising % 3 * 26 * self._viewport.unit
        self._floaters.append(_Floater(words, Style(size, color, "Bold"), x, y, self._now))

    def sprites(self, reduced_motion: bool) -> list[Sprite]:
        sprites, unit, now = list[Sprite](), self._viewport.unit, self._now
        for kind, body, began in () if reduced_motion else self._bursts:
            if began <= now:
                sprites += self._shapes.sprites(kind, body, (now - began) / effects.SECONDS)
        for words, style, x, y, began in self._floaters:
            share = (now - began) / FLOAT_SECONDS
            rise = 0 if reduced_motion else 34 * unit * ease_out(share)
            half = width_of(words, style, unit) / 2 + 4 * unit
            middle = max(half, min(x, self._viewport.width - half))
            lettering = outlined(words, style, unit, middle, y - rise)
            if (opacity := 1 - progress(share, 0.8, 1)) < 1:
                lettering = faded(lettering[0], opacity), *lettering[1:]
            sprites.append(lettering)
        return sprites
