"""What holds in every mode, whatever the players do."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.core.canonical_json import canonical, digest
from game.engine.core.dice import Dice
from game.jokenghost.arena.rules import match
from game.jokenghost.arena.rules.hunters import HUNTERS
from game.jokenghost.arena.rules.refusals import Refused
from game.jokenghost.arena.rules.rulesets import FIRST
from tests.jokenghost.arena.rules.ring import FULL_DECK, Ring, entrant, of_type

LINEUPS = [
    ("ranqueada", 2),
    ("duplas", 4),
    ("chefe", 2),
    *(("torneio", count) for count in range(4, 9)),
    ("rei", 2),
    ("rei", 5),
]


def crowd(mode, count, seed, ruleset=None):
    hunters = list(HUNTERS)
    entrants = [entrant(*FULL_DECK, hunter=hunters[(seed + n) % 6]) for n in range(count)]
    return Ring(mode, entrants, f"{seed:032x}", ruleset)


@pytest.mark.parametrize(("mode", "count"), LINEUPS)
def test_a_match_with_leavers_always_has_a_deadline_and_ends_with_every_result(mode, count):
    for seed in range(12):
        ring, fixed = crowd(mode, count, seed), {}
        for _ in ring.play_out(Dice(seed), mishap_percent=(2, 12, 50)[seed % 3]):
            assert (match.deadline(ring.state) is None) == ring.is_over
            assert fixed.items() <= ring.state.results.items()
            fixed = ring.state.results
        assert len(fixed) == len(ring.state.entrants)
        winners = {seat for seat, result in fixed.items() if result.outcome == "win"}
        assert winners == set(ring.state.winners) and winners.isdisjoint(ring.state.left)
        assert len(of_type(ring.events, "over")) == 1
        assert len(of_type(ring.events, "fight")) == len(of_type(ring.events, "fight_over"))
        assert json.loads(json.dumps(ring.view(0))) == ring.view(0)


@pytest.mark.parametrize(("mode", "count"), LINEUPS)
def test_a_match_in_which_nobody_does_anything_ends_within_four_minutes(mode, count):
    ring = crowd(mode, count, 1)
    while not ring.is_over:
        ring.wait()
    assert ring.now <= 240_000
    assert not any(result.ecto for result in ring.state.results.values())


@pytest.mark.parametrize(
    ("mode", "count", "told"),
    [
        ("ranqueada", 2, "6443d2271ce03d7f"),
        ("duplas", 4, "f849f57e557cb4f0"),
        ("chefe", 2, "7b641edcc16463cb"),
        ("torneio", 7, "eb547ce9f86dd091"),
        ("rei", 3, "211890a142e1f061"),
    ],
)
def test_stored_matches_of_the_first_ruleset_still_play_the_same(mode, count, told):
    rings = [crowd(mode, count, seed, FIRST) for seed in range(4)]
    for seed, ring in enumerate(rings):
        list(ring.play_out(Dice(seed), mishap_percent=2))
    assert digest(canonical([ring.events for ring in rings])) == told


JSON = st.recursive(
    st.none() | st.booleans() | st.integers(0, 2) | st.sampled_from(["card", "weapon", "cruz"]),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(["type", "turn", "card", "weapon"]), inner)
    ),
    max_leaves=6,
)


@given(JSON)
def test_any_json_is_played_or_refused(command):
    ring = crowd("casual", 2, 0)
    ring.wait()
    try:
        ring.send(0, command)
    except Refused as refusal:
        assert refusal.code in ("bad_command", "late", "not_offered")
    else:
        assert command["type"] == "card"
