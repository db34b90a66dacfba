"""Reports what uses the database's space, and deletes the old data that the operator chooses."""

import time
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, Table, Text, cast, delete, func, select, union

from game.server.arena import match_results
from game.server.arena import tables as arena
from game.server.arena.accounts import tables as accounts
from game.server.arena.accounts.calendar import day_of
from game.server.arena.retrying_store import LOBBY_LOCK
from game.server.cartas import tables as cartas
from game.server.database import Database
from game.server.schema import declared_tables

_DAY_MS = 86_400_000
_REST_SECONDS = 0.1


class Prunable(NamedTuple):
    what: str
    unit: str
    tables: tuple[Table, ...]
    older_than: Callable[[int], Select[Any]]
    """The keys of what is older than that time."""
    erase: Callable[[Connection, Sequence[Any]], None]
    at_once: int
    """How many to delete in one transaction. Matches in play wait while it runs."""


def _old_matches(cutoff: int) -> Select[Any]:
    offered = select(arena.places.c.last_match).where(arena.places.c.last_match.is_not(None))
    matches = arena.matches.c
    return select(matches.id).where(matches.ended < cutoff, matches.id.not_in(offered))


def _old_runs(cutoff: int) -> Select[Any]:
    return select(cartas.runs.c.run_id).where(cartas.runs.c.updated_at < cutoff)


def _erase_runs(connection: Connection, ids: Sequence[str]) -> None:
    connection.execute(delete(cartas.runs).where(cartas.runs.c.run_id.in_(ids)))


_BY_DAY = accounts.daily_runs, accounts.mission_days


def _old_days(cutoff: int) -> Select[Any]:
    days = union(*(select(table.c.day).where(table.c.day < day_of(cutoff)) for table in _BY_DAY))
    return select(days.subquery())


def _erase_days(connection: Connection, days: Sequence[str]) -> None:
    for table in _BY_DAY:
        connection.execute(delete(table).where(table.c.day.in_(days)))


PRUNABLE = {
    "matches": Prunable(
        "finished matches and their replays, but not what they paid",
        "matches",
        (arena.matches, arena.entries, arena.seats, accounts.settlements),
        _old_matches,
        match_results.erase,
        200,
    ),
    "cartas": Prunable(
        "Cartas runs that nobody has played since",
        "runs",
        (cartas.runs, cartas.commits),
        _old_runs,
        _erase_runs,
        20,
    ),
    "days": Prunable(
        "past days' Desafio rankings and missions", "days", _BY_DAY, _old_days, _erase_days, 1
    ),
}


def usage(database: Database) -> str:
    with database.reading() as connection:
        sizes = {table: _size(connection, table) for table in declared_tables().tables.values()}
        total = _total_bytes(connection)
    kinds = {table: name for name, kind in PRUNABLE.items() for table in kind.tables}
    lines = [f"{'table':<22}{'rows':>12}{'MB':>10}  pruned as"]
    for table, (rows, size) in sorted(sizes.items(), key=lambda item: -item[1][1]):
        if rows:
            lines.append(f"{table.name:<22}{rows:>12,}{size / 1e6:>10.2f}  {kinds.get(table, '-')}")
    return "\n".join([*lines, f"The database takes {total / 1e6:.2f} MB in all."])


def prune(database: Database, name: str, days: int, now: int, is_confirmed: bool) -> str:
    kind = PRUNABLE[name]
    old = kind.older_than(now - days * _DAY_MS)
    if not is_confirmed:
        with database.reading() as connection:
            count = connection.scalar(select(func.count()).select_from(old.subquery()))
        return f"{kind.unit} older than {days} days: {count}. Add --yes to delete them."
    count = 0
    while True:
        with database.writing([LOBBY_LOCK]) as connection:
            keys = connection.scalars(old.limit(kind.at_once)).all()
            kind.erase(connection, keys)
        if not keys:
            return f"{kind.unit} deleted: {count}. New data will reuse their room."
        count += len(keys)
        # A running server polls for SQLite's write lock, and without a pause would never get it.
        time.sleep(_REST_SECONDS)


def _size(connection: Connection, table: Table) -> tuple[int, int]:
    """Returns rows and bytes. SQLite may have no size statistics, so the values are measured."""
    if connection.dialect.name == "postgresql":
        size: Any = func.pg_total_relation_size(table.name)
    else:
        size = sum(func.total(func.length(cast(column, Text))) for column in table.c)
    rows, total = connection.execute(select(func.count(), size).select_from(table)).one()
    return rows, int(total)


def _total_bytes(connection: Connection) -> int:
    statement = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    if connection.dialect.name == "postgresql":
        statement = "SELECT pg_database_size(current_database())"
    return int(connection.exec_driver_sql(statement).scalar_one())
