"""The focus ring and a disabled button's reason, in pixel art."""

from pygame import Rect

from game.engine.ui.compositor import Sprite
from game.engine.ui.widgets import Canvas, Widget
from game.jokenghost.art.palette import ACCENT, INK, WHITE
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.drawables import (
    Fill,
    height_of,
    painted,
    paragraph,
    plate,
    width_of,
)
from game.jokenghost.scenes.pixel_skin.grid import Grid

_ARM = 7
_WIDEST_REASON = 190


class PixelCues:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid

    def focus_ring(self, button: Widget, canvas: Canvas) -> tuple[Sprite, ...]:
        """A thin frame with heavy corners, which no other state of a button has."""
        ring = self._grid.rect(button.box).inflate(4, 4)
        sides = [(ring.x + 1, y, ring.w - 2, 1) for y in (ring.top + 1, ring.bottom - 2)]
        sides += [(x, ring.y + 1, 1, ring.h - 2) for x in (ring.left + 1, ring.right - 2)]
        corners = [
            (x, y, width, height)
            for width, height in ((_ARM, 3), (3, _ARM))
            for x in (ring.left, ring.right - width)
            for y in (ring.top, ring.bottom - height)
        ]
        drawables = [Fill(box, ACCENT) for box in sides] + [Fill(box, WHITE) for box in corners]
        return tuple(painted(drawables, self._grid.dot))

    def disabled_reason(self, button: Widget, canvas: Canvas) -> tuple[Sprite, ...]:
        reason, target, room = button.why_not or "", self._grid.rect(button.box), self._grid.area
        width = min(room.w - 12, _WIDEST_REASON, width_of(reason))
        bubble = Rect(0, 0, width + 12, height_of(reason, width) + 8)
        bubble.midbottom = target.centerx, target.top - 2
        if bubble.top < room.top:
            bubble.top = target.bottom + 2
        bubble.clamp_ip(room)
        drawables = [plate(bubble, plates.PAPER), *paragraph(bubble.inflate(-12, 0), reason, INK)]
        return tuple(painted(drawables, self._grid.dot))
