"""Saving after each command, and what the player is told when that fails."""

from typing import Protocol

from game.jokenghost.saves.notices import Notice
from game.jokenghost.scenes.kit import plates
from game.jokenghost.scenes.kit.form import Action
from game.jokenghost.scenes.kit.window import Choice, Question
from game.jokenghost.scenes.shell import Shell


class Store(Protocol):
    def __call__(self, *, replace: bool) -> Notice | None: ...


class Saver:
    """`reopen` takes up what another window saved, if the player prefers that."""

    def __init__(self, shell: Shell, store: Store, reopen: Action, export: Action) -> None:
        self._shell = shell
        self._store = store
        self._reopen = reopen
        self._export = export
        self._has_failed = False
        self._conflict: Question | None = None

    def save(self, replace: bool = False) -> None:
        notice = self._store(replace=replace)
        self._has_failed = notice is not None
        if notice is Notice.CONFLICT:
            self._ask_whose(notice)
        elif notice:
            self._shell.warn_once(notice)

    def leave(self) -> None:
        """Goes to the menu, but asks first if that would lose progress."""
        if not self._has_failed:
            self._shell.home()
            return
        choices = (
            Choice("Ficar"),
            Choice("Exportar", self._export),
            Choice("Sair", self._shell.home, plates.PERIL),
        )
        text = "O progresso não foi salvo, e se perde se você sair sem exportar."
        self._shell.open(Question("Sair?", text, choices))

    def _take_theirs(self) -> None:
        self._has_failed = False
        self._reopen()

    def _ask_whose(self, notice: Notice) -> None:
        if self._conflict and self._conflict.is_open:
            return
        choices = (
            Choice("Abrir o outro", self._take_theirs),
            Choice("Ficar com este", lambda: self.save(replace=True), plates.PERIL),
        )
        text = f"{notice.value} Ficar com este apaga o progresso da outra."
        self._conflict = Question("Dois saves", text, choices)
        self._shell.open(self._conflict)
