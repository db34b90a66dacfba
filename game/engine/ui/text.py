"""Lines of text in Source Sans Pro."""

from collections.abc import Iterator
from functools import lru_cache
from importlib.util import find_spec
from typing import Literal, NamedTuple

import pygame
from pygame import Font, Surface
from pygame.transform import smoothscale

from game.engine.raster.color import WHITE, Color
from game.engine.raster.images import (
    ADD,
    OVER,
    blurred,
    opaque_surface,
    tinted,
    transparent_surface,
    with_alpha,
)
from game.engine.ui.compositor import Sprite, sprite

FONT_PACKAGE = "font_source_sans_pro"
# Capitals are 0.66 of the size, so at this one they are just over 9 CSS pixels high.
LEAST_SIZE = 14
Weight = Literal["Regular", "Semibold", "Bold"]


class Style(NamedTuple):
    """`size` and `tracking`, the extra space after each letter, are in units of layout.

    `squeeze` is the share of its usual width that the text takes.
    """

    size: float
    color: Color
    weight: Weight = "Regular"
    tracking: float = 0.0
    glow: Color | None = None
    squeeze: float = 1.0

    def line_height(self, unit: float) -> int:
        return round(self.size * 1.32 * unit)


def font_file(weight: Weight) -> str:
    spec = find_spec(FONT_PACKAGE)
    if spec is None or not spec.submodule_search_locations:
        raise ModuleNotFoundError("the package font-source-sans-pro is not installed")
    return f"{next(iter(spec.submodule_search_locations))}/files/SourceSansPro-{weight}.ttf"


def drawable(text: str) -> str:
    """The text with "?" for each letter that the font lacks, which would be drawn as a box."""
    return text if text.isascii() else "".join(map(_drawable_letter, text))


def width_of(text: str, style: Style, unit: float) -> int:
    text = drawable(text)
    font = _font(style.weight, round(style.size * unit))
    if not style.tracking:
        return round(font.size(text)[0] * style.squeeze)
    return round(_letter_offsets(text, font, style.tracking * unit)[-1] * style.squeeze)


def wrapped(text: str, style: Style, unit: float, width: int) -> list[str]:
    """As few lines as fit, of about even length."""
    lines = _greedy_lines(text, style, unit, width)
    for share in (0.95, 0.9, 0.85, 0.8) if len(lines) > 1 else ():
        narrower = _greedy_lines(text, style, unit, round(width * share))
        if len(narrower) == len(lines):
            lines = narrower
    return lines


def tighter(style: Style) -> Iterator[Style]:
    """The style, and then ever smaller and narrower ones, none of them too small to read."""
    size = style.size
    yield style
    while size > LEAST_SIZE:
        size = max(LEAST_SIZE, round(size * 0.88))
        yield style._replace(size=size, tracking=style.tracking * size / style.size / 2)
    for squeeze in (0.9, 0.8, 0.72):
        yield style._replace(size=size, tracking=0.0, squeeze=squeeze)


def fitted_line(text: str, style: Style, unit: float, width: float) -> Style:
    """The first of `tighter` in which the text fits one line, or else the last."""
    for tight in tighter(style):
        if width_of(text, tight, unit) <= width:
            break
    return tight


def fitted(
    text: str, style: Style, unit: float, size: tuple[int, int]
) -> tuple[Style, list[str], float]:
    """The style, lines and step between them in which the text fits a box, if any does."""
    width, height = size
    for tight in tighter(style):
        lines = wrapped(text, tight, unit, width)
        is_narrow = all(width_of(words, tight, unit) <= width for words in lines)
        if is_narrow and (len(lines) < 2 or len(lines) * tight.size * 1.08 * unit <= height):
            break
    step = max(tight.size * 1.08 * unit, min(tight.line_height(unit), height / max(1, len(lines))))
    return tight, lines, step


def line(text: str, style: Style, unit: float, left: int, middle: float) -> tuple[Sprite, ...]:
    """One line, with its capitals centred on the row `middle`."""
    image = _rendered(drawable(text), style, unit)
    size = round(style.size * unit)
    top = round(middle + size * 0.33) - _font(style.weight, size).get_ascent()
    letters = sprite(image, left, top)
    if style.glow is None:
        return (letters,)
    margin = size // 2
    return sprite(_halo(image, style.glow, margin), left - margin, top - margin, ADD), letters


def _greedy_lines(text: str, style: Style, unit: float, width: int) -> list[str]:
    if text.strip() and "\n" not in text and width_of(text, style, unit) <= width:
        return [text]
    lines: list[str] = []
    for word in text.split():
        if lines and width_of(f"{lines[-1]} {word}", style, unit) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


# WebAssembly never gives memory back, so every cache here is bounded.
@lru_cache(maxsize=24)
def _font(weight: Weight, pixels: int) -> Font:
    return Font(font_file(weight), max(1, pixels))


@lru_cache(maxsize=512)
def _drawable_letter(letter: str) -> str:
    # SDL doesn't tell which glyphs a font has, so compare with one that no font has.
    return "?" if _pixels(letter) == _pixels("\uffff") else letter


def _pixels(letter: str) -> bytes:
    # After a full stop, since a text with no width can't be rendered.
    return pygame.image.tobytes(_font("Regular", 16).render(f".{letter}", True, WHITE), "RGBA")


def _letter_offsets(text: str, font: Font, tracking: float) -> list[int]:
    """Where each letter starts, and then where the last one ends."""
    stops, pen = [], 0.0
    for letter in text:
        stops.append(round(pen))
        pen += font.size(letter)[0] + tracking
    return [*stops, max(0, round(pen - tracking))]


@lru_cache(maxsize=48)
def _rendered(text: str, style: Style, unit: float) -> Surface:
    image = _letters(text, style, unit)
    if style.squeeze == 1:
        return image
    return smoothscale(image, (max(1, round(image.width * style.squeeze)), image.height))


def _letters(text: str, style: Style, unit: float) -> Surface:
    font = _font(style.weight, round(style.size * unit))
    if not style.tracking:
        return with_alpha(font.render(text, True, style.color))
    stops = _letter_offsets(text, font, style.tracking * unit)
    image = transparent_surface((stops[-1] + 2, font.get_height()), style.color)
    for letter, x in zip(text, stops, strict=False):
        glyph = font.render(letter, True, style.color)
        image.blit(glyph, (x, 0), special_flags=pygame.BLEND_RGBA_MAX)
    return image


def _halo(image: Surface, color: Color, margin: int) -> Surface:
    padded = opaque_surface((image.width + 2 * margin, image.height + 2 * margin))
    padded.blit(image, (margin, margin), special_flags=OVER)
    halo = blurred(padded, margin * 0.5)
    return halo if color == WHITE else tinted(halo, color)
