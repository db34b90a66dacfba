"""Which piece the jukebox is asked for on each screen."""

import pytest

from game.jokenghost.arena.rules import match as rules
from game.jokenghost.arena.rules.rulesets import newest
from tests.jokenghost.arena.scenes.stand_in import PROFILE, Bout, Puppet
from tests.jokenghost.scenes.player import SIDEWAYS
from tests.screens.tours import arena as tours
from tests.screens.walker import Walker


def piece(puppet):
    asked = []
    jukebox = puppet.scene.shell.jukebox
    jukebox.play = asked.append
    puppet.wait(0.01, frames=3)
    del jukebox.play
    return asked[-1]


class Listener(Walker):
    """Takes a tour, and notes the piece on each screen in place of its faults."""

    def __init__(self):
        super().__init__(SIDEWAYS)
        self.heard = {}

    def look(self, name, **_):
        self.heard[name] = piece(self.player)

    def look_with_notice(self, name):
        pass


@pytest.mark.parametrize(
    ("tour", "usual", "others"),
    [
        (tours.arena_gate, "lobby", {"Arena": "menu"}),
        (tours.arena_lobby, "lobby", {}),
        (tours.arena_duel, "duelo", {"verdict": "vitoria", "rich-verdict": "vitoria"}),
        (tours.arena_crowds, "duelo", {"knocked-out": "derrota", "Chave": "derrota"}),
    ],
)
def test_each_screen_has_its_piece(tour, usual, others):
    tour(listener := Listener())
    assert listener.heard == dict.fromkeys(listener.heard, usual) | others


@pytest.mark.parametrize(("boss", "music"), [("kastle", "chefe"), ("morgana", "rainha")])
def test_a_boss_brings_the_piece_that_it_has_in_the_campaign(boss, music):
    def boss_of(seed):
        state, _ = rules.start(newest(), "chefe", seed, [rules.Entrant("cacador", ())] * 2, 0)
        return rules.view(state, 0)["fights"][0]["boss"]["id"]

    puppet = Puppet(SIDEWAYS).enter()
    seed = next(str(number) for number in range(99) if boss_of(str(number)) == boss)
    Bout(puppet, "chefe", seed=seed).reach("weapons")
    assert piece(puppet) == music


def test_the_atelier_plays_over_the_lobby_and_gives_its_piece_back():
    puppet = Puppet(SIDEWAYS).enter()
    puppet.scene.client.profile.update({**PROFILE, "drawing": None, "face": "luna", "frame": None})
    puppet.press("atelier")
    assert piece(puppet) == "atelie"
    puppet.type("escape")
    assert piece(puppet) == "lobby"
