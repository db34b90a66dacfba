"""A match hosted on the device."""

import json

import pytest

from game.jokenghost.arena.rules import local_match, tutorial
from game.jokenghost.arena.rules import match as rules
from game.jokenghost.arena.rules.decks import LENT, completed, deck_fault
from game.jokenghost.arena.rules.local_match import MODE_OF, LocalMatch, new_setup

ME = rules.Entrant("luna", completed(("visao",), LENT))
AN_HOUR = 3_600_000


def hosted(kind, level="mestre", seed="seed"):
    return LocalMatch(new_setup(kind, level, seed, [ME] * (2 if kind == "dois" else 1)))


def until_asked(host):
    """Returns the seat that must choose, or None at the end."""
    while not host.awaited_people and host.step(host.now + AN_HOUR):
        pass
    return next(iter(host.awaited_people), None)


def play_out(host, turns=1000):
    for _ in range(turns):
        if (seat := until_asked(host)) is not None:
            host.play(seat, rules.legal(rules.view(host.state, seat))[0])
    return host


@pytest.mark.parametrize("kind", MODE_OF)
def test_each_kind_ends_and_a_match_taken_up_from_its_log_ends_the_same(kind):
    whole, part = play_out(hosted(kind)), play_out(hosted(kind), turns=5)
    assert rules.is_over(whole.state) and not rules.is_over(part.state)
    assert play_out(LocalMatch(part.setup, part.log)).state == whole.state


def test_bots_get_legal_decks_and_not_the_player_s_hunter():
    _, *bots = hosted("duplas").setup.entrants
    assert len({"luna", *(bot.hunter for bot in bots)}) == 4
    assert [deck_fault(bot.deck, LENT) for bot in bots] == [None] * 3


def test_a_bot_is_given_its_own_view_and_it_holds_no_secret_of_the_player_s(monkeypatch):
    choose, seen = local_match.choose, []
    monkeypatch.setattr(local_match, "choose", lambda *a: seen.append(a[2]) or choose(*a))
    answers = set()
    for weapon in ("estaca", "aspirador", "cruz"):
        host = hosted("duelo", seed="a")
        until_asked(host)
        host.play(0, {"type": "card", "turn": 1, "card": None})
        until_asked(host)
        host.play(0, {"type": "weapon", "turn": 1, "weapon": weapon})
        host.step(AN_HOUR)
        answers.add(json.dumps([seen[-1], host.log[-1]]))
        assert seen[-1]["seat"] == 1 and seen[-1]["fights"][0]["phase"] == "weapons"
    assert len(answers) == 1


@pytest.mark.parametrize(("kind", "rounds"), [("duelo", 3), ("dois", 1), ("aula", 1)])
def test_only_a_match_with_a_clock_goes_on_without_the_player(kind, rounds):
    host = hosted(kind)
    while host.step(AN_HOUR):
        pass
    assert host.state.fights[0].round == rounds and rules.is_over(host.state) == (rounds > 1)


def test_each_lesson_offers_its_card_and_goes_as_it_says():
    host, lives = hosted("aula"), []
    for turn, lesson in enumerate(tutorial.LESSONS, 1):
        for kind, choice in (("card", lesson.card), ("weapon", lesson.weapon)):
            until_asked(host)
            host.play(0, {"type": kind, "turn": turn, kind: choice})
        until_asked(host)
        lives.append(host.state.fights[0].hp)
    assert lives == [(100, 100), (100, 60), (100, 60), (100, 40), (100, 20)]
