"""The shade around an open window."""

from functools import lru_cache
from typing import NamedTuple

from pygame import Rect, Surface

from game.cartas.scenes.kit import theme
from game.cartas.scenes.kit.form import Form
from game.raster.images import OVER, clear
from game.ui.compositor import Box, box_of
from game.ui.widgets import Canvas, Painted, Touch, Widget

_ROWS = 256


def dialog(title: str, form: Form) -> Widget:
    """The form's widgets, over a shade that stops the pointer."""
    glass = next((w.box for w in form.widgets if w.look is theme.WINDOW), (0, 0, 0, 0))
    whole = 0, 0, *form.viewport.size
    return Widget("window", "dialog", whole, title, _Veil(glass), children=tuple(form.widgets))


class _Veil(NamedTuple):
    """Laid in bands, and not under the window: on a phone that is most of the picture."""

    window: Box

    def paint(self, widget: Widget, touch: Touch, canvas: Canvas) -> Painted:
        whole, corner = Rect(widget.box), round(theme.WINDOW.radius * canvas.unit)
        hole = Rect(self.window).inflate(-corner, -corner) if self.window[2] else Rect(0, 0, 0, 0)
        around = (
            Rect(0, 0, whole.w, hole.top),
            Rect(0, hole.top, hole.left, hole.h),
            Rect(hole.right, hole.top, whole.w - hole.right, hole.h),
            Rect(0, hole.bottom, whole.w, whole.h - hole.bottom),
        )
        bands = (
            area.clip(area.x, top, area.w, _ROWS)
            for area in around
            for top in range(area.top, area.bottom, _ROWS)
        )
        shade = _shade(whole.w)
        return Painted(tuple((shade, box_of(band), (0, 0, *band.size), OVER) for band in bands))


@lru_cache(maxsize=1)
def _shade(width: int) -> Surface:
    shade = clear((width, _ROWS))
    shade.fill((3, 6, 22, 165))
    return shade
