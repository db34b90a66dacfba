"""Starting or importing a run, with a question first if that would lose another."""

from collections.abc import Callable
from functools import partial

from game.cartas.api_types.run import Setup
from game.cartas.scenes.shell import CartasShell
from game.cartas.session.backend import RefusalError
from game.engine.text import msg, tr
from game.engine.ui.choices import Choice
from game.engine.ui.dialog import Question

_REPLACE = msg("A jornada em andamento será perdida.")
_REPLACE_UNSAVED = msg("A jornada atual não foi salva, e será perdida.")
_REPLACE_THEIRS = msg("Outra aba ou janela salvou uma jornada, que será perdida.")
_SET_ASIDE = msg("O arquivo que não abre fica guardado à parte, sem mudanças.")


def new_run(shell: CartasShell, seed: str = "", setup: Setup | None = None) -> None:
    start = partial(shell.session.start, seed, setup=setup or None)
    _confirm_replacing(shell, tr("Nova jornada?"), tr("Começar"), start)


def import_run(shell: CartasShell, data: bytes) -> None:
    """Checks the file before any question, so that a bad one replaces nothing."""
    try:
        shell.session.backend.check_file(data)
    except RefusalError as refusal:
        shell.open(Question(tr("Não deu"), refusal.text))
    else:
        _confirm_replacing(
            shell, tr("Importar?"), tr("Importar"), partial(shell.session.import_file, data)
        )


def _confirm_replacing(
    shell: CartasShell, title: str, verb: str, begin: Callable[[bool], object]
) -> None:
    """`begin` is told whether the player agreed to lose a run."""

    def enter(replace: bool) -> None:
        shell.is_entering = True
        begin(replace)

    session, choices = shell.session, [Choice(tr("Voltar"))]
    if session.unreadable and not session.backend.has_other_run():
        words = tr(_SET_ASIDE)
    elif session.backend.has_other_run():
        words = tr(_REPLACE_THEIRS)
        if session.backend.unsaved:
            words += " " + tr("A daqui, que não foi salva, também.")
        else:
            choices.append(Choice(tr("Abrir a outra"), shell.open_other_run))
    elif session.facts is not None and session.facts.phase != "ended":
        words = tr(_REPLACE)
    elif session.backend.unsaved:
        words = tr(_REPLACE_UNSAVED)
    else:
        enter(False)
        return
    shell.open(Question(title, words, [*choices, Choice(verb, partial(enter, True))]))
