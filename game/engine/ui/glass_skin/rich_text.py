"""Text of several colours, with icons in it, set a word at a time.

Words are cached, since a browser takes a millisecond to render one and cards repeat them.
"""

from collections.abc import Iterable
from itertools import zip_longest
from typing import NamedTuple

import pygame
from pygame import Rect, Surface
from pygame.transform import smoothscale

from game.engine.host.picture_caches import picture_cache
from game.engine.raster.color import Color
from game.engine.raster.images import OVER, transparent_surface
from game.engine.text import tr
from game.engine.ui import text
from game.engine.ui.compositor import Sprite, centred, sprite
from game.engine.ui.glass_skin.plates import plate, rimmed, stamp
from game.engine.ui.text import Style
from game.engine.ui.widgets import Canvas, Interaction, Painted, Widget

_TIGHTER = (0, 1.0), (1, 1.0), (3, 1.0), (3, 0.9), (3, 0.8), (3, 0.72)
UP, DOWN = "▲", "▼"
"""Drawn as polygons, since the page's font has no arrows."""


class Run(NamedTuple):
    words: str
    style: Style


Paragraph = tuple[Run, ...]


class Block(NamedTuple):
    """Sprites placed from (0, 0), and the room that they take."""

    sprites: list[Sprite]
    width: int
    height: int

    def is_inside(self, height: int) -> bool:
        """Whether it is no taller than that, with no word cut."""
        return self.height <= height and not any(part for _, _, part, _ in self.sprites)

    def at(self, x: int, y: int) -> list[Sprite]:
        return [
            (image, (left + x, top + y, w, h), part, blend)
            for image, (left, top, w, h), part, blend in self.sprites
        ]

    def draw(self, surface: Surface, x: int, y: int) -> None:
        stamp(surface, self.at(x, y))


def flowed(runs: Iterable[Run], unit: float, width: int, is_centred: bool = False) -> Block:
    """One paragraph. A word longer than a line is cut where the line ends."""
    lines: list[list[tuple[Surface, int, int]]] = [[]]
    ends, pen, size = [0], 0, 0.0
    runs = tuple(runs)
    for (words, style), following in zip_longest(runs, runs[1:]):
        size = max(size, style.size)
        # An arrow stays on its number's line, so it must fit there too.
        has_arrow = following is not None and following.words in (UP, DOWN)
        room = width - (
            _word(following.words, following.style, unit)[0].width + 1 if has_arrow else 0
        )
        space = round(style.size * unit * 0.21 * style.squeeze)
        for word in words.split():
            image, rise = _word(word, style, unit)
            if word in (UP, DOWN):
                pen -= space // 2
            elif pen and pen + image.width + has_arrow * space // 2 > room:
                lines.append([])
                ends.append(0)
                pen = 0
            lines[-1].append((image, pen, rise))
            ends[-1] = min(width, pen + image.width)
            pen += image.width + space
    step = round(size * 1.2 * unit)
    sprites: list[Sprite] = []
    for row, (line, end) in enumerate(zip(lines, ends, strict=True)):
        left, middle = (width - end) // 2 if is_centred else 0, row * step + step // 2
        for image, x, rise in line:
            part = (0, 0, width, image.height) if image.width > width else None
            place = left + x, middle + rise, min(width, image.width), image.height
            sprites.append((image, place, part, OVER))
    return Block(sprites, max(ends), len(lines) * step)


def plain(words: str, style: Style, unit: float, width: int, is_centred: bool = False) -> Block:
    return flowed((Run(words, style),), unit, width, is_centred)


def stacked(blocks: Iterable[Block], gap: int) -> Block:
    sprites: list[Sprite] = []
    width = y = 0
    for block in blocks:
        sprites += block.at(0, y)
        width, y = max(width, block.width), y + block.height + gap
    return Block(sprites, width, max(0, y - gap))


def spoken(paragraphs: Iterable[Paragraph]) -> str:
    """The paragraph as plain text, for screen readers."""
    lines = (" ".join(run.words for run in paragraph).rstrip(".") for paragraph in paragraphs)
    return ". ".join(lines).replace(UP, tr("(maior)")).replace(DOWN, tr("(menor)")) + "."


