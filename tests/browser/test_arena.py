"""The Arena in Chromium, on the page that a real server serves."""

import re
from contextlib import ExitStack, closing
from math import dist

import pygame
import pytest
from playwright.sync_api import expect

from game.host.desktop import DesktopHost
from game.host.headless import MemoryStorage
from tests.jokenghost.arena.scenes.visitor import (
    PATIENCE_SECONDS,
    SPEED,
    MatchClock,
    Visitor,
    patiently,
    play_out,
)
from tools.arena.bot import background_player
from tools.browser import PHONE, Device

SMALL = Device(844, 390)
WEAPONS = {1: "Estaca:", 2: "Aspirador:", 3: "Cruz:"}
# A press on anything grave is ignored while its window is this new.
SETTLING_MS = 550
# Reading and pressing are one step, since the next push may change the buttons.
CENTRE_OF = """(start) => {
  const button = [...document.querySelectorAll("#mirror button")].find(
    (each) => each.textContent.startsWith(start) && each.ariaDisabled !== "true");
  const box = button?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""


class Hunter:
    """A page that plays as `Visitor` does, by "pointer", "keyboard" or "mirror" alone."""

    def __init__(self, player, hands="pointer"):
        self.player, self.page, self.hands = player, player.page, hands
        self._last_press = -99, -99

    @property
    def text(self):
        return self.page.locator("#mirror").text_content()

    @property
    def has_result(self):
        return self.page.get_by_role("button", name="Voltar", exact=True).count() > 0

    def until(self, words):
        expect(self.page.locator("#mirror")).to_contain_text(words, timeout=1000 * PATIENCE_SECONDS)
        return self

    def press(self, *names):
        for name in names:
            centre = self.page.wait_for_function(
                CENTRE_OF, arg=name, timeout=1000 * PATIENCE_SECONDS
            )
            if self.hands == "pointer" and dist(centre.json_value(), self._last_press) < 30:
                # A button that comes up under the last one ignores a double click.
                self.page.wait_for_timeout(SETTLING_MS)
            self._press(name)
        return self

    def sign_up(self, name):
        self.until("Basta um nome")
        if self.hands == "keyboard":
            self.player.wait_frames(4)
            self.page.keyboard.type(name)
        else:
            self.player.fill("Nome", name)
        self.page.keyboard.press("Enter")
        return self

    def choose(self, weapon):
        self.player.wait_frames(1)
        if "Feito!" in self.text:
            return False
        return self._press("Sem carta") or self._press(WEAPONS[weapon])

    def _press(self, name):
        if not (centre := self.page.evaluate(CENTRE_OF, name)):
            return False
        self._last_press = centre
        if self.hands == "mirror":
            self.page.get_by_role("button", name=re.compile(f"^{name}")).dispatch_event("click")
        elif self.hands == "keyboard":
            for _ in patiently(lambda: f"no focus on {name} in {self.text}"):
                if self.page.evaluate("document.activeElement.textContent").startswith(name):
                    break
                self.player.key("Tab")
            self.page.keyboard.press("Enter")
        elif self.player.device.has_touch:
            self.page.touchscreen.tap(*centre)
        else:
            self.page.mouse.click(*centre)
        self.player.wait_frames()
        return True


class DesktopVisitor(Visitor):
    """A real window reads only SDL's events, so the test hands its inputs straight to the game."""

    def wait(self, seconds, frames=2):
        inputs, self.host.pending = getattr(self.host, "pending", []), []
        for item in inputs:
            self.app.handle(item)
        super().wait(seconds, frames)


@pytest.fixture
def clock():
    return MatchClock()


@pytest.fixture
def server(serve, site, clock):
    return serve(clock=clock, arena_speed=SPEED, page=site[0] / "jogos/clareira")


@pytest.fixture
def arrive(server, visitor):
    """It comes after the server, so that its pages close first."""

    def signed_up(name, device=SMALL, hands="pointer"):
        hunter = Hunter(visitor(device).open(f"{server.url}/?jogo=jokenghost"), hands)
        return hunter.press("Arena").sign_up(name).press("Anotei")

    return signed_up


def test_two_pages_duel_while_a_third_watches_and_one_reloads_midway(arrive, clock):
    ana, bia, caio = arrive("Ana"), arrive("Bia", PHONE._replace(density=1)), arrive("Caio")
    ana.press("Ranqueada")
    bia.until("1 na fila").press("Ranqueada")
    caio.press("Online", "Assistir Ana").until("Ao vivo")
    play_out(clock, ana, bia, until=lambda: "Bia: vida 60" in bia.text)

    bia.page.reload()
    ana.until("Bia caiu, e tem")
    bia.until("Bia: vida 60 de 100").until("Histórico de Ana")
    play_out(clock, ana, bia, caio)
    assert "Vitória!" in ana.text and "Troféus: +25 → 25" in ana.text
    assert "Derrota" in bia.text and "Venceu: Ana" in caio.text and "Rodadas: 5" in caio.text


def test_a_desktop_window_duels_a_page_that_came_by_its_link(server, visitor, clock):
    window = DesktopHost((844, 390), pygame.Surface((1, 1)))
    ana = DesktopVisitor(server.url, storage=MemoryStorage(), host=window).sign_up("Ana")
    with closing(ana.scene.client.connection):
        ana.press("room", "casual")
        code = re.search(r"Código da sala: (\w+)", ana.until("copy").text)[1]
        bia = Hunter(visitor(SMALL).open(f"{server.url}/?sala={code}")).sign_up("Bia")
        bia.until("Perfil criado")
        ana.until("Tudo pronto!").press("start")
        play_out(clock, ana, bia)
    assert "Vitória!" in ana.text and "Derrota" in bia.text and "Nocaute" in bia.text


@pytest.mark.parametrize(
    ("mode", "title", "rivals", "device", "hands", "sign"),
    [
        ("duplas", "2x2", 3, PHONE._replace(density=1), "pointer", "Rival: "),
        ("chefe", "Chefe Cooperativo", 1, SMALL, "keyboard", "Fraqueza: "),
        ("torneio", "Torneio Relâmpago", 3, SMALL, "mirror", "a definir contra a definir"),
        ("rei", "Rei da Arena", 2, SMALL, "mirror", "Duelo 1 de 12"),
    ],
)
def test_a_mode_is_played_to_its_end(
    server, arrive, clock, mode, title, rivals, device, hands, sign
):
    def briskly(commands):
        """Rivals hit hard and always alike, and give up the throne after its first duels."""
        if mode == "rei" and bots[0].match["view"]["throne"]["duel"] > 2:
            return {"type": "surrender"}
        return commands[-1]

    ana = arrive("Ana", device, hands).press("Sala privada", f"Abrir sala: {title}")
    code = re.search(r"Código da sala: (\w{5})", ana.until("Código da sala: ").text)[1]
    with ExitStack() as stack:
        bots = [
            stack.enter_context(
                background_player(
                    server.url, name, code=code, choose=briskly if mode != "torneio" else None
                )
            )
            for name in ("Bia", "Caio", "Duda")[:rivals]
        ]
        ana.until(f"{('Bia', 'Caio', 'Duda')[rivals - 1]}: ").page.wait_for_timeout(SETTLING_MS)
        ana.press("Começar").until(sign)
        play_out(clock, ana)
    assert title in ana.text and "Ecto: +" in ana.text
    ana.press("Voltar").until(f"Código da sala: {code}")
