"""Following the pointer from a press on a button that `drags` to its release."""

from math import dist
from typing import Literal, NamedTuple

from game.engine.host.inputs import Pointer
from game.engine.ui.widgets import Widget

# How far a tap may wander, in CSS pixels.
_MOUSE_SLIP, _FINGER_SLIP = 6, 12


class Drag(NamedTuple):
    """`key` is the dragged button's. `has_moved` is True once it has gone too far to be a tap."""

    phase: Literal["start", "move", "drop", "cancel"]
    key: str
    position: tuple[int, int]
    origin: tuple[int, int]
    has_moved: bool = False
    is_touch: bool = False


class Dragging:
    def __init__(self) -> None:
        self._last: Drag | None = None

    @property
    def has_moved(self) -> bool:
        return self._last is not None and self._last.has_moved

    def handle(self, pointer: Pointer, pressed: Widget | None, density: float) -> list[Drag]:
        """A drag goes on outside the window. If its release is lost, the next press cancels it."""
        last, place = self._last, pointer.position
        if pointer.action == "down":
            drags = [last._replace(phase="cancel")] if last else []
            self._last = None
            if pressed is not None and pressed.drags:
                self._last = Drag("start", pressed.key, place, place, False, pointer.is_touch)
                drags.append(self._last)
            return drags
        if last is None or pointer.action == "leave":
            return []
        if pointer.action == "cancel":
            self._last = None
            return [last._replace(phase="cancel")]
        slip = (_FINGER_SLIP if last.is_touch else _MOUSE_SLIP) * density
        has_moved = last.has_moved or dist(place, last.origin) > slip
        drag = last._replace(phase="move", position=place, has_moved=has_moved)
        self._last = None if pointer.action == "up" else drag
        return [self._last or drag._replace(phase="drop")]
