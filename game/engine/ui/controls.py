"""The pointer and the focus on a widget tree: from inputs to commands."""

from collections.abc import Hashable
from math import inf

from pygame import Rect

from game.engine.host.inputs import Assist, Key, Pointer
from game.engine.raster.picking import pick
from game.engine.ui.focus import MOVING_KEYS, neighbour
from game.engine.ui.press_guard import Press, PressGuard, Target
from game.engine.ui.text_field import Field
from game.engine.ui.widgets import Interaction, Tree, Widget, walk

DOUBLE_CLICK_SECONDS = 0.5
# A finger that stays this long is reading a tooltip, or resting, and its release presses nothing.
HOLD_SECONDS = 0.4
REFUSAL_SECONDS = 2.6
TOUCH_TARGET = 44
"""In CSS pixels."""
_CONTROLS = "button", "field"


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
        self.now = 0.0
        self._refused_until = 0.0
        self._costly_pressed_at: dict[str, float] = {}
        self._targets: dict[str, Target] = {}
        self._pressed_target: Target | None = None
        self._becomes_hold_at = inf
        self.guard = PressGuard(lambda: self.now)

    def set_tree(self, tree: Tree, density: float) -> None:
        if tree is self.tree:
            return
        self.tree, self._density = tree, density
        self._buttons = {w.key: w for w in walk(tree.widgets) if w.role in _CONTROLS}
        self._fields = [w.field for w in self._buttons.values() if w.field]
        self._update_targets()
        if tree.takes_focus or (self.focused is not None and self.focused not in self._buttons):
            self.focused = self._first()
        self.hovered = self._button_at(self._mouse)

    def reset(self) -> None:
        """Forgets the old scene's buttons. A keyboard player gets a focus in the next scene."""
        self.pressed = self.refused = None
        self.focused = None if self.focused is None else ""
        self.tree = Tree()
        self.guard.set_layers(())

    def tick(self, now: float) -> None:
        self.now = now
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
        """The fields' contents, which can change without the tree changing."""
        return [(field.state, field.revision) for field in self._fields]

    def interaction_of(self, widget: Widget) -> Interaction:
        if widget.field:
            return Interaction.TYPING if widget.key == self.focused else Interaction.IDLE
        if widget.key != self.hovered or widget.why_not is not None:
            return Interaction.IDLE
        is_pressed = widget.key == self.pressed and self.now < self._becomes_hold_at
        return Interaction.PRESSED if is_pressed else Interaction.HOVERED

    def button(self, key: str | None) -> Widget | None:
        return None if key is None else self._buttons.get(key)

    def button_to_explain(self) -> Widget | None:
        """The disabled button whose `why_not` should be shown now."""
        for key in (self.refused, self.hovered, self.focused):
            button = self.button(key)
            # A field is never disabled, so its reason shows only after a refused Enter.
            if button and button.why_not is not None and (key == self.refused or not button.field):
                return button
        return None

    def is_on_control(self, point: tuple[int, int]) -> bool:
        return self._button_at(point) is not None

    def _update_targets(self) -> None:
        dialogs = (widget for widget in walk(self.tree.widgets) if widget.role == "dialog")
        titles = {child.key: dialog.text for dialog in dialogs for child in walk(dialog.children)}
        self.guard.set_layers(map(titles.get, self._buttons))
        targets = {key: self.guard.target(key, titles.get(key)) for key in self._buttons}
        # A dialog that opens under a finger must not get its release.
        if self.pressed in targets and targets[self.pressed] != self._pressed_target:
            self.pressed = None
        self._targets = targets

    def _point(self, pointer: Pointer) -> Hashable:
        action = pointer.action
        under = None if action == "leave" else self._button_at(pointer.position)
        # A lifted finger has no position, so it must not leave a button hovered.
        is_gone = action in ("leave", "cancel") or (pointer.is_touch and action == "up")
        self._mouse, self.hovered = (None, None) if is_gone else (pointer.position, under)
        if action == "down":
            self._begin_press(pointer, under)
        elif action in ("up", "cancel"):
            pressed, self.pressed = self.pressed, None
            is_tap = action == "up" and self.now - pointer.age < self._becomes_hold_at
            if is_tap and pressed is not None and pressed == under:
                return self._press(pressed)
        return None

    def _begin_press(self, pointer: Pointer, key: str | None) -> None:
        self.focused = self.refused = self.pressed = None
        self._becomes_hold_at = self.now - pointer.age + HOLD_SECONDS if pointer.is_touch else inf
        button, time = self.button(key), self.guard.clock() - pointer.age
        press = Press(time, None, pointer.position, is_touch=pointer.is_touch)
        if button is not None:
            press = press._replace(target=self._targets[button.key], box=button.box)
        is_meant = self.guard.allows(press, self._density)
        if button is not None and button.field:
            self.focused = key
        elif is_meant:
            self.pressed, self._pressed_target = key, press.target

    def _key(self, name: str) -> Hashable:
        if name not in MOVING_KEYS and name not in ("enter", "space"):
            return None
        self._mouse = self.hovered = self.refused = None
        current = self.button(self.focused)
        if name in MOVING_KEYS and current is not None:
            self.focused = neighbour(list(self._buttons.values()), current, name).key
            return None
        self.focused = self.focused or self._first()
        if name in MOVING_KEYS or self.focused is None:
            return None
        press = Press(self.guard.clock(), self._targets[self.focused])
        is_meant = self.typing is not None or self.guard.allows(press, self._density)
        return self._press(self.focused) if is_meant else None

    def _press(self, key: str) -> Hashable:
        button = self._buttons[key]
        if (
            button.is_costly
            and self.now < self._costly_pressed_at.get(key, -1.0) + DOUBLE_CLICK_SECONDS
        ):
            return None
        if button.why_not is not None:
            self.refused, self._refused_until = key, self.now + REFUSAL_SECONDS
            return None
        if button.is_costly:
            self._costly_pressed_at[key] = self.now
        else:  # Something else was pressed in between, so the next press is no double click.
            self._costly_pressed_at.clear()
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
