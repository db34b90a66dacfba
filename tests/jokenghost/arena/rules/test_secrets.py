"""A secret is kept when changing it changes nothing that the others receive."""

import json

import pytest

from game.engine.core.dice import Dice
from game.jokenghost.arena.rules import match
from game.jokenghost.arena.rules.cards import CARDS
from game.jokenghost.rules.signs import SIGNS
from tests.jokenghost.arena.rules.ring import FULL_DECK, LEAVE, Ring, entrant

SEED = "5eed" * 8
MODES = [("casual", 2), ("duplas", 4), ("chefe", 2), ("torneio", 5), ("rei", 3)]


def received(state, events, viewer):
    return json.dumps([match.view(state, viewer), events])


def seers(ring, seat):
    fight = ring.fight(seat)
    lane = ring.fighter(seat)["lane"]
    rivals = [one for one in fight["fighters"] if one["lane"] == lane and one["seat"] != seat]
    is_watched = fight["phase"] == "weapons" and ring.fighter(seat)["card"] != "visao"
    return [one["seat"] for one in rivals if is_watched and one["card"] == "visao"]


@pytest.mark.parametrize(("mode", "count"), MODES)
def test_nobody_can_tell_one_hidden_choice_from_another_except_by_visao(mode, count):
    ring, compared, seen = Ring(mode, [entrant(*FULL_DECK)] * count, SEED), 0, 0
    for step, _ in enumerate(ring.play_out(Dice(1))):
        seat = step % count
        changes = [match.apply(ring.state, seat, one, 0) for one in match.legal(ring.view(seat))]
        if not changes or [event["type"] for event in changes[0][1]] != ["ready"]:
            continue
        for viewer in {None, *range(count)} - {seat}:
            variants = len({received(*change, viewer) for change in changes})
            is_seer = viewer in seers(ring, seat)
            assert variants == 1 or is_seer
            compared, seen = compared + 1, seen + (variants > 1)
    assert compared > 20
    assert seen or mode in ("chefe", "casual")


@pytest.mark.parametrize(("mode", "count"), MODES)
def test_no_view_or_event_names_the_seed_or_a_card_that_was_not_played(mode, count):
    decks = [list(CARDS)[2 * seat : 2 * seat + 2] for seat in range(count)]
    ring, shown = Ring(mode, [entrant(*deck) for deck in decks], SEED), set()
    for _ in ring.play_out(Dice(2), mishap_percent=0):
        for event in ring.events:
            shown |= {one["card"] for one in event.get("cards", ())}
        for viewer in (None, *range(count)):
            text = received(ring.state, ring.events, viewer)
            named = {card for card in CARDS if f'"{card}"' in text}
            assert named <= shown | set(() if viewer is None else decks[viewer])
            assert SEED not in text
        ring.events.clear()


def test_a_card_chosen_before_the_rival_leaves_is_never_shown():
    ring = Ring("casual", [entrant("furia"), entrant("escudo")])
    ring.show({0: "furia"})
    ring.send(1, LEAVE)
    assert "furia" not in received(ring.state, ring.events, None)


def test_nobody_can_tell_the_move_that_a_boss_has_chosen():
    ring = Ring("chefe")
    ring.wait()
    lanes, variants = ring.state.fights[0].lanes, set()
    for sign in SIGNS:
        ring.rig(lanes=tuple(lane._replace(foe=lane.foe._replace(move=sign)) for lane in lanes))
        variants.add(json.dumps([ring.view(viewer) for viewer in (None, 0, 1)]))
    assert len(variants) == 1
