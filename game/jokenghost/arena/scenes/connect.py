"""The screen shown until a server answers. It says why none does, and what to try."""

from functools import partial

from game.engine.host.server_address import is_blocked
from game.engine.text import msg, tr
from game.jokenghost.arena.client import Client
from game.jokenghost.arena.connection import State
from game.jokenghost.arena.scenes.arena_screen import clock_text
from game.jokenghost.arena.scenes.before_lobby import BeforeLobbyScreen
from game.jokenghost.art.palette import ACCENT, MUTED, TEXT
from game.jokenghost.scenes.dialogs.server import ServerDialog
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.drawables import height_of
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import (
    GAP,
    cells,
    cut_bottom,
    cut_top,
)

_SLOW_SECONDS = 3
_WAKING_SECONDS = 120
_HOW_TO_START = msg(
    "Para abrir um, rode “clareira serve” em um computador e ponha o endereço dele em Servidor."
)


class ConnectScreen(BeforeLobbyScreen):
    @property
    def rebuild_key(self) -> object:
        return self._status()

    def build(self, form: PixelForm) -> None:
        (title, text, note), touch = self._status(), self.grid.touch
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

    def _status(self) -> tuple[str, str, str]:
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
