"""The pointer and the focus on a widget tree: from inputs to commands."""

from collections.abc import Hashable
from math import dist
from typing import NamedTuple

from pygame import Rect

from game.host.inputs import Assist, Key, Pointer
from game.raster.picking import pick
from game.ui.field import Field
from game.ui.focus import MOVING_KEYS, neighbour
from game.ui.widgets import Touch, Tree, Widget, walk

DOUBLE_CLICK_SECONDS = 0.5
REFUSAL_SECONDS = 2.6
TOUCH_TARGET = 44
"""In CSS pixels."""
# How far apart the halves of a double click may land, in CSS pixels.
_MOUSE_SLIP, _FINGER_SLIP = 6, 24
_CONTROLS = "button", "field"


class _Click(NamedTuple):
    """`button` is None once its scene is gone."""

    time: float
    position: tuple[int, int]
    button: tuple[str, ...] | None


class Controls:
    """`hovered`, `pressed`, `focused` and `refused` are keys of buttons or fields."""

    def __init__(self) -> None:
        self.tree = Tree()
        self.hovered: str | None = None
        self.pressed: str | None = None
        self.focused: str | None = None
        self.refused: str | None = None
        self._buttons: dict[str, Widget] = {}
        self._fields: list[Field] = []
        self._mouse: tuple[int, int] | None = None
        self._density = 1.0
        self._now = 0.0
        self._refused_until = 0.0
        self._paid_at: dict[str, float] = {}
        self._click: _Click | None = None

    def follow(self, tree: Tree, density: float) -> None:
        if tree is self.tree:
            return
        self.tree, self._density = tree, density
        self._buttons = {w.key: w for w in walk(tree.widgets) if w.role in _CONTROLS}
        self._fields = [w.field for w in self._buttons.values() if w.field]
        if tree.takes_focus or (self.focused is not None and self.focused not in self._buttons):
            self.focused = self._first()
        self.hovered = self._button_at(self._mouse)

    def leave(self) -> None:
        """Forget one scene's buttons. A player on the keyboard gets a focus in the next one too."""
        self.pressed = self.refused = None
        self.focused = None if self.focused is None else ""
        self.tree = Tree()
        if self._click:
            self._click = self._click._replace(button=None)

    def tick(self, now: float) -> None:
        self._now = now
        if now >= self._refused_until:
            self.refused = None

    def handle(self, event: Pointer | Key | Assist) -> Hashable:
        """The command that this input gives, or None."""
        match event:
            case Pointer():
                return self._point(event)
            case Key(name):
                return self._key(name)
            case Assist(action, key) if key in self._buttons:
                self.focused = key
                return self._press(key) if action == "press" else None
        return None

    @property
    def typing(self) -> Widget | None:
        """The field that has the focus."""
        focused = self.button(self.focused)
        return focused if focused and focused.field else None

    @property
    def typed(self) -> list[object]:
        """What the fields hold, which changes while the tree stays equal."""
        return [(field.state, field.revision) for field in self._fields]

    def touch_of(self, widget: Widget) -> Touch:
        if widget.field:
            return Touch.TYPING if widget.key == self.focused else Touch.IDLE
        if widget.key != self.hovered or widget.why_not is not None:
            return Touch.IDLE
        return Touch.PRESSED if widget.key == self.pressed else Touch.HOVERED

    def button(self, key: str | None) -> Widget | None:
        return None if key is None else self._buttons.get(key)

    def excuse(self) -> Widget | None:
        """The disabled button whose reason should be on show."""
        for key in (self.refused, self.hovered, self.focused):
            button = self.button(key)
            # A field is never disabled: its reason is only for an Enter that comes too soon.
            if button and button.why_not is not None and (key == self.refused or not button.field):
                return button
        return None

    def _point(self, pointer: Pointer) -> Hashable:
        under = None if pointer.action == "leave" else self._button_at(pointer.position)
        # A lifted finger is nowhere, so it must not leave a button hovered.
        is_gone = pointer.action == "leave" or (pointer.is_touch and pointer.action == "up")
        self._mouse, self.hovered = (None, None) if is_gone else (pointer.position, under)
        if pointer.action == "down":
            self.focused = self.refused = None
            self.pressed = None if under is None or self._is_stray(pointer, under) else under
            if under is not None and self._buttons[under].field:
                self.focused, self.pressed = under, None
        elif pointer.action == "up":
            pressed, self.pressed = self.pressed, None
            if pressed is not None and pressed == under:
                self._click = _Click(self._now, pointer.position, self._identity(pressed))
                return self._press(pressed)
        return None

    def _is_stray(self, pointer: Pointer, key: str) -> bool:
        """Whether this is the second half of a double click, on a button that the first brought."""
        click = self._click
        if click is None or self._now >= click.time + DOUBLE_CLICK_SECONDS:
            return False
        slip = (_FINGER_SLIP if pointer.is_touch else _MOUSE_SLIP) * self._density
        is_near = dist(pointer.position, click.position) <= slip
        return is_near and click.button != self._identity(key)

    def _identity(self, key: str) -> tuple[str, ...]:
        """Dialogs share keys, so a button is also known by the dialog that holds it."""
        dialogs = (widget for widget in walk(self.tree.widgets) if widget.role == "dialog")
        return key, *(d.text for d in dialogs if any(w.key == key for w in walk(d.children)))

    def _key(self, name: str) -> Hashable:
        if name not in MOVING_KEYS and name not in ("enter", "space"):
            return None
        self._mouse = self.hovered = self.refused = None
        current = self.button(self.focused)
        if name in MOVING_KEYS and current is not None:
            self.focused = neighbour(list(self._buttons.values()), current, name).key
            return None
        self.focused = self.focused or self._first()
        return None if name in MOVING_KEYS or self.focused is None else self._press(self.focused)

    def _press(self, key: str) -> Hashable:
        button = self._buttons[key]
        if button.is_costly and self._now < self._paid_at.get(key, -1.0) + DOUBLE_CLICK_SECONDS:
            return None
        if button.why_not is not None:
            self.refused, self._refused_until = key, self._now + REFUSAL_SECONDS
            return None
        if button.is_costly:
            self._paid_at[key] = self._now
        else:  # Something else was pressed in between, so the next press is no double click.
            self._paid_at.clear()
        return button.command

    def _first(self) -> str | None:
        first = self.tree.first
        return first if first in self._buttons else next(iter(self._buttons), None)

    def _button_at(self, point: tuple[int, int] | None) -> str | None:
        if point is None:
            return None
        for widget in reversed(list(walk(self.tree.widgets))):
            if widget.role in (*_CONTROLS, "dialog") and self._is_hit(widget, point):
                return None if widget.role == "dialog" else widget.key
        return None

    def _is_hit(self, widget: Widget, point: tuple[int, int]) -> bool:
        box = Rect(widget.box)
        if widget.shape is None or not box.collidepoint(point):
            return box.collidepoint(point)
        reach = TOUCH_TARGET / 2 * self._density
        is_near = max(abs(point[0] - box.centerx), abs(point[1] - box.centery)) <= reach
        return is_near or pick(widget.shape.polygons, widget.shape.camera, point) is not None
