"""Progress that could not be saved, and the two dialogs about it."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.ui.choices import Action, Choice
from game.engine.ui.dialog import Question
from game.engine.ui.form import Form


class Unsaved(NamedTuple):
    """`save` tries again; given True, it replaces what another window saved.

    `open_other` drops this progress, and takes up the other window's.
    """

    reason: str
    is_conflict: bool
    save: Callable[[bool], object]
    open_other: Action
    export: Action | None = None


class SaveTexts(NamedTuple):
    """The words about saving. A game that has its own name for a save gives its own."""

    sign: str = "Progresso não salvo"
    saved: str = "Progresso salvo."
    exported: str = "Exportado"
    play_on: str = ""
    leaving: str = "O progresso não foi salvo, e se perde se você sair sem exportar."
    conflict: str = "Dois saves"
    which: str = "Ficar com este apaga o progresso da outra."
    open_other: str = "Abrir o outro"
    keep_this: str = "Ficar com este"


class UnsavedDialog(Question):
    """Why the progress isn't saved, and the ways out. `retry` is told whether to replace."""

    def __init__(self, unsaved: Unsaved, texts: SaveTexts, retry: Callable[[bool], None]) -> None:
        if unsaved.is_conflict:
            title, note = texts.conflict, texts.which
            choices = [
                Choice(texts.open_other, unsaved.open_other, "danger"),
                Choice(texts.keep_this, lambda: retry(True), "danger"),
            ]
        else:
            title, note = "Sem salvar", texts.play_on
            choices = [Choice("Tentar de novo", lambda: retry(False), "good")]
        if unsaved.export:
            choices.append(Choice("Exportar", unsaved.export, stays_open=True))
        super().__init__(title, f"{unsaved.reason} {note}".strip(), choices)

    def build(self, form: Form) -> None:
        super().build(form)
        # Either answer to a conflict loses a save, so a stray Enter must choose neither.
        form.first = "close"


def leaving_question(unsaved: Unsaved, texts: SaveTexts, leave: Action) -> Question:
    export = [Choice("Exportar", unsaved.export)] if unsaved.export else []
    return Question(
        "Sair?", texts.leaving, [Choice("Ficar"), *export, Choice("Sair", leave, "danger")]
    )
