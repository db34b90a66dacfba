"""The widget tree. Widgets are plain values: a scene builds a new tree when something changes."""

from collections.abc import Hashable, Iterator
from enum import Enum, auto
from typing import Literal, NamedTuple, Protocol

from pygame import Surface

from game.engine.raster.camera import Camera
from game.engine.raster.pipeline import Polygon
from game.engine.ui.compositor import Box, Sprite
from game.engine.ui.text_field import Field

Role = Literal["button", "field", "title", "heading", "text", "status", "group", "dialog"]
"""A status is read aloud when it changes. A dialog blocks clicks under it, and fades in and out."""


class Interaction(Enum):
    IDLE = auto()
    HOVERED = auto()
    PRESSED = auto()
    TYPING = auto()


class Canvas(NamedTuple):
    """What a look paints against: the backdrop, and the pixels in one unit of layout."""

    backdrop: Surface
    unit: float


class Painted(NamedTuple):
    """What moves behind `glass` is shown blurred, between `below` and `above`."""

    below: tuple[Sprite, ...] = ()
    above: tuple[Sprite, ...] = ()
    glass: Box | None = None


class Look(Hashable, Protocol):
    def paint(self, widget: "Widget", interaction: Interaction, canvas: Canvas) -> Painted: ...


class FieldLook(Look, Protocol):
    def index_at(self, widget: "Widget", x: int, unit: float) -> int:
        """Where in its text the caret goes, for a press on this column of the screen."""


class Shape:
    """A model's polygons, which are the clickable area in place of the widget's whole box."""

    def __init__(self, polygons: list[Polygon], camera: Camera) -> None:
        self.polygons = polygons
        self.camera = camera


class Widget(NamedTuple):
    """One element of a screen, as it is drawn, pressed and read aloud."""

    # Identifies it from one tree to the next.
    key: str
    role: Role
    box: Box
    text: str = ""
    # Without one, the scene draws the widget itself.
    look: Look | None = None
    # What a press sends to the scene. Enter presses a field.
    command: Hashable = None
    # Why it is disabled. A press then shows this, and sends nothing.
    why_not: str | None = None
    is_chosen: bool | None = None
    # Whether it ignores the second press of a double click.
    is_costly: bool = False
    shape: Shape | None = None
    children: tuple["Widget", ...] = ()
    # Whether the scene is told where the pointer goes while it is pressed.
    drags: bool = False
    # What a field edits. `text` is then its label.
    field: Field | None = None


class Tree(NamedTuple):
    """Later widgets lie on top. `first` is the key of the button where the keyboard starts.

    A tree that `takes_focus` sends the focus there at once, wherever it was.
    """

    widgets: tuple[Widget, ...] = ()
    first: str | None = None
    takes_focus: bool = False


def walk(widgets: tuple[Widget, ...]) -> Iterator[Widget]:
    for widget in widgets:
        yield widget
        yield from walk(widget.children)
