"""Saves of Cartas in the middle of a run, for the benchmarks, the pictures and the tests."""

import json
import shutil
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from game.cartas.api_types.run import Setup
from game.cartas.engine.api import Gateway, Journal
from game.cartas.saves.run_saves import Saves
from game.cartas.session.options import write_options
from game.engine.assets import assets_folder
from game.engine.host.headless import MemoryStorage
from tools.cartas_bots import envelope, playing, run_in, shipped_gateway
from tools.shell import ToolError

if TYPE_CHECKING:
    # A build uses these saves for its pictures, and has no Playwright.
    from tools.browser import Player

P = TypeVar("P", bound="Player")
_VARIED = (
    *("strike+viper_fang", "sow", "spore_cloud", "wildfire", "claws", "lantern", "slow_friend"),
    *("whirlwind", "ginga", "wither", "leaf_storm", "stampede", "whistle", "mycelium"),
)
_STORE = """(texts) => pyodide.runPython(`
import json
from game.web import app
for key, text in json.loads(${JSON.stringify(texts)}).items():
    app.host.storage.write(key, text)
`)"""


def crowded_gateway(toughness: int = 1) -> Gateway:
    """The game's content, with a first hero who holds ten cards and carries a lot.

    The first world's enemies have `toughness` times their life.
    """
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(shutil.copytree(assets_folder() / "cartas", Path(temporary, "cartas")))
        file = folder / "heroes/heroes.json"
        heroes = json.loads(file.read_text("utf-8"))
        relics = list(json.loads((folder / "relics/relics.json").read_text("utf-8")))[:8]
        heroes["guardian"].update(
            handSize=10, energy=5, hp=999, relics=relics, items=["keen_eye"] * 7
        )
        file.write_text(json.dumps(heroes))
        file = folder / "enemies/clearing.json"
        enemies = json.loads(file.read_text("utf-8"))
        for enemy in enemies.values():
            enemy["hp"] *= toughness
        file.write_text(json.dumps(enemies))
        return shipped_gateway(folder)


def crowded_run(gateway: Gateway) -> Journal:
    """Against a boss, after passing turns until its summons fill the stage."""
    setup: Setup = {"encounterId": "dead_grove", "deck": list(_VARIED)}
    journal = Journal.start(gateway, 1, "crowded", setup)
    while combat := gateway.view(journal.run)["combat"]:
        if sum(enemy["alive"] for enemy in combat["enemies"]) == 4:
            return journal
        journal.submit(envelope(journal.run, combat["endTurn"]))
    raise ToolError("the boss never filled the stage")


def crowded_fight() -> dict[str, str]:
    """Ten different cards in every hand, against four enemies. A save carries its content."""
    return texts_of(crowded_run(crowded_gateway(toughness=4)))


def screenshot_fight() -> dict[str, str]:
    """A save in a varied fight, which a bot reached with the shipped content."""
    gateway = shipped_gateway()
    for journal in (journal for seed in range(50) for journal in playing(gateway, seed)):
        view = gateway.view(journal.run)
        if (combat := view["combat"]) and view["world"]["number"] > 1:
            living = [enemy["artId"] for enemy in combat["enemies"] if enemy["alive"]]
            is_fresh = combat["turn"] == 2 and len(combat["hand"]) >= 5
            if is_fresh and len(set(living)) >= 2 and len(living) >= 3:
                return texts_of(journal)
    raise ToolError("no bot reached such a fight")


def between_fights(phase: str) -> dict[str, str]:
    return texts_of(run_in(shipped_gateway(), phase, 6))


def texts_of(journal: Journal, seed: str = "7") -> dict[str, str]:
    """What is stored for a player in this run, with the tutorial done."""
    Saves(storage := MemoryStorage(), journal.gateway).save(journal, seed)
    write_options(storage, {"is_taught": True})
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
