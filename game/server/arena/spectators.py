"""Finds the match that a spectator asks for, or what they may wait for."""

from typing import NamedTuple

from sqlalchemy import Connection, select

from game.jokenghost.arena.rules.messages import Place
from game.server.arena import match_store, rematches, seating
from game.server.arena.player_locations import room_place
from game.server.arena.protocol import ArenaError
from game.server.arena.tables import matches, seats
from game.server.database import in_one_snapshot

_IS_LIVE = matches.c.ended.is_(None)


class Watchable(NamedTuple):
    """With no `match`, one may yet start: in that `room`, or as a rematch."""

    match: int | None
    room: Place | None = None


@in_one_snapshot
def by_code(connection: Connection, code: str, follows: bool) -> Watchable:
    if live := connection.scalar(select(matches.c.id).where(matches.c.room == code, _IS_LIVE)):
        return Watchable(live)
    if not follows:
        raise ArenaError("no_match")
    if not (members := seating.members(connection, code)):
        raise ArenaError("no_room")
    return Watchable(None, room_place(connection, members))


@in_one_snapshot
def by_id(connection: Connection, player: int | None, match: int, follows: bool) -> Watchable:
    """Without its room's code, a private match is open only to those who have played in it."""
    query = select(matches.c.room, matches.c.ended).where(matches.c.id == match)
    if (row := connection.execute(query).first()) is None:
        raise ArenaError("no_match")
    if row.ended is None:
        if row.room is None or player in match_store.players_of(connection, match):
            return Watchable(match)
    elif follows and row.room is None:
        is_possible = rematches.offers(connection, [match])[match]["possible"]
        if (rematch := _rematch_of(connection, match)) or is_possible:
            return Watchable(rematch)
    raise ArenaError("no_match")


def _rematch_of(connection: Connection, match: int) -> int | None:
    """The public match that the same players are in now."""
    players = match_store.players_of(connection, match)
    query = select(matches.c.id).join(seats, seats.c.match == matches.c.id)
    query = query.where(seats.c.player == players[0], _IS_LIVE, matches.c.room.is_(None))
    for live in connection.scalars(query).all():
        if set(match_store.players_of(connection, live)) == set(players):
            return int(live)
    return None
