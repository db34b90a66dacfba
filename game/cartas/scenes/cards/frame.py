"""Painting a card. Measures are shares of its width."""

from collections.abc import Generator
from functools import lru_cache
from math import cos, sin, tau

import pygame
from pygame import Rect, Surface
from pygame.transform import smoothscale

from game.cartas.art.gallery import Gallery
from game.cartas.scenes.cards.face import Face
from game.cartas.scenes.cards.palette import Palette
from game.engine.raster.color import WHITE, Color, dimmed, mixed, rgb
from game.engine.raster.images import OVER, Size, clear
from game.engine.ui import shapes, text
from game.engine.ui.compositor import centred
from game.engine.ui.glass_skin import theme
from game.engine.ui.glass_skin.picture_cache import PICTURES
from game.engine.ui.glass_skin.plates import plate, rimmed, stamp
from game.engine.ui.glass_skin.prose import Block, Run, centred_on, flowed, stacked
from game.engine.ui.text import Style

ASPECT = 5 / 7
_HUES = {"Attack": rgb(0xB8385E), "Skill": rgb(0x1F86B4), "Power": rgb(0x8250D8)}
_RIMS = {"Uncommon": rgb(0x9CF0E4), "Rare": rgb(0xFFD47A)}
_NIGHT, _WORDS, _ADDED = rgb(0x0A1030), rgb(0xCFDDF5), rgb(0xF5DFAE)
_NAME_SIZES, _TEXT_SIZES = (0.112, 0.097, 0.082, 0.07), (0.112, 0.097, 0.082, 0.07, 0.058)
_CORNER = 0.075


def size_of(width: int) -> Size:
    return width, round(width / ASPECT)


def window_of(width: int) -> Rect:
    """Where the picture goes."""
    inset = round(width * 0.035)
    return Rect(inset, round(width * 0.2), width - 2 * inset, round(width * 0.58))


def painting(
    face: Face, width: int, palette: Palette, gallery: Gallery
) -> Generator[None, None, Surface]:
    """In steps of a few milliseconds."""
    window = window_of(width)
    picture = yield from gallery.painting("cards", face.art_id, window.size)
    yield
    area = Rect(0, round(width * 0.865), round(width * 0.88), round(width * 0.485))
    # Longer texts would only be set, found too tall, and set again.
    length = sum(len(line.parts) + 2 for line in face.lines) + 3 * bool(face.keywords)
    for share in _TEXT_SIZES[min(2, length // 13) :]:
        block = _rules(face, round(width * share), palette, area.w)
        yield
        if block.height <= area.h:
            break
    hue = _HUES.get(face.card_type, _HUES["Skill"])
    card = _blank(width, hue).copy()
    card.blit(picture, window)
    block.draw(card, (width - area.w) // 2, max(area.y, area.centery - block.height // 2))
    _name(card, face.name)
    yield
    _tag(card, face.type_label, hue, window.bottom)
    side = round(width * 0.17)
    for i, (art_id, is_item) in enumerate(face.marks[:6]):
        x, y = window.right - side * (0.62 + i // 3 * 1.05), window.y + side * (0.62 + i % 3 * 1.05)
        icon = gallery.icon(
            *(("modifier_items", art_id) if is_item else ("icons", "upgrade")), side
        )
        stamp(card, [centred(_socket(side), x, y), centred(icon, x, y)])
    rim = _RIMS.get(face.rarity, mixed(hue, WHITE, 0.45))
    rimmed(card, width * _CORNER, width * 0.014, (*rim, 255))
    _cost(card, face, palette)
    return card


@PICTURES.keeps
def back(width: int) -> Surface:
    card = plate(size_of(width), rgb(0x26398C), rgb(0x120F48))
    inset = round(width * 0.07)
    inner = card.get_rect().inflate(-2 * inset, -2 * inset)
    line = shapes.border(inner.size, inset, max(1, width * 0.008), (150, 212, 255, 110))
    crystal = gem(round(width * 0.44), rgb(0x4FB4FF))
    stamp(card, [centred(image, *card.get_rect().center) for image in (line, crystal)])
    return rimmed(card, width * _CORNER, width * 0.014, (150, 190, 255, 255))


@lru_cache(maxsize=12)
def gem(side: int, hue: Color, heart: Color | None = None) -> Surface:
    """A cut hexagon, lit from the upper left."""
    fine, half = clear((3 * side, 3 * side), theme.INK), 1.5 * side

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


@PICTURES.keeps
def _blank(width: int, hue: Color) -> Surface:
    card, window = plate(size_of(width), hue, mixed(hue, _NIGHT, 0.62)), window_of(width)
    size = window.w, card.height - window.bottom - window.x
    sheet = plate(size, mixed(hue, _NIGHT, 0.8), _NIGHT)
    shapes.round_off(sheet, round(width * 0.045))
    card.fill(mixed(hue, _NIGHT, 0.8), (window.x, window.bottom, window.w, window.x * 2))
    card.blit(sheet, window.bottomleft, special_flags=OVER)
    return card


@lru_cache(maxsize=4)
def _socket(side: int) -> Surface:
    return rimmed(plate((side, side), _NIGHT, _NIGHT), side / 2, side / 16, (*theme.GOLD, 255))


def _rules(face: Face, size: int, palette: Palette, width: int) -> Block:
    blocks = []
    for line in face.lines:
        style, runs = Style(size, _ADDED if line.is_added else _WORDS), list[Run]()
        for part in line.parts:
            runs += (Run(part, style),) if isinstance(part, str) else part.runs(style, palette)
        blocks.append(flowed(runs, 1, width, is_centred=True))
    if face.keywords:
        keywords = Run(" · ".join(face.keywords), Style(size, theme.GOLD, "Bold"))
        blocks.append(flowed((keywords,), 1, width, is_centred=True))
    return stacked(blocks, 0)


def _name(card: Surface, name: str) -> None:
    width = card.width
    left, room = round(width * 0.275), round(width * 0.69)
    for share in _NAME_SIZES:
        style = Style(round(width * share), WHITE, "Bold")
        if text.width_of(name, style, 1) <= room:
            break
    stamp(card, text.line(name, style, 1, left, width * 0.108))


def _tag(card: Surface, words: str, hue: Color, y: int) -> None:
    width = card.width
    label = centred_on(words, Style(round(width * 0.07), WHITE, "Bold"), 1, width / 2, y)
    size = label[0].width + round(width * 0.1), round(width * 0.115)
    pill = plate(size, hue, dimmed(hue, 0.7))
    rimmed(pill, size[1] / 2, width * 0.006, (*mixed(hue, WHITE, 0.5), 255))
    stamp(card, [centred(pill, width / 2, y), label])


def _cost(card: Surface, face: Face, palette: Palette) -> None:
    width = card.width
    side, x, y = round(width * 0.27), width * 0.14, width * 0.145
    stone = gem(side, rgb(0xE0A040 if face.is_cost_contextual else 0x46C4F0), _NIGHT)
    figure, *arrow = face.cost.runs(Style(round(width * 0.155), WHITE), palette)
    sprites = [centred(stone, x, y), centred_on(*figure, 1, x, y)]
    if arrow:
        y += side * 0.72
        sprites += [centred(_socket(round(width * 0.16)), x, y), centred_on(*arrow[0], 1, x, y)]
    stamp(card, sprites)
