"""Which piece the jukebox is asked for on each screen."""

import pytest

from game.jokenghost.arena.rules import match as rules
from game.jokenghost.arena.rules.rulesets import newest
from tests.jokenghost.arena.scenes import tour
from tests.jokenghost.arena.scenes.stand_in import PROFILE, Bout, Puppet
from tests.jokenghost.scenes.player import SIDEWAYS


def piece(puppet):
    asked = []
    jukebox = puppet.scene.shell.jukebox
    jukebox.play = asked.append
    puppet.wait(0.01, frames=3)
    del jukebox.play
    return asked[-1]


@pytest.mark.parametrize(
    ("screens", "usual", "others"),
    [
        (tour.gate, "lobby", {"menu": "menu", "Desafio do Dia": "menu"}),
        (tour.lobby, "lobby", {}),
        (tour.duel, "duelo", {"verdict": "vitoria", "rich-verdict": "vitoria"}),
        (tour.crowds, "duelo", {"knocked-out": "derrota", "Chave": "derrota"}),
    ],
)
def test_each_screen_has_its_piece(screens, usual, others):
    puppet = Puppet(SIDEWAYS)
    heard = {name: piece(puppet) for name in screens(puppet)}
    assert heard == dict.fromkeys(heard, usual) | others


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
