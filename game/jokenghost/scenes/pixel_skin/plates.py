"""The bevelled plates under panels and buttons."""

from typing import NamedTuple

from pygame import Rect, Surface

from game.engine.host.picture_caches import picture_cache, registered
from game.engine.raster.color import Color, mixed
from game.engine.raster.images import OVER, opaque_surface, transparent_surface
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
from game.jokenghost.scenes.pixel_skin.grid import Dot, in_pixels, whole_scale

_CAP = 4
_BAND = 16
_TALLEST_WHOLE = 40
_cache = registered(SurfaceCache(7 << 20))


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


def plate_sprites(box: Box, tone: Tone, dot: Dot) -> list[Sprite]:
    """`box` is in dots. A tall plate repeats one band, so that no large image is ever made."""
    left, top, width, height = in_pixels(box, dot)
    line = whole_scale(dot)
    cap, band = _CAP * line, _BAND * line
    width, height = max(width, 2 * cap), max(height, 2 * cap)
    if height <= _TALLEST_WHOLE * dot:
        return [(_image(width, height, tone, line), (left, top, width, height), None, OVER)]
    image = _image(width, band + 2 * cap, tone, line)
    strips = [(0, 0, cap), (height - cap, cap + band, cap)]
    strips += [(y, cap, min(band, height - cap - y)) for y in range(cap, height - cap, band)]
    return [
        (image, (left, top + y, width, rows), (0, row, width, rows), OVER)
        for y, row, rows in strips
    ]


def fill_sprite(box: Box, color: Color) -> Sprite:
    """A flat rectangle, in pixels. Any size is a part of a few shared images."""
    _, _, width, height = box
    image = _flat(color, 1 << width.bit_length(), 1 << height.bit_length())
    return image, box, (0, 0, width, height), 0


@picture_cache(96)
def _flat(color: Color, width: int, height: int) -> Surface:
    return opaque_surface((width, height), color)


def _image(width: int, height: int, tone: Tone, line: int) -> Surface:
    """A plate's image. Sizes are in pixels, and `line` is the thickness of its border's lines."""

    def make() -> Frames:
        image = transparent_surface((width, height))

        def inside(across: int, down: int) -> Rect:
            return image.get_rect().inflate(-2 * across * line, -2 * down * line)

        for color, inset, notch in ((INK, 0, 2), (tone.rim, 1, 1)):
            for step in range(notch + 1):
                image.fill(color, inside(inset + step, inset + notch - step))
        face, edge = inside(2, 3), inside(3, 2)
        image.fill(tone.face, face)
        image.fill(tone.light, (edge.x, edge.y, edge.w, line))
        image.fill(tone.shade, (face.x, face.bottom - line, face.w, line))
        image.fill(tone.shade, (edge.x, edge.bottom - line, edge.w, line))
        return (image,)

    return _cache.made((width, height, tone, line), make)[0]