class RichText(NamedTuple):
    """Paragraphs from the top of their box or, where `is_centred`, around its middle."""

    paragraphs: tuple[Paragraph, ...]
    is_centred: bool = False
    gap: float = 4

    def block(self, unit: float, width: int) -> Block:
        blocks = (flowed(runs, unit, width, self.is_centred) for runs in self.paragraphs)
        return stacked(blocks, round(self.gap * unit))

    def fitted(self, unit: float, size: tuple[int, int]) -> Block:
        """Shrinks and then narrows the text until it fits."""
        for shrink, squeeze in _TIGHTER:
            paragraphs = tuple(
                tuple(Run(words, _tightened(style, shrink, squeeze)) for words, style in runs)
                for runs in self.paragraphs
            )
            block = self._replace(paragraphs=paragraphs).block(unit, size[0])
            if block.is_inside(size[1]):
                break
        return block

    def paint(self, widget: Widget, interaction: Interaction, canvas: Canvas) -> Painted:
        box = Rect(widget.box)
        block = self.fitted(canvas.unit, box.size)
        top = box.centery - block.height // 2 if self.is_centred else box.y
        return Painted(above=tuple(block.at(box.x, top)))


def paged(
    paragraphs: Iterable[Paragraph], unit: float, size: tuple[int, int]
) -> list[tuple[Paragraph, ...]]:
    """Pages of that size. Only a paragraph that is taller than a page is split."""
    width, height = size
    pages: list[tuple[Paragraph, ...]] = [()]
    used = 0
    for paragraph in paragraphs:
        for piece, needed in _pieces(paragraph, unit, width, height):
            if used and used + needed > height:
                pages.append(())
                used = 0
            pages[-1] += (piece,)
            used += needed + round(4 * unit)
    return pages


def _pieces(
    paragraph: Paragraph, unit: float, width: int, height: int
) -> list[tuple[Paragraph, int]]:
    """The paragraph with its height or, if it is too tall, its halves."""
    needed = flowed(paragraph, unit, width).height
    words = [Run(word, style) for line, style in paragraph for word in line.split()]
    if needed <= height or len(words) < 2:
        return [(paragraph, needed)]
    halves = words[: len(words) // 2], words[len(words) // 2 :]
    return [piece for half in halves for piece in _pieces(tuple(half), unit, width, height)]


class Capsule(NamedTuple):
    """Words on a dark plate of their own size, in the middle of their box."""

    style: Style

    def fits(self, words: str, unit: float, box: Rect) -> bool:
        return box.contains(Rect(box.topleft, _capsule(words, self.style, unit, box.size).size))

    def size_for(self, words: str, unit: float, widest: int) -> tuple[int, int]:
        return _capsule(words, self.style, unit, (widest, 1 << 16)).size

    def paint(self, widget: Widget, interaction: Interaction, canvas: Canvas) -> Painted:
        box = Rect(widget.box)
        image = _capsule(widget.text, self.style, canvas.unit, box.size)
        return Painted((centred(image, *box.center),))


def _tightened(style: Style, shrink: int, squeeze: float) -> Style:
    size = max(min(style.size, text.LEAST_SIZE), style.size - shrink)
    return style._replace(size=size, squeeze=squeeze)


@picture_cache(8)
def _capsule(words: str, style: Style, unit: float, room: tuple[int, int]) -> Surface:
    across, (widest, tallest) = round(12 * unit), room
    rich_text = RichText(((Run(words, style),),), is_centred=True)
    block = rich_text.fitted(unit, (widest - 2 * across, tallest - round(2 * unit)))
    down = max(0, min(round(6 * unit), (tallest - block.height) // 2))
    size = block.width + 2 * across, block.height + 2 * down
    image = plate(size, (14, 22, 58), (6, 10, 32))
    block.draw(image, across - (widest - size[0]) // 2, down)
    return rimmed(image, 15 * unit, unit, (143, 208, 255, 90))


@picture_cache(384)
def _word(word: str, style: Style, unit: float) -> tuple[Surface, int]:
    """Its image, and that image's top from the middle of the line."""
    if word in (UP, DOWN):
        image = _arrow(word == UP, max(5, round(style.size * unit * 0.56)), style.color)
        return image, -image.height // 2
    image, (_, top, _, _), _, _ = text.line(word, style, unit, 0, 0)[-1]
    return image, top


def _arrow(is_up: bool, side: int, color: Color) -> Surface:
    fine = transparent_surface((48, 54), color)
    points = [(24, 0), (48, 30), (33, 30), (33, 54), (15, 54), (15, 30), (0, 30)]
    pygame.draw.polygon(fine, color, points if is_up else [(x, 54 - y) for x, y in points])
    return smoothscale(fine, (side, round(side * 1.15)))


def centred_on(
    words: str, style: Style, unit: float, x: float, y: float, width: float | None = None
) -> Sprite:
    """A few words that stay on one line, and within `width` if they can."""
    if width is not None:
        style = text.fitted_line(words, style, unit, width)
    image, rise = _word(words, style, unit)
    return sprite(image, round(x - image.width / 2), round(y) + rise)
