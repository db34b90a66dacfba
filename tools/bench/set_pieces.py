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


class SetPiece(NamedTuple):
    """`screen` is the name of a scene's class. `texts` must be stored before the game opens."""

    screen: str
    go: Callable[[InstrumentedPlayer], None]
    texts: dict[str, str] | None = None

    def reach(self, subject: InstrumentedPlayer) -> None:
        self.go(subject)
        subject.page.wait_for_function(
            _SHOWS, arg=self.screen, polling=200, timeout=_LONGEST_WAIT_MS
        )


def set_pieces() -> dict[str, list[SetPiece]]:
    """By game, one for each visit."""
    return {
        "jokenghost": [
            SetPiece(screen, partial(_queue_for, mode=mode))
            for screen, mode in (
                ("KingScreen", "Rei da Arena"),
                ("TournamentScreen", "Torneio Relâmpago"),
                ("PairsScreen", "2x2"),
                ("BossScreen", "Chefe Cooperativo"),
            )
        ],
        "cartas": [
            SetPiece("FightScreen", _resume, crowded_fight()),
            SetPiece("ShopScreen", _resume, between_fights("shop")),
            SetPiece("WorkshopScreen", _resume, between_fights("workshop")),
            SetPiece("RestScreen", _resume, between_fights("rest")),
            SetPiece("EventScreen", _resume, between_fights("event")),
        ],
    }


def _resume(subject: InstrumentedPlayer) -> None:
    subject.press_when_ready("Continuar")


def _queue_for(subject: InstrumentedPlayer, mode: str) -> None:
    subject.press_when_ready("Arena")
    subject.field("Nome").or_(subject.button(f"{mode}:")).wait_for(state="attached")
    if subject.field("Nome").count():
        subject.fill("Nome", f"Ana {mode}"[:9].strip())
        subject.press_when_ready("Entrar", "Anotei")
    subject.press_when_ready(f"{mode}:")
