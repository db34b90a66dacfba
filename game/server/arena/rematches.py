"""Rematches. One starts when every player asks for it before going anywhere else."""

from collections import defaultdict
from collections.abc import Collection

from sqlalchemy import Connection, bindparam, select

from game.jokenghost.arena.rules.messages import RematchPush
from game.server.arena import match_store, rooms, seating
from game.server.arena.protocol import ArenaError
from game.server.arena.retrying_store import LobbyTransaction
from game.server.arena.tables import places, seats

_IS_STILL_THERE = (
    (places.c.player == seats.c.player)
    & (places.c.last_match == seats.c.match)
    & places.c.offline_since.is_(None)
)
_REMATCH_REQUESTS = (
    select(seats.c.match, seats.c.seat, places.c.wants_rematch)
    .select_from(seats.outerjoin(places, _IS_STILL_THERE))
    .where(seats.c.match.in_(bindparam("matches", expanding=True)))
    .order_by(seats.c.match, seats.c.seat)
)


def offers(connection: Connection, matches: Collection[int]) -> dict[int, RematchPush]:
    asked: dict[int, list[bool | None]] = defaultdict(list)
    if matches:
        for match, _, has_asked in connection.execute(
            _REMATCH_REQUESTS, {"matches": list(matches)}
        ):
            asked[match].append(has_asked)
    return {
        match: {
            "type": "rematch",
            "match": match,
            "asked": [seat for seat, has_asked in enumerate(of_seats) if has_asked],
            "possible": None not in of_seats,
        }
        for match, of_seats in asked.items()
    }


def decline(tx: LobbyTransaction, player: int, match: int) -> None:
    """The player stays where they are, which may be the room that the match was played in."""
    if seating.place_of(tx.connection, player).last_match == match:
        tx.moved.update(row.player for row in seating.rematch_candidates(tx.connection, match))
        seating.change(tx, [player], last_match=None, wants_rematch=False)


def ask(tx: LobbyTransaction, player: int, match: int) -> None:
    place = seating.place_of(tx.connection, player)
    if place.last_match != match or not offers(tx.connection, [match])[match]["possible"]:
        raise ArenaError("no_rematch")
    seating.change(tx, [player], wants_rematch=True)
    candidates = seating.rematch_candidates(tx.connection, match)
    tx.moved.update(row.player for row in candidates)
    if not all(row.wants_rematch for row in candidates):
        return
    if place.room:
        rooms.begin(tx, seating.members(tx.connection, place.room))
    else:
        mode = match_store.header_of(tx.connection, match).mode
        players = match_store.players_of(tx.connection, match)
        match_store.begin(tx, [match_store.Lineup(mode, players)])
