"""The backup window. Its texts and actions are the engine's."""

from game.engine.storage.backup_dialog import TITLE, BackupDialog
from game.jokenghost.scenes.kit import plates
from game.jokenghost.scenes.kit.form import Form
from game.jokenghost.scenes.kit.grid import GAP, cells, cut_bottom
from game.jokenghost.scenes.kit.marks import height_of
from game.jokenghost.scenes.kit.window import Question, Window
from game.jokenghost.scenes.shell import Shell

_TONES = {"plain": plates.BUTTON, "primary": plates.PRIMARY, "grave": plates.PERIL}
_IN_ARENA = "Saia da Arena para restaurar um backup."


class BackupWindow(Window):
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        why_not = _IN_ARENA if shell.is_in_arena else None
        self._dialog = BackupDialog(shell.host, self._restored, bool(shell.unsaved), why_not)

    def receive(self, data: bytes) -> bool:
        self._dialog.receive(data)
        self.wanted_focus = self._dialog.options[0].key
        return True

    def build(self, form: Form) -> None:
        grid, text, options = form.grid, self._dialog.text, self._dialog.options
        self.title = self._dialog.title
        columns, rows = (1, len(options)) if grid.is_tall else (len(options), 1)
        width = min(grid.width - 20, 340)
        buttons = rows * (grid.touch + 2 + GAP) - GAP
        area = self.frame(form, width, height_of(text, width) + 10 + GAP + buttons, "bag")
        places = cells(cut_bottom(area, buttons), columns, rows)
        form.text("message", area, text, role="status")
        for (key, label, action, tone, why_not), place in zip(options, places, strict=True):
            look, is_grave = _TONES[tone], tone == "grave"
            form.button(key, place, label, action, tone=look, why_not=why_not, is_costly=is_grave)
        form.first = options[0].key

    def _restored(self, message: str) -> None:
        self.close()
        self._shell.home()
        self._shell.open(Question(TITLE, message))
