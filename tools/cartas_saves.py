"""Saves of Cartas in the middle of a run, for the benchmarks, the pictures and the tests."""

import json
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

from game.cartas.engine.api import Content, Gateway, Json, Library
from game.cartas.links.saves import Saves
from game.cartas.session.options import write_options
from game.engine.host.headless import MemoryStorage
from tools.cartas_bots import playing, run_in, shipped_gateway
from tools.shell import ToolError

if TYPE_CHECKING:
    # A build uses these saves for its pictures, and has no Playwright.
    from tools.browser import Player

P = TypeVar("P", bound="Player")
_VARIED = (
    *("strike", "guard", "sting", "spore_cloud", "wildfire", "flare", "claws", "hawk_eye"),
    *("whirlwind", "trunk_slam", "ferment", "wither", "leaf_storm", "stampede"),
)
_STORE = """(texts) => pyodide.runPython(`
import json
from game.web import app
for key, text in json.loads(${JSON.stringify(texts)}).items():
    app.host.storage.write(key, text)
`)"""


def crowded_fight() -> dict[str, str]:
    """Ten different cards in every hand, against three enemies. A save carries its content."""
    stored = json.loads(shipped_gateway().library.latest.text)
    stored["kinds"]["heroes"]["guardian"].update(handSize=10, deck=_VARIED, hp=999)
    gateway = Gateway(Library(Content.from_text(json.dumps(stored))))
    return _saved(gateway, lambda view: view["floor"] > 6 and len(view["combat"]["enemies"]) >= 3)


def showy_fight() -> dict[str, str]:
    """From a run of the game's own content."""

    def is_showy(view: Json) -> bool:
        combat = view["combat"]
        living = [enemy for enemy in combat["enemies"] if enemy["alive"]]
        is_varied = len({enemy["artId"] for enemy in living}) >= 2 and len(living) >= 3
        is_fresh = combat["turn"] == 2 and len(combat["hand"]) >= 5
        return is_varied and is_fresh and view["floor"] > 10

    return _saved(shipped_gateway(), is_showy)


def between_fights(phase: str) -> dict[str, str]:
    gateway, storage = shipped_gateway(), MemoryStorage()
    Saves(storage, gateway).save(run_in(gateway, phase, 6), "0")
    return storage.texts


def store(player: "Player", texts: dict[str, str]) -> None:
    player.page.evaluate(_STORE, json.dumps(texts))


def stored(player: P, texts: dict[str, str]) -> P:
    """Stores a save in a page that shows Cartas, and opens the page again."""
    store(player, texts)
    player.open(player.page.url)
    return player


def resumed(player: P, texts: dict[str, str]) -> P:
    stored(player, texts).press("Continuar")
    player.wait_frames(4)
    player.wait_until_finished()
    return player


def _saved(gateway: Gateway, is_wanted: Callable[[Any], bool], bot: str = "good") -> dict[str, str]:
    for seed in range(50):
        for journal in playing(gateway, seed, bot):
            view = gateway.view(journal.run)
            if view["combat"] and is_wanted(view):
                Saves(storage := MemoryStorage(), gateway).save(journal, str(seed))
                write_options(storage, {"is_taught": True})
                return storage.texts
    raise ToolError("no bot reached such a fight")
