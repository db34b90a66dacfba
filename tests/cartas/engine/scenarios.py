"""Runs set up for one story, on the package of engine 30 or on an edited copy of it."""

import json
from contextlib import contextmanager
from pathlib import Path

import pytest

from game.cartas.engine.api import Content, EngineError, Gateway, Journal, Library, Run
from game.cartas.mods.mod_set import ModSet, load_content
from tests.cartas.first_package import FOLDER
from tools.cartas_bots import envelope

V30 = load_content(FOLDER)
WORKSHOP = V30.kinds["activities"]["workshop"]
ITEMS = "card-modifier-items"
APPLY = "APPLY_CARD_MODIFIER_ITEM"


class Loaded(ModSet):
    """Content that is already read, for a LocalBackend."""

    def __init__(self, content):
        super().__init__()
        self._content = content


def edited(change, content=V30):
    stored = json.loads(content.text)
    change(stored["kinds"])
    return Content.from_text(json.dumps(stored))


@contextmanager
def refused(code, status=422):
    with pytest.raises(EngineError) as caught:
        yield caught
    assert (caught.value.code, caught.value.status) == (code, status)


class Game:
    """Every node of its map is of the kind `stop`, and every fight is against `enemies`."""

    def __init__(
        self, deck=("strike",) * 6, items=(), stop="fight", enemies=("dummy",), change=None, **hero
    ):
        def stage(kinds):
            world = kinds["worlds"]["world1"]
            world["hero"].update({"deck": deck, "items": items, "handSize": 10, **hero})
            world["rows"] = [{"tier": "edge", "kinds": {stop: 1}}] * 3
            kinds["enemies"]["dummy"] = {
                "enemyId": "dummy",
                "presentation": {"name": "Boneco"},
                "hp": 100,
                "moves": [{"name": "Tapa", "effects": [{"type": "Damage", "amount": 10}]}],
            }
            for encounter in kinds["encounters"].values():
                encounter["enemyIds"] = enemies
            if change:
                change(kinds)

        self.gateway = Gateway(Library(edited(stage)))
        self.journal = Journal.start(self.gateway, 7, "run")

    @property
    def run(self):
        return self.journal.run

    @property
    def view(self):
        return self.gateway.view(self.run)

    @property
    def cards(self):
        return self.gateway.presentations(self.run)["cards"]

    @property
    def units(self):
        return self.gateway.modifier_items(self.run)["inventory"]

    @property
    def hero(self):
        return self.view["combat"]["hero"]

    @property
    def enemies(self):
        return self.view["combat"]["enemies"]

    def card(self, name):
        return next(card for card in self.cards if card["cardId"] == name)

    def id_of(self, name):
        return self.card(name)["cardInstanceId"]

    def evaluation(self, name):
        hand = self.gateway.evaluations(self.run, self.run.combat_id)["cards"]
        return next(each for each in hand if each["presentation"]["cardId"] == name)

    def send(self, kind, **payload):
        return self.choose({"type": kind, "payload": payload})

    def choose(self, option):
        return self.journal.submit(envelope(self.run, option))["events"]

    def enter(self):
        self.choose(next(n for n in self.view["map"]["nodes"] if n["state"] == "next")["option"])
        return self

    def play(self, name, target=0):
        return self.choose(self.evaluation(name)["plays"][target]["option"])

    def fit(self, item, card):
        unit = next(
            unit
            for unit in self.units
            if (unit["itemDefinitionId"], unit["state"]) == (item, "Available")
        )
        self.send(APPLY, itemInstanceId=unit["itemInstanceId"], cardInstanceId=self.id_of(card))
        return self

    def upgrade(self, upgrade, card, **more):
        self.send("UPGRADE_CARD", upgradeId=upgrade, cardInstanceId=self.id_of(card), **more)

    def rig(self, change):
        """Reach a state that would take long to play to."""
        change(state := self.run.candidate())
        self.journal.run = Run(self.run.run_id, state)
        return self

    def give(self, actor, **fields):
        """0 is the hero."""
        return self.rig(lambda state: state["combat"]["actors"][actor].update(fields))

    def publish(self, change):
        """As a new release does: other content, and the old in storage."""
        old = self.gateway.library
        self.gateway.library = Library(edited(change, old.latest), lambda r: old.get(r).text)

    def adopt(self):
        self.choose(self.view["adoptRevision"])


def fight(*deck, items=(), **more):
    """In combat, with the whole deck in hand and each item on its first card."""
    game = Game(deck, items, **more)
    for item in items:
        game.fit(item, deck[0])
    return game.enter()


def layers(value):
    return value["original"], value["composedBase"], value["source"]


def amount(card, effect=0):
    return card["effects"][effect]["values"]["amount"]


def hits(events):
    return [(e["targetId"], e["hpLost"]) for e in events if e["type"] == "Damaged"]


def stacks(actor):
    return {status["statusId"]: status["stacks"] for status in actor["statuses"]}


def face(card):
    """All of a card but who it is."""
    history = [{**each, "transformationId": None} for each in card["transformations"]]
    return {**card, "identity": None, "cardInstanceId": None, "transformations": history}


def stored_run():
    """The content, snapshot and log of a won run, as the first release of engine 30 wrote them."""
    names = ("content_v30.json", "run_v30.json", "log_v30.txt")
    content, snapshot, log = (Path(__file__).with_name("samples") / name for name in names)
    return content.read_text(), snapshot.read_text(), log.read_text().splitlines()
