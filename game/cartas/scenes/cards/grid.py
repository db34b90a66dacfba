"""Cards or tiles in rows, as large as they can be, and in pages when they don't all fit."""

from collections.abc import Sequence
from math import ceil
from typing import TypeVar

from pygame import Rect

from game.cartas.scenes.cards.face_painting import ASPECT
from game.cartas.scenes.cards.form import CardForm
from game.engine.ui.pager import Pager

T = TypeVar("T")
# In units: a stretched tile grows no taller than this.
_TALLEST_TILE = 112


class CardGrid:
    """Remembers its page, so keep it from one build to the next."""

    def __init__(self, key: str) -> None:
        self._pager = Pager(key)

    def place(
        self,
        form: CardForm,
        area: Rect,
        things: Sequence[T],
        caption: float = 0,
        aspect: float = ASPECT,
        widest: float = 170,
        narrowest: float = 104,
        stretches: bool = False,
    ) -> list[tuple[T, Rect]]:
        """This page's things, each with its place. `caption` units stay free under each.

        With `stretches` they grow to fill the area, and may lose their `aspect`.
        """
        if not things:
            return []
        gap, under = form.gap + form.px(2), form.px(caption)

        def width_in(room: Rect, columns: int, rows: int) -> int:
            across, down = (room.w + gap) / columns - gap, (room.h + gap) / rows - gap - under
            return max(8, int(min(across, down * aspect, form.px(widest))))

        def best(room: Rect, count: int) -> tuple[int, int]:
            return max((width_in(room, n, ceil(count / n)), n) for n in range(1, count + 1))

        width, columns = best(area, len(things))
        if width < form.px(narrowest) and len(things) > 1:
            area, arrows = self._split(form, area)
            least = min(form.px(narrowest), width_in(area, 1, 1))
            columns = max(1, (area.w + gap) // (least + gap))
            rows = max(1, int((area.h + gap) / (least / aspect + under + gap)))
            width, each = width_in(area, columns, rows), columns * rows
            things = self._pager.split(things, each)
            form.page_buttons(self._pager, *arrows)
        else:
            rows = ceil(len(things) / columns)
            columns = ceil(len(things) / rows)
        height = round(width / aspect)
        if stretches:
            width = max(width, min((area.w + gap) // columns - gap, form.px(widest)))
            height = max(height, min((area.h + gap) // rows - gap - under, form.px(_TALLEST_TILE)))
        step_x, step_y = width + gap, height + under + gap
        top = area.centery - (ceil(len(things) / columns) * step_y - gap) // 2
        placed = []
        for i, thing in enumerate(things):
            row, column = divmod(i, columns)
            left = area.centerx - (min(columns, len(things) - row * columns) * step_x - gap) // 2
            placed.append((thing, Rect(left + column * step_x, top + row * step_y, width, height)))
        return placed

    def _split(self, form: CardForm, area: Rect) -> tuple[Rect, tuple[Rect, Rect, Rect]]:
        """Splits the area between the grid and the pager, which goes at the side in a low area."""
        side = form.button_height
        if not form.is_low:
            rest, row = form.foot(area)
            back, label, forward = form.row(row, 3, 72)
            return rest, (back, label, forward)
        back = Rect(area.x, area.centery - side, side, 2 * side)
        forward = back.move(area.w - side, 0)
        label = Rect(forward.x, forward.bottom, side, form.px(24))
        return area.inflate(-2 * (side + form.gap), 0), (back, label, forward)
