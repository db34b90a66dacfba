"""Replays a match from its setup and its log of entries. It knows no clock, socket or database.

The server and Treino both keep a match in this form.
"""

import json
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple, TypedDict

from game.jokenghost.arena.rules import match as rules
from game.jokenghost.arena.rules.events import Event
from game.jokenghost.arena.rules.messages import Frame, NamedPlayer
from game.jokenghost.arena.rules.rulesets import RULESETS
from game.jokenghost.arena.rules.views import SharedViews

State = rules.Match


class EntryKind(StrEnum):
    PLAY = "play"
    TICK = "tick"
    AWAY = "away"
    BACK = "back"
    FORFEIT = "forfeit"
    JOIN = "join"
    # The rules ignore these two. They stop the clock after an outage, and set it going again.
    PAUSE = "pause"
    RESUME = "resume"


class Entry(NamedTuple):
    """One line of a match's log."""

    match: int
    seq: int
    at: int
    """On the match's own clock, which starts at 0."""
    written: int
    kind: str
    seat: int | None = None
    request: str | None = None
    body: str | None = None


class Header(NamedTuple):
    id: int
    mode: str
    room: str | None
    rules: int
    """The id of its ruleset."""
    setup: str
    started: int
    ended: int | None
    process: str | None


class Moment(NamedTuple):
    """An entry, with the state and the events that it led to."""

    entry: Entry
    state: State
    events: Sequence[Event]


class _StoredSetup(TypedDict):
    seed: str
    entrants: Sequence[Sequence[object]]


def setup_of(seed: str, entrants: Sequence[rules.Entrant]) -> str:
    setup: _StoredSetup = {"seed": seed, "entrants": entrants}
    return json.dumps(setup, separators=(",", ":"))


def opening(header: Header) -> Moment:
    """The header's ruleset must be one of `RULESETS`."""
    setup: _StoredSetup = json.loads(header.setup)
    entrants = [rules.Entrant.of(entrant) for entrant in setup["entrants"]]
    start = Entry(header.id, 0, 0, header.started, EntryKind.RESUME)
    return Moment(
        start, *rules.start(RULESETS[header.rules], header.mode, setup["seed"], entrants, 0)
    )


def advance(state: State, entry: Entry) -> Moment:
    """Applies one entry. Raises Refused."""
    seat, now = entry.seat or 0, entry.at
    match entry.kind:
        case EntryKind.PLAY:
            return Moment(entry, *rules.apply(state, seat, json.loads(entry.body or ""), now))
        case EntryKind.TICK:
            return Moment(entry, *rules.tick(state, now))
        case EntryKind.AWAY:
            return Moment(entry, *rules.away(state, seat, now))
        case EntryKind.BACK:
            return Moment(entry, *rules.back(state, seat, now))
        case EntryKind.FORFEIT:
            return Moment(entry, *rules.forfeit(state, seat, now))
        case EntryKind.JOIN:
            entrant = rules.Entrant.of(json.loads(entry.body or ""))
            return Moment(entry, *rules.join(state, entrant, now))
    return Moment(entry, state, ())


def moments(header: Header, entries: Iterable[Entry]) -> Iterator[Moment]:
    yield (moment := opening(header))
    for entry in entries:
        yield (moment := advance(moment.state, entry))


def frame(moment: Moment, seat: int | None, shared: SharedViews | None = None) -> Frame:
    """All that a seat, or a spectator, may know of this moment."""
    return {
        "seq": moment.entry.seq,
        "now": moment.entry.at,
        "view": rules.view(moment.state, seat, shared),
        "events": moment.events,
        "away": {str(gone): until for gone, until in moment.state.absences.items()},
        "over": rules.is_over(moment.state),
    }


def seat_of(player: int, players: Sequence[NamedPlayer]) -> int | None:
    """The player's latest seat: one who leaves Rei da Arena and comes back has several."""
    found = [seat for seat, public in enumerate(players) if public["player"] == player]
    return found[-1] if found else None
