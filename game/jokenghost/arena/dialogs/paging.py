"""A list that is longer than its dialog, or has nothing in it."""

from collections.abc import Sequence
from typing import TypeVar

from pygame import Rect

from game.engine.ui.pager import Pager
from game.jokenghost.arena.dialogs.cards_and_avatars import badge_drawable
from game.jokenghost.art import arena_pictures
from game.jokenghost.art.palette import STONE
from game.jokenghost.scenes.pixel_skin.drawables import height_of, paragraph
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import centred, cut_bottom, cut_top

T = TypeVar("T")
_BETWEEN = 2
_GHOST = 52


def paged_rows(
    form: PixelForm, pager: Pager, area: Rect, items: Sequence[T], row: int, empty: str
) -> Sequence[T]:
    """The items that fit the area, which gives up a row to the arrows if they are needed."""
    if not items:
        add_empty(form, area, empty)
    if len(items) <= (area.h + _BETWEEN) // (row + _BETWEEN):
        return items
    strip = cut_bottom(area, form.grid.touch)
    shown = pager.split(items, (area.h + _BETWEEN) // (row + _BETWEEN))
    form.page_strip(pager, strip)
    return shown


def add_empty(form: PixelForm, area: Rect, text: str) -> None:
    """Shows an empty list's text, under a sleeping ghost if there is room."""
    width = min(area.w, 220)
    words = height_of(text, width)
    ghost = _GHOST * (area.h >= words + _GHOST)
    room = centred(width, ghost + words, area)
    drawables = (
        [badge_drawable(form.grid, cut_top(room, ghost, 0), arena_pictures.emote, "sono")]
        if ghost
        else []
    )
    form.figure(
        "empty", area, text, drawables + paragraph(room, text, STONE[6], "centre"), "status"
    )
