"""Moving a player between the lobby, a queue, a room and a match."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import Connection, Row, bindparam, select, update

from game.server.arena.protocol import ArenaError
from game.server.arena.store import LobbyTransaction
from game.server.arena.tables import places

_NO_REMATCH = {"last_match": None, "wants_rematch": False}
_NOT_WAITING = {"mode": None, "room": None, "since": None, "trophies": None, "team": None}
# Building a statement takes longer than running it, and these run for every match.
_ONE = select(places).where(places.c.player == bindparam("who"))
_CHANGE = update(places).where(places.c.player == bindparam("who"))
_IN_ROOM = select(places).where(places.c.room == bindparam("value")).order_by(places.c.since)
_FRESH_FROM = select(places).where(places.c.last_match == bindparam("value"))


def place_of(connection: Connection, player: int) -> Row[Any]:
    row = connection.execute(_ONE, {"who": player}).first()
    if row is None:
        # Its process was taken for dead, and will have put it back within a second.
        raise ArenaError("unavailable")
    return row


def members(connection: Connection, code: str) -> Sequence[Row[Any]]:
    """Oldest first."""
    return connection.execute(_IN_ROOM, {"value": code}).all()


def rematch_candidates(connection: Connection, match: int) -> Sequence[Row[Any]]:
    """Those who have played it, and gone nowhere since."""
    return connection.execute(_FRESH_FROM, {"value": match}).all()


def change(tx: LobbyTransaction, players: Collection[int], **values: object) -> None:
    if players:
        tx.connection.execute(_CHANGE, [{"who": player, **values} for player in players])
        tx.moved.update(players)


def move(tx: LobbyTransaction, player: int, **waiting: object) -> None:
    """Out of any queue, room or offer of a rematch, and into what `waiting` says."""
    place = place_of(tx.connection, player)
    if place.match is not None:
        raise ArenaError("in_match")
    notify_companions(tx, place)
    change(tx, [player], **{**_NOT_WAITING, **_NO_REMATCH, **waiting})


def seat(tx: LobbyTransaction, players: Collection[int], match: int, room: str | None) -> None:
    change(tx, players, match=match, **_NO_REMATCH, **({} if room else _NOT_WAITING))


def notify_companions(tx: LobbyTransaction, place: Row[Any]) -> None:
    """Those in the same room, and those fresh from the same match, see a player come and go."""
    tx.moved.add(place.player)
    if place.room is not None:
        tx.moved.update(row.player for row in members(tx.connection, place.room))
    if place.last_match is not None:
        tx.moved.update(row.player for row in rematch_candidates(tx.connection, place.last_match))
