"""Text of several colours, with icons in it, set a word at a time.

A line of text takes the browser a millisecond, and cards repeat the same few words.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

import pygame
from pygame import Rect, Surface
from pygame.transform import smoothscale

from game.engine.raster.color import Color
from game.engine.raster.images import OVER, clear
from game.engine.text import tr
from game.engine.ui import text
from game.engine.ui.compositor import Sprite, centred, sprite
from game.engine.ui.glass_skin.plates import plate, rimmed, stamp
from game.engine.ui.text import Style
from game.engine.ui.widgets import Canvas, Painted, Touch, Widget

UP, DOWN = "▲", "▼"
"""Words that are drawn, since the page's font has no arrows."""


class Run(NamedTuple):
    words: str
    style: Style


Paragraph = tuple[Run, ...]


class Block(NamedTuple):
    """Sprites placed from (0, 0), and the room that they take."""

    sprites: list[Sprite]
    width: int
    height: int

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
        room = width - (_word(*following, unit)[0].width + 1 if has_arrow else 0)
        space = round(style.size * unit * 0.21)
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
    """For the mirror."""
    lines = (" ".join(run.words for run in paragraph).rstrip(".") for paragraph in paragraphs)
    return ". ".join(lines).replace(UP, tr("(maior)")).replace(DOWN, tr("(menor)")) + "."


class Prose(NamedTuple):
    """Paragraphs from the top of their box or, where `is_centred`, around its middle."""

    paragraphs: tuple[Paragraph, ...]
    is_centred: bool = False

    def block(self, unit: float, width: int) -> Block:
        blocks = (flowed(runs, unit, width, self.is_centred) for runs in self.paragraphs)
        return stacked(blocks, round(4 * unit))

    def paint(self, widget: Widget, touch: Touch, canvas: Canvas) -> Painted:
        box = Rect(widget.box)
        block = self.block(canvas.unit, box.w)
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

    def size_for(self, words: str, unit: float, widest: int) -> tuple[int, int]:
        return _capsule(words, self.style, unit, widest).size

    def paint(self, widget: Widget, touch: Touch, canvas: Canvas) -> Painted:
        box = Rect(widget.box)
        image = _capsule(widget.text, self.style, canvas.unit, box.w)
        return Painted((centred(image, *box.center),))


@lru_cache(maxsize=8)
def _capsule(words: str, style: Style, unit: float, widest: int) -> Surface:
    across, down = round(14 * unit), round(6 * unit)
    block = plain(words, style, unit, widest - 2 * across, is_centred=True)
    size = block.width + 2 * across, block.height + 2 * down
    image = plate(size, (14, 22, 58), (6, 10, 32))
    block.draw(image, across - (widest - size[0]) // 2, down)
    return rimmed(image, 15 * unit, unit, (143, 208, 255, 90))


@lru_cache(maxsize=384)
def _word(word: str, style: Style, unit: float) -> tuple[Surface, int]:
    """Its image, and that image's top from the middle of the line."""
    if word in (UP, DOWN):
        image = _arrow(word == UP, max(5, round(style.size * unit * 0.56)), style.color)
        return image, -image.height // 2
    image, (_, top, _, _), _, _ = text.line(word, style, unit, 0, 0)[-1]
    return image, top


def _arrow(is_up: bool, side: int, color: Color) -> Surface:
    fine = clear((48, 54), color)
    points = [(24, 0), (48, 30), (33, 30), (33, 54), (15, 54), (15, 30), (0, 30)]
    pygame.draw.polygon(fine, color, points if is_up else [(x, 54 - y) for x, y in points])
    return smoothscale(fine, (side, round(side * 1.15)))


def centred_on(words: str, style: Style, unit: float, x: float, y: float) -> Sprite:
    """A few words that stay on one line."""
    image, rise = _word(words, style, unit)
    return sprite(image, round(x - image.width / 2), round(y) + rise)
