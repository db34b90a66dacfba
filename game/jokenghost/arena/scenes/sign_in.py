"""The screen on which a player creates a profile by name, or recovers one by its code."""

from functools import partial

from game.engine.text import msg, tr, translated
from game.engine.ui.text_field import Field
from game.jokenghost.arena.client import WAITING, Client
from game.jokenghost.arena.connection import Refusal
from game.jokenghost.arena.dialogs import code_dialogs, recovery, saved_profiles
from game.jokenghost.arena.dialogs.reminders import reopen_editors
from game.jokenghost.arena.rules.names import LONGEST_NAME, name_fault
from game.jokenghost.arena.scenes.before_lobby import BeforeLobbyScreen
from game.jokenghost.art.palette import DANGER, TEXT
from game.jokenghost.saves.notices import Notice
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.drawables import height_of
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import (
    GAP,
    cells,
    cut_bottom,
    cut_left,
    cut_top,
)

_DAMAGED = msg(
    "O registro do seu perfil neste aparelho está danificado. "
    "O perfil continua no servidor: digite o código de recuperação."
)
_TROUBLES = {
    Notice.NEWER: msg(
        "O seu perfil foi guardado por uma versão mais nova do jogo. Atualize o jogo."
    ),
    Notice.BLOCKED: msg(
        "O armazenamento está bloqueado. Se você já tem perfil, entre com o código."
    ),
}
_BEFORE_CREATING = msg("Guarde-o para criar o perfil. {about}", about=code_dialogs.ABOUT)


class SignInScreen(BeforeLobbyScreen):
    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._name = Field("", LONGEST_NAME, tr("Seu nome de caçador"))
        self._code = Field("", code_dialogs.LONGEST_CODE, tr("Código de recuperação"), "code")
        device = client.login.device
        self._is_recovering, self._is_waiting = device.value.was_damaged, False
        trouble = device.trouble and _TROUBLES.get(device.trouble)
        self._error_text = (
            trouble or (tr(_DAMAGED) if self._is_recovering else client.rejection) or ""
        )
        self._held_code: str | None = None
        self.focus_on("code" if self._is_recovering else "name")
        reopen_editors(client)
        recovery.show_unconfirmed_codes(client)

    def build(self, form: PixelForm) -> None:
        touch, is_recovering = self.grid.touch, self._is_recovering
        key, label, field, about, other = (
            (
                "code",
                tr("Código"),
                self._code,
                tr("Digite o código de recuperação do seu perfil."),
                tr("Criar um perfil"),
            )
            if is_recovering
            else (
                "name",
                tr("Nome"),
                self._name,
                tr("Basta um nome: sem e-mail, sem senha."),
                tr("Já tenho perfil"),
            )
        )
        about = translated(self._error_text) or about
        words = max(24, height_of(about, self.width))
        has_saved = bool(self.client.login.others)
        rows = 2 + (has_saved and self.grid.is_tall)
        room = self.add_panel(form, words + rows * (touch + 2 + GAP) + GAP)
        color = DANGER if self._error_text else TEXT
        form.text("about", cut_top(room, words), about, color, "centre", role="status")
        waiting = tr(WAITING) if self._is_waiting else None
        why_not = self.client.why_not or waiting
        if not field.text.strip():
            why_not = tr("Digite o seu código.") if is_recovering else tr("Digite o seu nome.")
        elif not is_recovering:
            why_not = translated(name_fault(field.text) or "") or why_not
        form.field(key, cut_top(room, touch + 2), label, field, self._submit, why_not)
        saved = cut_bottom(room, touch + 2) if rows == 3 else None
        row = cut_bottom(room, touch + 2)
        if has_saved:
            show = partial(self.shell.open, saved_profiles.SavedProfiles(self.client))
            place = saved or cut_left(row, row.w // 3 + 8)
            form.button("saved", place, tr(saved_profiles.TITLE), show, why_not=waiting)
        switch, submit = cells(row, 2)
        form.button("switch", switch, other, self._switch, why_not=waiting)
        form.button(
            "enter", submit, tr("Entrar"), self._submit, "check", plates.PRIMARY, why_not=why_not
        )
        self.add_offline_buttons(form)
        form.first = key

    def _switch(self) -> None:
        self._is_recovering, self._error_text = not self._is_recovering, ""
        self.focus_on("code" if self._is_recovering else "name")

    def _submit(self) -> None:
        if self._is_recovering:
            self._is_waiting = True
            self.client.recover_profile(self._code.text, self._refuse)
            return
        code = self.client.login.claim()
        if self.client.login.storage.is_shared and code != self._held_code:
            # The page won't keep the code, so no profile is made until the player does.
            create = partial(self._create, code)
            self.shell.open(
                code_dialogs.CodeNotice(self.client, code, create, about=tr(_BEFORE_CREATING))
            )
        else:
            self._create(code)

    def _create(self, code: str) -> None:
        self._held_code, self._is_waiting = code, True
        self.client.create_profile(self._name.text, code, self._refuse)

    def _refuse(self, refusal: Refusal) -> None:
        hint = f" {tr('Se é você, use Já tenho perfil.')}" * (refusal.code == "name_taken")
        self._is_waiting, self._error_text = False, refusal.text + hint
