"""Moving a player between the lobby, a queue, a room and a match."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, bindparam, select, update

from game.server.arena.protocol import ArenaError
from game.server.arena.retrying_store import LobbyTransaction
from game.server.arena.tables import places

_NO_REMATCH = {"last_match": None, "wants_rematch": False}
_NOT_WAITING = {"mode": None, "room": None, "since": None, "trophies": None, "team": None}
IN_LOBBY: Mapping[str, object] = {**_NOT_WAITING, **_NO_REMATCH}

# Building a statement takes longer than running it, and these run for every match.
_ONE = select(places).where(places.c.player == bindparam("who"))
_CHANGE = update(places).where(places.c.player == bindparam("who"))
_IN_ROOM = select(places).where(places.c.room == bindparam("value")).order_by(places.c.since)
_CANDIDATES = select(places).where(places.c.last_match == bindparam("value"))
_COMPANIONS = select(places.c.player).where(
    places.c.room.in_(bindparam("rooms", expanding=True))
    | places.c.last_match.in_(bindparam("matches", expanding=True))
)


class Seat(NamedTuple):
    match: int
    seat: int
    player: int
    room: str | None


def place_of(connection: Connection, player: int) -> Row[Any]:
    row = connection.execute(_ONE, {"who": player}).first()
    if row is None:
        # Another process took this one for dead and removed the row. It is restored in a second.
        raise ArenaError("unavailable")
    return row


def members(connection: Connection, code: str) -> Sequence[Row[Any]]:
    """Oldest first."""
    return connection.execute(_IN_ROOM, {"value": code}).all()


def rematch_candidates(connection: Connection, match: int) -> Sequence[Row[Any]]:
    """The players of that match who have joined no other queue, room or match since."""
    return connection.execute(_CANDIDATES, {"value": match}).all()


def change(tx: LobbyTransaction, players: Collection[int], **values: object) -> None:
    change_each(tx, [{"who": player, **values} for player in players])


def change_each(tx: LobbyTransaction, changes: Sequence[Mapping[str, Any]]) -> None:
    """Each has the player as `who`, and values for the same columns."""
    if changes:
        tx.connection.execute(_CHANGE, changes)
        tx.moved.update(each["who"] for each in changes)


def move(tx: LobbyTransaction, player: int, **waiting: object) -> None:
    """Takes the player out of any queue, room or rematch offer, and sets the `waiting` columns."""
    place = place_of(tx.connection, player)
    if place.match is not None:
        raise ArenaError("in_match")
    notify_companions(tx, [place])
    change(tx, [player], **{**IN_LOBBY, **waiting})


def seat(tx: LobbyTransaction, seats: Sequence[Seat]) -> None:
    """Those who play in a room stay its members."""
    for has_room, values in ((True, _NO_REMATCH), (False, IN_LOBBY)):
        group = (each for each in seats if (each.room is not None) == has_room)
        change_each(tx, [{"who": each.player, "match": each.match, **values} for each in group])


def notify_companions(tx: LobbyTransaction, rows: Iterable[Row[Any]]) -> None:
    """Marks these players as moved, and all who share a room or a rematch offer with them."""
    rooms, matches = set(), set()
    for place in rows:
        tx.moved.add(place.player)
        rooms.add(place.room)
        matches.add(place.last_match)
    wanted = {"rooms": list(rooms - {None}), "matches": list(matches - {None})}
    if any(wanted.values()):
        tx.moved.update(tx.connection.scalars(_COMPANIONS, wanted))
