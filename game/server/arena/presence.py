"""Who is online, and on which process. A process that stops renewing its lease counts as dead."""

from collections.abc import Mapping

from sqlalchemy import ColumnElement, Connection, delete, select, update

from game.server.arena.seating import notify_companions
from game.server.arena.store import STALL_MS, LobbyTransaction
from game.server.arena.tables import matches, places, processes
from game.server.clock import Clock
from game.server.database import insert

LEASE_MS = 5_000
ROOM_GRACE_MS = 60_000


def arrive(tx: LobbyTransaction, connections: Mapping[int, str], takes_over: bool) -> None:
    """Without `takes_over`, a player who has connected again elsewhere stays there."""
    statement = insert(tx.connection, places)
    online = {"connection": statement.excluded.connection, "process": tx.process}
    tx.connection.execute(
        statement.on_conflict_do_update(
            index_elements=["player"],
            set_={**online, "offline_since": None},
            where=None if takes_over else places.c.offline_since.is_not(None),
        ),
        [
            {"player": player, "connection": name, "process": tx.process, "wants_rematch": False}
            for player, name in connections.items()
        ],
    )
    _notify_companions(tx, places.c.player.in_(connections))


def depart(tx: LobbyTransaction, player: int, connection: str) -> bool:
    """False if the player has a newer connection."""
    return _go_offline(tx, (places.c.player == player) & (places.c.connection == connection))


def renew(connection: Connection, process: str, clock: Clock) -> bool:
    """True if another's lease has run out."""
    now = clock()
    lease = {"lease_ends": now + LEASE_MS}
    statement = insert(connection, processes).values(id=process, **lease)
    connection.execute(statement.on_conflict_do_update(index_elements=["id"], set_=lease))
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
    """At a start: nobody could come back to their room while there was no server."""
    is_offline = places.c.offline_since.is_not(None)
    tx.connection.execute(update(places).where(is_offline).values(offline_since=tx.now))


def forget_absent(tx: LobbyTransaction) -> None:
    is_late = places.c.offline_since < tx.now - ROOM_GRACE_MS // tx.speed
    _remove(tx, is_late & places.c.match.is_(None))


def forget(tx: LobbyTransaction, player: int) -> None:
    """For a player who will not be back."""
    _remove(tx, (places.c.player == player) & places.c.match.is_(None))


def _go_offline(tx: LobbyTransaction, who: ColumnElement[bool]) -> bool:
    who &= places.c.offline_since.is_(None)
    if not _notify_companions(tx, who):
        return False
    keeps_place = places.c.match.is_not(None) | places.c.room.is_not(None)
    tx.connection.execute(delete(places).where(who, ~keeps_place))
    offline = {"process": None, "offline_since": tx.now, "wants_rematch": False}
    tx.connection.execute(update(places).where(who).values(offline))
    return True


def _remove(tx: LobbyTransaction, who: ColumnElement[bool]) -> None:
    if _notify_companions(tx, who):
        tx.connection.execute(delete(places).where(who))


def _notify_companions(tx: LobbyTransaction, who: ColumnElement[bool]) -> bool:
    rows = tx.connection.execute(select(places).where(who)).all()
    for row in rows:
        notify_companions(tx, row)
    return bool(rows)
