"""A text field in pixel art."""

from typing import NamedTuple

from pygame import Rect

from game.engine.ui.widgets import Canvas, Interaction, Painted, Widget
from game.jokenghost.art import font
from game.jokenghost.art.catalog import FONT_HEIGHT
from game.jokenghost.art.palette import ACCENT, AZURE, INK, NIGHT, STONE, TEXT
from game.jokenghost.scenes.pixel_skin.drawables import (
    Drawable,
    Fill,
    Words,
    one_line,
    painted,
    plate,
)
from game.jokenghost.scenes.pixel_skin.grid import Dot
from game.jokenghost.scenes.pixel_skin.plates import Tone

_PADDING = 7
_WELL = Tone(NIGHT[5], INK, INK, NIGHT[1])


class PixelFieldLook(NamedTuple):
    """While the field is empty it shows its placeholder, or else its label."""

    dot: Dot

    def paint(self, widget: Widget, interaction: Interaction, canvas: Canvas) -> Painted:
        assert widget.field is not None
        field, rect = widget.field, Rect([value // self.dot for value in widget.box])
        line = field.line(rect.w - 2 * _PADDING, font.width)
        left, top = rect.x + _PADDING, rect.y + (rect.h - FONT_HEIGHT) // 2
        start, end = line.selection
        drawables: list[Drawable] = [plate(rect, _WELL)]
        if interaction is Interaction.TYPING and start < end:
            drawables.append(Fill((left + start, top, end - start + 1, FONT_HEIGHT), AZURE[3]))
        if line.text:
            drawables.append(Words(left, top, line.text, TEXT))
        else:
            hint = field.placeholder or widget.text
            drawables.append(one_line(left + 2, top, rect.w - 2 * _PADDING, hint, STONE[4]))
        if interaction is Interaction.TYPING:
            x = left + line.caret - (line.caret == 0)
            drawables.append(Fill((x, top, 1, FONT_HEIGHT), ACCENT))
        return Painted(tuple(painted(drawables, self.dot)))

    def index_at(self, widget: Widget, x: int, unit: float) -> int:
        assert widget.field is not None
        return widget.field.index_at((x - widget.box[0]) // self.dot - _PADDING, font.width)
