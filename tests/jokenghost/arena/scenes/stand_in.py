"""A socket that the test answers by hand, and matches from the real rules to send through it."""

import json
from random import Random

from game.engine.host.network import Closed, Message, Opened
from game.engine.text import tr
from game.jokenghost.arena.rules import match as rules
from game.jokenghost.arena.rules.cards import CARDS
from game.jokenghost.arena.rules.cosmetics import EMOTES
from game.jokenghost.arena.rules.hunters import HUNTERS
from game.jokenghost.arena.rules.rulesets import newest
from game.jokenghost.saves.arena_device import DeviceStore
from tests.jokenghost.scenes.player import DESKTOP, Player

SERVER = "http://127.0.0.1:9"
NAMES = ("Ana", "Bartolomeu Matos", "Cacá", "Dona Assombração", "Edu", "Flor", "Gil", "Helô")
DECK = ("escudo", "balsamo", "golpe_duplo", "aspirador_turbo", "provocacao", "furia", "visao")


def someone(index):
    hunter = list(HUNTERS)[(index + 1) % len(HUNTERS)]
    avatar = [cell % 7 for cell in range(256)] if index == 2 else hunter
    card = {"avatar": avatar, "hunter": hunter, "frame": None, "trophies": 320, "league": "prata"}
    return {"player": index + 1, "name": NAMES[index], "card": card}


PROFILE = {
    **someone(0),
    "trophies": 320,
    "best": 350,
    "league": "prata",
    "ecto": 120,
    "loadouts": {kind: {"hunter": "luna", "deck": list(CARDS)[:3]} for kind in ("own", "lent")},
    "drawing": None,
    "emotes": list(EMOTES)[:4],
}


class StandIn:
    """`sent` holds what the game wrote. Only `hello` and `lobby` are answered unasked."""

    def __init__(self, address):
        self.address, self.sent, self.events, self.is_closed = address, [], [], False

    def send(self, text):
        self.sent.append(message := json.loads(text))
        if message["type"] == "hello":
            known = {"player": 1, "profile": PROFILE} if message["token"] else {}
            self.answer(message, **{"player": None, "profile": None, **known})
        elif message["type"] == "lobby":
            self.answer(message)
        return True

    def receive(self):
        events, self.events = self.events, []
        return events

    def close(self):
        self.is_closed = True

    def push(self, kind, **fields):
        self.events.append(Message(json.dumps({"type": kind, **fields})))

    def answer(self, request, **fields):
        self.push("error" if "code" in fields else "ok", id=request["id"], **fields)

    def asked(self, kind):
        return [each for each in self.sent if kind in (each["type"], each.get("name"))]


class Puppet(Player):
    """A player at the menu, whose every socket is a stand-in. `welcome` is how each one begins."""

    def __init__(self, viewport=DESKTOP, server=SERVER, token="token", storage=None):
        super().__init__(viewport, storage=storage)
        self.sockets, self.welcome = [], [Opened()]
        self.host.server, self.host.connect = server, self._connect
        self.scene.shell.choose(self.scene.shell.options._replace(names_music=False))
        if token and server:
            DeviceStore(self.host.storage, server).change(token=token)

    @property
    def socket(self):
        return self.sockets[-1]

    def enter(self):
        self.press(tr("Arena"))
        while not hasattr(self.scene, "client"):
            self.wait(0, frames=1)
        self.wait(0.6, frames=4)
        return self

    def hear(self, kind, **fields):
        self.socket.push(kind, **fields)
        self.wait(0.02, frames=3)

    def refuse(self, kind, code, message="Recusado."):
        self.socket.answer(self.socket.asked(kind)[-1], code=code, message=message)
        self.wait(0.02, frames=3)

    def drop(self, code=1006):
        self.socket.events.append(Closed(code))
        self.wait(0.02, frames=3)

    def _connect(self, address):
        self.sockets.append(socket := StandIn(address))
        socket.events = list(self.welcome)
        return socket


class Bout:
    """A match that the test moves on, with every change pushed to the puppet."""

    def __init__(self, puppet, mode, seats=2, seat=0, seed="bout", ruleset=None):
        self.puppet, self.mode, self.seat = puppet, mode, seat
        self.players = [someone(index) for index in range(seats)]
        self.now = self.seq = 0
        self.frames, self._chance = [], Random(seed)
        entrants = [rules.Entrant(each["card"]["hunter"], DECK) for each in self.players]
        if seat is None:
            puppet.scene.client.watch({"match": 7})
        self.take(*rules.start(ruleset or newest(), mode, seed, entrants, 0))

    @property
    def fight(self):
        view = rules.view(self.state, self.seat)
        return view["fights"][view["focus"]]

    def take(self, state, events, **more):
        self.state, self.seq = state, self.seq + 1
        view = rules.view(state, self.seat)
        frame = {"seq": self.seq, "now": self.now, "view": view, "events": list(events)}
        self.frames.append(frame)
        away, over = rules.absences(state), rules.is_over(state)
        about = {"match": 7, "mode": self.mode, "seat": self.seat, "players": self.players}
        about["ruleset"] = state.ruleset.id
        self.puppet.socket.push("match", **about, **frame, away=away, over=over, **more)

    def act(self, seat, command=None):
        command = command or self._chance.choice(rules.legal(rules.view(self.state, seat)))
        self.take(*rules.apply(self.state, seat, command, self.now))

    def step(self):
        """One choice by whoever owes one, or else the next deadline."""
        for seat in reversed(range(len(self.players))):
            if rules.legal(rules.view(self.state, seat)):
                return self.act(seat)
        self.now = rules.deadline(self.state)
        return self.take(*rules.tick(self.state, self.now))

    def reach(self, phase, round_=1, seconds=0.7):
        while self.fight["phase"] != phase or self.fight["round"] < round_:
            self.step()
        self.puppet.wait(0.01, frames=3)
        self.puppet.wait(seconds)
