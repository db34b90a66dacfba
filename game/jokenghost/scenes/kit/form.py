"""Building a screen's widget tree, together with what its buttons do."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from pygame import Rect

from game.engine.raster.color import Color
from game.engine.ui.field import Field
from game.engine.ui.widgets import Canvas, Painted, Touch, Widget
from game.jokenghost.art.palette import ACCENT, MUTED, STONE, TEXT
from game.jokenghost.scenes.kit import plates
from game.jokenghost.scenes.kit.field import FieldDrawing
from game.jokenghost.scenes.kit.grid import Grid
from game.jokenghost.scenes.kit.marks import (
    Align,
    Edge,
    Fill,
    Mark,
    Plate,
    captioned,
    painted,
    paragraph,
    plate,
)
from game.jokenghost.scenes.kit.plates import Tone

Action = Callable[[], object]
TextRole = Literal["title", "heading", "text", "status"]


class Drawing(NamedTuple):
    """The look of every widget. A button's first mark is its plate, which answers the pointer."""

    dot: int
    marks: tuple[Mark, ...]

    def paint(self, widget: Widget, touch: Touch, canvas: Canvas) -> Painted:
        marks = list(self.marks)
        if touch is not Touch.IDLE and isinstance(base := marks[0], Plate):
            marks[0] = base._replace(tone=base.tone.lit)
        sprites = painted(marks, self.dot)
        if touch is Touch.PRESSED:
            sprites = [
                (image, (x, y + self.dot, width, height), part, blend)
                for image, (x, y, width, height), part, blend in sprites
            ]
        return Painted(tuple(sprites))


class Form:
    """`decor` lies under the widgets and means nothing to a screen reader."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.widgets: list[Widget] = []
        self.decor: list[Mark] = []
        self.actions: dict[str, Action] = {}
        self.first: str | None = None

    def panel(self, rect: Rect, tone: Tone = plates.PANEL, padding: int = 6) -> Rect:
        """Returns the room inside."""
        self.decor.append(plate(rect, tone))
        return rect.inflate(-2 * padding, -2 * padding)

    def text(
        self,
        key: str,
        rect: Rect,
        text: str,
        color: Color = TEXT,
        align: Align = "left",
        *,
        size: int = 1,
        edge: Edge = "plain",
        role: TextRole = "text",
    ) -> None:
        self.figure(key, rect, text, paragraph(rect, text, color, align, size, edge), role)

    def figure(
        self, key: str, rect: Rect, text: str, marks: Iterable[Mark] = (), role: TextRole = "text"
    ) -> None:
        """Marks that `text` puts into words. With none, the screen draws the figure itself."""
        self.widgets.append(Widget(key, role, self.grid.box(rect), text, self._look(marks)))

    def counter(self, key: str, rect: Rect, icon: str, shown: str, meaning: str) -> None:
        self.figure(key, rect, meaning, [plate(rect, plates.PANEL), *captioned(rect, icon, shown)])

    def button(
        self,
        key: str,
        rect: Rect,
        label: str,
        action: Action,
        icon: str | None = None,
        tone: Tone = plates.BUTTON,
        *,
        name: str | None = None,
        face: Iterable[Mark] | None = None,
        why_not: str | None = None,
        is_chosen: bool | None = None,
        is_costly: bool = False,
    ) -> None:
        """`name` is read in place of the label, and `face` is drawn in place of label and icon."""
        if face is None:
            ink, solid = (MUTED, STONE[4]) if why_not else (TEXT, None)
            face = captioned(rect, "check" if is_chosen and not icon else icon, label, ink, solid)
        tone = plates.OFF if why_not else plates.CHOSEN if is_chosen else tone
        # A choice is underlined, since its colour must not be all that tells it.
        underline = [Fill((rect.x + 5, rect.bottom - 4, max(1, rect.w - 10), 2), ACCENT)]
        look = self._look([plate(rect, tone), *underline * bool(is_chosen), *face])
        box, text = self.grid.box(rect), name or label
        self.widgets.append(
            Widget(key, "button", box, text, look, key, why_not, is_chosen, is_costly)
        )
        self.actions[key] = action

    def field(
        self,
        key: str,
        rect: Rect,
        label: str,
        field: Field,
        confirm: Action,
        why_not: str | None = None,
    ) -> None:
        """Enter calls `confirm`, or shows `why_not`."""
        box, look = self.grid.box(rect), FieldDrawing(self.grid.dot)
        self.widgets.append(Widget(key, "field", box, label, look, key, why_not, field=field))
        self.actions[key] = confirm

    def spot(
        self,
        key: str,
        rect: Rect,
        name: str,
        action: Action,
        is_chosen: bool | None = None,
        drags: bool = False,
    ) -> None:
        """A button over something that the screen draws itself."""
        box = self.grid.box(rect)
        self.widgets.append(
            Widget(key, "button", box, name, None, key, is_chosen=is_chosen, drags=drags)
        )
        self.actions[key] = action

    def _look(self, marks: Iterable[Mark]) -> Drawing | None:
        drawn = tuple(marks)
        return Drawing(self.grid.dot, drawn) if drawn else None
