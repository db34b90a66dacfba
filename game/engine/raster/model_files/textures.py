"""Pictures that a model names. A face takes one colour from them, at its middle."""

import struct
from collections.abc import Callable, Hashable
from io import BytesIO
from pathlib import Path

import pygame
from pygame import Surface

from game.engine.raster.color import Color
from game.engine.raster.model_files.errors import MAX_TEXTURE_PIXELS, MAX_TEXTURE_SIDE

Rgba = tuple[float, float, float, float]
"""From 0 to 1, in linear light, where colours may be multiplied."""

OPAQUE_WHITE: Rgba = (1.0, 1.0, 1.0, 1.0)
REPEAT, CLAMP, MIRROR = 10497, 33071, 33648
_PAGE_FILE = Path("/tmp/picture.png")
_JPEG_MARK = b"\xff\xd8"
_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}


class ImageError(ValueError):
    """Its message is the cause alone. The caller adds the file and the place."""


def to_linear(level: float) -> float:
    level = min(1.0, max(0.0, level))
    return level / 12.92 if level <= 0.04045 else float(((level + 0.055) / 1.055) ** 2.4)


def to_color(red: float, green: float, blue: float) -> Color:
    return _to_byte(red), _to_byte(green), _to_byte(blue)


def multiplied(a: Rgba, b: Rgba) -> Rgba:
    return a[0] * b[0], a[1] * b[1], a[2] * b[2], a[3] * b[3]


def decoded(data: bytes, max_side: int, takes_jpeg: bool) -> Surface:
    """A PNG or JPEG picture. One that is too large is refused before it takes any memory."""
    width, height = image_size(data)
    if data.startswith(_JPEG_MARK) and not takes_jpeg:
        raise ImageError("a JPEG picture, which the game cannot read in a browser; save it as PNG")
    if max(width, height) > max_side:
        raise ImageError(f"{width}×{height} pixels, where the limit is {max_side}×{max_side}")
    try:
        return _loaded(data)
    except pygame.error as error:
        raise ImageError(f"the picture is damaged ({error})") from error


def image_size(data: bytes) -> tuple[int, int]:
    if data.startswith(b"\x89PNG\r\n\x1a\n") and len(data) >= 24:
        width, height = struct.unpack_from(">II", data, 16)
        return width, height
    at = 2
    while data.startswith(_JPEG_MARK) and at + 9 <= len(data) and data[at] == 0xFF:
        if data[at + 1] in _JPEG_FRAMES:
            height, width = struct.unpack_from(">HH", data, at + 5)
            return width, height
        at += 1 if data[at + 1] == 0xFF else 2 + int.from_bytes(data[at + 2 : at + 4], "big")
    raise ImageError("not a PNG or JPEG picture; save it as PNG")


class Textures:
    """Decodes each of a model's pictures once."""

    def __init__(self, takes_jpeg: bool) -> None:
        self._takes_jpeg = takes_jpeg
        self._images: dict[Hashable, Surface] = {}

    def get(self, key: Hashable, read: Callable[[], bytes]) -> Surface:
        if key not in self._images:
            self._images[key] = decoded(read(), MAX_TEXTURE_SIDE, self._takes_jpeg)
            if sum(each.width * each.height for each in self._images.values()) > MAX_TEXTURE_PIXELS:
                raise ImageError(f"the textures together pass {MAX_TEXTURE_PIXELS:,} pixels")
        return self._images[key]


def texel(image: Surface, u: float, v: float, wraps: tuple[int, int] = (REPEAT, REPEAT)) -> Rgba:
    """(0, 0) is the top left corner."""
    at = _wrapped(u, image.width, wraps[0]), _wrapped(v, image.height, wraps[1])
    red, green, blue, alpha = image.get_at(at)
    return _LINEAR[red], _LINEAR[green], _LINEAR[blue], alpha / 255


def _loaded(data: bytes) -> Surface:
    try:
        return pygame.image.load(BytesIO(data))
    except pygame.error:
        raise
    except RuntimeError:
        # In a browser pygame reads only from a path. The page's files are its own, and in memory.
        _PAGE_FILE.write_bytes(data)
        try:
            return pygame.image.load(str(_PAGE_FILE))
        finally:
            _PAGE_FILE.unlink()


def _wrapped(share: float, side: int, wrap: int) -> int:
    if wrap == MIRROR:
        share = 1 - abs(share % 2 - 1)
    elif wrap != CLAMP and share != 1:
        share %= 1
    return min(side - 1, max(0, int(share * side)))


def _to_byte(light: float) -> int:
    if light <= 0.0031308:
        return max(0, round(light * 12.92 * 255))
    return 255 if light >= 1 else round(float(1.055 * light ** (1 / 2.4) - 0.055) * 255)


_LINEAR = [to_linear(level / 255) for level in range(256)]
