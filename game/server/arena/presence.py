"""Who is connected, and to which process. A process's word lasts as long as its lease."""

from collections.abc import Mapping

from sqlalchemy import ColumnElement, Connection, delete, select, update

from game.server.arena.seating import tell_company
from game.server.arena.store import STALL_MS, Desk
from game.server.arena.tables import matches, places, processes
from game.server.clock import Clock
from game.server.database import insert

LEASE_MS = 5_000
ROOM_GRACE_MS = 60_000


def arrive(desk: Desk, connections: Mapping[int, str], takes_over: bool) -> None:
    """Without `takes_over`, a player who has connected again elsewhere stays there."""
    statement = insert(desk.connection, places)
    online = {"connection": statement.excluded.connection, "process": desk.process}
    desk.connection.execute(
        statement.on_conflict_do_update(
            index_elements=["player"],
            set_={**online, "offline_since": None},
            where=None if takes_over else places.c.offline_since.is_not(None),
        ),
        [
            {"player": player, "connection": name, "process": desk.process, "wants_rematch": False}
            for player, name in connections.items()
        ],
    )
    _tell_company(desk, places.c.player.in_(connections))


def depart(desk: Desk, player: int, connection: str) -> bool:
    """False if the player has a newer connection."""
    return _go_offline(desk, (places.c.player == player) & (places.c.connection == connection))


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


def bury(desk: Desk, which: ColumnElement[bool]) -> None:
    """The players of those processes go offline, and their matches wait for a new keeper."""
    desk.connection.execute(delete(processes).where(which))
    living = select(processes.c.id)
    _go_offline(desk, places.c.process.is_(None) | places.c.process.not_in(living))
    desk.connection.execute(
        update(matches)
        .where(matches.c.ended.is_(None), matches.c.process.not_in(living))
        .values(process=None)
    )


def extend_grace(desk: Desk) -> None:
    """At a start: nobody could come back to their room while there was no server."""
    is_offline = places.c.offline_since.is_not(None)
    desk.connection.execute(update(places).where(is_offline).values(offline_since=desk.now))


def forget_absent(desk: Desk) -> None:
    is_late = places.c.offline_since < desk.now - ROOM_GRACE_MS // desk.speed
    _remove(desk, is_late & places.c.match.is_(None))


def forget(desk: Desk, player: int) -> None:
    """For a player who will not be back."""
    _remove(desk, (places.c.player == player) & places.c.match.is_(None))


def _go_offline(desk: Desk, who: ColumnElement[bool]) -> bool:
    who &= places.c.offline_since.is_(None)
    if not _tell_company(desk, who):
        return False
    is_awaited = places.c.match.is_not(None) | places.c.room.is_not(None)
    desk.connection.execute(delete(places).where(who, ~is_awaited))
    offline = {"process": None, "offline_since": desk.now, "wants_rematch": False}
    desk.connection.execute(update(places).where(who).values(offline))
    return True


def _remove(desk: Desk, who: ColumnElement[bool]) -> None:
    if _tell_company(desk, who):
        desk.connection.execute(delete(places).where(who))


def _tell_company(desk: Desk, who: ColumnElement[bool]) -> bool:
    rows = desk.connection.execute(select(places).where(who)).all()
    for row in rows:
        tell_company(desk, row)
    return bool(rows)
