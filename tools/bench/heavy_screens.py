"""The heavy screens that random play seldom reaches, and the way to each from its game's title."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tools.bench.instrumented_page import InstrumentedPlayer
from tools.cartas_saves import between_fights, crowded_fight

SCREEN = "type(app.stack.top).__name__"
_SHOWS = f"(name) => pyodide.runPython('{SCREEN}') === name"
# A tournament waits 45 seconds for more players.
_LONGEST_WAIT_MS = 90_000


class HeavyScreen(NamedTuple):
    """`screen` is the name of a scene's class. `texts` must be stored before the game opens."""

    screen: str
    go: Callable[[InstrumentedPlayer], None]
    texts: dict[str, str] | None = None

    def reach(self, player: InstrumentedPlayer) -> None:
        self.go(player)
        player.page.wait_for_function(
            _SHOWS, arg=self.screen, polling=200, timeout=_LONGEST_WAIT_MS
        )


def heavy_screens() -> dict[str, list[HeavyScreen]]:
    """By game, one for each visit."""
    return {
        "jokenghost": [
            HeavyScreen(screen, partial(_queue_for, mode=mode))
            for screen, mode in (
                ("KingScreen", "Rei da Arena"),
                ("TournamentScreen", "Torneio Relâmpago"),
                ("PairsScreen", "2x2"),
                ("BossScreen", "Chefe Cooperativo"),
            )
        ],
        "cartas": [
            HeavyScreen("FightScreen", _resume, crowded_fight()),
            HeavyScreen("ShopScreen", _resume, between_fights("shop")),
            HeavyScreen("WorkshopScreen", _resume, between_fights("workshop")),
            HeavyScreen("RestScreen", _resume, between_fights("rest")),
            HeavyScreen("EventScreen", _resume, between_fights("event")),
        ],
    }


def _resume(player: InstrumentedPlayer) -> None:
    player.press_when_ready("Continuar")


def _queue_for(player: InstrumentedPlayer, mode: str) -> None:
    player.press_when_ready("Arena")
    player.field("Nome").or_(player.button(f"{mode}:")).wait_for(state="attached")
    if player.field("Nome").count():
        player.fill("Nome", f"Ana {mode}"[:9].strip())
        player.press_when_ready("Entrar", "Anotei")
    player.press_when_ready(f"{mode}:")
