"""Two overlays of a fight: the clash of two signs after "JO-KEN-PÔ!", and a boss's title."""

from math import pi, sin
from typing import NamedTuple

from pygame import Rect

from game.engine.text import tr
from game.engine.ui.tween import ease_out, progress
from game.jokenghost import art
from game.jokenghost.art.catalog import SPRITE_SIZE
from game.jokenghost.art.palette import ACCENT, SPECTRAL, TEXT, VIOLET, WHITE
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.drawables import (
    Drawable,
    Words,
    paragraph,
    picture,
    plate,
    width_of,
)
from game.jokenghost.scenes.pixel_skin.grid import Grid, cut_left, cut_top
from game.jokenghost.scenes.pixel_skin.plates import Tone

_SYLLABLE_COLORS = VIOLET[6], SPECTRAL, ACCENT
_POP_SECONDS = 0.07
_COLLISION_SECONDS = 0.08
_OUTCOME_SECONDS = 0.62
# In dots.
_MARGIN, _RUN_UP, _PUMP = 28, 10, 7


class Clash(NamedTuple):
    """The near side's emblem comes first. Nothing but the beat shows before `reveal_seconds`."""

    emblems: tuple[str, str]
    outcome_text: str
    tone: Tone
    beat_seconds: float

    @property
    def reveal_seconds(self) -> float:
        return 2 * self.beat_seconds

    @property
    def seconds(self) -> float:
        return self.reveal_seconds + _OUTCOME_SECONDS


def clash_scale(grid: Grid) -> int:
    return grid.scale_within(64 if grid.is_roomy else 44)


def clash_size(grid: Grid) -> tuple[int, int]:
    """In dots, with the chant that lies across its top."""
    side, size = grid.dots(SPRITE_SIZE * clash_scale(grid)), _chant_size(grid)
    return max(2 * side + _MARGIN, _chant_width() * size + 8), side + 26 + 11 * size


def clash_drawables(
    grid: Grid, centre: tuple[int, int], clash: Clash, elapsed: float, reduced_motion: bool
) -> list[Drawable]:
    """Two fists beat time and open into the signs, and the plate takes the outcome's colour."""
    scale, size = clash_scale(grid), _chant_size(grid)
    side, since_reveal = grid.dots(SPRITE_SIZE * scale), elapsed - clash.reveal_seconds
    # The animator's waits add up with rounding errors, and the reveal must not lag its sound.
    is_revealed = since_reveal > -1e-6
    whole = Rect((0, 0), clash_size(grid))
    whole.center = centre
    whole.clamp_ip(grid.area)
    card = Rect(whole.x, whole.y + 6 * size, whole.w, whole.h - 6 * size)
    if is_revealed:
        closed = 1.0 if reduced_motion else progress(since_reveal, 0, _COLLISION_SECONDS)
        images, lift = tuple(art.emblem(name, scale) for name in clash.emblems), 0
    else:
        pumped = 0.0 if reduced_motion else abs(sin(pi * elapsed / clash.beat_seconds))
        images, closed, lift = art.fists(scale), 0.5, round(_PUMP * (pumped - 1.6))
    reach = side // 2 + round(_RUN_UP * (1 - closed))
    drawables: list[Drawable] = [plate(card, clash.tone if is_revealed else plates.PANEL)]
    for image, way in zip(images, (-1, 1), strict=True):
        left = card.centerx + way * reach - side // 2
        drawables.append(picture(Rect(left, card.bottom - 26 - side - lift, side, side), image))
    if is_revealed:
        caption = Rect(card.x + 2, card.bottom - 27, card.w - 4, 24)
        drawables += paragraph(caption, clash.outcome_text, TEXT, "centre", 2, "shadow")
    beats = 2 if is_revealed else int(elapsed / clash.beat_seconds)
    is_popping = not reduced_motion and elapsed - beats * clash.beat_seconds < _POP_SECONDS
    return drawables + chant_drawables(grid, whole.midtop, beats, is_popping)


def chant_drawables(
    grid: Grid, midtop: tuple[int, int], beats: int, is_popping: bool
) -> list[Drawable]:
    """The syllables so far, counting from 0. The latest flashes and jumps while it pops."""
    size = _chant_size(grid)
    left, drawables = midtop[0] - _chant_width() * size // 2, list[Drawable]()
    for beat, (text, color) in enumerate(zip(_syllables(), _SYLLABLE_COLORS, strict=False)):
        if beat <= beats:
            is_new = is_popping and beat == beats
            top, ink = midtop[1] - 2 * size * is_new, WHITE if is_new else color
            drawables.append(Words(left, top, text, ink, size, "outline"))
        left += (width_of(text) + 1) * size
    return drawables


def title_drawables(
    grid: Grid, centre: tuple[int, int], look: str, words: tuple[str, str], arrived: float
) -> list[Drawable]:
    """A boss's portrait, with a headline over a smaller line. It slides in from the left."""
    headline, note = words
    portrait = art.portrait(look, clash_scale(grid))
    side = grid.dots(portrait.width)
    width = side + 18 + max(2 * width_of(headline), width_of(note))
    card = Rect(0, 0, min(width, grid.area.w, 250 if grid.is_roomy else 190), max(side, 38) + 8)
    card.center = centre
    card = card.clamp(grid.area).move(-round(40 * (1 - ease_out(arrived))), 0)
    room = card.inflate(-8, -8)
    drawables: list[Drawable] = [
        plate(card, plates.CHOSEN),
        picture(cut_left(room, side), portrait),
    ]
    room = room.inflate(0, 38 - room.h)
    drawables += paragraph(cut_top(room, 24, 0), headline, ACCENT, "centre", 2, "shadow")
    return drawables + paragraph(room, note, TEXT, "centre", edge="shadow")


def _syllables() -> list[str]:
    *first, last = tr("JO-KEN-PÔ!").split("-", 2)
    return [*(f"{syllable}-" for syllable in first), last]


def _chant_width() -> int:
    return sum(width_of(syllable) + 1 for syllable in _syllables())


def _chant_size(grid: Grid) -> int:
    return 3 if grid.is_roomy else 2
