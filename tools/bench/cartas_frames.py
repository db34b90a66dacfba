"""Cartas in the page: a fight with ten cards in the hand, and its changes of screen."""

from collections.abc import Iterator

from tools.bench.frames import WATCH_REFRESHES, frame_figures, longest_stall, record
from tools.bench.instrumented_page import BenchBrowser, InstrumentedPlayer
from tools.bench.report import Figure
from tools.browser import DESKTOP, PHONE
from tools.cartas_saves import crowded_fight, resumed

QUERY = "jogo=cartas"
_TURNS = 3
# The shortest that a player might look before choosing again.
_THINKING_MS = 500
_SCENE = "probe.app.stack.top"


def fight_frames(bench: BenchBrowser) -> Iterator[Figure]:
    """From the first deal, so with poses, faces and notes still to be made."""
    with bench.game(query=QUERY) as player:
        resumed(player, crowded_fight()).attach_probe()
        record(player, "floor", 60)
        record(player, "waiting", 480)
        record(player, "floor", 60)
        player.execute("probe.label = 'reading'")
        for card in player.python(f"{_SCENE}.facts.combat['hand']"):
            player.page.mouse.move(*_centre(player, card))
            player.page.wait_for_timeout(_THINKING_MS + 200)
        record(player, "floor", 60)
        player.execute("probe.label = 'playing'")
        for _ in range(_TURNS):
            _play_turn(player)
        record(player, "floor", 60)
        yield from frame_figures("Cartas frame, 10 cards", player.python("probe.times"), True)


def screen_stalls(bench: BenchBrowser) -> Iterator[Figure]:
    """The longest that the page goes without a refresh, at each screen's first showing."""
    presses = (
        *("Cartas", "Nova jornada", "MODIFIERS", "Olho de Lince", "Golpe", "Confirmar"),
        *("Baralho", "Fechar", "Combate", "Entendi", "Encerrar turno", "Menu", "Opções"),
    )
    for name, device in (("1280×720", DESKTOP), ("390×844 at 3×", PHONE)):
        stalls = {}
        with bench.game(device, "") as player:
            for press in presses:
                button = player.game.get_by_role("button", name=press, disabled=False).first
                box = button.bounding_box()
                assert box is not None
                player.page.evaluate(WATCH_REFRESHES)
                player.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
                player.page.wait_for_timeout(4000 if press == "Cartas" else 1200)
                stalls[press] = player.page.evaluate("stopWatching()")
        yield longest_stall(bench, f"Cartas' changes of screen, {name}", stalls, 4)


def _centre(player: InstrumentedPlayer, key: str) -> tuple[float, float]:
    x, y, width, height = player.python(f"probe.app.controls.button({key!r}).box")
    return x + width / 2, y + height / 2


def _play_turn(player: InstrumentedPlayer) -> None:
    """Attacks go to the first enemy, the boss, so that the stage stays full."""
    legal = f"[card for card in {_SCENE}.facts.hand if card['legality']['legal']][:1]"
    while cards := player.python(legal):
        key, target = cards[0]["cardInstanceId"], cards[0]["plays"][0]["targetId"]
        for pressed in (key, target or key):
            player.page.mouse.click(*_centre(player, pressed))
            player.page.wait_for_timeout(_THINKING_MS + 100)
    player.press("Encerrar turno")
    player.page.wait_for_timeout(_THINKING_MS)
    while player.python(f"{_SCENE}.is_busy"):
        player.page.wait_for_timeout(200)
    player.page.wait_for_timeout(2 * _THINKING_MS)
