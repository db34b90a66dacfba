"""Frosted glass: the backdrop blurred and tinted, and blurred copies of what moves behind it."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

from pygame import Rect, Surface
from pygame.transform import box_blur, scale, smoothscale

from game.engine.raster.images import ADD, OVER, blurred, opaque_surface, tinted, with_alpha
from game.engine.ui import shapes
from game.engine.ui.compositor import Box, Sprite, sprite
from game.engine.ui.shapes import Paint
from game.engine.ui.widgets import Canvas, Interaction, Painted, Widget

_BLUR = 7
"""In units of layout."""
_SEEN_THROUGH = (84, 78, 84)


class Glass(NamedTuple):
    """A pane, tinted from `start` to `end`. Its halo is a shadow when dark, and a glow when not."""

    start: Paint = (22, 42, 96, 165)
    end: Paint = (9, 18, 48, 195)
    edge: Paint = (143, 208, 255, 105)
    halo: Paint = (0, 2, 12, 130)
    radius: float = 14
    is_across: bool = False

    def paint(self, widget: Widget, interaction: Interaction, canvas: Canvas) -> Painted:
        return self.pane(widget.box, canvas)

    def pane(self, box: Box, canvas: Canvas) -> Painted:
        x, y, width, height = box
        size, unit = (width, height), canvas.unit
        radius, reach = round(self.radius * unit), max(2, round(16 * unit))
        body = self._frosted(Rect(box), canvas)
        body.blit(shapes.border(size, radius, max(1, unit), self.edge), (0, 0), special_flags=OVER)
        body = with_alpha(body)
        shapes.round_off(body, radius)
        below = [sprite(body, x, y)]
        if self.halo[3]:
            halo = shapes.halo(size, reach, self.halo)
            below.insert(0, sprite(halo, x - reach, y - reach + round(4 * unit)))
        inset = min(radius, height // 2) // 3
        inside = x + inset, y + inset, width - 2 * inset, height - 2 * inset
        is_opaque = min(self.start[3], self.end[3]) > 215
        return Painted(tuple(below), glass=None if is_opaque else inside)

    def _frosted(self, area: Rect, canvas: Canvas) -> Surface:
        shrink = max(1.0, _BLUR * canvas.unit / 2)
        small_size = max(4, round(area.w / shrink)), max(4, round(area.h / shrink))
        behind = area.clip(canvas.backdrop.get_rect())
        if behind:
            # Picking every few pixels first is much quicker, and the blur hides it.
            coarse = scale(
                canvas.backdrop.subsurface(behind), (small_size[0] * 2, small_size[1] * 2)
            )
            small = box_blur(box_blur(smoothscale(coarse, small_size), 1), 1)
        else:
            small = opaque_surface(small_size)
        tint = shapes.gradient(small_size, self.start, self.end, self.is_across)
        small.blit(tint, (0, 0), special_flags=OVER)
        return smoothscale(small, area.size)


class BlurredCopies:
    """Blurred copies of sprites, kept for as long as their images live."""

    def __init__(self, unit: float) -> None:
        self._margin = round(_BLUR * unit)
        self._copies: WeakKeyDictionary[Surface, Surface] = WeakKeyDictionary()

    def behind(self, glass: Rect, sprites: list[Sprite], places: list[Rect]) -> list[Sprite]:
        """The blurred parts of these sprites, at `places`, that show through a pane."""
        margin = self._margin
        blurred_parts: list[Sprite] = []
        for i in glass.collidelistall(places):
            image, _, _, blend = sprites[i]
            whole = places[i].inflate(2 * margin, 2 * margin)
            x, y, width, height = whole.clip(glass)
            part = x - whole.x, y - whole.y, width, height
            blurred_parts.append((self._copy(image, blend), (x, y, width, height), part, ADD))
        return blurred_parts

    def _copy(self, image: Surface, blend: int) -> Surface:
        copy = self._copies.get(image)
        if copy is None:
            margin = self._margin
            padded = opaque_surface((image.width + 2 * margin, image.height + 2 * margin))
            padded.blit(image, (margin, margin), special_flags=blend)
            copy = self._copies[image] = tinted(blurred(padded, margin * 0.8), _SEEN_THROUGH)
        return copy
