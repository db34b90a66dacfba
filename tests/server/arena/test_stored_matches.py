"""A replay is made from the log, so a change of the rules must not change a stored match."""

import json
from pathlib import Path

import pytest

from game.jokenghost.arena.rules import match as rules
from game.server.arena.referee import Entry, Header, moments

SAMPLES = json.loads((Path(__file__).parent / "samples/matches_v1.json").read_text())


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample["mode"])
def test_a_match_of_version_1_ends_as_it_did(sample):
    header = Header(1, sample["mode"], None, 1, sample["setup"], 0, 1, None)
    entries = [
        Entry(1, seq, at, 0, kind, seat, None, body)
        for seq, (at, kind, seat, body) in enumerate(sample["entries"], 1)
    ]
    *_, (_, state, _) = moments(header, entries)
    results = [rules.result(state, seat) for seat in range(len(state.entrants))]
    assert [list(fight.hp) for fight in state.fights] == sample["hp"]
    assert [[each.outcome, each.place, each.ecto] for each in results] == sample["results"]
