"""A screen: a scene that builds its widgets in a form, and shows the shell's dialogs over them."""

from abc import abstractmethod
from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, Generic, TypeVar

from game.engine.host.viewport import Viewport
from game.engine.storage.backup_file import is_backup
from game.engine.text import tr, translated
from game.engine.ui.backup_dialog import BackupDialog
from game.engine.ui.compositor import Picture
from game.engine.ui.controls import DOUBLE_CLICK_SECONDS, Controls
from game.engine.ui.dialog import Dialog
from game.engine.ui.dragging import Drag
from game.engine.ui.focus_requests import FocusRequests, focus_after_dialog_change
from game.engine.ui.form import Form
from game.engine.ui.scene import BackAction, Scene
from game.engine.ui.shell import Shell
from game.engine.ui.widgets import Tree, Widget

S = TypeVar("S", bound=Shell)
F = TypeVar("F", bound=Form)

# These may be left over from the last screen. Any other key shows that this one has been seen.
_PRESSING_KEYS = "enter", "space", "1", "2", "3"


class Screen(Scene, Generic[S, F]):
    """Subclass a skin's screen, such as GlassScreen, and write `build`.

    `now` is the seconds since it opened. `idle` is a clock for idle animations, which stops
    under reduced motion.
    """

    # Fading a dialog would copy all that it shows in every frame.
    fades_dialogs = False
    form: F

    def __init__(self, shell: S) -> None:
        self.shell = shell
        self.viewport = shell.host.viewport
        self.controls = Controls()
        self.dialog: Dialog[Any] | None = None
        self.now = self.idle = 0.0
        self.reduced_motion = False
        self.has_unsaved_sign = shell.unsaved is not None
        # True once this frame has rebuilt the widgets. Further work waits a frame.
        self.is_frame_busy = False
        # A page handles a press at once, between two frames. That work counts towards the next.
        self._is_rebuilt_since_draw = False
        self._widgets: tuple[Widget, ...] = ()
        self._pressed: str | None = None
        self._refused: str | None = None
        self._focus = FocusRequests()
        self._buttons_new_until = DOUBLE_CLICK_SECONDS
        self._toast = ""
        self._is_music_due = False

    @abstractmethod
    def new_form(self) -> F:
        """An empty form of the skin, for the current viewport."""

    @abstractmethod
    def picture(self) -> Picture:
        """This frame's backdrop and sprites. The widgets are drawn over them."""

    @abstractmethod
    def build(self, form: F) -> None:
        """Adds the widgets. It is called again after each press, and by `refresh`."""

    @property
    def music(self) -> str | None:
        """The name of the score to play on this screen."""
        return None

    def advance(self, seconds: float) -> None:
        """Advances the screen's time. It is called even while a dialog is open."""

    def shortcut(self, name: str) -> bool:
        """Whether the screen took a key, with no dialog open."""
        return False

    def receive(self, data: bytes) -> None:
        """Handles a file that the player opened or dropped, if no dialog took it."""
        self.shell.say(tr("Este arquivo não é um backup da Clareira."))

    def paint_ahead(self) -> bool:
        """A small step of preparing pictures. Says whether another should follow at once."""
        return False

    def add_common_widgets(self, form: F) -> None:
        """Adds the widgets that appear on every screen and over every dialog."""
        shell = self.shell
        if shell.unsaved:
            form.unsaved_sign(
                tr(shell.save_texts.sign), translated(shell.unsaved.reason), shell.explain_unsaved
            )

    @property
    def screen_back_action(self) -> BackAction:
        """What the browser's Back does with no dialog open."""
        return self.shell.go_to_hub if self.shell.has_hub else None

    @property
    def is_waiting(self) -> bool:
        """Whether the screen is about to change, so that files and warnings should wait."""
        return False

    @property
    def has_new_buttons(self) -> bool:
        """Whether the buttons are so new that a press may be meant for what was there before."""
        return self.now < self._buttons_new_until

    def focus_on(self, key: str) -> None:
        """Gives the focus to this button when the widgets are next built."""
        self._focus.forced = key

    def refresh(self) -> None:
        """Builds the widgets again. Call it when something other than a press has changed them."""
        shell = self.shell
        if not shell.shows(self):
            return
        self.is_frame_busy = self._is_rebuilt_since_draw = True
        before, self.dialog = self.dialog, shell.dialog
        self.form = form = self.new_form()
        (self.dialog or self).build(form)
        self.add_common_widgets(form)
        self._toast = shell.toast.text
        form.notice(self._toast, shell.toast.is_minor)
        if self.dialog is not before:
            self._note_dialog_change(before, form)
        self._widgets = tuple(form.widgets)
        if self.dialog is not None:
            self._widgets = (
                form.as_dialog(translated(self.dialog.title), self.dialog.dims_screen),
            )
        self._drop_granted_focus()
        self._focus.collect(form, self.dialog, self.controls.focused is not None)
        self.publish()

    def publish(self, *on_top: Widget) -> None:
        """Builds the tree from the last widgets, with these on top."""
        focus = self._focus.pending
        tree = Tree(self._widgets + on_top, focus or self.form.first, focus is not None)
        if tree != self.tree or tree.takes_focus:
            self.tree = tree

    def _note_dialog_change(self, before: Dialog[Any] | None, form: F) -> None:
        self._buttons_new_until = self.now + DOUBLE_CLICK_SECONDS
        focus_after_dialog_change(form, before, self.dialog, self._pressed or self.controls.focused)
        for dialog in self.shell.dialogs:
            dialog.is_new = False

    def _drop_granted_focus(self) -> None:
        if self.controls.tree is self.tree:
            self._focus.pending = None

    # The rest is what the frame loop calls.

    @property
    def back_action(self) -> BackAction:
        return partial(self.key, "escape") if self.dialog else self.screen_back_action

    @property
    def is_unsaved(self) -> bool:
        return self.shell.unsaved is not None

    def confirm_quit(self, leave: Callable[[], None]) -> None:
        self.shell.confirm_leaving(leave)

    def resize(self, viewport: Viewport) -> None:
        self.viewport = viewport
        self.refresh()

    def command(self, command: Hashable) -> None:
        key = str(command)
        is_costly = any(widget.key == key and widget.is_costly for widget in self.form.widgets)
        if key not in self.form.actions or (is_costly and self.has_new_buttons):
            return
        self.shell.jukebox.effect("click")
        self._pressed = key
        self.form.actions[key]()
        self.refresh()
        self._pressed = None

    def key(self, name: str) -> bool:
        form = self.form
        is_taken = self.dialog.key(name) if self.dialog else self.shortcut(name)
        if is_taken and self.shell.shows(self):
            if self.form is form or self.dialog is not self.shell.dialog:
                self.refresh()
            # A shortcut shows that the player is on the keyboard, even if nothing had the focus.
            if self.form.wanted_focus is not None and self._focus.pending is None:
                self._focus.pending = self.form.wanted_focus
                self.publish()
        if name not in _PRESSING_KEYS:
            self._buttons_new_until = self.now
        return is_taken

    def edited(self) -> None:
        self.refresh()

    def drag(self, drag: Drag) -> bool:
        is_taken = self.dialog is not None and self.dialog.drag(drag)
        if is_taken:
            self.refresh()
        return is_taken

    def update(self, seconds: float, reduced_motion: bool) -> None:
        shell = self.shell
        self.reduced_motion = reduced_motion
        self.is_frame_busy, self._is_rebuilt_since_draw = self._is_rebuilt_since_draw, False
        self.now += seconds
        self.idle += 0 if reduced_motion else seconds
        # Sound is normally made in `work`. If the last frame was too busy for it, catch up now.
        if self._is_music_due:
            self._play_music()
        else:
            self._is_music_due = True
        shell.update(seconds)
        self.advance(seconds)
        if not shell.shows(self):
            return
        is_stale = self.dialog is not None and self.dialog.update(seconds, reduced_motion)
        if not self.is_waiting:
            shell.report_unsaved()
            is_stale |= self._take_file()
        if (shell.unsaved is not None) != self.has_unsaved_sign and shell.shows(self):
            # The sign may take room from the screen.
            self.has_unsaved_sign = shell.unsaved is not None
            self.resize(self.viewport)
        elif is_stale or shell.toast.text != self._toast or shell.dialog is not self.dialog:
            self.refresh()

    def work(self) -> bool:
        if self._is_music_due and not self.is_frame_busy:
            self._play_music()
        return (self.dialog is not None and self.dialog.work()) or self.paint_ahead()

    def draw(self, controls: Controls) -> Picture:
        self.controls = controls
        self._drop_granted_focus()
        if controls.refused != self._refused:
            self._refused = controls.refused
            if controls.refused:
                self.shell.jukebox.effect("refuse")
        if self.dialog is not None:
            self.dialog.focused = controls.focused
        picture = self.picture()
        self._is_rebuilt_since_draw = False
        return picture

    def _play_music(self) -> None:
        self._is_music_due = False
        self.shell.play_music((self.dialog and self.dialog.music) or self.music)

    def _take_file(self) -> bool:
        if (data := self.shell.host.take_file()) is None:
            return False
        if is_backup(data) and not isinstance(self.shell.dialog, BackupDialog):
            self.shell.open(BackupDialog(self.shell))
        if not (self.shell.dialog and self.shell.dialog.receive(data)):
            self.receive(data)
        return True
