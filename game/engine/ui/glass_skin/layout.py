"""The glass skin's measures for a window, and ways to divide its room."""

from pygame import Rect

from game.engine.host.viewport import Viewport


class GlassLayout:
    """In pixels: `room` is the window less its margins.

    `sign` is a strip above the room, kept free while progress isn't saved.
    """

    def __init__(self, viewport: Viewport, has_unsaved_sign: bool = False) -> None:
        self.viewport = viewport
        self.unit = viewport.unit
        self.is_upright = viewport.width < self.px(639)
        self.is_low = not self.is_upright and viewport.height < self.px(560)
        is_small = self.is_upright or self.is_low
        self.gap = self.px(6 if is_small else 10)
        self.padding = self.gap + self.px(4)
        self.button_height = self.px(45 if is_small else 48)
        margin = self.px(7 if is_small else 16)
        self.room = Rect(0, 0, *viewport.size).inflate(-2 * margin, -2 * margin)
        self.sign: Rect | None = None
        if has_unsaved_sign:
            height, edge = self.button_height, self.px(2)
            self.sign = Rect(self.room.x, edge, self.room.w, height)
            self.room = below(self.room, self.sign.bottom + self.gap // 2 + edge)

    def px(self, units: float) -> int:
        return round(units * self.unit)

    def centred(self, width: float, height: float, within: Rect | None = None) -> Rect:
        """A centred box of this size in units, shrunk to fit if necessary."""
        room = within or self.room
        rect = Rect(0, 0, min(room.w, self.px(width)), min(room.h, self.px(height)))
        rect.center = room.center
        return rect

    def row(self, rect: Rect, count: int, widest: float = 220) -> list[Rect]:
        """Equal places side by side, in the middle of the rectangle."""
        width = min(self.px(widest), (rect.w - (count - 1) * self.gap) // max(1, count))
        left = rect.centerx - (count * (width + self.gap) - self.gap) // 2
        return [Rect(left + i * (width + self.gap), rect.y, width, rect.h) for i in range(count)]

    def foot(self, rect: Rect) -> tuple[Rect, Rect]:
        """Splits the area into the part above a row of buttons, and that row."""
        row = Rect(rect.x, rect.bottom - self.button_height, rect.w, self.button_height)
        return Rect(rect.x, rect.y, rect.w, rect.h - self.button_height - self.gap), row


def below(rect: Rect, top: int) -> Rect:
    return Rect(rect.x, top, rect.w, max(1, rect.bottom - top))
