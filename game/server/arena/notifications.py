"""LISTEN and NOTIFY between processes. One may be lost, so the tables have the last word."""

import asyncio
import json
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from sqlalchemy import Connection, bindparam, func, select

from game.server.arena.protocol import encode

_CHANNEL = "clareira_arena"
# PostgreSQL refuses a payload of 8000 bytes.
_MAX_PAYLOAD = 7_500
_RETRY_SECONDS = 0.5
_NOTIFY = select(func.pg_notify(_CHANNEL, bindparam("payload")))


def notify(connection: Connection, sender: str, topic: str, items: Sequence[object]) -> None:
    """The others hear of it if, and when, this transaction commits."""
    if items and connection.dialect.name == "postgresql":
        for part in _parts(sender, topic, items):
            connection.execute(_NOTIFY, {"payload": part})


def _parts(sender: str, topic: str, items: Sequence[object]) -> Iterator[str]:
    if len(payload := encode([sender, topic, items])) <= _MAX_PAYLOAD:
        yield payload
    elif half := len(items) // 2:
        yield from _parts(sender, topic, items[:half])
        yield from _parts(sender, topic, items[half:])


async def listen(conninfo: str, me: str, hear: Callable[[str, list[Any]], None]) -> None:
    """Until it is cancelled, across restarts of the database."""
    loop, is_stopped = asyncio.get_running_loop(), threading.Event()

    def relay() -> None:
        for sender, topic, items in _notifications(conninfo, is_stopped):
            if sender != me:
                # The loop may have closed just now.
                with suppress(RuntimeError):
                    loop.call_soon_threadsafe(hear, topic, items)

    # psycopg's asynchronous connection refuses the event loop that Windows has.
    threading.Thread(target=relay, name="notifications", daemon=True).start()
    try:
        await asyncio.Future()
    finally:
        is_stopped.set()


def _notifications(conninfo: str, is_stopped: threading.Event) -> Iterator[Any]:
    import psycopg

    options: dict[str, Any] = {"connect_timeout": 10, "keepalives_idle": 10}
    while not is_stopped.is_set():
        with suppress(psycopg.Error), psycopg.connect(conninfo, autocommit=True, **options) as db:
            db.execute(f"LISTEN {_CHANNEL}")
            while not is_stopped.is_set():
                for notice in db.notifies(timeout=_RETRY_SECONDS):
                    yield json.loads(notice.payload)
        is_stopped.wait(_RETRY_SECONDS)
