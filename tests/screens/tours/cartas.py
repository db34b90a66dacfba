"""Cartas, with the fullest hands and the most statuses."""

import os
from functools import cache
from unittest.mock import patch

from game.cartas.engine.api import Journal
from game.cartas.engine.queries.events import event_view
from game.cartas.engine.state import RunReader
from game.cartas.session.translation import Translator
from game.engine.host.storage import Cause, StorageError
from game.engine.text import languages
from tests.cartas.scenes.player import Player
from tests.screens.tours.jokenghost import erasable_storage
from tools.cartas_bots import playing, run_in, shipped_gateway
from tools.cartas_saves import crowded_gateway, crowded_run, texts_of

_STATUSES = "poison", "burn", "weak", "vulnerable", "strength", "thorns"
_STOPS = {"map", "gate", "spoils", "treasure", "shop", "workshop", "rest", "event", "won"}


def _started(gateway, **setup):
    return Journal.start(gateway, 1, "tour", setup)


def _name_of(view):
    if view["reward"] and view["reward"]["kind"] != "fight":
        return {"boss": "spoils"}.get(view["reward"]["kind"], "treasure")
    return "won" if view["status"] == "Won" else view["phase"]


@cache
def saves():
    """By name, the stored texts of a run that a bot has brought there."""
    gateway, crowded = shipped_gateway(), crowded_gateway()
    picks = ["duck", "second_look", "offering", "ginga", "evil_eye"]
    found = {
        "modifiers": texts_of(_started(crowded)),
        "crowd": texts_of(crowded_run(crowded)),
        "picks": texts_of(_started(gateway, heroId="capoeirista", encounterId="swarm", deck=picks)),
    }
    for journal in (journal for seed in range(20) for journal in playing(crowded, seed)):
        state = journal.run.state
        if state["phase"] == "combat":
            continue
        view = crowded.view(journal.run)
        name = (
            "gate"
            if state["phase"] == "map" and view["floor"] == view["floors"] - 1
            else _name_of(view)
        )
        if name not in found and view["floor"] > 3 and (name != "shop" or view["potions"]):
            found[name] = texts_of(journal)
        if set(found) >= _STOPS:
            return found
    raise AssertionError(f"the bots reached only {list(found)}")


@cache
def every_event():
    """Each as its screen is given it."""
    gateway, scenes = shipped_gateway(), []
    run = run_in(gateway, "event").run
    for event_id in gateway.library.latest.events:
        state = {**run.state, "place": {**run.state["place"], "eventId": event_id}}
        scenes.append(event_view(RunReader(gateway.library, state)))
    return scenes


def resume(walker, name):
    storage = erasable_storage()
    storage.texts.update(saves()[name])
    player = Player(walker.viewport, seed=None, storage=storage, content=None)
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
    player = resume(walker, "modifiers")
    walker.look("with the storage warning")
    walker.look_with_notice("title")
    walker.peek("seed", "options", "lesson", "backup", "new", "daily", "history")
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


def between_runs(walker):
    resume(walker, "map")
    walker.visit("heroes", "hero-healer")
    walker.press("back")
    enter(walker, "won")
    walker.wait(3)
    walker.look("unlocked")
    walker.press("close", "home")
    walker.visit("history")
    walker.peek("unlocks", "tile-0")
    walker.press("close")
    walker.visit("new", "hero-capoeirista", "hero-healer")
    walker.peek("deck")


def compendium(walker):
    """Every page has a card or a tile that the game shows elsewhere too."""
    resume(walker, "map")
    walker.press("compendium")
    for tab in range(9):
        if is_exhaustive(walker) or tab == 6:
            walker.look(f"tab {tab}")
        if "tile-0" in walker.widgets:
            walker.peek("tile-0")
        walker.press("tab-after" if "tab-after" in walker.widgets else f"tab-{(tab + 1) % 9}")


def events(walker):
    resume(walker, "event")
    enter(walker, "event")
    scene, run = walker.scene, walker.scene.facts.run
    own = run["event"]
    for event in every_event() if is_exhaustive(walker) else ():
        run["event"] = Translator({}).reply(event)
        scene.refresh()
        walker.look(event["eventId"])
    run["event"] = own
    scene.refresh()
    choice = next(choice for choice in own["choices"] if choice["option"] and choice["legal"])
    walker.visit(f"choice-{choice['choiceId']}")
    if "confirm" in walker.widgets:
        walker.visit("confirm")


def is_exhaustive(walker):
    """All of the content is read only where it is hardest to fit, as that takes long."""
    width, height, density = walker.viewport
    is_smallest = (width / density, height / density) in ((360, 540), (640, 320))
    return is_smallest and languages.current() == os.environ.get("CONTENT_LANGUAGE", "pt")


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
    for held in scene.shown_facts.held[:count]:
        walker.press(held.key)
        deal(walker)
        walker.wait()
        # The chosen card may hide its neighbours in the hand, and nothing else.
        hand = scene.layout.hand.inflate(0, 24 * walker.viewport.density)
        walker.look(f"aiming {held.face.art_id}", lambda line, hand=hand: hand.contains(line.box))
        walker.press("cancel")
    deal(walker)


def fights(walker):
    player = resume(walker, "gate")
    enter(walker, "gate")
    walker.scene.command(first(walker, "node-"))
    player.wait(1.5, frames=10)
    walker.look("entrance")
    walker.wait()
    deal(walker)
    aim_each(walker, 2)
    walker.look_with_notice("boss")
    afflict(walker)
    walker.look("afflicted boss")
    enter(walker, "crowd")
    walker.peek("hero", "drawPile", "deck")
    afflict(walker)
    walker.look("afflicted crowd")
    aim_each(walker, 3)
    walker.press(walker.scene.shown_facts.held[0].key)
    walker.peek("inspect")


def card_choices(walker):
    resume(walker, "picks").shell.choose(is_taught=False)
    enter(walker, "picks")
    cards = {card["cardId"]: card["cardInstanceId"] for card in walker.scene.facts.deck}
    hand = walker.scene.layout.hand.inflate(0, 24 * walker.viewport.density)
    for card_id in ("offering", "evil_eye", "duck", "ginga", "second_look"):
        walker.press(cards[card_id], "play")
        deal(walker)
        walker.look(f"after {card_id}", lambda line: hand.contains(line.box))


def journey(walker):
    resume(walker, "modifiers")
    enter(walker, "modifiers")
    walker.look_with_notice("map")
    walker.visit("modifiers")
    walker.visit(first(walker, "item-"))
    walker.visit(first(walker, "card-"))
    enter(walker, "spoils")
    while "pass" in walker.widgets:
        walker.peek(walker.scene.form.first)
        walker.press("pass")
        walker.look(f"spoils {walker.scene.form.first}")
    walker.visit("leave", "onward")
    enter(walker, "treasure")
    for name in ("workshop", "shop"):
        enter(walker, name)
        walker.look_with_notice(name)
        if (tab := walker.widgets["group-1"]).role == "button":
            walker.visit(tab.key)
    walker.scene.key("p")
    walker.wait()
    walker.look("bag")
    walker.visit("tile-0")
    enter(walker, "rest")
    walker.visit("rest-remove")
    walker.visit(first(walker, "card-"))


TOURS = title, between_runs, compendium, events, fights, card_choices, journey
