"""What the player sees of saving: the sign, the questions before a loss, export and import."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.cartas.scenes.kit import theme
from game.cartas.scenes.kit.form import Action, Form
from game.cartas.scenes.kit.prose import Prose, Run
from game.cartas.scenes.kit.window import Choice, Question, Window
from game.cartas.session.link import RefusalError
from game.cartas.session.notices import Notice
from game.engine.host.storage import StorageError

if TYPE_CHECKING:
    from collections.abc import Callable

    from game.cartas.scenes.shell import Shell

SIGN = "Jornada não salva"
FILE_NAME = "cartas-jornada.json"
_WHICH = "Só uma das duas fica salva. Exporte esta antes, se quiser guardar as duas."
_PLAY_ON = "Você pode continuar jogando, mas o progresso se perde se fechar o jogo sem exportar."
_LEAVE = "A jornada não foi salva, e se perde se você fechar o jogo sem exportar."
_REPLACE = "A jornada em andamento será perdida."
_REPLACE_UNSAVED = "A jornada atual não foi salva, e será perdida."
_REPLACE_THEIRS = "Outra aba ou janela salvou uma jornada, que será perdida."
_SET_ASIDE = "O arquivo que não abre fica guardado à parte, sem mudanças."


def add_sign(form: Form, shell: "Shell") -> None:
    """In the strip that the form keeps free while the run isn't saved."""
    if form.sign is not None and (notice := shell.session.link.unsaved):
        explain = partial(explain_unsaved, shell)
        form.button("unsaved", form.sign, f"{SIGN} (ver o motivo)", explain, theme.ALARM)
        form.label("unsaved-cause", form.sign, f"{SIGN}. {notice.value}", None, "status")


def explain_unsaved(shell: "Shell") -> None:
    if not any(isinstance(window, UnsavedWindow) for window in shell.windows):
        shell.open(UnsavedWindow(shell))


class UnsavedWindow(Window):
    """Why the run isn't saved, and the ways out. Closing it chooses nothing."""

    def __init__(self, shell: "Shell") -> None:
        self._notice = shell.session.link.unsaved or Notice.BLOCKED
        self.title = "Duas jornadas" if self._notice is Notice.CONFLICT else "Sem salvar"

    def build(self, form: Form) -> None:
        shell, is_conflict = self.shell, self._notice is Notice.CONFLICT
        choices: list[tuple[str, Action]] = [("Exportar", partial(export_run, shell))]
        if is_conflict:
            choices += [
                ("Abrir a outra", shell.reopen),
                ("Ficar com esta", partial(self._save, True)),
            ]
        else:
            choices.append(("Tentar de novo", partial(self._save, False)))
        text = f"{self._notice.value} {_WHICH if is_conflict else _PLAY_ON}"
        prose = Prose(((Run(text, theme.BODY.style),),), is_centred=True)
        width = min(form.px(480), form.room.w - form.px(32))
        rows = len(choices) if form.is_upright else 1
        height = prose.block(form.unit, width).height + rows * (form.tall + form.gap)
        area = self.frame(form, 520, height / form.unit + 112)
        places: list[Rect] = []
        for _ in range(rows):
            area, row = form.foot(area)
            places[:0] = [row] if form.is_upright else form.row(row, len(choices))
        form.prose("question", area, prose)
        for (label, action), rect in zip(choices, places, strict=True):
            form.button(label, rect, label, action, is_costly=True)
        form.first = "close"

    def _save(self, replace: bool) -> None:
        link = self.shell.session.link
        link.save(replace)
        self.close()
        if link.unsaved:
            explain_unsaved(self.shell)
        self.shell.say("Ainda não deu para salvar." if link.unsaved else "Jornada salva.")


def confirm_leaving(shell: "Shell", leave: Action) -> None:
    export = Choice("Exportar", partial(export_run, shell))
    shell.open(Question("Sair?", _LEAVE, Choice("Ficar"), Choice("Sair", leave), export))


def confirm_replacing(
    shell: "Shell", title: str, verb: str, replace: "Callable[[bool], object]"
) -> None:
    """Asks first if a run would be lost. `replace` is told whether the player was asked."""
    session, choices = shell.session, [Choice("Voltar")]
    if session.unreadable and not session.link.has_other_run():
        words = _SET_ASIDE
    elif session.link.has_other_run():
        words = _REPLACE_THEIRS
        if session.link.unsaved:
            words += " A daqui, que não foi salva, também."
        else:
            choices.append(Choice("Abrir a outra", shell.reopen))
    elif session.facts is not None and session.facts.phase != "ended":
        words = _REPLACE
    elif session.link.unsaved:
        words = _REPLACE_UNSAVED
    else:
        replace(False)
        return
    shell.open(Question(title, words, *choices, Choice(verb, partial(replace, True))))


def export_run(shell: "Shell") -> None:
    try:
        path = shell.host.offer_file(FILE_NAME, shell.session.link.export())
    except RefusalError as refusal:
        shell.open(Question("Não deu", refusal.text))
    except StorageError:
        shell.open(Question("Não deu", "Não foi possível gravar o arquivo neste aparelho."))
    else:
        if path is None:
            shell.say(f"Baixando {FILE_NAME}")
        else:
            shell.open(Question("Exportada", f"O arquivo está em: {path}"))


def ask_for_file(shell: "Shell") -> None:
    shell.host.ask_for_file()
    shell.say("Escolha o arquivo, ou solte-o na janela.")


def receive_file(shell: "Shell", data: bytes) -> None:
    """Checks the file before any question, so that a bad one replaces nothing."""
    try:
        shell.session.link.check_file(data)
    except RefusalError as refusal:
        shell.open(Question("Não deu", refusal.text))
    else:
        confirm_replacing(shell, "Importar?", "Importar", partial(shell.import_run, data))
