"""The bevelled plates under panels and buttons."""

from functools import lru_cache
from typing import NamedTuple

from pygame import Surface

from game.engine.raster.color import Color, mixed
from game.engine.raster.images import OVER, blank, clear
from game.engine.ui.compositor import Box, Sprite
from game.jokenghost.art.cache import Frames, SurfaceCache
from game.jokenghost.art.palette import (
    BLOOD,
    BONE,
    EMBER,
    GOLD,
    INK,
    MOSS,
    NIGHT,
    STONE,
    TEAL,
    VIOLET,
    WHITE,
)
from game.jokenghost.art.sheets import enlarged

_CAP = 4
_BAND = 16
_TALLEST_WHOLE = 40
_cache = SurfaceCache(7 << 20)


class Tone(NamedTuple):
    """`light` lines the top of the face, and `shade` its foot."""

    rim: Color
    light: Color
    face: Color
    shade: Color

    @property
    def lit(self) -> "Tone":
        return Tone(*(mixed(color, WHITE, share) for color, share in zip(self, _LIT, strict=True)))


_LIT = 0.45, 0.2, 0.12, 0.08

PANEL = Tone(NIGHT[4], NIGHT[2], NIGHT[1], NIGHT[1])
WELL = Tone(NIGHT[2], INK, INK, INK)
GILDED = Tone(GOLD[5], VIOLET[2], NIGHT[1], NIGHT[1])
PAPER = Tone(BONE[7], BONE[7], BONE[7], BONE[5])
BUTTON = Tone(NIGHT[5], NIGHT[4], NIGHT[3], NIGHT[2])
OFFER = Tone(NIGHT[4], NIGHT[3], NIGHT[2], NIGHT[1])
PRIMARY = Tone(GOLD[6], EMBER[5], EMBER[3], EMBER[2])
CHOSEN = Tone(GOLD[6], VIOLET[4], VIOLET[3], VIOLET[2])
PERIL = Tone(BLOOD[5], BLOOD[4], BLOOD[3], BLOOD[2])
GOOD = Tone(MOSS[5], MOSS[4], MOSS[3], MOSS[2])
OFF = Tone(STONE[3], STONE[2], STONE[1], STONE[1])
ALARM = Tone(GOLD[6], BLOOD[6], BLOOD[5], BLOOD[4])
EMPHASES = {"plain": BUTTON, "primary": PRIMARY, "good": GOOD, "danger": PERIL}
# By sign, in the colours of the move that shares it.
SIGN_TONES = (
    Tone(VIOLET[5], VIOLET[3], VIOLET[2], VIOLET[1]),
    Tone(TEAL[5], TEAL[3], TEAL[2], TEAL[1]),
    Tone(BLOOD[5], BLOOD[3], BLOOD[2], BLOOD[1]),
)


def plate_sprites(box: Box, tone: Tone, dot: int) -> list[Sprite]:
    """`box` is in dots. A tall plate repeats one band, so that no large image is ever made."""
    x, y, width, height = box
    width, height = max(width, 2 * _CAP), max(height, 2 * _CAP)
    left, top, wide = x * dot, y * dot, width * dot
    if height <= _TALLEST_WHOLE:
        return [(_image(width, height, tone, dot), (left, top, wide, height * dot), None, OVER)]
    image = _image(width, _BAND + 2 * _CAP, tone, dot)
    strips = [(0, 0, _CAP), (height - _CAP, _CAP + _BAND, _CAP)]
    strips += [(y, _CAP, min(_BAND, height - _CAP - y)) for y in range(_CAP, height - _CAP, _BAND)]
    return [
        (image, (left, top + y * dot, wide, rows * dot), (0, row * dot, wide, rows * dot), OVER)
        for y, row, rows in strips
    ]


def fill_sprite(box: Box, color: Color) -> Sprite:
    """A flat rectangle, in pixels. Any size is a part of a few shared images."""
    _, _, width, height = box
    image = _flat(color, 1 << width.bit_length(), 1 << height.bit_length())
    return image, box, (0, 0, width, height), 0


@lru_cache(maxsize=96)
def _flat(color: Color, width: int, height: int) -> Surface:
    return blank((width, height), color)


def _image(width: int, height: int, tone: Tone, dot: int) -> Surface:
    def make() -> Frames:
        image = clear((width, height))
        for color, inset, notch in ((INK, 0, 2), (tone.rim, 1, 1)):
            across, down = width - 2 * inset, height - 2 * inset
            for step in range(notch + 1):
                rest = notch - step
                image.fill(color, (inset + step, inset + rest, across - 2 * step, down - 2 * rest))
        image.fill(tone.face, (2, 3, width - 4, height - 6))
        image.fill(tone.light, (3, 2, width - 6, 1))
        image.fill(tone.shade, (2, height - 4, width - 4, 1))
        image.fill(tone.shade, (3, height - 3, width - 6, 1))
        return (enlarged(image, dot),)

    return _cache.made((width, height, tone, dot), make)[0]
