"""The game's name as a logo: the pixel font made bold, banded and given depth."""

from pygame import Surface

from game.engine.host.picture_caches import picture_cache
from game.engine.raster.color import Color
from game.engine.raster.images import OVER, transparent_surface
from game.jokenghost.art import font
from game.jokenghost.art.catalog import FONT_HEIGHT
from game.jokenghost.art.palette import EMBER, GOLD, INK, TEAL, VIOLET, WHITE
from game.jokenghost.art.sheets import enlarged

# Each word's colours, from the top of its capitals down.
_WORDS = (
    ("Joken", (GOLD[7], GOLD[6], GOLD[6], EMBER[6], EMBER[5])),
    ("Ghost", (WHITE, TEAL[7], TEAL[6], TEAL[6], TEAL[5])),
)
NAME = "".join(word for word, _ in _WORDS)
_CAPITALS_TOP, _CAPITALS_HEIGHT = 3, 7
_RIM = 2


@picture_cache(1)
def logo(size: int, dot: int) -> Surface:
    """`size` is the dots in one pixel of the font."""
    weight = size // 2
    solid = _bold(NAME, INK, size, weight)
    image = transparent_surface((solid.width + 2 * _RIM, solid.height + 2 * _RIM))
    for x in range(2 * _RIM + 1):
        for y in (0, _RIM, 2 * _RIM, 2 * _RIM + size):
            image.blit(solid, (x, y), special_flags=OVER)
    side = _bold(NAME, VIOLET[3], size, weight)
    for depth in range(1, size + 1):
        image.blit(side, (_RIM, _RIM + depth), special_flags=OVER)
    x = _RIM
    for word, colors in _WORDS:
        for band, color in enumerate(colors):
            top = _CAPITALS_TOP * size + band * (_CAPITALS_HEIGHT * size + weight) // len(colors)
            letters = _bold(word, color, size, weight)
            image.blit(letters, (x, _RIM + top), (0, top, *letters.size), OVER)
        x += (font.width(word) + 1) * size + weight * len(word)
    return enlarged(image, dot)


def logo_width(size: int) -> int:
    return font.width(NAME, size) + size // 2 * len(NAME) + 2 * _RIM


def _bold(text: str, color: Color, size: int, weight: int) -> Surface:
    image = transparent_surface(
        (font.width(text, size) + weight * len(text), FONT_HEIGHT * size + weight)
    )
    x = 0
    for letter in text:
        glyph = font.render(letter, color, size)
        image.fblits([(glyph, (x + dx, dy)) for dx in (0, weight) for dy in (0, weight)])
        x += glyph.width + size + weight
    return image
