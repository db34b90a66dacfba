"""JokenGhost in the page: its busiest battle with its densest music, and its changes of scene."""

from collections.abc import Iterator
from pathlib import Path

from tools.bench.frames import WATCH_REFRESHES, frame_figures, longest_stall, record
from tools.bench.instrumented_page import BenchBrowser, InstrumentedPlayer
from tools.bench.report import Figure
from tools.browser import DESKTOP, PHONE

QUERY = "jogo=jokenghost"
# The first has the most notes a second. The second has fewer, but they cost more to make.
PIECES = "chefe", "rainha"
SYNTHESIS_LIMIT_PERCENT = 10
START_LIMIT_SECONDS = 0.5
CACHE_LIMIT_MIB = 8
# The Cripta Secreta has three monsters in each of these.
_CROWDED_WAVES = 2
# The shortest that a player might look before choosing again.
_THINKING_MS = 300
_TO_THE_MAP = "Campanha", "Save 1:"
_TO_THE_CRYPT = "Cripta Secreta", "Lutar!"


def battle_frames(bench: BenchBrowser) -> Iterator[Figure]:
    for piece in PIECES:
        for figure in _battle_to(bench, piece):
            yield figure._replace(name=f"{figure.name} ({piece})")


def _battle_to(bench: BenchBrowser, piece: str) -> Iterator[Figure]:
    """From the first turn, so with the music's notes still to be synthesised."""
    with bench.game(query=QUERY) as player:
        _prepare(player)
        record(player, "floor", 120)
        player.execute(f"play_in_battles({piece!r})")
        for name in (*_TO_THE_MAP, *_TO_THE_CRYPT, "Pular"):
            player.press(name)
            player.page.wait_for_timeout(600)
        before = player.python("sound_figures(probe)")
        player.execute("probe.label = 'three monsters'")
        while player.python("scene(probe).mode.battle.wave") < _CROWDED_WAVES:
            _win_turn(player)
        player.execute("probe.label = None")
        after = player.python("sound_figures(probe)")
        record(player, "floor", 120)
        yield from frame_figures("JokenGhost frame", player.python("probe.times"), True)
    seconds = after["now"] - before["now"]
    share = 100 * (after["synthesis"] - before["synthesis"]) / seconds
    title = f"“{after['title']}”"
    yield Figure(
        "Synthesis", share, "%", f"{title}, first {seconds:.0f} s", SYNTHESIS_LIMIT_PERCENT
    )
    yield Figure("Times the music ran dry", after["dry"], "", "from the menu on", at_most=0)
    yield Figure("A piece starts in", after["latency"], " s", title, START_LIMIT_SECONDS)
    yield Figure("Cached notes and effects", after["cache"] / 2**20, " MiB", "", CACHE_LIMIT_MIB)


def scene_stalls(bench: BenchBrowser) -> Iterator[Figure]:
    """The longest that the page goes without a refresh, at each screen's first showing."""
    presses = (
        *_TO_THE_MAP,
        *("Oficina", "Fechar", "Monstruário", "Fechar", "Visuais", "Fechar"),
        *(*_TO_THE_CRYPT, "Pular", "Loja", "Fechar", "Pausar", "Sair para o menu"),
        *("Noite Sem Fim", "Começar", "Pausar", "Encerrar a corrida", "Encerrar", "Rever"),
    )
    for name, device in (("1280×720", DESKTOP), ("390×844 at 3×", PHONE)):
        stalls: dict[str, float] = {}
        with bench.game(device, QUERY) as player:
            _prepare(player)
            for press in presses:
                player.page.evaluate(WATCH_REFRESHES)
                player.wait_frames(3)
                player.press(press)
                player.wait_frames(30)
                stalls[press] = max(player.page.evaluate("stopWatching()"), stalls.get(press, 0))
        yield longest_stall(bench, f"JokenGhost's changes of scene, {name}", stalls, 3)


def _prepare(player: InstrumentedPlayer) -> None:
    player.attach_probe()
    player.execute(Path(__file__).with_name("jokenghost_probe.py").read_text("utf-8"))
    player.execute("store_veteran(probe)")


def _win_turn(player: InstrumentedPlayer) -> None:
    player.press(player.python("winning_weapon(probe)"))
    while player.python("is_busy(probe)"):
        player.page.wait_for_timeout(200)
    player.page.wait_for_timeout(_THINKING_MS)
