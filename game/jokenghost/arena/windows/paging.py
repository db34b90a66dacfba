"""A list that is longer than its window, or has nothing in it."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from pygame import Rect

from game.jokenghost.arena.windows.faces import badge_mark
from game.jokenghost.art import arena
from game.jokenghost.art.palette import MUTED, STONE
from game.jokenghost.scenes.kit.form import Form
from game.jokenghost.scenes.kit.grid import centred, cut_bottom, cut_left, cut_right, cut_top
from game.jokenghost.scenes.kit.marks import height_of, paragraph

T = TypeVar("T")
_BETWEEN = 2
_GHOST = 52


class Pages:
    """`page` counts from 0."""

    page = 0

    def of(self, form: Form, area: Rect, items: Sequence[T], row: int, empty: str) -> Sequence[T]:
        """The items that fit the area, which gives up a row to the arrows if they are needed."""
        if not items:
            add_empty(form, area, empty)
        if len(items) <= (area.h + _BETWEEN) // (row + _BETWEEN):
            return items
        strip = cut_bottom(area, form.grid.touch)
        return self.turned_in(form, strip, items, max(1, (area.h + _BETWEEN) // (row + _BETWEEN)))

    def turned_in(self, form: Form, strip: Rect, items: Sequence[T], size: int) -> Sequence[T]:
        """`size` of the items. The strip gets the arrows, if there are more."""
        last = max(0, len(items) - 1) // size
        self.page = page = min(self.page, last)
        if last:
            side = form.grid.touch * (2 if strip.w > 7 * form.grid.touch else 1)
            for key, icon, name, rect, wanted in (
                ("previous", "left", "Página anterior", cut_left(strip, side), page - 1),
                ("next", "right", "Próxima página", cut_right(strip, side), page + 1),
            ):
                why_not = None if 0 <= wanted <= last else "Não há mais páginas."
                turn = partial(setattr, self, "page", wanted)
                form.button(key, rect, "", turn, icon, name=name, why_not=why_not)
            form.text("page", strip, f"{page + 1} de {last + 1}", MUTED, "centre", role="status")
        return items[page * size : (page + 1) * size]


def add_empty(form: Form, area: Rect, text: str) -> None:
    """A ghost asleep over the words, where there is room for one."""
    width = min(area.w, 220)
    words = height_of(text, width)
    ghost = _GHOST * (area.h >= words + _GHOST)
    room = centred(width, ghost + words, area)
    marks = [badge_mark(form.grid, cut_top(room, ghost, 0), arena.emote, "sono")] if ghost else []
    form.figure("empty", area, text, marks + paragraph(room, text, STONE[6], "centre"), "status")
