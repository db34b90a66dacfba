"""Progress that could not be saved, and the two dialogs about it."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.text import msg, tr, translated
from game.engine.ui.choices import Action, Choice
from game.engine.ui.dialog import Question
from game.engine.ui.form import Form


class Unsaved(NamedTuple):
    """`save` tries again; given True, it replaces what another window saved.

    `open_other` drops this progress, and loads the other window's.
    """

    reason: str
    is_conflict: bool
    save: Callable[[bool], object]
    open_other: Action
    export: Action | None = None


class SaveTexts(NamedTuple):
    """The texts about saving. A game that calls its saves something else replaces them."""

    sign: str = msg("Progresso não salvo")
    saved: str = msg("Progresso salvo.")
    exported: str = msg("Exportado")
    play_on: str = ""
    leaving: str = msg("O progresso não foi salvo, e se perde se você sair sem exportar.")
    conflict: str = msg("Dois saves")
    which: str = msg("Ficar com este apaga o progresso da outra.")
    open_other: str = msg("Abrir o outro")
    keep_this: str = msg("Ficar com este")


class UnsavedDialog(Question):
    """Why the progress isn't saved, and the ways out. `retry` is told whether to replace."""

    def __init__(self, unsaved: Unsaved, texts: SaveTexts, retry: Callable[[bool], None]) -> None:
        if unsaved.is_conflict:
            title, note = texts.conflict, texts.which
            choices = [
                Choice(tr(texts.open_other), unsaved.open_other, "danger"),
                Choice(tr(texts.keep_this), lambda: retry(True), "danger"),
            ]
        else:
            title, note = tr("Sem salvar"), texts.play_on
            choices = [Choice(tr("Tentar de novo"), lambda: retry(False), "good")]
        if unsaved.export:
            choices.append(Choice(tr("Exportar"), unsaved.export, stays_open=True))
        super().__init__(title, f"{translated(unsaved.reason)} {tr(note)}".strip(), choices)

    def build(self, form: Form) -> None:
        super().build(form)
        # Either answer to a conflict loses a save, so a stray Enter must choose neither.
        form.first = "close"


def leaving_question(unsaved: Unsaved, texts: SaveTexts, leave: Action) -> Question:
    export = [Choice(tr("Exportar"), unsaved.export)] if unsaved.export else []
    return Question(
        tr("Sair?"),
        texts.leaving,
        [Choice(tr("Ficar")), *export, Choice(tr("Sair"), leave, "danger")],
    )
