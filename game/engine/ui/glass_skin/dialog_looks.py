"""A dialog's pane, and the shade around it."""

from typing import NamedTuple

from pygame import Rect, Surface
from pygame.transform import scale

from game.engine.host.picture_caches import picture_cache
from game.engine.raster.images import OVER, opaque_surface, transparent_surface
from game.engine.ui.compositor import Box, Sprite, box_of
from game.engine.ui.glass_skin import theme
from game.engine.ui.glass_skin.plates import plate, rimmed
from game.engine.ui.widgets import Canvas, Interaction, Painted, Widget

_BAND = 256
_MOST_FROSTED_PIXELS = 900_000


class _Pane:
    """Frosted glass, or opaque bands of its colours if blurring it would stall a phone."""

    def paint(self, widget: Widget, interaction: Interaction, canvas: Canvas) -> Painted:
        box, glass = Rect(widget.box), theme.WINDOW
        if box.w * box.h <= _MOST_FROSTED_PIXELS:
            return glass.pane(widget.box, canvas)
        cap = round(glass.radius * canvas.unit)
        narrow = plate((2 * cap + 1, box.h), glass.start[:3], glass.end[:3])
        rimmed(narrow, cap, canvas.unit, glass.edge)
        column = opaque_surface((1, box.h))
        column.blit(narrow, (-cap, 0))
        band, middle = scale(column, (_BAND, box.h)), box.inflate(-2 * cap, 0)
        sprites: list[Sprite] = [
            (narrow, (x, box.y, cap, box.h), (part, 0, cap, box.h), OVER)
            for x, part in ((box.x, 0), (middle.right, cap + 1))
        ]
        for x in range(middle.x, middle.right, _BAND):
            size = min(_BAND, middle.right - x), box.h
            sprites.append((band, (x, box.y, *size), (0, 0, *size), 0))
        return Painted(tuple(sprites))


PANE = _Pane()


class Shade(NamedTuple):
    """Dims the screen in bands around the pane. Skipping the pane saves most of a phone's area."""

    pane: Box

    def paint(self, widget: Widget, interaction: Interaction, canvas: Canvas) -> Painted:
        whole, corner = Rect(widget.box), round(theme.WINDOW.radius * canvas.unit)
        hole = Rect(self.pane).inflate(-corner, -corner) if self.pane[2] else Rect(0, 0, 0, 0)
        around = (
            Rect(0, 0, whole.w, hole.top),
            Rect(0, hole.top, hole.left, hole.h),
            Rect(hole.right, hole.top, whole.w - hole.right, hole.h),
            Rect(0, hole.bottom, whole.w, whole.h - hole.bottom),
        )
        bands = (
            area.clip(area.x, top, area.w, _BAND)
            for area in around
            for top in range(area.top, area.bottom, _BAND)
        )
        shade = _shade(whole.w)
        return Painted(tuple((shade, box_of(band), (0, 0, *band.size), OVER) for band in bands))


@picture_cache(1)
def _shade(width: int) -> Surface:
    shade = transparent_surface((width, _BAND))
    shade.fill((3, 6, 22, 165))
    return shade
