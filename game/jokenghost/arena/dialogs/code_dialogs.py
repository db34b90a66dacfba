"""The dialogs that show a recovery code and that ask for one."""

from collections.abc import Callable

from pygame import Rect

from game.engine.text import msg, tr, translated
from game.engine.ui.choices import Action
from game.engine.ui.text_field import Field
from game.jokenghost.arena.client import Client
from game.jokenghost.arena.dialogs.arena_dialog import ArenaDialog
from game.jokenghost.arena.rules.recovery_codes import normalize_code
from game.jokenghost.art.palette import ACCENT, DANGER, MUTED, TEXT
from game.jokenghost.saves.arena_credentials import code_mark
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.drawables import height_of, paragraph, plate, width_of
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import GAP, cells, cut_bottom, cut_top

LONGEST_CODE = 40
ABOUT = msg(
    "O código de recuperação leva o seu perfil a outro aparelho. "
    "Anote-o e não o mostre a ninguém: quem o tem entra como você."
)
KEEP_YOUR_CODE = msg("Guarde o seu código")
_SHARED = msg(
    "Outros jogos deste site leem o que a página guarda, por isso o código não fica nela."
)
_FRAGILE = msg("Este navegador pode apagar os seus dados. Sem o código, o perfil se perde.")
_WHERE = msg("Ele fica no seu perfil, em Conta.")


def add_code(form: PixelForm, well: Rect, code: str | None, otherwise: str = "") -> None:
    size = 2 if code and 2 * width_of(code) <= well.w - 4 else 1
    words = paragraph(
        well.inflate(-4, 0), code or otherwise, ACCENT if code else MUTED, "centre", size
    )
    meaning = tr("Código de recuperação: {code}", code=code) if code else otherwise
    form.figure("code", well, meaning, [plate(well, plates.WELL), *words], "status")


def copy_code(client: Client, code: str) -> bool:
    is_copied = client.shell.host.copy(code)
    client.shell.say(
        tr("Código copiado.") if is_copied else tr("Não deu para copiar. Anote o código.")
    )
    return is_copied


class CodeNotice(ArenaDialog):
    """Shows a code. Only the Anotei button calls `confirmed`: closing the dialog doesn't."""

    def __init__(
        self,
        client: Client,
        code: str,
        confirmed: Action,
        title: str = KEEP_YOUR_CODE,
        about: str = ABOUT,
    ) -> None:
        super().__init__(client)
        self.title = title
        self._code, self._confirmed, self._about = code, confirmed, translated(about)
        self._is_taken = False

    def build(self, form: PixelForm) -> None:
        grid, storage = form.grid, self.client.login.storage
        width = min(grid.width - 12, 280 if grid.is_tall else 340)
        note = (
            tr(_SHARED) if storage.is_shared else tr(_WHERE) if storage.is_durable else tr(_FRAGILE)
        )
        above, below = height_of(self._about, width) + GAP, height_of(note, width)
        area = form.frame(self, width, above + 36 + below + grid.touch + 4 * GAP, "lock")
        copy, save, done = cells(cut_bottom(area, grid.touch), 3)
        form.text("about", cut_top(area, above), self._about, align="centre")
        add_code(form, cut_top(area, min(36, area.h - below - GAP)), self._code)
        form.text("where", cut_top(area, below), note, MUTED, "centre")
        form.button("copy", copy, tr("Copiar"), self._copy, "copy")
        form.button("save", save, tr("Baixar"), self._save)
        form.button(
            "done", done, tr("Anotei"), self._confirm, "check", plates.PRIMARY, is_costly=True
        )
        form.first = "copy" if storage.is_shared else "done"

    def close(self) -> None:
        super().close()
        self.client.login.is_new = False

    def _copy(self) -> None:
        self._is_taken |= copy_code(self.client, self._code)

    def _save(self) -> None:
        lines = (
            tr("JokenGhost: Arena dos Caçadores"),
            tr("Código de recuperação: {code}", code=self._code),
            tr(ABOUT),
        )
        self.client.shell.export(
            tr("jokenghost-arena-codigo.txt"), "\n".join((*lines, "")).encode()
        )
        self._is_taken = True

    def _confirm(self) -> None:
        """If the page can't keep the code, and it wasn't copied or saved, it must be typed back."""
        if self._is_taken or not self.client.login.storage.is_shared:
            self._finish()
        else:
            about = tr("Para conferir, digite o código que você anotou.")
            prompt = CodePrompt(
                self.client, about, code_mark(normalize_code(self._code)), self._finish
            )
            self.client.shell.open(prompt)

    def _finish(self, code: str = "") -> None:
        self.close()
        self._confirmed()


class CodePrompt(ArenaDialog):
    """Asks for the recovery code, and checks it against `mark`."""

    title = msg("Seu código")

    def __init__(
        self, client: Client, about: str, mark: str | None, then: Callable[[str], None]
    ) -> None:
        super().__init__(client)
        self._about, self._mark, self._then = about, mark, then
        self._field = Field("", LONGEST_CODE, tr("Código de recuperação"), "code")
        self._is_wrong = False
        self.wanted_focus = "code"

    def build(self, form: PixelForm) -> None:
        grid, width = form.grid, min(form.grid.width - 20, 280)
        words = max(24, height_of(self._about, width) + 4)
        area = form.frame(self, width, words + 2 * (grid.touch + 2 * GAP), "lock")
        text = (
            tr("Esse não é o código. Confira e digite de novo.") if self._is_wrong else self._about
        )
        color = DANGER if self._is_wrong else TEXT
        form.text("about", cut_top(area, words), text, color, "centre", role="status")
        why_not = None if self._field.text.strip() else tr("Digite o código.")
        form.field(
            "code", cut_top(area, grid.touch), tr("Código"), self._field, self._check, why_not
        )
        back, check = cells(cut_bottom(area, grid.touch), 2)
        form.button("cancel", back, tr("Voltar"), self.close)
        form.button(
            "check", check, tr("Conferir"), self._check, tone=plates.PRIMARY, why_not=why_not
        )
        form.first = "code"

    def _check(self) -> None:
        code = normalize_code(self._field.text)
        self._is_wrong = code_mark(code) != self._mark
        if not self._is_wrong:
            self.close()
            self._then(code)
