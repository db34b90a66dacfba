"""The pixel font. Widths are in screen pixels, and a line is `FONT_HEIGHT * scale` tall."""

import json
from functools import cache
from math import ceil

from pygame import Rect, Surface

from game.engine.host.picture_caches import picture_cache, registered
from game.engine.raster.color import WHITE, Color
from game.engine.raster.images import tinted, transparent_surface
from game.jokenghost.art.cache import Frames, SurfaceCache
from game.jokenghost.art.catalog import FONT_HEIGHT
from game.jokenghost.art.glyph_scaling import pen_for, restroked
from game.jokenghost.art.sheets import art_folder, enlarged, recolored, sheet

_AROUND = tuple((x, y) for x in range(3) for y in range(3) if (x, y) != (1, 1))
_cache = registered(SurfaceCache(5 << 20))


def width(text: str, scale: int = 1) -> int:
    """Of one line, without its shadow or outline."""
    return max(0, sum(_glyph(character).width + 1 for character in text) - 1) * scale


def wrap(text: str, max_width: int, scale: int = 1) -> list[str]:
    """Breaks at spaces and newlines, and inside a word only when it can't fit a line alone."""
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            longer = f"{line} {word}" if line else word
            if width(longer, scale) <= max_width:
                line = longer
                continue
            if line:
                lines.append(line)
            line = ""
            for character in word:
                if line and width(line + character, scale) > max_width:
                    lines.append(line)
                    line = ""
                line += character
        lines.append(line)
    return lines


def render(
    text: str,
    color: Color,
    scale: int = 1,
    shadow: Color | None = None,
    outline: Color | None = None,
) -> Surface:
    """One line, shared with other callers.

    An outline adds a font pixel on every side, and a shadow one to the right and one below.
    """

    def make() -> Frames:
        body = _AROUND if outline else ((0, 0),)
        layers = [(shadow, x + 1, y + 1) for x, y in body]
        layers += [(outline, x, y) for x, y in _AROUND]
        layers.append((color, 1, 1) if outline else (color, 0, 0))
        margin = 2 * bool(outline) + bool(shadow)
        lines = {ink: _line(text, ink) for ink in (color, shadow, outline) if ink}
        image = transparent_surface((width(text) + margin, FONT_HEIGHT + margin))
        image.fblits([(lines[ink], (x, y)) for ink, x, y in layers if ink])
        return (enlarged(image, scale),)

    return _cache.made((text, color, scale, shadow, outline), make)[0]


def render_between_scales(
    text: str,
    color: Color,
    across: float,
    down: float,
    shadow: Color | None = None,
    outline: Color | None = None,
) -> Surface:
    """As `render`, for scales that aren't whole. The rim is `pen_for(down)` pixels thick."""

    def make() -> Frames:
        rim, letters = pen_for(down), _restroked_line(text, max(1.0, across), down)
        body = _AROUND if outline else ((0, 0),)
        layers = [(shadow, x + 1, y + 1) for x, y in body] + [(outline, x, y) for x, y in _AROUND]
        layers.append((color, 1, 1) if outline else (color, 0, 0))
        margin = rim * (2 * bool(outline) + bool(shadow))
        lines = {ink: tinted(letters, ink) for ink in (color, shadow, outline) if ink}
        image = transparent_surface((letters.width + margin, letters.height + margin))
        image.fblits([(lines[ink], (x * rim, y * rim)) for ink, x, y in layers if ink])
        return (image,)

    return _cache.made((text, color, across, down, shadow, outline), make)[0]


def _restroked_line(text: str, across: float, down: float) -> Surface:
    line = transparent_surface(
        (ceil((width(text) + 1) * across), ceil(FONT_HEIGHT * down) + 1), WHITE
    )
    x = 0
    for character in text:
        glyph, columns = _restroked(character, across, down), _glyph(character).width
        # Each glyph is centred in its cell, which evens out the gaps.
        line.blit(glyph, (max(0, round((x + columns / 2) * across - glyph.width / 2)), 0))
        x += columns + 1
    return line


@picture_cache(768)
def _restroked(character: str, across: float, down: float) -> Surface:
    return restroked(_strip(WHITE).subsurface(_glyph(character)), across, down)


def _line(text: str, color: Color) -> Surface:
    line, strip = transparent_surface((width(text), FONT_HEIGHT)), _strip(color)
    x = 0
    for character in text:
        area = _glyph(character)
        line.blit(strip, (x, 0), area)
        x += area.width + 1
    return line


@picture_cache(32)
def _strip(color: Color) -> Surface:
    return recolored(sheet("font"), "classico", color)


def _glyph(character: str) -> Rect:
    glyphs = _glyphs()
    return glyphs[character if character in glyphs else "?"]


@cache
def _glyphs() -> dict[str, Rect]:
    widths: dict[str, int] = json.loads((art_folder() / "font.json").read_bytes())
    glyphs = {}
    x = 0
    for character, columns in widths.items():
        glyphs[character] = Rect(x, 0, columns, FONT_HEIGHT)
        x += columns
    return glyphs
