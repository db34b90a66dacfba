"""The Arena in Chromium, on the page that a real server serves."""

import re
from contextlib import ExitStack, closing, contextmanager

import pygame
import pytest

from game.engine.host.desktop.host import DesktopHost
from game.engine.host.headless import MemoryStorage
from tests.browser.hunter import Hunter
from tests.browser.test_accessibility import Audit
from tests.jokenghost.arena.scenes.visitor import SPEED, Visitor, play_out
from tools.arena.bot import background_player
from tools.browser import PHONE, Device

SMALL = Device(844, 390)
HOST = 0
WINDOWS = (
    *("Como jogar", "Perfil", "Deck", "Caçadores", "Ateliê", "Loja", "Missões", "Ranking"),
    *("Online", "Sala privada", "Reprises"),
)
# The title, the rivals, what the player uses, and words of the match and of its result.
MODES = {
    "duplas": ("2x2", 3, "pointer", "Rival: ", "Vitória!"),
    "chefe": ("Chefe Cooperativo", 1, "keyboard", "Fraqueza: ", "Rodadas ganhas: "),
    "torneio": ("Torneio Relâmpago", 3, "mirror", "a definir contra a definir", "Duelos ganhos: 2"),
    "rei": ("Rei da Arena", 2, "mirror", "Duelo 1 de 12", "Venceu: Ana"),
}


class DesktopVisitor(Visitor):
    """A real window reads only SDL's events, so the test hands its inputs straight to the game."""

    def wait(self, seconds, frames=2):
        inputs, self.host.pending = getattr(self.host, "pending", []), []
        for item in inputs:
            self.app.handle(item)
        super().wait(seconds, frames)


@pytest.fixture
def server(serve, site, clock):
    return serve(clock=clock, arena_speed=SPEED, page=site[0] / "jogos/clareira")


@pytest.fixture
def window():
    yield DesktopHost((844, 390), pygame.Surface((1, 1)))
    # Or every later test in this process would synthesise its game's music.
    pygame.mixer.quit()


@pytest.fixture
def arrive(server, visitor):
    """It comes after the server, so that its pages close first."""

    def signed_up(name, hands="pointer", device=SMALL):
        hunter = Hunter(visitor(device).open(f"{server.url}/?jogo=jokenghost"), hands)
        return hunter.press("Arena").sign_up(name).press("Anotei")

    return signed_up


def test_a_duel_by_keyboard_against_mirror_is_watched_and_survives_a_reload(arrive, server):
    ana, bia, caio = arrive("Ana", "keyboard"), arrive("Bia", "mirror"), arrive("Caio")
    ana.press("Ranqueada")
    bia.until("1 na fila").press("Ranqueada")
    caio.press("Online", "Assistir Ana").until("Ao vivo")
    play_out(server, ana, bia, until=lambda: "Bia: vida 60" in bia.text)

    bia.page.reload()
    ana.until("Bia caiu, e tem")
    bia.until("Bia: vida 60 de 100").until("Histórico de Ana")
    play_out(server, ana, bia, caio)
    assert "Vitória!" in ana.text and "Troféus: +25 → 25" in ana.text
    assert "Derrota" in bia.text and "Venceu: Ana" in caio.text and "Rodadas: 5" in caio.text


def test_a_desktop_window_duels_a_page_that_came_by_its_link(server, visitor, window):
    ana = DesktopVisitor(server.url, storage=MemoryStorage(), host=window).sign_up("Ana")
    with closing(ana.scene.client.connection):
        ana.press("room", "casual")
        code = re.search(r"Código da sala: (\w+)", ana.until("copy").text)[1]
        bia = Hunter(visitor(SMALL).open(f"{server.url}/?sala={code}")).until("Basta um nome")
        # The address keeps the invitation until it is used, and no longer.
        assert f"sala={code}" in bia.page.url
        bia.sign_up("Bia").page.wait_for_url(f"{server.url}/?jogo=jokenghost")
        bia.until("Perfil criado")
        ana.until("Tudo pronto!").press("start")
        play_out(server, ana, bia)
    assert "Vitória!" in ana.text and "Derrota" in bia.text and "Nocaute" in bia.text


def test_each_window_opens_and_each_mode_is_played_to_its_end(require, server, visitor):
    """In one page, since loading it is dear. Axe looks at each screen on the way."""
    player = visitor(PHONE._replace(density=1)).open(f"{server.url}/?jogo=jokenghost")
    ana, audit = Hunter(player, "mirror"), Audit(require, player)
    ana.press("Arena").until("Basta um nome")
    audit.look("name")
    ana.sign_up("Ana").until("Perfil criado")
    audit.look("code")
    ana.press("Anotei")
    audit.look("lobby")
    for name in WINDOWS:
        ana.press(name).until("Fechar")
        audit.look(name)
        ana.press("Fechar")
    ana.press("Casual").until("Procurando")
    audit.look("queue")
    ana.press("Sair da fila")

    for mode, (title, rivals, hands, sign, summary) in MODES.items():
        ana.hands = hands
        ana.press("Sala privada", f"Abrir sala: {title}")
        code = re.search(r"Código da sala: (\w{5})", ana.until("Código da sala: ").text)[1]
        with ExitStack() as stack:
            for name in ("Bia", "Caio", "Duda")[:rivals]:
                stack.enter_context(brisk_rival(server, f"{name} {mode}", code))
            ana.until("Tudo pronto!").until(f"{name} {mode}").player.skip_ahead()
            audit.look(f"{mode}: room")
            ana.press("Começar").until(sign)
            audit.look(f"{mode}: start")
            play_out(server, ana, until=lambda: "Estaca: vence" in ana.text or ana.has_result)
            audit.look(f"{mode}: weapons")
            play_out(server, ana)
        assert title in ana.text and summary in ana.text
        audit.look(f"{mode}: result")
        ana.press("Voltar").until(f"Código da sala: {code}").press("Sair da sala")
    audit.conclude()


@contextmanager
def brisk_rival(server, name, code):
    """Lets the host's Estaca win, and wastes no time on a duel without her."""

    def choose(commands):
        view = bot.match["view"]
        teams = {each["seat"]: each["team"] for each in view["fights"][view["focus"]]["fighters"]}
        if HOST not in teams:
            return {"type": "surrender"} if view["seat"] == max(teams) else commands[0]
        if view["mode"] == "rei" and view["throne"]["wins"][HOST] > 1:
            return {"type": "leave"}
        is_ally = teams[view["seat"]] == teams[HOST]
        return commands[0 if is_ally else -1]

    with background_player(server.url, name, code=code, choose=choose) as bot:
        yield
