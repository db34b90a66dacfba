"""The backup window. Its texts and actions are the engine's."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.cartas.scenes.kit import theme
from game.cartas.scenes.kit.form import Form
from game.cartas.scenes.kit.prose import Prose, Run
from game.cartas.scenes.kit.window import Question, Window
from game.engine.storage.backup_dialog import TITLE, WARNING, BackupDialog
from game.engine.storage.backup_file import is_backup
from game.engine.ui.looks import Label
from game.engine.ui.text import Style

if TYPE_CHECKING:
    from game.cartas.scenes.shell import Shell

_ALERT = Label(
    Style(14, theme.GOLD, "Semibold"), glass=theme.SOLID._replace(edge=(*theme.GOLD, 200))
)
_GRAVE = theme.PLAIN._replace(label=theme.PLAIN.label._replace(color=theme.ROSE))
_LOOKS = {"plain": theme.PLAIN, "primary": theme.PRIMARY, "grave": _GRAVE}


def add_storage_warning(form: Form, shell: "Shell") -> None:
    """A button in a free corner of the title, where the browser may erase the saves."""
    if not shell.host.storage.is_durable:
        room = form.room
        if form.is_upright:
            width = room.w - form.px(84) - form.gap
            rect = Rect(room.right - width, room.y, width, form.tall)
        else:
            width = min(form.px(400), room.w // 2 - form.gap)
            rect = Rect(room.x, room.bottom - form.tall, width, form.tall)
        form.button("backup", rect, WARNING, partial(shell.open, BackupWindow()), _ALERT)


def take_backup(shell: "Shell", data: bytes) -> bool:
    """Whether a file that the player brought was for the backup window."""
    window = shell.windows[-1] if shell.windows else None
    if not isinstance(window, BackupWindow):
        if not is_backup(data):
            return False
        shell.open(window := BackupWindow())
    window.receive(data)
    return True


class BackupWindow(Window):
    def receive(self, data: bytes) -> None:
        self._dialog.receive(data)

    def build(self, form: Form) -> None:
        options, lines = self._dialog.options, self._dialog.text.splitlines()
        self.title = self._dialog.title
        prose = Prose(tuple((Run(line, theme.BODY.style),) for line in lines))
        words = prose.block(form.unit, min(form.px(560), form.room.w) - form.px(44)).height
        step, rows = form.tall + form.gap, len(options) if form.is_upright else 1
        area = self.frame(form, 560, 44 + (words + (rows + 1) * step) / form.unit)
        foot = Rect(area.x, area.bottom - rows * step + form.gap, area.w, form.tall)
        column = [foot.move(0, row * step) for row in range(rows)]
        area.h = foot.y - area.y
        form.label("message", area.inflate(-form.px(12), 0), " ".join(lines), prose, "status")
        places = column if form.is_upright else form.row(foot, len(options), 280)
        for (key, label, action, tone, why_not), place in zip(options, places, strict=True):
            form.button(key, place, label, action, _LOOKS[tone], why_not, is_costly=tone == "grave")
        form.first = options[0].key

    @cached_property
    def _dialog(self) -> BackupDialog:
        shell = self.shell
        return BackupDialog(shell.host, self._restored, bool(shell.session.link.unsaved))

    def _restored(self, message: str) -> None:
        self.shell.home()
        self.shell.session.open(drops_unsaved=True)
        self.shell.open(Question(TITLE, message))
