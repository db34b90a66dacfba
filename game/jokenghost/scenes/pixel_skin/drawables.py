"""What a screen draws, as plain values in dots, and how text is fitted. Sprites are made later."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from pygame import Rect, Surface

from game.engine.host.picture_caches import picture_cache
from game.engine.raster.color import Color
from game.engine.ui import compositor
from game.engine.ui.compositor import Box, Sprite, box_of, sprite
from game.jokenghost import art
from game.jokenghost.art import font
from game.jokenghost.art.catalog import FONT_HEIGHT, ICON_SIZE
from game.jokenghost.art.glyph_scaling import pen_for
from game.jokenghost.art.palette import INK, TEXT
from game.jokenghost.scenes.pixel_skin.grid import Dot, in_pixels, whole_scale
from game.jokenghost.scenes.pixel_skin.plates import Tone, fill_sprite, plate_sprites

LINE = 11
# Text that doesn't fit is set narrower.
SQUEEZES = 1, 0.9, 0.82, 0.76, 0.7
Align = Literal["left", "centre", "right"]
Edge = Literal["plain", "shadow", "outline"]


class Plate(NamedTuple):
    box: Box
    tone: Tone

    def sprites(self, dot: Dot) -> list[Sprite]:
        return plate_sprites(self.box, self.tone, dot)


class Fill(NamedTuple):
    box: Box
    color: Color

    def sprites(self, dot: Dot) -> list[Sprite]:
        return [fill_sprite(in_pixels(self.box, dot), self.color)]


class Words(NamedTuple):
    """One line. `squeeze` is the share of its usual width that it takes."""

    x: int
    y: int
    text: str
    color: Color = TEXT
    size: int = 1
    edge: Edge = "plain"
    squeeze: float = 1

    def sprites(self, dot: Dot) -> list[Sprite]:
        scale = self.size * float(dot)
        shadow = INK if self.edge == "shadow" else None
        outline = INK if self.edge == "outline" else None
        if scale.is_integer() and self.squeeze == 1:
            image = font.render(self.text, self.color, int(scale), shadow, outline)
        else:
            scales = scale * self.squeeze, scale
            image = font.render_between_scales(self.text, self.color, *scales, shadow, outline)
        rim = pen_for(scale) if outline else 0
        return [sprite(image, self.x * dot - rim, self.y * dot - rim)]


class Icon(NamedTuple):
    x: int
    y: int
    name: str
    size: int = 1
    solid: Color | None = None

    def sprites(self, dot: Dot) -> list[Sprite]:
        image = art.icon(self.name, whole_scale(self.size * float(dot)), self.solid)
        inset = (ICON_SIZE * self.size * dot - image.width) // 2
        return [sprite(image, self.x * dot + inset, self.y * dot + inset)]


class Image(NamedTuple):
    """Art at a scale of its own, in the middle of the box."""

    box: Box
    image: Surface

    def sprites(self, dot: Dot) -> list[Sprite]:
        x, y, width, height = self.box
        return [
            compositor.centred(
                self.image, (x + width / 2) * float(dot), (y + height / 2) * float(dot)
            )
        ]


Drawable = Plate | Fill | Words | Icon | Image


def painted(drawables: Iterable[Drawable], dot: Dot) -> list[Sprite]:
    return [piece for drawable in drawables for piece in drawable.sprites(dot)]


@picture_cache(1024)
def width_of(text: str) -> int:
    return font.width(text)


@picture_cache(512)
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
) -> list[Drawable]:
    """Wrapped to the rectangle's width, and centred in its height.

    A text that doesn't fit is set narrower, or at a smaller size.
    """
    lines, size, squeeze, step = _fitted(text, rect.size, size)
    top = rect.y + (rect.h - ((len(lines) - 1) * step + LINE + 1) * size) // 2
    share = ("left", "centre", "right").index(align)
    return [
        Words(x, top + row * step * size, line, color, size, edge, squeeze)
        for row, line in enumerate(lines)
        for x in [rect.x + (rect.w - round(width_of(line) * size * squeeze)) * share // 2]
        if line
    ]


def one_line(
    x: int, y: int, width: int, text: str, color: Color = TEXT, edge: Edge = "plain"
) -> Words:
    """Set narrower if it is too long, and only then cut short."""
    squeeze = next((each for each in SQUEEZES if width_of(text) * each <= width), SQUEEZES[-1])
    return Words(x, y, shortened(text, int(width / squeeze)), color, 1, edge, squeeze)


def line_in(
    rect: Rect, text: str, color: Color = TEXT, align: Align = "left", edge: Edge = "plain"
) -> list[Drawable]:
    """`one_line`, in the middle of the rectangle's height."""
    line = one_line(rect.x, rect.y + (rect.h - FONT_HEIGHT) // 2, rect.w, text, color, edge)
    spare = rect.w - round(width_of(line.text) * line.squeeze)
    return [line._replace(x=rect.x + spare * ("left", "centre", "right").index(align) // 2)]


def large_icon(rect: Rect, name: str, dot: Dot) -> Image:
    """As large as fits, up to twice the usual size."""
    return picture(rect, art.icon(name, max(1, min(rect.h, 2 * ICON_SIZE) * dot // ICON_SIZE)))


def fits(text: str, rect: Rect) -> bool:
    """Whether `paragraph` can keep it inside, however narrow it must be set."""
    lines, _, squeeze, step = _fitted(text, rect.size, 1)
    return _is_inside(text, lines, (int(rect.w / squeeze), rect.h), step)


@picture_cache(512)
def _fitted(
    text: str, room: tuple[int, int], largest: int
) -> tuple[tuple[str, ...], int, float, int]:
    """The lines, their size and squeeze, and the step from one to the next."""
    ways = [(size, 1.0, LINE) for size in range(largest, 1, -1)]
    ways += [(1, squeeze, LINE) for squeeze in SQUEEZES] + [(1, SQUEEZES[-1], LINE - 1)]
    for size, squeeze, step in ways:
        width = max(1, int(room[0] / squeeze) // size)
        lines = lines_of(text, width)
        if _is_inside(text, lines, (width, room[1] // size), step):
            break
    return lines, size, squeeze, step


def _is_inside(text: str, lines: tuple[str, ...], room: tuple[int, int], step: int) -> bool:
    """Whether the lines fit with no word broken. A single line always counts as fitting."""
    if len(lines) == 1:
        return True
    longest = max(map(width_of, text.replace("\n", " ").split(" ")))
    return longest <= room[0] and (len(lines) - 1) * step + LINE - 1 <= room[1]


def captioned(
    rect: Rect, icon: str | None, text: str, color: Color = TEXT, solid: Color | None = None
) -> list[Drawable]:
    """An icon and a line beside it, together in the middle. Short of room, the icon stays out."""
    lead = ICON_SIZE + 3 * bool(text)
    if icon is None or (text and lead + width_of(text) > rect.w - 6):
        return paragraph(rect.inflate(-4, -2), text, color, "centre", edge="shadow")
    left = rect.x + (rect.w - lead - width_of(text)) // 2
    drawables: list[Drawable] = [Icon(left, rect.y + (rect.h - ICON_SIZE) // 2, icon, 1, solid)]
    if text:
        top = rect.y + (rect.h - FONT_HEIGHT) // 2
        drawables.append(Words(left + lead, top, text, color, edge="shadow"))
    return drawables


def gauge(rect: Rect, share: float, color: Color, trail: float = 0.0) -> list[Drawable]:
    """A bar. `trail` is a paler share behind the first, for what was just lost."""
    drawables: list[Drawable] = [Fill(box_of(rect), INK)]
    x, y, width, height = rect.inflate(-2, -2)
    for part, ink in ((trail, TEXT), (share, color)):
        if part > 0:
            drawables.append(Fill((x, y, max(1, round(width * min(part, 1))), height), ink))
    return drawables
