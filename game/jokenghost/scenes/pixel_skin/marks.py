"""Marks are what a screen draws, as plain values in dots. They become sprites only when shown."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple

from pygame import Rect, Surface

from game.engine.raster.color import Color
from game.engine.ui import compositor
from game.engine.ui.compositor import Box, Sprite, box_of, sprite
from game.jokenghost import art
from game.jokenghost.art import font
from game.jokenghost.art.catalog import FONT_HEIGHT, ICON_SIZE
from game.jokenghost.art.palette import INK, TEXT
from game.jokenghost.scenes.pixel_skin.plates import Tone, fill_sprite, plate_sprites

LINE = 11
Align = Literal["left", "centre", "right"]
Edge = Literal["plain", "shadow", "outline"]


class Plate(NamedTuple):
    box: Box
    tone: Tone

    def sprites(self, dot: int) -> list[Sprite]:
        return plate_sprites(self.box, self.tone, dot)


class Fill(NamedTuple):
    box: Box
    color: Color

    def sprites(self, dot: int) -> list[Sprite]:
        x, y, width, height = self.box
        return [fill_sprite((x * dot, y * dot, width * dot, height * dot), self.color)]


class Words(NamedTuple):
    """One line."""

    x: int
    y: int
    text: str
    color: Color = TEXT
    size: int = 1
    edge: Edge = "plain"

    def sprites(self, dot: int) -> list[Sprite]:
        scale = self.size * dot
        shadow = INK if self.edge == "shadow" else None
        outline = INK if self.edge == "outline" else None
        image = font.render(self.text, self.color, scale, shadow, outline)
        rim = scale if outline else 0
        return [sprite(image, self.x * dot - rim, self.y * dot - rim)]


class Icon(NamedTuple):
    x: int
    y: int
    name: str
    size: int = 1
    solid: Color | None = None

    def sprites(self, dot: int) -> list[Sprite]:
        return [
            sprite(art.icon(self.name, self.size * dot, self.solid), self.x * dot, self.y * dot)
        ]


class Image(NamedTuple):
    """Art at a scale of its own, in the middle of the box."""

    box: Box
    image: Surface

    def sprites(self, dot: int) -> list[Sprite]:
        x, y, width, height = self.box
        return [compositor.centred(self.image, (x + width / 2) * dot, (y + height / 2) * dot)]


Mark = Plate | Fill | Words | Icon | Image


def painted(marks: Iterable[Mark], dot: int) -> list[Sprite]:
    return [piece for mark in marks for piece in mark.sprites(dot)]


@lru_cache(maxsize=1024)
def width_of(text: str) -> int:
    return font.width(text)


@lru_cache(maxsize=512)
def lines_of(text: str, width: int) -> tuple[str, ...]:
    if "\n" not in text and width_of(text) <= width:
        return (text,)
    return tuple(font.wrap(text, width))


def height_of(text: str, width: int, size: int = 1) -> int:
    return (len(lines_of(text, width // size)) * LINE + 1) * size


def shortened(text: str, width: int) -> str:
    """As much as fits one line, with an ellipsis for the rest."""
    if width_of(text) <= width:
        return text
    while text and font.width(text + "…") > width:
        text = text[:-1]
    return text + "…"


def plate(rect: Rect, tone: Tone) -> Plate:
    return Plate(box_of(rect), tone)


def picture(rect: Rect, image: Surface) -> Image:
    return Image(box_of(rect), image)


def paragraph(
    rect: Rect,
    text: str,
    color: Color = TEXT,
    align: Align = "left",
    size: int = 1,
    edge: Edge = "plain",
) -> list[Mark]:
    """Wrapped to the rectangle's width, and centred in its height."""
    lines = lines_of(text, rect.w // size)
    top = rect.y + (rect.h - (len(lines) * LINE + 1) * size) // 2
    share = ("left", "centre", "right").index(align)
    return [
        Words(x, top + row * LINE * size, line, color, size, edge)
        for row, line in enumerate(lines)
        for x in [rect.x + (rect.w - width_of(line) * size) * share // 2]
        if line
    ]


def captioned(
    rect: Rect, icon: str | None, text: str, color: Color = TEXT, solid: Color | None = None
) -> list[Mark]:
    """An icon and a line beside it, together in the middle. Short of room, the icon stays out."""
    lead = ICON_SIZE + 3 * bool(text)
    if icon is None or (text and lead + width_of(text) > rect.w - 6):
        return paragraph(rect.inflate(-6, 0), text, color, "centre", edge="shadow")
    left = rect.x + (rect.w - lead - width_of(text)) // 2
    marks: list[Mark] = [Icon(left, rect.y + (rect.h - ICON_SIZE) // 2, icon, 1, solid)]
    if text:
        top = rect.y + (rect.h - FONT_HEIGHT) // 2
        marks.append(Words(left + lead, top, text, color, edge="shadow"))
    return marks


def gauge(rect: Rect, share: float, color: Color, trail: float = 0.0) -> list[Mark]:
    """A bar. `trail` is a paler share behind the first, for what was just lost."""
    marks: list[Mark] = [Fill(box_of(rect), INK)]
    x, y, width, height = rect.inflate(-2, -2)
    for part, ink in ((trail, TEXT), (share, color)):
        if part > 0:
            marks.append(Fill((x, y, max(1, round(width * min(part, 1))), height), ink))
    return marks
