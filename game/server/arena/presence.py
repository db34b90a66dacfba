"""Who is online, and on which process. A process that stops renewing its lease counts as dead."""

from collections.abc import Mapping, Sequence

from sqlalchemy import ColumnElement, Connection, delete, null, select, update

from game.server.arena import seating
from game.server.arena.retrying_store import STALL_MS, LobbyTransaction
from game.server.arena.tables import matches, places, processes
from game.server.clock import Clock
from game.server.database import inserts

LEASE_MS = 5_000
ROOM_GRACE_MS = 60_000

_ARRIVE = {
    (name, takes_over): insert.on_conflict_do_update(
        index_elements=["player"],
        set_={
            "connection": insert.excluded.connection,
            "process": insert.excluded.process,
            # Not None: with a parameter here, SQLAlchemy would send the rows one at a time.
            "offline_since": null(),
        },
        where=None if takes_over else places.c.offline_since.is_not(None),
    ).returning(*places.c["player", "mode", "room", "match", "last_match"])
    for name, insert in inserts(places).items()
    for takes_over in (True, False)
}
_RENEW = {
    name: insert.on_conflict_do_update(
        index_elements=["id"], set_={"lease_ends": insert.excluded.lease_ends}
    )
    for name, insert in inserts(processes).items()
}


def arrive(tx: LobbyTransaction, connections: Mapping[int, str], takes_over: bool) -> set[int]:
    """Marks the players online. Returns those with no queue, room, match or rematch offer.

    Without `takes_over`, a player who has connected again elsewhere stays there.
    """
    new = [
        {"player": player, "connection": name, "process": tx.process, "wants_rematch": False}
        for player, name in connections.items()
    ]
    rows = tx.connection.execute(_ARRIVE[tx.connection.dialect.name, takes_over], new).all()
    seating.notify_companions(tx, rows)
    return {player for player, *where in rows if not any(where)}


def depart(tx: LobbyTransaction, connections: Sequence[tuple[int, str]]) -> list[bool]:
    """For each player and connection, False if the player has a newer connection."""
    players, names = zip(*connections, strict=True)
    gone = _go_offline(tx, places.c.player.in_(players) & places.c.connection.in_(names))
    return [name in gone for name in names]


def renew(connection: Connection, process: str, clock: Clock) -> bool:
    """Renews this process's lease. True if another process's has run out."""
    now = clock()
    lease = {"id": process, "lease_ends": now + LEASE_MS}
    connection.execute(_RENEW[connection.dialect.name], lease)
    return bool(connection.scalar(select(processes.c.id).where(processes.c.lease_ends < now)))


def is_renewing(connection: Connection, process: str | None, now: int) -> bool:
    """False for a process that has gone quiet, though its lease may still be good."""
    lease_ends = connection.scalar(select(processes.c.lease_ends).where(processes.c.id == process))
    return lease_ends is not None and now - (lease_ends - LEASE_MS) <= STALL_MS


def remove_processes(tx: LobbyTransaction, which: ColumnElement[bool]) -> None:
    """The players of those processes go offline, and their matches wait for a new owner."""
    tx.connection.execute(delete(processes).where(which))
    living = select(processes.c.id)
    _go_offline(tx, places.c.process.is_(None) | places.c.process.not_in(living))
    tx.connection.execute(
        update(matches)
        .where(matches.c.ended.is_(None), matches.c.process.not_in(living))
        .values(process=None)
    )


def extend_grace(tx: LobbyTransaction) -> None:
    """Extends rooms' grace period at start-up, since nobody could return while it was down."""
    is_offline = places.c.offline_since.is_not(None)
    tx.connection.execute(update(places).where(is_offline).values(offline_since=tx.now))


def forget_absent(tx: LobbyTransaction) -> None:
    is_late = places.c.offline_since < tx.now - ROOM_GRACE_MS // tx.speed
    _remove(tx, is_late & places.c.match.is_(None))


def forget(tx: LobbyTransaction, player: int) -> None:
    """Removes the place of a player who will not be back, unless it is in a match."""
    _remove(tx, (places.c.player == player) & places.c.match.is_(None))


def _go_offline(tx: LobbyTransaction, who: ColumnElement[bool]) -> set[str]:
    who &= places.c.offline_since.is_(None)
    if connections := _notify_companions(tx, who):
        keeps_place = places.c.match.is_not(None) | places.c.room.is_not(None)
        tx.connection.execute(delete(places).where(who, ~keeps_place))
        offline = {"process": None, "offline_since": tx.now, "wants_rematch": False}
        tx.connection.execute(update(places).where(who).values(offline))
    return connections


def _remove(tx: LobbyTransaction, who: ColumnElement[bool]) -> None:
    if _notify_companions(tx, who):
        tx.connection.execute(delete(places).where(who))


def _notify_companions(tx: LobbyTransaction, who: ColumnElement[bool]) -> set[str]:
    """As `seating.notify_companions`. Returns the connections of the players in `who`."""
    rows = tx.connection.execute(select(places).where(who)).all()
    seating.notify_companions(tx, rows)
    return {row.connection for row in rows}
