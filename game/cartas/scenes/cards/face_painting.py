"""Paints a card of any size. On a small one the picture shrinks, so the text stays readable."""

from collections.abc import Generator
from math import cos, sin, tau

import pygame
from pygame import Rect, Surface
from pygame.transform import smoothscale

from game.cartas.art.gallery import Gallery
from game.cartas.scenes.cards.face import Face
from game.cartas.scenes.cards.face_text import caption, rules, summary, title_style
from game.cartas.scenes.cards.number_colors import Palette
from game.engine.host.picture_caches import picture_cache
from game.engine.raster.color import WHITE, Color, dimmed, mixed, rgb
from game.engine.raster.images import OVER, Size, transparent_surface
from game.engine.ui import shapes, text
from game.engine.ui.compositor import centred
from game.engine.ui.glass_skin import theme
from game.engine.ui.glass_skin.layout import below
from game.engine.ui.glass_skin.picture_cache import PICTURES
from game.engine.ui.glass_skin.plates import plate, rimmed, stamp
from game.engine.ui.glass_skin.rich_text import centred_on
from game.engine.ui.text import LEAST_SIZE, Style

ASPECT = 5 / 7
_HUES = {
    "Attack": rgb(0xB8385E),
    "Skill": rgb(0x1F86B4),
    "Power": rgb(0x8250D8),
    "Curse": rgb(0x4A4458),
}
_RIMS = {"Uncommon": rgb(0x9CF0E4), "Rare": rgb(0xFFD47A)}
_NIGHT = rgb(0x0A1030)
_CORNER = 0.075


def size_of(width: int) -> Size:
    return width, round(width / ASPECT)


def picture_size(width: int) -> Size:
    """The size of the uncropped picture, for a card of that width."""
    return width - 2 * round(width * 0.035), round(width * 0.58)


