"""The base of every screen: the clearing, a form, the window over it and the tooltip."""

from abc import abstractmethod
from collections.abc import Callable, Hashable, Iterator
from typing import TYPE_CHECKING

from pygame import Rect

from game.cartas.art import sounds
from game.cartas.art.stage import stage_camera
from game.cartas.scenes.backup import take_backup
from game.cartas.scenes.cards.inspector import Inspector
from game.cartas.scenes.kit import theme
from game.cartas.scenes.kit.form import Form
from game.cartas.scenes.kit.prose import Capsule, flowed
from game.cartas.scenes.kit.tooltip import tooltip
from game.cartas.scenes.kit.veil import dialog
from game.cartas.scenes.kit.window import Window
from game.cartas.scenes.saving import add_sign, confirm_leaving
from game.cartas.session.facts import Json
from game.engine.host.viewport import Viewport
from game.engine.ui.compositor import Picture, Sprite, box_of
from game.engine.ui.controls import Controls
from game.engine.ui.scene import Scene, WayBack
from game.engine.ui.widgets import Tree, Widget

if TYPE_CHECKING:
    from game.cartas.scenes.shell import Shell

TOOLTIP_SECONDS = 0.3
_ARRIVAL_FRAMES = 1
_TOAST = Capsule(theme.NOTICE.style._replace(color=theme.GOLD, weight="Semibold"))


