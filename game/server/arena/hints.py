"""What processes tell each other through PostgreSQL. A hint may be lost: rows are the truth."""

import asyncio
import json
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


def announce(connection: Connection, sender: str, topic: str, items: Sequence[object]) -> None:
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
    """For ever, across restarts of the database."""
    import psycopg

    while True:
        with suppress(psycopg.Error):
            async with await psycopg.AsyncConnection.connect(
                conninfo, autocommit=True, connect_timeout=10, keepalives_idle=10
            ) as connection:
                await connection.execute(f"LISTEN {_CHANNEL}")
                async for notice in connection.notifies():
                    sender, topic, items = json.loads(notice.payload)
                    if sender != me:
                        asyncio.get_running_loop().call_soon(hear, topic, items)
        await asyncio.sleep(_RETRY_SECONDS)
