"""LISTEN and NOTIFY between processes. A notice may be lost, so the tables are the authority."""

import asyncio
import json
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from sqlalchemy import Connection

from game.server.arena.protocol import encode
from game.server.arena.tasks import log
from game.server.database import Database, cause_of, execute_with_commit
from game.server.database_drivers import postgres_arguments

_CHANNEL = "clareira_arena"
# PostgreSQL refuses a payload of 8000 bytes.
_MAX_PAYLOAD = 7_500
_RETRY_SECONDS = 0.5


def notify(connection: Connection, sender: str, topic: str, items: Sequence[object]) -> None:
    """Sends the items to the other processes when this transaction commits, if it does."""
    if items and connection.dialect.name == "postgresql":
        from psycopg.sql import quote

        driver = connection.connection.driver_connection
        for part in _payloads(sender, topic, items):
            execute_with_commit(connection, f"NOTIFY {_CHANNEL}, {quote(part, driver)}")


def _payloads(sender: str, topic: str, items: Sequence[object]) -> Iterator[str]:
    if len(payload := encode([sender, topic, items])) <= _MAX_PAYLOAD:
        yield payload.decode()
    elif half := len(items) // 2:
        yield from _payloads(sender, topic, items[:half])
        yield from _payloads(sender, topic, items[half:])


async def listen(
    database: Database,
    me: str,
    receive: Callable[[str, list[Any]], None],
    is_active: Callable[[], bool],
) -> None:
    """Runs until cancelled. It reconnects only while `is_active`, to let the database sleep."""
    loop, is_stopped = asyncio.get_running_loop(), threading.Event()

    def relay() -> None:
        for sender, topic, items in _notifications(database, is_active, is_stopped):
            if sender != me:
                # The loop may have closed just now.
                with suppress(RuntimeError):
                    loop.call_soon_threadsafe(receive, topic, items)

    # psycopg's asynchronous connection does not work with every event loop.
    threading.Thread(target=relay, name="notifications", daemon=True).start()
    try:
        await asyncio.Future()
    finally:
        is_stopped.set()


def _notifications(
    database: Database, is_active: Callable[[], bool], is_stopped: threading.Event
) -> Iterator[Any]:
    import psycopg

    has_warned = False
    while not is_stopped.is_set():
        try:
            with psycopg.connect(**postgres_arguments(database.engine)) as connection:
                connection.execute(f"LISTEN {_CHANNEL}")
                has_warned = False
                while not is_stopped.is_set():
                    for notification in connection.notifies(timeout=_RETRY_SECONDS):
                        yield json.loads(notification.payload)
        except psycopg.Error as error:
            if is_active() and not has_warned:
                has_warned = True
                log.warning("LISTEN failed, and is being retried: %s", cause_of(error))
        while not is_stopped.wait(_RETRY_SECONDS) and not is_active():
            pass
