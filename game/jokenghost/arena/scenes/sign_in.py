"""Before the lobby: reaching a server, and then a name or a recovery code."""

from functools import partial

from pygame import Rect, Surface

from game.engine.host.server_address import is_blocked
from game.engine.text import msg, tr, translated
from game.engine.ui.compositor import Sprite
from game.engine.ui.text_field import Field
from game.jokenghost import art
from game.jokenghost.arena.client import WAITING, Client
from game.jokenghost.arena.connection import Refusal, State
from game.jokenghost.arena.dialogs import recovery, saved_profiles
from game.jokenghost.arena.dialogs.lobby_menu import open_dialog
from game.jokenghost.arena.dialogs.reminders import reopen_editors
from game.jokenghost.arena.rules.names import LONGEST_NAME, name_fault
from game.jokenghost.arena.scenes.arena_screen import ArenaScreen, clock_text
from game.jokenghost.arena.scenes.player_tags import bold_title
from game.jokenghost.art.palette import ACCENT, DANGER, MUTED, TEXT
from game.jokenghost.saves.notices import Notice
from game.jokenghost.scenes.dialogs.server import ServerDialog
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.drawables import height_of
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import (
    GAP,
    cells,
    centred,
    cut_bottom,
    cut_left,
    cut_top,
)
from game.jokenghost.scenes.pixel_skin.scenery import idle_frame, shadow, standing

