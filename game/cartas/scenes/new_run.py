"""Starting or importing a run, with a question first if that would lose another."""

from collections.abc import Callable
from functools import partial

from game.cartas.scenes.shell import CartasShell
from game.cartas.session.link import RefusalError
from game.engine.ui.choices import Choice
from game.engine.ui.dialog import Question

_REPLACE = "A jornada em andamento será perdida."
_REPLACE_UNSAVED = "A jornada atual não foi salva, e será perdida."
_REPLACE_THEIRS = "Outra aba ou janela salvou uma jornada, que será perdida."
_SET_ASIDE = "O arquivo que não abre fica guardado à parte, sem mudanças."


def new_run(shell: CartasShell, seed: str = "") -> None:
    _confirm_replacing(shell, "Nova jornada?", "Começar", partial(shell.session.start, seed))


def import_run(shell: CartasShell, data: bytes) -> None:
    """Checks the file before any question, so that a bad one replaces nothing."""
    try:
        shell.session.link.check_file(data)
    except RefusalError as refusal:
        shell.open(Question("Não deu", refusal.text))
    else:
        _confirm_replacing(shell, "Importar?", "Importar", partial(shell.session.import_file, data))


def _confirm_replacing(
    shell: CartasShell, title: str, verb: str, begin: Callable[[bool], object]
) -> None:
    """`begin` is told whether the player agreed to lose a run."""

    def enter(replace: bool) -> None:
        shell.is_entering = True
        begin(replace)

    session, choices = shell.session, [Choice("Voltar")]
    if session.unreadable and not session.link.has_other_run():
        words = _SET_ASIDE
    elif session.link.has_other_run():
        words = _REPLACE_THEIRS
        if session.link.unsaved:
            words += " A daqui, que não foi salva, também."
        else:
            choices.append(Choice("Abrir a outra", shell.open_other_run))
    elif session.facts is not None and session.facts.phase != "ended":
        words = _REPLACE
    elif session.link.unsaved:
        words = _REPLACE_UNSAVED
    else:
        enter(False)
        return
    shell.open(Question(title, words, [*choices, Choice(verb, partial(enter, True))]))
