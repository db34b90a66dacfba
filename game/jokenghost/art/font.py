"""The pixel font. Widths are in screen pixels, and a line is `FONT_HEIGHT * scale` tall."""

import json
from functools import cache, lru_cache

from pygame import Rect, Surface

from game.engine.raster.color import Color
from game.engine.raster.images import clear
from game.jokenghost.art.cache import Frames, SurfaceCache
from game.jokenghost.art.catalog import FONT_HEIGHT
from game.jokenghost.art.sheets import art_folder, enlarged, recolored, sheet

_AROUND = tuple((x, y) for x in range(3) for y in range(3) if (x, y) != (1, 1))
_cache = SurfaceCache(5 << 20)


def covers(text: str) -> bool:
    """Whether every character has a glyph. One that has none is drawn as a question mark."""
    return set(text) - {"\n"} <= _glyphs().keys()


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
        image = clear((width(text) + margin, FONT_HEIGHT + margin))
        image.fblits([(lines[ink], (x, y)) for ink, x, y in layers if ink])
        return (enlarged(image, scale),)

    return _cache.made((text, color, scale, shadow, outline), make)[0]


def _line(text: str, color: Color) -> Surface:
    line, strip = clear((width(text), FONT_HEIGHT)), _strip(color)
    x = 0
    for character in text:
        area = _glyph(character)
        line.blit(strip, (x, 0), area)
        x += area.width + 1
    return line


@lru_cache(maxsize=32)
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
