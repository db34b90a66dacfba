"""A match's screens under its own ruleset, a stopped clock, and one who has had two seats."""

import pytest

from game.jokenghost.arena.rules import match as rules
from game.jokenghost.arena.rules.rulesets import FIRST, RULESETS, newest
from tests.jokenghost.arena.rules.rebalanced import REBALANCED
from tests.jokenghost.arena.scenes.stand_in import DECK, NAMES, Bout, Puppet
from tests.jokenghost.scenes.player import DESKTOP


@pytest.fixture
def puppet(monkeypatch):
    monkeypatch.setitem(RULESETS, REBALANCED.id, REBALANCED)
    return Puppet(DESKTOP).enter()


def test_hello_names_the_newest_ruleset(puppet):
    assert puppet.socket.asked("hello")[0]["ruleset"] == newest().id == REBALANCED.id


@pytest.mark.parametrize(
    ("ruleset", "text"), [(FIRST, "Cura 15 de vida."), (REBALANCED, "Cura 22 de vida.")]
)
def test_a_card_shows_the_figures_of_the_match_s_ruleset(puppet, ruleset, text):
    bout = Bout(puppet, "casual", ruleset=ruleset, seed="a")
    bout.reach("cards")
    assert text in puppet.text
    bout.act(0, {"type": "card", "turn": 1, "card": "balsamo"})
    bout.reach("weapons")
    assert f"Você joga Bálsamo. {text}" in puppet.text
    bout.reach("cards", 2)
    puppet.type("h")
    puppet.press("tab0")
    assert f"Bálsamo: {text}" in puppet.text


def test_the_clock_goes_back_and_stands_while_the_server_has_paused_it(puppet):
    bout = Bout(puppet, "casual", ruleset=FIRST)
    bout.reach("weapons")
    puppet.wait(28, frames=1)
    bout.take(bout.state, [], paused=True)
    puppet.wait(0.02, frames=2)
    puppet.wait(5, frames=2)
    assert "Rodada 1: 10 s" in puppet.text and "Relógio parado" in puppet.text
    bout.take(bout.state, [], paused=False)
    puppet.wait(0.02, frames=2)
    puppet.wait(3, frames=2)
    assert "Rodada 1: 7 s" in puppet.text and "Relógio parado" not in puppet.text


def rejoined(puppet):
    bout = Bout(puppet, "rei", 3)
    bout.act(2, {"type": "leave"})
    bout.players.append(bout.players[2])
    bout.take(*rules.join(bout.state, rules.Entrant("cacador", DECK), bout.now))
    bout.reach("weapons")
    return bout


def test_one_who_rejoins_the_king_s_queue_is_listed_once(puppet):
    rejoined(puppet)
    puppet.press("extra")
    assert [widget.key for widget in puppet.widgets if widget.key.startswith("seat")] == [
        "seat0",
        "seat1",
        "seat3",
    ]
    puppet.type("escape")
    puppet.type("escape")
    assert puppet.text.count(f"Silenciar {NAMES[2]}") == 1
