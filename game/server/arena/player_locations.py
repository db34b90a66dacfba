"""Reads where players are, as their `place` and `rematch` messages."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, bindparam, select

from game.jokenghost.arena.rules.messages import Place, QueueTimes, RematchPush
from game.jokenghost.arena.rules.modes import MODES
from game.server.arena import queues, rematches, rooms, seating
from game.server.arena.accounts import api as accounts
from game.server.arena.tables import matches, places

_PLACES = (
    select(
        places.c.player,
        places.c.connection,
        places.c.mode,
        places.c.room,
        places.c.since,
        places.c.match,
        places.c.last_match,
        matches.c.mode,
    )
    .select_from(places.outerjoin(matches, matches.c.id == places.c.match))
    .where(places.c.player.in_(bindparam("players", expanding=True)))
    .where(places.c.offline_since.is_(None))
)


class PlayerLocations(NamedTuple):
    connection: str
    place: Place
    times: QueueTimes
    """Kept apart from `place`, so that the passing of time alone causes no push."""
    rematch: RematchPush | None


def read(
    connection: Connection, players: Collection[int], now: int, speed: int
) -> dict[int, PlayerLocations]:
    """Returns the location of each of these players who is online.

    Every match's start waits for this read, so it saves the round trips of `in_one_snapshot`. Its
    statements may disagree, but a change between them has the players read again.
    """
    rows = connection.execute(_PLACES, {"players": list(players)}).all()
    offers = rematches.offers(connection, {row.last_match for row in rows} - {None})
    waiting: dict[str, list[queues.Ticket]] | None = None
    known_rooms: dict[str, Place] = {}
    found = {}
    for player, name, mode, room, since, match, last_match, match_mode in rows:
        place: Place = {"at": "lobby"}
        times: QueueTimes = {}
        if match is not None:
            place = {"at": "match", "match": match, "mode": match_mode}
        elif room is not None:
            if room not in known_rooms:
                members = seating.members(connection, room)
                known_rooms[room] = room_place(connection, members) if members else place
            place = known_rooms[room]
        elif mode is not None:
            waiting = queues.waiting(connection) if waiting is None else waiting
            tickets, kind = waiting[mode], MODES[mode]
            place = {"at": "queue", "mode": mode, "waiting": len(tickets)}
            starts_in = queues.starts_in(kind, tickets, now, speed) if kind.wait else None
            times = {"waited": max(0, now - since) * speed, "starts_in": starts_in}
        found[player] = PlayerLocations(name, place, times, offers.get(last_match))
    return found


def room_place(connection: Connection, members: Sequence[Row[Any]]) -> Place:
    public = accounts.public(connection, [member.player for member in members])
    host = members[0]
    return {
        "at": "room",
        "code": host.room,
        "mode": host.mode,
        "host": host.player,
        "least": MODES[host.mode].least,
        "most": MODES[host.mode].most,
        "members": [
            {**public[member.player], "team": member.team, "online": member.offline_since is None}
            for member in members
        ],
        "cannot_start": (why_not := rooms.why_not_start(members)),
        "cannot_start_phrase": why_not.as_json() if why_not else None,
    }
