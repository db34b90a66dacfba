"""Sends keys, text and clicks to the field that has the focus."""

from typing import cast

from game.engine.host.base import Host
from game.engine.host.inputs import Edit, Input, Key, Pointer, Typed
from game.engine.ui.controls import Controls
from game.engine.ui.scene import Scene
from game.engine.ui.text_field import EDITING_KEYS, Field
from game.engine.ui.widgets import FieldLook

_LEAVING_KEYS = "enter", "escape", "tab", "backtab", "up", "down"


class TextInput:
    def __init__(self, host: Host, controls: Controls) -> None:
        self._host = host
        self._controls = controls
        # A key press also sends its letter. A shortcut that opened a field must not type in it.
        self._skips_next_letter = False

    def end_frame(self) -> None:
        self._skips_next_letter = False

    def takes(self, item: Input, scene: Scene) -> bool:
        """Handles the input if it is meant for a field, and returns whether it was."""
        controls = self._controls
        widget = controls.button(item.widget) if isinstance(item, Edit) else controls.typing
        field = widget.field if widget else None
        is_skipped, self._skips_next_letter = self._skips_next_letter, False
        if field is None:
            is_letter = isinstance(item, Key) and (len(item.name) == 1 or item.name == "space")
            self._skips_next_letter = is_letter
            return False
        before = field.text
        match item:
            case Edit(_, text, anchor, caret):
                field.sync(text, anchor, caret)
            case Typed(text) if text and not is_skipped:
                field.insert(text)
            case Key() if item.name not in _LEAVING_KEYS:
                self._press(field, item)
            case _:
                return False
        if field.text != before:
            controls.refused = None
            scene.edited()
        return True

    def point(self, pointer: Pointer) -> None:
        widget = self._controls.typing
        if pointer.action == "down" and widget and widget.field and widget.look:
            look, unit = cast(FieldLook, widget.look), self._host.viewport.unit
            widget.field.move_to(look.index_at(widget, pointer.position[0], unit))

    def _press(self, field: Field, key: Key) -> None:
        if key.name in EDITING_KEYS:
            field.press(key.name, key.is_shifted)
        elif key.name in ("copy", "cut") and field.selected:
            is_copied = self._host.copy(field.selected)
            if is_copied and key.name == "cut":
                field.insert("")
