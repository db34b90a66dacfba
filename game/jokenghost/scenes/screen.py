"""What every screen does: windows, the music button, the toast, and sending presses to actions."""

from abc import abstractmethod
from collections.abc import Callable, Hashable
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from game.engine.host.caches import forget
from game.engine.host.viewport import Viewport
from game.engine.raster.images import blank
from game.engine.storage.backup_file import is_backup
from game.engine.ui.compositor import Picture, Sprite
from game.engine.ui.controls import DOUBLE_CLICK_SECONDS, Controls
from game.engine.ui.dragging import Drag
from game.engine.ui.scene import Scene, WayBack
from game.engine.ui.widgets import Tree, Widget
from game.jokenghost.art.palette import SPECTRAL
from game.jokenghost.scenes.kit import plates, scenery
from game.jokenghost.scenes.kit.cues import PixelCues
from game.jokenghost.scenes.kit.form import Form
from game.jokenghost.scenes.kit.grid import GAP, MARGIN, cut_left, grid_for
from game.jokenghost.scenes.kit.marks import height_of, painted, paragraph, plate, width_of
from game.jokenghost.scenes.kit.window import Window
from game.jokenghost.scenes.saving import add_unsaved_sign
from game.jokenghost.scenes.shell import Shell
from game.jokenghost.scenes.windows.backup import BackupWindow

# Any other key shows that the player has seen what is on the screen.
_PRESSING_KEYS = "enter", "space", "1", "2", "3"
_WHERE_TO_DROP = "Solte saves em Campanha, e corridas em Noite Sem Fim."


class _Opened(NamedTuple):
    window: Window
    opener: str | None