def painting(
    face: Face, size: Size, picture_width: int, unit: float, palette: Palette, gallery: Gallery
) -> Generator[None, None, Surface]:
    """Paints a card in short steps, using the picture of a card `picture_width` wide."""
    picture = yield from gallery.painting("cards", face.art_id, picture_size(picture_width))
    yield
    width, height = size
    scale = min(width, round(height * ASPECT))
    inset, stone = max(2, round(scale * 0.035)), max(round(scale * 0.27), round(24 * unit))
    inside = Rect(inset, inset, width - 2 * inset, height - 2 * inset)
    # The name goes beside the cost or, on a narrow card, under the picture.
    title = title_style(face.name, scale, width - stone - 2 * inset, unit)
    top = max(round(scale * 0.2), round(20 * unit)) if title else inset
    name = None if title else caption(face.name, inside.w, unit)
    under = max(top, stone) + (name.height if name else 0)
    text_width, block = inside.w - round(scale * 0.05), None
    usual = inside.bottom - top - round(scale * 0.665) - (name.height if name else 0)
    for block in rules(face, palette, unit, text_width, usual, inside.bottom - under):  # noqa: B007
        yield
    if block is None:
        if name and inside.bottom - under < round(18 * unit) * min(2, len(face.lines)):
            name, under = None, stone
        text_width = inside.w
        block = summary(face, palette, gallery, unit, (text_width, inside.bottom - under))
    words = block.height + (name.height if name else 0) + round(4 * unit)
    bottom = max(top, stone, min(top + round(scale * 0.58), inside.bottom - words))
    window = Rect(inset, top, inside.w, bottom - top)
    hue = _HUES.get(face.card_type, _HUES["Skill"])
    card = _blank(size, window.bottom, inset, hue)
    if window.h > 10 * unit:
        card.blit(_cropped(picture, window.size), window)
    sheet = Rect(inset, bottom, inside.w, inside.bottom - bottom)
    if title:
        stamp(card, text.line(face.name, title, 1, stone + inset, top * 0.54))
    if name:
        name.draw(card, inset, sheet.y)
        sheet = below(sheet, sheet.y + name.height)
    elif window.h > 40 * unit and sheet.h - block.height > 6 * unit:
        _tag(card, face.type_label, hue, window.bottom, scale, unit)
        sheet = below(sheet, sheet.y + round(4 * unit))
    yield
    block.draw(card, (width - text_width) // 2, max(sheet.y, sheet.centery - block.height // 2))
    _marks(card, face, window, max(round(scale * 0.17), round(14 * unit)), gallery)
    rim = _RIMS.get(face.rarity, mixed(hue, WHITE, 0.45))
    rimmed(card, scale * _CORNER, scale * 0.014, (*rim, 255))
    _cost(card, face, stone, palette, unit)
    return card


@PICTURES.cached
def back(size: Size) -> Surface:
    width = min(size)
    card = plate(size, rgb(0x26398C), rgb(0x120F48))
    inset = round(width * 0.07)
    inner = card.get_rect().inflate(-2 * inset, -2 * inset)
    line = shapes.border(inner.size, inset, max(1, width * 0.008), (150, 212, 255, 110))
    crystal = gem(round(width * 0.44), rgb(0x4FB4FF))
    stamp(card, [centred(image, *card.get_rect().center) for image in (line, crystal)])
    return rimmed(card, width * _CORNER, width * 0.014, (150, 190, 255, 255))


@picture_cache(12)
def gem(side: int, hue: Color, heart: Color | None = None) -> Surface:
    """A cut hexagon, lit from the upper left."""
    fine, half = transparent_surface((3 * side, 3 * side), theme.INK), 1.5 * side

    def ring(radius: float) -> list[tuple[float, float]]:
        turns = (tau * (i / 6 - 0.25) for i in range(6))
        return [(half + radius * half * cos(a), half + radius * half * sin(a)) for a in turns]

    outer, inner = ring(0.92), ring(0.68)
    pygame.draw.polygon(fine, theme.INK, ring(1))
    for i, light in enumerate((1.15, 0.8, 0.55, 0.7, 1.1, 1.5)):
        facet = outer[i], outer[(i + 1) % 6], inner[(i + 1) % 6], inner[i]
        pygame.draw.polygon(fine, dimmed(hue, light), facet)
    pygame.draw.polygon(fine, heart or mixed(hue, WHITE, 0.45), inner)
    return smoothscale(fine, (side, side))


def _blank(size: Size, sheet_top: int, inset: int, hue: Color) -> Surface:
    """An empty card in its colour, with a dark panel for the text."""
    card, width = plate(size, hue, mixed(hue, _NIGHT, 0.62)), size[0] - 2 * inset
    sheet = plate((width, max(2, size[1] - sheet_top - inset)), mixed(hue, _NIGHT, 0.8), _NIGHT)
    shapes.round_off(sheet, round(inset * 1.3))
    card.fill(mixed(hue, _NIGHT, 0.8), (inset, sheet_top, width, inset * 2))
    card.blit(sheet, (inset, sheet_top), special_flags=OVER)
    return card


def _cropped(picture: Surface, size: Size) -> Surface:
    """The middle of the picture, at the scale where it fills that size."""
    zoom = max(size[0] / picture.width, size[1] / picture.height)
    part = Rect(0, 0, round(size[0] / zoom), round(size[1] / zoom))
    part.center = picture.get_rect().center
    shown = picture.subsurface(part.clip(picture.get_rect()))
    return shown if shown.size == size else smoothscale(shown, size)


@picture_cache(4)
def _socket(side: int) -> Surface:
    return rimmed(plate((side, side), _NIGHT, _NIGHT), side / 2, side / 16, (*theme.GOLD, 255))


def _marks(card: Surface, face: Face, window: Rect, side: int, gallery: Gallery) -> None:
    """Its items and upgrades, in columns from the picture's right edge."""
    rows = max(1, int(window.h / side / 1.1))
    # The left of the picture is left to the cost.
    columns = max(1, int(window.w * 0.75 / side / 1.05))
    for i, (art_id, is_item) in enumerate(face.marks[: rows * columns * (window.h >= side)]):
        column, row = divmod(i, rows)
        x, y = window.right - side * (0.62 + column * 1.05), window.y + side * (0.56 + row * 1.05)
        name = ("modifier_items", art_id) if is_item else ("icons", "upgrade")
        icon = gallery.icon(*name, round(side * 0.84))
        stamp(card, [centred(_socket(side), x, y), centred(icon, x, y)])


def _tag(card: Surface, words: str, hue: Color, bottom: int, scale: int, unit: float) -> None:
    """The card's type, at the foot of its picture."""
    style = Style(max(round(scale * 0.07), round(LEAST_SIZE * unit)), WHITE, "Semibold")
    size = text.width_of(words, style, 1) + round(style.size), round(style.size * 1.25)
    if size[0] < card.width * 0.8:
        y = bottom - size[1] * 0.3
        pill = plate(size, hue, dimmed(hue, 0.7))
        rimmed(pill, size[1] / 2, scale * 0.006, (*mixed(hue, WHITE, 0.5), 255))
        stamp(
            card, [centred(pill, card.width / 2, y), centred_on(words, style, 1, card.width / 2, y)]
        )


def _cost(card: Surface, face: Face, side: int, palette: Palette, unit: float) -> None:
    x, y = side * 0.52, side * 0.53
    if face.cost is None:
        dull = gem(side, rgb(0x6A6480), _NIGHT)
        stamp(card, [centred(dull, x, y), centred_on("–", Style(side * 0.6, theme.SOFT), 1, x, y)])
        return
    stone = gem(side, rgb(0xE0A040 if face.is_cost_contextual else 0x46C4F0), _NIGHT)
    style = Style(max(round(side * 0.575), round(LEAST_SIZE * unit)), WHITE)
    figure, *arrow = face.cost.runs(style, palette)
    sprites = [centred(stone, x, y), centred_on(*figure, 1, x, y)]
    if arrow:
        # Inside the cost's own height, since words may begin just under it.
        x, y = x + side * 0.42, y + side * 0.24
        small = arrow[0].style._replace(size=style.size * 0.7)
        sprites += [
            centred(_socket(round(side * 0.46)), x, y),
            centred_on(arrow[0].words, small, 1, x, y),
        ]
    stamp(card, sprites)