class Screen(Scene):
    """`idle` is a clock for idle motion, which stands still while `is_calm`."""

    music = sounds.MAP
    # Fading a window full of cards would copy each of them in every frame.
    fades_dialogs = False
    # Whether the run has moved on, and another screen is about to take this one's place.
    is_over = False

    def __init__(self, shell: "Shell") -> None:
        self.shell = shell
        self.now = self.idle = 0.0
        self.is_calm = False
        self.viewport: Viewport = shell.host.viewport
        self.has_sign = self.is_unsaved
        self._form = Form(self.viewport, shell.printer)
        self._widgets: tuple[Widget, ...] = ()
        self._window: Window | None = None
        self._controls = Controls()
        self._wanted_focus: str | None = None
        self._subject: str | None = None
        self._subject_since = 0.0
        self._frames_shown = 0
        self._is_asked = False
        self._explained: str | None = None
        self._rehearsal: Iterator[object] = iter(())
        # Whether this frame has already borne a command or a new tree, and should bear no more.
        self.is_frame_busy = self._is_changing = False

    @abstractmethod
    def build(self, form: Form) -> None: ...

    def figures(self, controls: Controls) -> list[Sprite]:
        """What moves, under the widgets."""
        return []

    def hear(self, events: list[Json]) -> None:
        """The session has published."""

    def receive(self, data: bytes) -> None:
        """The player brought a file."""
        self.shell.say("Para importar uma jornada, saia para o título.")

    def shortcut(self, name: str) -> bool:
        return False

    def prepare(self) -> bool:
        """A step of painting ahead. Says whether another should follow at once."""
        return False

    def subject(self, controls: Controls) -> str | None:
        """The key of what the tooltip is about."""
        return controls.hovered or controls.focused

    def inspected(self, controls: Controls) -> Json | None:
        return self._form.cards.get(self.subject(controls) or "")

    @property
    def is_playable(self) -> bool:
        return self.shell.clearing.is_plain

    @property
    def is_finished(self) -> bool:
        shell = self.shell
        is_waiting = shell.session.is_waiting and not shell.session.is_stalled
        return shell.clearing.is_finished and not (is_waiting or shell.printer.is_busy)

    @property
    def is_unsaved(self) -> bool:
        return self.shell.session.link.unsaved is not None

    def confirm_quit(self, leave: Callable[[], None]) -> None:
        confirm_leaving(self.shell, leave)

    @property
    def way_back(self) -> WayBack:
        return self._back_out_of_window if self.shell.windows else self.way_up

    @property
    def way_up(self) -> WayBack:
        """What the browser's Back does with no window open."""
        return self.shell.home

    def resize(self, viewport: Viewport) -> None:
        self.viewport = viewport
        self.shell.clearing.frame(stage_camera(viewport), viewport)
        self.refresh()

    def put_away(self) -> None:
        # Pictures of the old scale would stand in the way of the new ones.
        if self.shell.host.viewport.unit != self.viewport.unit:
            self.shell.forget_pictures()

    def refresh(self) -> None:
        shell, left, self.is_frame_busy = self.shell, self._window, True
        shell.printer.begin()
        self.build(form := Form(self.viewport, shell.printer, self.has_sign))
        add_sign(form, shell)
        self._widgets = tuple(form.widgets)
        self._window = window = shell.windows[-1] if shell.windows else None
        if window is not None:
            window.build(form := Form(self.viewport, shell.printer, self.has_sign))
            add_sign(form, shell)
            self._widgets = (dialog(window.title, form),)
        if window is not left:
            self._is_changing, self.page, self._frames_shown = True, window, 0
            if left is not None and left not in shell.windows:
                form.wanted_focus = left.opener
            elif window is not None:
                window.opener, form.wanted_focus = self._controls.focused, form.first or "close"
        # A text field takes the focus even from a mouse or a finger.
        is_for_typing = any(w.field and w.key == form.wanted_focus for w in form.widgets)
        if self._controls.focused is not None or is_for_typing:
            self._wanted_focus = form.wanted_focus or self._wanted_focus
        self._form = form
        self._publish()

    def command(self, command: Hashable) -> None:
        if (action := self._form.actions.get(str(command))) is not None:
            self.shell.jukebox.effect(sounds.CLICK)
            action()
            self._refresh_if_on_show()

    def edited(self) -> None:
        self.refresh()

    def key(self, name: str) -> bool:
        if name == "i" and (card := self.inspected(self._controls)) is not None:
            self.shell.open(Inspector(self.shell, card))
        elif self._window is not None:
            if name != "escape":
                return False
            self._window.dismiss()
        elif not self.shortcut(name):
            return False
        self._refresh_if_on_show()
        # A shortcut is the keyboard in use, even where nothing had the focus.
        if self._form.wanted_focus is not None:
            self._wanted_focus = self._form.wanted_focus
            self._publish()
        return True

    def update(self, seconds: float, reduced_motion: bool) -> None:
        self.is_calm = reduced_motion
        self.now += seconds
        self.idle += 0 if self.is_calm else seconds
        self.is_frame_busy = self.shell.session.is_waiting
        has_changed = self.shell.update(self, seconds)
        if not self.shell.session.is_waiting and (data := self.shell.host.take_file()) is not None:
            if not take_backup(self.shell, data):
                self.receive(data)
            has_changed = True
        windows = self.shell.windows
        if self.has_sign != self.is_unsaved and self.shell.shows(self):
            # The sign takes its room from the screen, which is laid out anew.
            self.has_sign = self.is_unsaved
            self.resize(self.viewport)
        elif has_changed or self._window is not (windows[-1] if windows else None):
            self._refresh_if_on_show()

    def work(self) -> bool:
        shell = self.shell
        if not shell.clearing.is_plain:
            return shell.clearing.work()
        if self._is_changing or (self.is_frame_busy and not self.is_in_a_hurry):
            return False
        if next(self._rehearsal, None) is not None:
            return False
        if shell.printer.is_busy:
            self.is_frame_busy = True
            if shell.printer.work():
                self.printed()
            return self.is_in_a_hurry
        return shell.clearing.work() or self.prepare()

    @property
    def is_in_a_hurry(self) -> bool:
        """Whether painting faces may take a whole frame."""
        return True

    def printed(self) -> None:
        self.refresh()

    def draw(self, controls: Controls) -> Picture:
        self._controls, self._is_changing = controls, False
        if controls.tree is self.tree:
            self._wanted_focus = None
        subject = self.subject(controls)
        if subject != self._subject:
            self._subject, self._subject_since = subject, self.now
            # What a new screen puts under the focus was not asked about, and is seen uncovered.
            self._is_asked = self._frames_shown > _ARRIVAL_FRAMES
            self._rehearsal = self._setting_words(subject if self._is_asked else None)
        self._frames_shown += 1
        is_due = self._is_asked and self.now >= self._subject_since + TOOLTIP_SECONDS
        is_due &= subject in self._form.tips
        if (explained := subject if is_due else None) != self._explained:
            self._explained = explained
            self._publish()
        # The fireflies go first, or they would cross the cards' lettering.
        picture = self.sketch(controls)
        return picture._replace(sprites=picture.sprites + self.figures(controls))

    def sketch(self, controls: Controls) -> Picture:
        return self.shell.clearing.picture(self.idle, [])

    def _setting_words(self, subject: str | None) -> Iterator[object]:
        """While a tooltip is awaited, its words are painted a paragraph in each frame."""
        if subject in self._form.tips:
            for paragraph in self._form.tips[subject][0]():
                yield flowed(paragraph, self.viewport.unit, self.viewport.width)

    def _back_out_of_window(self) -> None:
        self.shell.windows[-1].back()
        self._refresh_if_on_show()

    def _refresh_if_on_show(self) -> None:
        if self.shell.shows(self):
            self.refresh()

    def _publish(self) -> None:
        form, widgets = self._form, self._widgets
        if self._explained in form.tips:
            tip, beside = form.tips[self._explained]
            beside = beside or next(Rect(w.box) for w in form.widgets if w.key == self._explained)
            widgets += (tooltip(tip(), beside, self.viewport),)
        if self.shell.toast:
            widgets += (_toast(form, self.shell.toast),)
        tree = Tree(widgets, self._wanted_focus or form.first, self._wanted_focus is not None)
        if tree != self.tree:
            self.tree = tree


def _toast(form: Form, words: str) -> Widget:
    rect = Rect(form.room.x, form.room.y + form.tall + form.gap, form.room.w, form.px(52))
    return Widget("toast", "status", box_of(rect), words, _TOAST)