_SLOW_SECONDS = 3
_WAKING_SECONDS = 120
_HOW_TO_START = msg(
    "Para abrir um, rode “clareira serve” em um computador e ponha o endereço dele em Servidor."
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
_BEFORE_CREATING = msg("Guarde-o para criar o perfil. {about}", about=recovery.ABOUT)


class _SignInBase(ArenaScreen):
    """A panel under the Arena's name, between hunters where there is room for them."""

    def lay_out(self, backdrop: Surface) -> None:
        grid = self.grid
        art.paint_backdrop(backdrop, "arena", grid.zoom, grid.pixels[1] * 3 // 5)

    def scenery(self) -> list[Sprite]:
        grid, sprites = self.grid, []
        feet = grid.pixels[1] - 10 * grid.zoom
        cast = ("luna", 24), ("cacador", 76)
        for name, share in cast if grid.is_tall else (("helga_costas", 9), ("cacador", 91)):
            x = grid.pixels[0] * share // 100
            sprites += [shadow(x, feet, grid.zoom)]
            sprites += [standing(idle_frame(name, grid.zoom, self.idle), x, feet)]
        return sprites

    @property
    def width(self) -> int:
        return min(270, self.grid.area.w - 12)

    def add_panel(self, form: PixelForm, height: int) -> Rect:
        grid, area = self.grid, self.grid.area
        row = self.add_top_row(form, area, tr("Voltar ao menu"), self.go_back)
        # A room's link leads here, past the menu and its offer of English.
        if self.shell.language.is_offering:
            row.w = self.add_language_button(form).left - GAP - row.x
        button = grid.touch + (8 if grid.is_roomy else 2)
        offline = 2 * button + GAP if grid.is_tall else button
        panel = centred(self.width + 12, height + 12 + GAP + offline, area)
        if grid.is_roomy or grid.is_tall:
            row = Rect(area.x, max(area.y, panel.top - 70), area.w, 0)
            row.h = panel.top - GAP - row.y
        bold_title(form, row, tr("Arena dos Caçadores"))
        self._offline = cut_bottom(panel, offline)
        return form.panel(panel)

    def add_offline_buttons(self, form: PixelForm) -> None:
        """What needs no server and no profile."""
        client, rest = self.client, self._offline.copy()
        first = (
            cut_top(rest, rest.h // 2 - 1) if self.grid.is_tall else cut_left(rest, rest.w * 2 // 5)
        )
        tone = plates.GOOD if client.server else plates.PRIMARY
        form.button("training", first, tr("Treino"), client.training.open_menu, "book", tone)
        deck, atelier = cells(rest, 2)
        form.button("deck", deck, tr("Deck"), partial(open_dialog, client, "deck"), "cards")
        form.button(
            "atelier", atelier, tr("Ateliê"), partial(open_dialog, client, "atelier"), "brush"
        )


class ConnectScreen(_SignInBase):
    @property
    def tick(self) -> object:
        return self._news()

    def build(self, form: PixelForm) -> None:
        (title, text, note), touch = self._news(), self.grid.touch
        words = height_of(text, self.width)
        room = self.add_panel(form, 16 + words + (14 + GAP) * bool(note) + touch + 2 * GAP)
        form.text("state", cut_top(room, 16), title, ACCENT, "centre", role="status")
        form.text("about", cut_top(room, words), text, TEXT, "centre")
        if note:
            form.text("note", cut_top(room, 14), note, MUTED, "centre")
        change, retry = cells(cut_bottom(room, touch), 2)
        form.button("server", change, tr("Servidor"), self._ask_for_server, "gear")
        connection = self.client.connection
        label = tr("Jogar aqui") if connection.state is State.ELSEWHERE else tr("Tentar de novo")
        why_not = None if self.client.server else tr("Escolha primeiro um servidor.")
        form.button("retry", retry, label, connection.retry, tone=plates.PRIMARY, why_not=why_not)
        self.add_offline_buttons(form)
        form.first = "training" if why_not else "retry"

    def _news(self) -> tuple[str, str, str]:
        server, connection = self.client.server, self.client.connection
        if server is None:
            return (
                tr("Sem servidor"),
                tr(
                    "O Treino funciona aqui. Jogar online precisa de um servidor. {how_to_start}",
                    how_to_start=_HOW_TO_START,
                ),
                "",
            )
        if connection.state is State.OUTDATED and connection.is_server_outdated:
            text = tr("O servidor é mais antigo que o jogo. Peça a quem o hospeda para atualizar.")
            return tr("Servidor desatualizado"), text, ""
        if connection.state is State.OUTDATED:
            text = tr(
                "O servidor usa outra versão da Arena. Recarregue a página ou atualize o jogo."
            )
            return tr("Atualize o jogo"), text, ""
        if connection.state is State.ELSEWHERE:
            return (
                tr("Aberto em outro lugar"),
                tr("O seu perfil entrou por outra aba ou aparelho."),
                "",
            )
        if is_blocked(self.shell.host.page_origin, server):
            text = tr(
                "Esta página é https, e só alcança servidores https. Abra a página do servidor."
            )
            return tr("Servidor fora de alcance"), text, ""
        if connection.is_server_full:
            text = tr("Há gente demais conectada, ao todo ou da sua rede. Espere abrir uma vaga.")
            return tr("Servidor lotado"), text, tr("Continuo tentando…")
        waited, name = connection.clock - connection.lost_at, server.split("://")[-1][:60]
        # A free host is always https, and refuses or holds each attempt until it is awake.
        may_be_asleep = server.startswith("https:") or not connection.failures
        if may_be_asleep and waited < _SLOW_SECONDS:
            return tr("Conectando…"), name, ""
        if may_be_asleep and waited < _WAKING_SECONDS:
            text = tr(
                "Um servidor gratuito dorme quando ninguém joga, e leva um minuto para acordar."
            )
            return (
                tr("Acordando o servidor…"),
                text,
                tr("Esperando há {time}", time=clock_text(waited)),
            )
        text = tr("Nada responde em {name}. {how_to_start}", name=name, how_to_start=_HOW_TO_START)
        return tr("O servidor não responde"), text, tr("Continuo tentando…")

    def _ask_for_server(self) -> None:
        self.client.confirm_leaving(partial(self.shell.open, ServerDialog(self.shell, self._move)))

    def _move(self) -> None:
        self.client.connection.close()
        client = Client(self.shell, self.client.route)
        client.wanted_dialog = self.client.wanted_dialog
        self.shell.show(ConnectScreen(client))


class SignInScreen(_SignInBase):
    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._name = Field("", LONGEST_NAME, tr("Seu nome de caçador"))
        self._code = Field("", recovery.LONGEST_CODE, tr("Código de recuperação"), "code")
        device = client.login.device
        self._is_recovering, self._is_waiting = device.value.was_damaged, False
        trouble = device.trouble and _TROUBLES.get(device.trouble)
        self._complaint = (
            trouble or (tr(_DAMAGED) if self._is_recovering else client.rejection) or ""
        )
        self._held_code: str | None = None
        self.focus_on("code" if self._is_recovering else "name")
        reopen_editors(client)
        recovery.hand_over_codes(client)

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
        about = translated(self._complaint) or about
        words = max(24, height_of(about, self.width))
        has_saved = bool(self.client.login.others)
        rows = 2 + (has_saved and self.grid.is_tall)
        room = self.add_panel(form, words + rows * (touch + 2 + GAP) + GAP)
        color = DANGER if self._complaint else TEXT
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
        self._is_recovering, self._complaint = not self._is_recovering, ""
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
                recovery.CodeNotice(self.client, code, create, about=tr(_BEFORE_CREATING))
            )
        else:
            self._create(code)

    def _create(self, code: str) -> None:
        self._held_code, self._is_waiting = code, True
        self.client.create_profile(self._name.text, code, self._refuse)

    def _refuse(self, refusal: Refusal) -> None:
        hint = f" {tr('Se é você, use Já tenho perfil.')}" * (refusal.code == "name_taken")
        self._is_waiting, self._complaint = False, refusal.text + hint