class Screen(Scene):
    """Back to front: the backdrop, `scenery`, a window's veil, the decor, `live`, the widgets.

    `idle` is the clock of idle motion, which stands still under reduced motion.
    """

    fades_dialogs = False
    # The toast's place, for a screen whose top row must stay in sight.
    toast_top = MARGIN

    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.is_calm = False
        self.now = self.idle = 0.0
        self._opened: list[_Opened] = []
        self._settles_at = DOUBLE_CLICK_SECONDS
        self._pressed: str | None = None
        self._refused: str | None = None
        self._wanted_focus: str | None = None
        self._toast = ""
        self._unsaved = shell.unsaved
        self._worked_on = self.tree
        self._has_rested = True
        self._is_new_frame = True
        self._repainted: list[Rect] = []

    @property
    @abstractmethod
    def music(self) -> str: ...

    @abstractmethod
    def lay_out(self, backdrop: Surface) -> None:
        """Takes in a new `grid`, and paints the backdrop."""

    @abstractmethod
    def build(self, form: Form) -> None: ...

    def scenery(self) -> list[Sprite]:
        return []

    def live(self) -> list[Sprite]:
        return []

    def advance(self, seconds: float) -> None:
        """Time passes, even under a window."""

    def rehearse(self) -> None:
        """Loads one small thing that will soon be needed."""

    def shortcut(self, name: str) -> bool:
        """Whether the screen took a key, with no window open."""
        return False

    @property
    def window(self) -> Window | None:
        return self._opened[-1].window if self._opened else None

    @property
    def is_settling(self) -> bool:
        """Whether the buttons are so new that a press may be meant for what was there before."""
        return self.now < self._settles_at

    @property
    def way_back(self) -> WayBack:
        return partial(self.key, "escape") if self.window else self.way_up

    @property
    def way_up(self) -> WayBack:
        """What the browser's Back does with no window open."""
        return partial(self.key, "escape")

    @property
    def is_unsaved(self) -> bool:
        return self.shell.unsaved is not None

    def confirm_quit(self, leave: Callable[[], None]) -> None:
        assert self.shell.unsaved is not None
        self.shell.unsaved.confirm_leaving(leave)

    def resize(self, viewport: Viewport) -> None:
        self.grid = grid_for(viewport)
        self.cues = PixelCues(self.grid)
        # First, so that it takes the last one's memory before any sprite can.
        self._backdrop = blank(viewport.size)
        self.lay_out(self._backdrop)
        self.refresh()

    def backdrop_to_repaint(self) -> Surface:
        """For a change of scenery: a second backdrop would take up to 14 MiB more."""
        self._repainted = [self._backdrop.get_rect()]
        return self._backdrop

    def put_away(self) -> None:
        self._backdrop = Surface((0, 0))
        # Pictures of the old scale would stand in the way of the new ones.
        if grid_for(self.shell.host.viewport).dot != self.grid.dot:
            forget("jokenghost")

    def command(self, command: Hashable) -> None:
        assert isinstance(command, str)
        is_costly = any(widget.key == command and widget.is_costly for widget in self.form.widgets)
        if is_costly and self.is_settling:
            return
        self._pressed = command
        self.shell.jukebox.effect("click")
        self.form.actions[command]()
        self.refresh()

    def key(self, name: str) -> bool:
        tree = self.tree
        is_taken = self.window.key(name) if self.window else self.shortcut(name)
        if is_taken and self.tree is tree:
            self.refresh()
        if name not in _PRESSING_KEYS:
            self._settles_at = self.now
        return is_taken

    def edited(self) -> None:
        self.refresh()

    def drag(self, drag: Drag) -> bool:
        is_taken = self.window is not None and self.window.drag(drag)
        if is_taken:
            self.refresh()
        return is_taken

    def update(self, seconds: float, reduced_motion: bool) -> None:
        shell, window = self.shell, self.window
        self.is_calm = reduced_motion
        self._is_new_frame = True
        self.now += seconds
        self.idle += 0 if self.is_calm else seconds
        shell.update(seconds)
        self.advance(seconds)
        is_stale = window is not None and window.update(seconds, self.is_calm)
        if (data := shell.host.take_file()) is not None:
            is_stale = True
            if is_backup(data) and not isinstance(window, BackupWindow):
                shell.open(window := BackupWindow(shell))
            if not (window and window.receive(data)):
                shell.say(_WHERE_TO_DROP)
        is_stale |= shell.unsaved is not self._unsaved
        if is_stale or shell.toast != self._toast or shell.waiting_windows:
            self.refresh()

    def work(self) -> bool:
        if self._is_new_frame:
            self._is_new_frame = False
            self._play_and_rehearse()
        return self.window is not None and self.window.work()

    def _play_and_rehearse(self) -> None:
        """A frame that built a tree has done enough, but sound never waits for two in a row."""
        is_resting = self.tree is not self._worked_on and not self._has_rested
        self._worked_on, self._has_rested = self.tree, is_resting
        if not is_resting:
            self.shell.play((self.window and self.window.music) or self.music)
            self.rehearse()

    def draw(self, controls: Controls) -> Picture:
        if controls.refused != self._refused:
            self._refused = controls.refused
            if controls.refused:
                self.shell.jukebox.effect("refuse")
        window = self.window
        if window:
            window.focused = controls.focused
        live = window.live(self.idle) if window else self.live()
        sparks = () if self.is_calm else scenery.sparks(self.grid, self.idle)
        repainted, self._repainted = self._repainted, []
        return Picture(self._backdrop, [*sparks, *self.scenery(), *self._decor, *live], repainted)

    def focus_on(self, key: str) -> None:
        """That button takes the focus when the tree is next built."""
        self._wanted_focus = key

    def refresh(self) -> None:
        if not self.shell.shows(self):
            return
        opener = self._follow_windows()
        window, grid = self.window, self.grid
        self.form = form = Form(grid)
        (window or self).build(form)
        self._add_corner(form)
        self._add_toast(form)
        widgets = tuple(form.widgets)
        self._decor = painted(form.decor, grid.dot)
        if window:
            whole = (0, 0, *grid.pixels)
            widgets = (Widget("window", "dialog", whole, window.title, children=widgets),)
            if window.dims_screen:
                self._decor[:0] = scenery.veil(grid, 0, grid.pixels[1])
            self._wanted_focus = window.wanted_focus or self._wanted_focus
            window.wanted_focus = None
        focus, self._wanted_focus = self._wanted_focus, None
        first = focus or (opener if opener in form.actions else form.first)
        self.tree = Tree(widgets, first, takes_focus=focus is not None)

    def _follow_windows(self) -> str | None:
        """Returns the button that had opened a window now closed, for the focus to go back to."""
        closed = [opened for opened in self._opened if not opened.window.is_open]
        self._opened = [opened for opened in self._opened if opened.window.is_open]
        waiting = self.shell.waiting_windows
        if waiting or closed:
            self._settles_at = self.now + DOUBLE_CLICK_SECONDS
        if waiting:
            self._opened += [_Opened(window, self._pressed) for window in waiting]
            waiting.clear()
            closed = []
        self._pressed = None
        return closed[0].opener if closed else None

    def _add_corner(self, form: Form) -> None:
        """The music button or, in its place, the sign: every layout leaves that corner free."""
        shell, corner = self.shell, form.grid.corner()
        self._unsaved = shell.unsaved
        if shell.unsaved:
            add_unsaved_sign(form, corner, shell.unsaved)
            return
        is_on = shell.settings.value.music_on
        icon, name = ("music", "Música: ligada") if is_on else ("music_off", "Música: desligada")
        form.button("music", corner, "", shell.toggle_music, icon, name=name)

    def _add_toast(self, form: Form) -> None:
        shell, corner = self.shell, form.grid.corner()
        self._toast = text = shell.toast
        # The top row holds the least that a player could miss for a moment.
        row = Rect(MARGIN, MARGIN, form.grid.corner(2).left - GAP - MARGIN, corner.h)
        # But the way back, in its left corner, stays in sight.
        spot = [(MARGIN + corner.w // 2) * form.grid.dot] * 2
        if any(w.role == "button" and Rect(w.box).collidepoint(spot) for w in form.widgets):
            cut_left(row, corner.w, GAP)
        width = max(1, min(width_of(text), row.w - 10))
        note = Rect(
            0, MARGIN if self.window else self.toast_top, width + 10, height_of(text, width) + 4
        )
        if form.grid.is_tall:
            # There it must cover something, and whole looks tidier than half.
            note.size = max(1, row.w), max(note.h, row.h)
        note.centerx = form.grid.width // 2
        note.right = min(max(note.right, row.x + note.w), row.right)
        marks = [
            plate(note, plates.WELL),
            *paragraph(note.inflate(-10, 0), text, SPECTRAL, "centre"),
        ]
        form.figure("toast", note, text, marks if text else (), "status")
