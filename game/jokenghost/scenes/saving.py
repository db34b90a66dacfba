"""Saving after each command, and what the player is told when that fails."""

from typing import Protocol

from pygame import Rect

from game.jokenghost.art.palette import BLOOD, GOLD, INK, WHITE
from game.jokenghost.saves.notices import Notice
from game.jokenghost.scenes.kit import plates
from game.jokenghost.scenes.kit.form import Action, Form
from game.jokenghost.scenes.kit.marks import Fill
from game.jokenghost.scenes.kit.window import Choice, Question
from game.jokenghost.scenes.shell import Shell, Unsaved

SIGN = "Progresso não salvo"
_SIGN_TONE = plates.Tone(GOLD[6], BLOOD[6], BLOOD[5], BLOOD[4])
# A floppy disk with an exclamation mark, as rectangles from the centre of the sign.
_SIGN_ART = (
    ((-8, -7, 11, 14), INK),
    ((-7, -6, 8, 12), WHITE),
    ((-7, -5, 9, 11), WHITE),
    ((-5, -6, 5, 4), INK),
    ((-2, -5, 1, 2), WHITE),
    ((-5, 1, 5, 1), INK),
    ((-5, 3, 5, 1), INK),
    ((4, -7, 4, 14), INK),
    ((5, -6, 2, 8), GOLD[6]),
    ((5, 4, 2, 2), GOLD[6]),
)


class Store(Protocol):
    def __call__(self, *, replace: bool) -> Notice | None: ...


class Saver:
    """`reopen` takes up what another window saved, if the player prefers that."""

    def __init__(self, shell: Shell, store: Store, reopen: Action, export: Action) -> None:
        self._shell = shell
        self._store = store
        self._reopen = reopen
        self._export = export
        self._failure: Notice | None = None
        self._question: Question | None = None

    def save(self, replace: bool = False) -> None:
        self._note(self._store(replace=replace))
        if self._failure is Notice.CONFLICT:
            self.explain()
        elif self._failure:
            self._shell.warn_once(self._failure)

    def explain(self) -> None:
        if self._failure is None or (self._question and self._question.is_open):
            return
        export = Choice("Exportar", self._export)
        if self._failure is Notice.CONFLICT:
            theirs = Choice("Abrir o outro", self._take_theirs)
            mine = Choice("Ficar com este", lambda: self._retry(replace=True), plates.PERIL)
            text = f"{self._failure.value} Ficar com este apaga o progresso da outra."
            self._question = Question("Dois saves", text, (theirs, mine, export))
        else:
            retry = Choice("Tentar de novo", self._retry, plates.GOOD)
            self._question = Question("Sem salvar", self._failure.value, (retry, export))
        self._shell.open(self._question)

    def leave(self) -> None:
        """Goes to the menu, but asks first if that would lose progress."""
        if self._failure:
            self.confirm_leaving(self._shell.home)
        else:
            self._shell.home()

    def confirm_leaving(self, leave: Action) -> None:
        choices = (
            Choice("Ficar"),
            Choice("Exportar", self._export),
            Choice("Sair", leave, plates.PERIL),
        )
        text = "O progresso não foi salvo, e se perde se você sair sem exportar."
        self._shell.open(Question("Sair?", text, choices))

    def _note(self, failure: Notice | None) -> None:
        self._failure = failure
        self._shell.unsaved = self if failure else None

    def _retry(self, replace: bool = False) -> None:
        self._note(self._store(replace=replace))
        self.explain()
        self._shell.say("Ainda não deu para salvar." if self._failure else "Progresso salvo.")

    def _take_theirs(self) -> None:
        self._note(None)
        self._reopen()


def add_unsaved_sign(form: Form, rect: Rect, unsaved: Unsaved) -> None:
    x, y = rect.center
    face = [Fill((x + left, y + top, w, h), color) for (left, top, w, h), color in _SIGN_ART]
    form.button("unsaved", rect, SIGN, unsaved.explain, tone=_SIGN_TONE, face=face)
