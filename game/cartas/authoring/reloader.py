"""Plays an author's folder again whenever a file of it is saved."""

import sys
from pathlib import Path
from time import perf_counter

from game.cartas.api_types.run import Setup
from game.cartas.authoring.folder import reading, signature
from game.cartas.authoring.single_fight import SEED, check_setup
from game.cartas.mods.installed.interface import ModProblem
from game.cartas.mods.installed.loader import ModLoader
from game.cartas.scenes.mods.dialogs import TroubleDialog
from game.cartas.scenes.shell import CartasShell
from game.engine.core.incremental_work import Work
from game.engine.text import msg, tr

LOOK_SECONDS = 0.25
_WORK_SECONDS = 0.008
_BROKEN = msg("O jogo segue com a última versão que funcionou. Corrija e salve de novo.")


class Reloader:
    """With a `setup`, that single fight restarts on each reload. Any other run carries on."""

    def __init__(
        self, shell: CartasShell, loader: ModLoader, path: Path | None, setup: Setup
    ) -> None:
        self._shell, self._loader, self._path, self._setup = shell, loader, path, setup
        self._played = self._seen = signature(path) if path else set()
        self._until_look = LOOK_SECONDS
        self._job: Work[None] | None = None
        self._errors: TroubleDialog | None = None
        self._is_trial_due = bool(setup)

    def update(self, seconds: float) -> None:
        session = self._shell.session
        if session.is_waiting:
            return
        if self._is_trial_due:
            self._is_trial_due, self._shell.is_entering = False, True
            session.start(str(SEED), True, self._setup)
        elif self._job is not None:
            deadline = perf_counter() + _WORK_SECONDS
            if all(perf_counter() < deadline for _ in self._job):
                self._job = None
        elif self._path is not None:
            self._until_look -= seconds
            if self._until_look <= 0:
                self._look(self._path)

    def _look(self, path: Path) -> None:
        """Reloads once two checks see the same files, since an export writes them over time."""
        before, self._seen, self._until_look = self._seen, signature(path), LOOK_SECONDS
        if before == self._seen != self._played:
            self._played, self._job = self._seen, self._reloading(path)

    def _reloading(self, path: Path) -> Work[None]:
        shell, loader = self._shell, self._loader
        try:
            checked = yield from reading(path)
            check_setup(checked.content, self._setup)
        except ValueError as error:
            print(error, file=sys.stderr)
            self._close_errors()
            trouble = ModProblem(_BROKEN, tuple(str(error).splitlines()[:40]))
            self._errors = TroubleDialog(tr("O mod tem erros"), trouble)
            shell.open(self._errors)
            return
        self._close_errors()
        if loader.built_in is None or checked.keys != (loader.built_in.key,):
            loader.built_in, loader.checked = checked.archives[0], checked
            was_in_run, self._is_trial_due = shell.is_in_run, bool(self._setup)
            shell.home()
            shell.is_entering = was_in_run and not self._setup
            shell.say(tr("Mod recarregado."))

    def _close_errors(self) -> None:
        if self._errors is not None:
            self._errors.close()
