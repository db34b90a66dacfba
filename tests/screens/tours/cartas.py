"""Cartas, with the fullest hands and the most statuses."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from game.cartas.links.saves import Saves
from game.cartas.session.options import write_options
from game.engine.host.headless import MemoryStorage
from game.engine.host.storage import Cause, StorageError
from tests.cartas.first_package import package_with
from tests.cartas.scenes.player import Player
from tests.screens.tours.jokenghost import erasable_storage
from tools.cartas_bots import playing, shipped_gateway

_DECK = (
    *("strike", "guard", "sting", "spore_cloud", "wildfire", "flare", "claws", "hawk_eye"),
    *("whirlwind", "trunk_slam", "ferment", "wither", "leaf_storm", "stampede"),
)
_NO_FIGHT = {"enemies": ()}
_STATUSES = "poison", "burn", "weak", "vulnerable", "strength", "thorns"


def _texts(gateway, journal):
    Saves(storage := MemoryStorage(), gateway).save(journal, "7")
    write_options(storage, {"is_taught": True})
    return storage.texts


@cache
def saves():
    """By name, the stored texts of a run that a bot has brought there."""
    with TemporaryDirectory() as folder:
        hero = {"handSize": 10, "deck": _DECK, "hp": 999, "items": ["keen_eye"] * 7}
        gateway = shipped_gateway(package_with(Path(folder, "cartas"), **hero))
    runs = ((gateway, journal) for seed in range(20) for journal in playing(gateway, seed))
    found = {"modifiers": _texts(*next(runs))}
    is_crowd = (
        run for run in runs if len((gateway.view(run[1].run)["combat"] or _NO_FIGHT)["enemies"]) > 2
    )
    found["crowd"] = _texts(*next(is_crowd))
    gateway = shipped_gateway()
    for journal in (journal for seed in range(20) for journal in playing(gateway, seed)):
        view = gateway.view(journal.run)
        name = view["phase"]
        if name == "combat":
            name = view["combat"]["kind"]
        elif name == "reward" and any(
            offer["kind"] == "item" for offer in view["reward"]["offers"]
        ):
            name = "items"
        if name not in found and view["floor"] > 3:
            found[name] = _texts(gateway, journal)
        if {"map", "boss", "items", "shop", "workshop", "rest", "ended"} <= set(found):
            return found
    raise AssertionError(f"the bots reached only {list(found)}")


def resume(walker, name):
    storage = erasable_storage()
    storage.texts.update(saves()[name])
    player = Player(walker.viewport, seed=None, storage=storage)
    player.host.reduced_motion = True
    return walker.follow(player)


def enter(walker, name):
    """In the same visit, which keeps its painted cards."""
    texts, shell = walker.player.host.storage.texts, walker.scene.shell
    texts.clear()
    texts.update(saves()[name])
    shell.restart()
    walker.wait()
    shell.play()
    walker.wait()
    deal(walker)
    walker.look(name)


def deal(walker):
    """Fighters and cards come on one in each frame."""
    while hasattr(walker.scene, "hand") and not walker.scene.hand.is_painted:
        walker.player.wait(0.1)
    walker.player.wait(1.5, frames=4)


def first(walker, prefix):
    buttons = (w for w in walker.widgets.values() if w.role == "button" and w.why_not is None)
    return next(button.key for button in buttons if button.key.startswith(prefix))


def title(walker):
    player = resume(walker, "map")
    walker.look("with the storage warning")
    walker.look_with_notice("title")
    walker.peek("seed", "options", "lesson", "backup", "new")
    walker.press("resume")
    walker.visit("menu")
    walker.peek("Abandonar a jornada")
    walker.press("close")
    with patch.object(player.host.storage, "write", side_effect=StorageError(Cause.FULL)):
        walker.visit(first(walker, "node-"))
        walker.press("close")
        deal(walker)
        walker.look("unsaved")
        walker.peek("unsaved")


def afflict(walker):
    """Six statuses of two digits, and some block, on everyone."""
    combat = walker.scene.facts.combat
    for actor in (combat["hero"], *combat["enemies"]):
        actor["block"] = 24
        actor["statuses"] = [
            {"statusId": key, "artId": key, "name": "", "description": "", "stacks": 12}
            for key in _STATUSES
        ]
    walker.scene.resize(walker.viewport)
    deal(walker)


def aim_each(walker, count):
    scene = walker.scene
    for held in scene.table.held[:count]:
        walker.press(held.key)
        deal(walker)
        walker.wait()
        # The chosen card may hide its neighbours in the hand, and nothing else.
        hand = scene.layout.hand.inflate(0, 24 * walker.viewport.density)
        walker.look(f"aiming {held.face.art_id}", lambda line, hand=hand: hand.contains(line.box))
        walker.press("cancel")
    deal(walker)


def fights(walker):
    resume(walker, "boss")
    enter(walker, "boss")
    aim_each(walker, 2)
    walker.look_with_notice("boss")
    afflict(walker)
    walker.look("afflicted boss")
    enter(walker, "crowd")
    walker.peek("hero", "drawPile", "deck")
    afflict(walker)
    walker.look("afflicted crowd")
    aim_each(walker, 3)
    walker.press(walker.scene.table.held[0].key)
    walker.peek("inspect")


def journey(walker):
    resume(walker, "modifiers")
    enter(walker, "modifiers")
    walker.look_with_notice("map")
    walker.visit("modifiers")
    walker.visit(first(walker, "item-"))
    walker.visit(first(walker, "card-"))
    enter(walker, "items")
    walker.peek(walker.scene.form.first)
    walker.visit("pass")
    walker.peek(walker.scene.form.first)
    for name in ("shop", "workshop"):
        enter(walker, name)
        walker.look_with_notice(name)
        if (tab := walker.widgets["group-1"]).role == "button":
            walker.visit(tab.key)
    enter(walker, "rest")
    walker.visit("rest-remove")
    walker.visit(first(walker, "card-"))
    enter(walker, "ended")


TOURS = title, fights, journey
