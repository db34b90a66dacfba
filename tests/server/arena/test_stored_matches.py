"""A replay is made from the log, so a change of the rules must not change a stored match."""

import json
from pathlib import Path

import pytest

from game.engine.core.canonical_json import digest
from game.jokenghost.arena.rules import match as rules
from game.jokenghost.arena.rules.match_log import Entry, Header, frame, moments

SAMPLES = json.loads((Path(__file__).parent / "samples/matches_v1.json").read_text())
# Of the first seat's frames, as the first release made them.
FRAMES = {
    "casual": "6d9adc5356dda997",
    "duplas": "15c244e01a9de244",
    "chefe": "568b0d54fdcef056",
    "torneio": "1e126a5a70296190",
    "rei": "6ca7a876c4718bee",
}


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample["mode"])
def test_a_match_of_the_first_ruleset_replays_and_ends_as_it_did(sample):
    header = Header(1, sample["mode"], None, 1, sample["setup"], 0, 1, None)
    entries = [
        Entry(1, seq, at, 0, kind, seat, None, body)
        for seq, (at, kind, seat, body) in enumerate(sample["entries"], 1)
    ]
    played = list(moments(header, entries))
    assert (
        digest(json.dumps([frame(moment, 0) for moment in played], separators=(",", ":")))
        == FRAMES[sample["mode"]]
    )
    state = played[-1].state
    results = [rules.result(state, seat) for seat in range(len(state.entrants))]
    assert [list(fight.hp) for fight in state.fights] == sample["hp"]
    assert [[each.outcome, each.place, each.ecto] for each in results] == sample["results"]
