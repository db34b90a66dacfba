"""Saving as the game is played. After a failure, the shell shows a warning and offers ways out."""

from enum import Enum
from typing import Protocol

from game.engine.storage.save_store import Problem
from game.engine.ui.choices import Action
from game.engine.ui.shell import Shell
from game.engine.ui.unsaved_progress import Unsaved


class Store(Protocol):
    def __call__(self, *, replace: bool) -> Enum | None:
        """Saves, or returns a notice as `SaveStore.save` does. Its value is the message."""


class Autosaver:
    """Saves and reports failures. `reopen` loads another window's save, if the player asks."""

    def __init__(
        self, shell: Shell, store: Store, reopen: Action, export: Action | None = None
    ) -> None:
        self._shell = shell
        self._store = store
        self._reopen = reopen
        self._export = export

    def save(self, replace: bool = False) -> None:
        self._shell.unsaved = None
        if notice := self._store(replace=replace):
            is_conflict = notice.name == Problem.CONFLICT.name
            self._shell.unsaved = Unsaved(
                notice.value, is_conflict, self.save, self._open_other, self._export
            )

    def leave(self) -> None:
        """Goes to the first screen, but asks first if that would lose progress."""
        self._shell.confirm_leaving(self._shell.restart)

    def _open_other(self) -> None:
        self._shell.unsaved = None
        self._reopen()
