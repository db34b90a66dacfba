"""A database that is far away: the operator is warned, and connections are opened ahead of need."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from time import perf_counter

from sqlalchemy import Connection

from game.server.database import UNAVAILABLE, Database
from game.server.database_drivers import CONNECTIONS

HIGH_LATENCY_MS = 20
_log = logging.getLogger("clareira.database")


async def has_high_latency(database: Database) -> bool:
    if not database.is_postgres or (delay := await database.read(_round_trip_ms)) < HIGH_LATENCY_MS:
        return False
    _log.warning("the database is %d ms away, and every command waits: use one region", delay)
    return True


async def open_connections(database: Database) -> None:
    """Fills the pool ahead of need, since opening a connection takes five round trips or more."""
    await asyncio.to_thread(_open_all, database)


def _round_trip_ms(connection: Connection) -> float:
    def one() -> float:
        start = perf_counter()
        connection.exec_driver_sql("SELECT 1")
        return 1000 * (perf_counter() - start)

    return min(one() for _ in range(5))


def _open_all(database: Database) -> None:
    # Two are left for the requests that arrive meanwhile.
    with ThreadPoolExecutor(count := CONNECTIONS - 2) as threads:
        opening = [threads.submit(database.engine.connect) for _ in range(count)]
    for each in opening:
        with suppress(*UNAVAILABLE):
            each.result().close()
