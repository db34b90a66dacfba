"""Decides when a screen moves the keyboard's focus, and to which button."""

from typing import Any

from game.engine.ui.dialog import Dialog
from game.engine.ui.form import Form


class FocusRequests:
    """Collects what the screen, its form and its dialog ask for. Values are buttons' keys."""

    def __init__(self) -> None:
        # Takes the focus with the next tree. It is kept until the controls have seen that tree.
        self.pending: str | None = None
        # Asked for by the screen, which overrules the form.
        self.forced: str | None = None

    def collect(self, form: Form, dialog: Dialog[Any] | None, is_on_keyboard: bool) -> None:
        """Updates `pending` once the form is built. The dialog's request comes first."""
        # A text field takes the focus even from a mouse or a finger.
        is_for_typing = any(w.field and w.key == form.wanted_focus for w in form.widgets)
        if is_on_keyboard or is_for_typing:
            self.pending = form.wanted_focus or self.pending
        if self.forced:
            self.pending, self.forced = self.forced, None
        if dialog is not None and dialog.wanted_focus:
            self.pending, dialog.wanted_focus = dialog.wanted_focus, None


def focus_after_dialog_change(
    form: Form, before: Dialog[Any] | None, after: Dialog[Any] | None, pressed: str | None
) -> None:
    """Sends the focus into a new dialog, or back to the button that opened the one that closed."""
    if after is not None and after.is_new:
        is_replacement = before is not None and not before.is_open
        after.opener = before.opener if before and is_replacement else pressed
        form.focus(form.first or "close")
    elif before is not None and before.opener and before.opener in form.actions:
        form.focus(before.opener)
