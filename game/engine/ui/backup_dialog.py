"""The dialog that saves and restores a backup, in any skin."""

from game.engine.ui.backup_steps import TITLE, BackupSteps
from game.engine.ui.dialog import Question
from game.engine.ui.form import Form
from game.engine.ui.shell import Shell


class BackupDialog(Question):
    def __init__(self, shell: Shell) -> None:
        super().__init__(TITLE, "")
        self._shell = shell
        has_unsaved = shell.unsaved is not None
        self._steps = BackupSteps(shell.host, self._restored, has_unsaved, shell.why_not_restore)

    def receive(self, data: bytes) -> bool:
        self._steps.receive(data)
        self.wanted_focus = self._steps.choices[0].key
        return True

    def build(self, form: Form) -> None:
        steps = self._steps
        if self.text != steps.text:
            self.pager.page = 0
        self.title, self.text = steps.title, steps.text
        self.choices = [choice._replace(stays_open=True) for choice in steps.choices]
        super().build(form)

    def _restored(self, message: str) -> None:
        self.close()
        self._shell.restart()
        self._shell.open(Question(TITLE, message))
