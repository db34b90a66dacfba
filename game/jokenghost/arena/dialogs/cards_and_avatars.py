"""Draws cards, badges and avatars, each as large and detailed as its rectangle allows."""

from collections.abc import Callable, Mapping, Sequence

from pygame import Rect, Surface

from game.engine.text import tr
from game.jokenghost.arena.rules.cards import CARDS, RARITIES
from game.jokenghost.arena.rules.profile_types import PlayerCard
from game.jokenghost.arena.rules.ruleset_types import Card
from game.jokenghost.art import arena_pictures
from game.jokenghost.art.catalog import BADGE_SIZE, FRAME_SIZE
from game.jokenghost.art.palette import AZURE, GOLD, INK, MUTED, NIGHT, STONE, TEXT, VIOLET, Ramp
from game.jokenghost.scenes.pixel_skin.drawables import (
    Align,
    Drawable,
    Fill,
    height_of,
    paragraph,
    picture,
    width_of,
)
from game.jokenghost.scenes.pixel_skin.grid import GAP, Grid, centred, cut_left, cut_top
from game.jokenghost.scenes.pixel_skin.plates import Tone

_RAMPS: dict[str, Ramp] = dict(zip(RARITIES, (STONE, AZURE, VIOLET, GOLD), strict=True))
_LEAST_TEXT_WIDTH = 44


def card_tone(card: str, cards: Mapping[str, Card] = CARDS) -> Tone:
    ramp = _RAMPS[cards[card].rarity] if card in cards else STONE
    return Tone(ramp[5], ramp[3], ramp[1], ramp[0])


def card_face(
    grid: Grid, rect: Rect, card: str, is_off: bool = False, cards: Mapping[str, Card] = CARDS
) -> list[Drawable]:
    """The card's picture, with its name and text if they fit. Small studs show the rarity."""
    room = rect.inflate(-8, -4)
    if card not in cards:
        return [badge_drawable(grid, room, arena_pictures.card, card)]
    name, text = tr(cards[card].name), cards[card].text
    longest_word = max(map(width_of, name.split()))
    is_lying = rect.w >= 1.5 * rect.h
    align: Align = "left" if is_lying else "centre"
    least = grid.dots(BADGE_SIZE)
    if is_lying:
        spare = room.w - max(longest_word, _LEAST_TEXT_WIDTH if room.h < 24 else room.w * 2 // 3)
        side = max(least, min(room.h, spare))
        side = grid.dots(BADGE_SIZE * grid.scale_within(side, BADGE_SIZE))
        for smaller in (side, least):
            width = max(_LEAST_TEXT_WIDTH, room.w - smaller - GAP)
            if height_of(name, width) + height_of(text, width) <= room.h:
                side = smaller
                break
        place = cut_left(room, side) if longest_word + side < room.w else room
    else:
        heights = height_of(name, room.w), height_of(text, room.w)
        needed = next((h for h in (sum(heights), heights[0]) if h + least + 2 <= room.h), 0)
        has_words = needed and longest_word <= room.w
        place = cut_top(room, min(room.w, room.h - needed - 2), 0) if has_words else room
    drawables = [
        badge_drawable(grid, place, arena_pictures.card, card),
        *_studs(rect, cards[card].rarity),
    ]
    title, body = height_of(name, room.w), height_of(text, room.w)
    if place is room or title > room.h + 2:
        return drawables
    has_text = title + body <= room.h and room.w >= _LEAST_TEXT_WIDTH
    room = Rect(room.x, room.centery - (title + body * has_text) // 2, room.w, title + body)
    ink = MUTED if is_off else TEXT
    drawables += paragraph(cut_top(room, title, 0), name, ink, align, edge="shadow")
    return drawables + paragraph(room, text, MUTED if is_off else NIGHT[6], align) * has_text


def badge_drawable(
    grid: Grid, rect: Rect, draw: Callable[[str, int], Surface], name: str
) -> Drawable:
    """`draw` is `arena.card`, `arena.league` or `arena.emote`."""
    return picture(rect, draw(name, grid.scale_within(min(rect.size), BADGE_SIZE)))


def avatar_drawable(
    grid: Grid, rect: Rect, card: PlayerCard, hides_drawing: bool = False
) -> Drawable:
    """With `hides_drawing`, the player's hunter stands in for a drawing."""
    is_hidden = hides_drawing and not isinstance(card["avatar"], str)
    return framed_avatar(grid, rect, card["hunter"] if is_hidden else card["avatar"], card["frame"])


def framed_avatar(grid: Grid, rect: Rect, face: str | Sequence[int], frame: str | None) -> Drawable:
    """`face` is a hunter's id, or a drawing's paints."""
    return picture(rect, arena_pictures.avatar(face, frame, avatar_side(grid, rect)))


def avatar_side(grid: Grid, rect: Rect) -> int:
    """In pixels. Rounded down to a multiple of the frame's size, if that loses little."""
    side = min(rect.size) * grid.dot
    return side - side % FRAME_SIZE if side % FRAME_SIZE <= side // 5 else side


def _studs(rect: Rect, rarity: str) -> list[Drawable]:
    count = list(RARITIES).index(rarity) + 1
    row = centred(4 * count - 1, 3, Rect(rect.right - 5 - 4 * count, rect.y, 4 * count, 3))
    studs = [Fill((row.x + 4 * i, row.y + 1, 3, 2), _RAMPS[rarity][6]) for i in range(count)]
    return [Fill((row.x - 1, row.y, row.w + 2, 4), INK), *studs]
