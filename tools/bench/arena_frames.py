"""The Arena in the page: the frames of a 2x2, its busiest match, and the stalls on the way."""

import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from operator import itemgetter
from pathlib import Path

from tools.arena.bot import background_player
from tools.bench.frames import WATCH_REFRESHES, frame_figures, longest_stall, record
from tools.bench.instrumented_page import BenchBrowser, InstrumentedPlayer
from tools.bench.report import Figure
from tools.browser import DESKTOP, PHONE, Device
from tools.server_process import ServerProcess

_ROUNDS = 3
# Past the half second in which a new button ignores a press.
_LOOKING_MS = 600


def match_frames(bench: BenchBrowser) -> Iterator[Figure]:
    """From the first frame of the match, so with its pictures and notes still to be made."""
    yield from _match(bench, "1280×720", DESKTOP)
    yield from (
        figure for figure in _match(bench, "390×844 at 3×", PHONE) if "stall" in figure.name
    )


def _match(bench: BenchBrowser, where: str, device: Device) -> Iterator[Figure]:
    stalls: dict[str, float] = {}

    def press(name: str, until: str) -> None:
        player.page.evaluate(WATCH_REFRESHES)
        player.press(name)
        player.button(until).first.wait_for(state="attached")
        player.page.wait_for_timeout(_LOOKING_MS)
        stalls[name] = max(player.page.evaluate("stopWatching()"), stalls.get(name, 0))

    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        database, origin = str(Path(folder, "arena.sqlite3")), bench.address.rstrip("/")
        server = stack.enter_context(ServerProcess(database, "--origins", origin))
        player: InstrumentedPlayer = stack.enter_context(bench.game(device, "jogo=jokenghost"))
        player.attach_probe()
        player.execute(f"probe.app.stack.top.shell.choose_server({server.url!r})")
        press("Opções", "Fechar")
        press("Fechar", "Arena")
        # A page's first press starts its sound, wherever it falls.
        stalls.clear()
        press("Arena", "Entrar")
        player.fill("Nome", "Ana")
        press("Entrar", "Anotei")
        press("Anotei", "Sala privada")
        press("Sala privada", "Abrir sala")
        press("Abrir sala: 2x2", "Começar")
        code = player.python("probe.app.stack.top.client.place['code']")
        for name in ("Bia", "Caio", "Duda"):
            stack.enter_context(
                background_player(server.url, name, code=code, choose=itemgetter(0))
            )
        record(player, "floor", 90)
        player.execute("probe.label = '2x2'")
        press("Começar", "Carta 1")
        for _ in range(_ROUNDS):
            press("Sem carta", "Aspirador:")
            press("Aspirador:", "Carta 1")
        record(player, "floor", 90)
        times = player.python("probe.times")
        press("Menu da partida", "Desistir")
        press("Desistir", "Ficar")
        press("Desistir", "Revanche")
    yield from frame_figures("Arena frame", times, True)
    yield longest_stall(bench, f"the Arena, {where}", stalls, 4)
