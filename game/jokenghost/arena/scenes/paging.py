"""A list that is longer than its window."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from pygame import Rect

from game.jokenghost.art.palette import MUTED
from game.jokenghost.scenes.kit.form import Form
from game.jokenghost.scenes.kit.grid import cut_bottom, cut_left, cut_right

T = TypeVar("T")
_BETWEEN = 2


class Pages:
    page = 0

    def of(self, form: Form, area: Rect, items: Sequence[T], row: int, empty: str) -> Sequence[T]:
        """The items that fit the area, which gives up a row to the arrows if they are needed."""
        if not items:
            form.text("empty", area, empty, MUTED, "centre", role="status")
        if len(items) <= (area.h + _BETWEEN) // (row + _BETWEEN):
            return items
        strip = cut_bottom(area, form.grid.touch)
        size = max(1, (area.h + _BETWEEN) // (row + _BETWEEN))
        pages = -(-len(items) // size)
        self.page = min(self.page, pages - 1)
        for key, icon, name, page, rect in (
            ("previous", "left", "Página anterior", self.page - 1, cut_left(strip, 2 * strip.h)),
            ("next", "right", "Próxima página", self.page + 1, cut_right(strip, 2 * strip.h)),
        ):
            why_not = None if 0 <= page < pages else "Não há mais páginas."
            turn = partial(setattr, self, "page", page)
            form.button(key, rect, "", turn, icon, name=name, why_not=why_not)
        form.text("page", strip, f"{self.page + 1} de {pages}", MUTED, "centre", role="status")
        return items[self.page * size : (self.page + 1) * size]
