"""The recovery code, signing out, and deleting the profile."""

from functools import partial

from pygame import Rect

from game.jokenghost.arena.client import Client, Json, Refusal
from game.jokenghost.arena.rules.names import LONGEST_NAME
from game.jokenghost.arena.window import ArenaWindow
from game.jokenghost.art.palette import ACCENT, MUTED
from game.jokenghost.scenes.kit import plates
from game.jokenghost.scenes.kit.form import Form
from game.jokenghost.scenes.kit.grid import GAP, cells, centred, cut_bottom, cut_top
from game.jokenghost.scenes.kit.marks import height_of, paragraph, plate, width_of
from game.jokenghost.scenes.kit.window import Choice, Question
from game.ui.field import Field

_ABOUT = (
    "O código de recuperação leva o seu perfil a outro aparelho. "
    "Anote-o e não o mostre a ninguém: quem o tem entra como você."
)
_WHERE = "Ele fica no seu perfil, em Conta."
_UNKNOWN = "Este aparelho não guarda o código. Crie um novo."


def add_account(window: ArenaWindow, form: Form, area: Rect) -> None:
    grid, client = form.grid, window.client
    code, columns = client.recovery_code, 1 if grid.is_tall else 2
    rows = 4 // columns
    copy, renew, leave, delete = cells(cut_bottom(area, rows * (grid.touch + GAP)), columns, rows)
    area = centred(area.w, 110, area)
    form.text("about", cut_top(area, area.h // 2), _ABOUT, align="centre")
    add_code(form, centred(area.w, 36, area), code)
    why_not = None if code else _UNKNOWN
    form.button("copy", copy, "Copiar código", client.copy_recovery_code, "copy", why_not=why_not)
    form.button("renew", renew, "Novo código", partial(_renew, window), why_not=window.why_not)
    form.button("sign_out", leave, "Sair deste aparelho", partial(_sign_out, client))
    ask = partial(client.shell.open, Deletion(client))
    form.button("delete", delete, "Apagar perfil", ask, "trash", plates.PERIL)


def add_code(form: Form, well: Rect, code: str | None) -> None:
    size = 2 if code and 2 * width_of(code) <= well.w - 4 else 1
    ink = ACCENT if code else MUTED
    words = paragraph(well.inflate(-4, 0), code or _UNKNOWN, ink, "centre", size)
    meaning = f"Código de recuperação: {code}" if code else _UNKNOWN
    form.figure("code", well, meaning, [plate(well, plates.WELL), *words], "status")


def _renew(window: ArenaWindow) -> None:
    client = window.client

    def ask() -> None:
        """The old code is dropped first: if the reply is lost, it must not be shown as good."""
        old = client.recovery_code

        def refused(refusal: Refusal) -> None:
            client.keep_recovery_code(old)
            client.complain(refusal)

        client.keep_recovery_code(None)
        window.ask("new_recovery_code", None, keep, refused)

    def keep(reply: Json) -> None:
        client.keep_recovery_code(reply["recovery_code"])

    renew = Choice("Criar outro", ask, plates.PERIL)
    text = "O código atual deixará de funcionar."
    client.shell.open(Question("Novo código?", text, (Choice("Manter"), renew)))


def _sign_out(client: Client) -> None:
    code = client.recovery_code
    text = f"Para voltar, você vai precisar do código de recuperação{f': {code}' if code else '.'}"
    choices = Choice("Ficar"), Choice("Sair", client.forget, plates.PERIL)
    client.shell.open(Question("Sair do perfil?", text, choices))


class RecoveryNotice(ArenaWindow):
    """It comes back until it is closed: a link can take a new player away from under it."""

    title = "Perfil criado"

    def build(self, form: Form) -> None:
        grid, width = form.grid, min(form.grid.width - 12, 280)
        above, below = height_of(_ABOUT, width) + GAP, height_of(_WHERE, width)
        area = self.frame(form, width, above + 36 + below + grid.touch + 4 * GAP, "check")
        form.text("about", cut_top(area, above), _ABOUT, align="centre")
        add_code(form, cut_top(area, 36), self.client.recovery_code)
        form.text("where", cut_top(area, below), _WHERE, MUTED, "centre")
        copy, done = cells(cut_bottom(area, grid.touch), 2)
        form.button("copy", copy, "Copiar", self._copy, "copy")
        form.button("done", done, "Anotei", self.close, "check", plates.PRIMARY)
        form.first = "done"

    def close(self) -> None:
        super().close()
        self.client.is_new = False

    def _copy(self) -> None:
        self.client.copy_recovery_code()
        self.close()


class Deletion(ArenaWindow):
    title = "Apagar perfil"

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._name = Field(limit=LONGEST_NAME)
        self.wanted_focus = "name"

    def build(self, form: Form) -> None:
        grid, name = form.grid, self.client.profile["name"]
        text = (
            "Troféus, Ecto, compras e desenho somem para sempre, em todos os aparelhos. "
            f"Para confirmar, digite o seu nome: {name}"
        )
        width = min(grid.width - 20, 280)
        words = height_of(text, width) + 4
        area = self.frame(form, width, words + 2 * (grid.touch + 2 * GAP), "trash")
        form.text("warning", cut_top(area, words), text)
        is_confirmed = self._name.text.strip().casefold() == name.casefold()
        why_not = self.why_not if is_confirmed else f"Digite “{name}” para confirmar."
        delete = partial(self.ask, "delete", {"name": name}, lambda _: self.client.forget())
        form.field("name", cut_top(area, grid.touch), "Seu nome", self._name, delete, why_not)
        keep, erase = cells(cut_bottom(area, grid.touch), 2)
        form.button("keep", keep, "Manter", self.close)
        form.button("erase", erase, "Apagar", delete, tone=plates.PERIL, why_not=why_not)
        form.first = "name"
