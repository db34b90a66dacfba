"""How labels, cards and buttons are drawn in the glass style."""

from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.engine.raster.color import Color, mixed
from game.engine.raster.images import opaque_surface
from game.engine.ui import text
from game.engine.ui.compositor import Sprite, sprite
from game.engine.ui.glass import Glass
from game.engine.ui.shapes import Paint
from game.engine.ui.text import Style
from game.engine.ui.widgets import Canvas, Interaction, Painted, Widget

READY_GLASS = Glass(
    (30, 134, 200, 232), (18, 64, 140, 232), (150, 240, 255, 255), (40, 190, 255, 125)
)
PRIMARY_GLASS = Glass(
    (43, 140, 255, 255), (150, 78, 255, 255), (255, 255, 255, 125), (106, 108, 255, 170), 12, True
)

_FADED_INTO: Color = (22, 38, 74)
_DISABLED = Glass((14, 28, 64, 130), (8, 16, 42, 160), (143, 208, 255, 48), (0, 0, 0, 0))
_FIELD_GLASS = Glass(
    (4, 10, 32, 225), (8, 18, 48, 225), (143, 208, 255, 130), (0, 0, 0, 0), radius=10
)
_SELECTION: Color = (40, 96, 200)
_FIELD_PADDING = 14


def centred_line(words: str, style: Style, unit: float, x: int, y: float) -> tuple[Sprite, ...]:
    return text.line(words, style, unit, x - text.width_of(words, style, unit) // 2, y)


class Label(NamedTuple):
    """Text fitted to its box, on glass of its own if it has any."""

    style: Style
    is_centred: bool = True
    glass: Glass | None = None

    def paint(self, widget: Widget, interaction: Interaction, canvas: Canvas) -> Painted:
        box, style, unit = Rect(widget.box), self.style, canvas.unit
        room = box.inflate(-round(12 * unit), -round(2 * unit)) if self.glass else box
        style, lines, height = text.fitted(widget.text, style, unit, room.size)
        sprites: list[Sprite] = []
        for i, words in enumerate(lines):
            y = box.centery + (i - (len(lines) - 1) / 2) * height
            if self.is_centred:
                sprites += centred_line(words, style, unit, box.centerx, y)
            else:
                sprites += text.line(words, style, unit, box.x, y)
        pane = self.glass.pane(widget.box, canvas) if self.glass else Painted()
        return pane._replace(above=tuple(sprites))


class Card(NamedTuple):
    """A name over a large figure, from a text such as "Nível 1"."""

    name: Style
    figure: Style
    glass: Glass

    def paint(self, widget: Widget, interaction: Interaction, canvas: Canvas) -> Painted:
        box, unit = Rect(widget.box), canvas.unit
        name, _, figure = widget.text.rpartition(" ")
        style = text.fitted_line(name, self.name, unit, box.w - 4 * unit)
        above = centred_line(name, style, unit, box.centerx, box.y + box.h * 0.26)
        above += centred_line(figure, self.figure, unit, box.centerx, box.y + box.h * 0.65)
        return self.glass.pane(widget.box, canvas)._replace(above=above)


class Button(NamedTuple):
    """A label, with any part in brackets set smaller: beside it, or below where `is_stacked`."""

    glass: Glass
    label: Style
    note: Style
    is_stacked: bool = False

    def width_for(self, words: str, unit: float) -> int:
        """The width of the lettering."""
        label, note = self._widths(words, unit)
        return max(label, note) if self.is_stacked else label + note

    def paint(self, widget: Widget, interaction: Interaction, canvas: Canvas) -> Painted:
        glass, label_style, note_style = self.glass, self.label, self.note
        if widget.why_not is not None:
            glass = _DISABLED._replace(radius=glass.radius)
            label_style, note_style = _faded(label_style), _faded(note_style)
        elif interaction is not Interaction.IDLE:
            toward, share = (
                ((190, 235, 255), 0.16) if interaction is Interaction.HOVERED else ((0, 8, 40), 0.3)
            )
            start, end = _shifted(glass.start, toward, share), _shifted(glass.end, toward, share)
            glass = glass._replace(start=start, end=end, edge=(200, 240, 255, 230))
        box, unit = Rect(widget.box), canvas.unit
        room = box.inflate(-round(8 * unit), -round(4 * unit))
        room.y += round(unit) if interaction is Interaction.PRESSED else 0
        above = self._replace(label=label_style, note=note_style)._lettering(
            widget.text, room, unit
        )
        return glass.pane(widget.box, canvas)._replace(above=above)

    def _lettering(self, words: str, room: Rect, unit: float) -> tuple[Sprite, ...]:
        (label, note), (x, y) = _split(words), room.center
        if not note:
            style, lines, step = text.fitted(label, self.label, unit, room.size)
            rows = ((line, y + (i - (len(lines) - 1) / 2) * step) for i, line in enumerate(lines))
            return tuple(
                piece for line, row in rows for piece in centred_line(line, style, unit, x, row)
            )
        widths = self._widths(words, unit)
        if self.is_stacked or (sum(widths) > room.w and room.h >= 34 * unit):
            upper = text.fitted_line(label, self.label, unit, room.w)
            lower = text.fitted_line(note.strip(), self.note, unit, room.w)
            above = centred_line(label, upper, unit, x, y - 8 * unit)
            return above + centred_line(note.strip(), lower, unit, x, y + 9 * unit)
        if sum(widths) > room.w:
            return centred_line(
                words, text.fitted_line(words, self.label, unit, room.w), unit, x, y
            )
        left = x - sum(widths) // 2
        above = text.line(label, self.label, unit, left, y)
        return above + text.line(note, self.note, unit, left + widths[0], y + 0.6 * unit)

    def _widths(self, words: str, unit: float) -> tuple[int, int]:
        label, note = _split(words)
        gap = round(3 * unit) if note and not self.is_stacked else 0
        return text.width_of(label, self.label, unit) + gap, text.width_of(note, self.note, unit)


class TextBox(NamedTuple):
    """A field. While it is empty it shows its placeholder, or else its label."""

    style: Style
    glass: Glass = _FIELD_GLASS

    def paint(self, widget: Widget, interaction: Interaction, canvas: Canvas) -> Painted:
        assert widget.field is not None
        field, style, unit = widget.field, self.style, canvas.unit
        room = Rect(widget.box).inflate(-2 * round(_FIELD_PADDING * unit), 0)
        line = field.line(room.w, partial(text.width_of, style=style, unit=unit))
        height, (start, end) = style.line_height(unit), line.selection
        top, above = room.centery - height // 2, list[Sprite]()
        if interaction is Interaction.TYPING and start < end:
            above.append(
                sprite(opaque_surface((end - start, height), _SELECTION), room.x + start, top)
            )
        words, ink = (line.text, style) if line.text else (field.placeholder, _faded(style))
        ink = ink if line.text else text.fitted_line(words or widget.text, ink, unit, room.w)
        above += text.line(words or widget.text, ink, unit, room.x, room.centery)
        if interaction is Interaction.TYPING:
            caret = opaque_surface((max(1, round(1.5 * unit)), height), style.color)
            above.append(sprite(caret, room.x + line.caret, top))
        return self.glass.pane(widget.box, canvas)._replace(above=tuple(above))

    def index_at(self, widget: Widget, x: int, unit: float) -> int:
        assert widget.field is not None
        distance = x - widget.box[0] - round(_FIELD_PADDING * unit)
        return widget.field.index_at(distance, partial(text.width_of, style=self.style, unit=unit))


def _split(words: str) -> tuple[str, str]:
    label, bracket, rest = words.partition(" (")
    return label, bracket + rest


def _faded(style: Style) -> Style:
    return style._replace(color=mixed(style.color, _FADED_INTO, 0.5), glow=None)


def _shifted(paint: Paint, toward: Color, share: float) -> Paint:
    return (*mixed(paint[:3], toward, share), paint[3])
