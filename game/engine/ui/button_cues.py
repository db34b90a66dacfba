"""What is drawn over every widget: the focus ring, and the reason why a button is disabled."""

from typing import Protocol

from pygame import Rect

from game.engine.raster.color import rgb
from game.engine.ui import shapes, text
from game.engine.ui.compositor import Sprite, box_of, sprite
from game.engine.ui.glass import Glass
from game.engine.ui.glass_looks import Label
from game.engine.ui.text import Style
from game.engine.ui.widgets import Canvas, Interaction, Widget


class Cues(Protocol):
    """A game with a style of its own draws these its own way."""

    def focus_ring(self, button: Widget, canvas: Canvas) -> tuple[Sprite, ...]: ...

    def disabled_reason(self, button: Widget, canvas: Canvas) -> tuple[Sprite, ...]: ...


class GlassCues:
    _WORDS = Style(15, rgb(0xFFF0CC), "Semibold")
    _BUBBLE = Glass((52, 38, 70, 255), (32, 24, 52, 255), (255, 214, 130, 220), radius=10)

    def focus_ring(self, button: Widget, canvas: Canvas) -> tuple[Sprite, ...]:
        gap = round(4 * canvas.unit)
        ring = Rect(button.box).inflate(2 * gap, 2 * gap)
        image = shapes.border(ring.size, gap * 4, 2.5 * canvas.unit, (255, 226, 140, 255))
        return (sprite(image, ring.x, ring.y),)

    def disabled_reason(self, button: Widget, canvas: Canvas) -> tuple[Sprite, ...]:
        bubble = self.reason_box(button, canvas.backdrop.get_rect(), canvas.unit)
        note = Widget("disabled-reason", "text", box_of(bubble), button.why_not or "")
        painted = Label(self._WORDS, glass=self._BUBBLE).paint(note, Interaction.IDLE, canvas)
        return painted.below + painted.above

    def reason_box(self, button: Widget, window: Rect, unit: float) -> Rect:
        """Where the reason goes: over its button or, at the top of the window, under it."""
        reason, room = button.why_not or "", window.inflate(-round(12 * unit), -round(12 * unit))
        width = min(room.w, text.width_of(reason, self._WORDS, unit) + round(28 * unit))
        lines = len(text.wrapped(reason, self._WORDS, unit, width - round(12 * unit)))
        bubble = Rect(0, 0, width, lines * self._WORDS.line_height(unit) + round(8 * unit))
        target = Rect(button.box)
        bubble.midbottom = target.centerx, target.top - round(8 * unit)
        if bubble.top < room.top:
            bubble.top = target.bottom + round(8 * unit)
        return bubble.clamp(room)
