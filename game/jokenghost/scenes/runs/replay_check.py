"""Playing a recording to its end in the spare time of each frame: a long one takes seconds."""

from collections.abc import Callable

from game.engine.text import tr
from game.engine.ui.choices import Choice
from game.engine.ui.dialog import Question
from game.jokenghost.rules.replay import IllegalStep, Replayer
from game.jokenghost.rules.run_state import Run
from game.jokenghost.saves.notices import Notice
from game.jokenghost.saves.run_file import RunFile
from game.jokenghost.scenes.shell import JokenGhostShell


class ReplayCheck(Question):
    """`then` gets the run, unless the file is bad or the player closes the dialog first."""

    def __init__(self, shell: JokenGhostShell, file: RunFile, then: Callable[[Run], None]) -> None:
        super().__init__(
            tr("Um instante"),
            tr("Refazendo a corrida, jogada por jogada."),
            [Choice(tr("Cancelar"))],
        )
        self._shell = shell
        self._file = file
        self._then = then
        self._replayer = Replayer(file.recording)
        self._is_broken = False

    def work(self) -> bool:
        if not self._is_over:
            try:
                self._replayer.step()
            except IllegalStep:
                self._is_broken = True
        return not self._is_over

    def update(self, seconds: float, reduced_motion: bool) -> bool:
        if not self._is_over:
            return False
        self.close()
        if self._is_broken or not self._file.agrees_with(self._replayer.run):
            self._shell.open(Question(tr("Não deu"), Notice.BAD_RUN.value))
        else:
            self._then(self._replayer.run)
        return True

    @property
    def _is_over(self) -> bool:
        return self._is_broken or self._replayer.is_done
