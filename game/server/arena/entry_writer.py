"""Group commit: entries that arrive during one commit share the next, and its wait for the disk."""

import asyncio

from sqlalchemy import Connection

from game.jokenghost.arena.rules.referee import Entry
from game.server.arena import match_store, notifications
from game.server.arena.store import Store
from game.server.arena.tasks import Tasks

# Under load, a short wait fills the next commit. A lone entry never waits.
_REST_SECONDS = 0.004


class EntryWriter:
    def __init__(self, store: Store, tasks: Tasks) -> None:
        self._store = store
        self._tasks = tasks
        self._waiting: list[tuple[Entry, asyncio.Future[bool]]] = []
        self._is_flushing = False

    async def append(self, entry: Entry) -> bool:
        """True once it is durable. False if its match already has an entry of that number."""
        outcome: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((entry, outcome))
        if not self._is_flushing:
            self._is_flushing = True
            self._tasks.spawn(self._flush())
        return await outcome

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            try:
                stored = await self._store.write(self._insert, [entry for entry, _ in batch])
            except Exception as error:
                for _, outcome in batch:
                    if not outcome.done():
                        outcome.set_exception(error)
            else:
                for entry, outcome in batch:
                    if not outcome.done():
                        outcome.set_result(entry in stored)
            await asyncio.sleep(_REST_SECONDS)
        self._is_flushing = False

    def _insert(self, connection: Connection, entries: list[Entry]) -> set[Entry]:
        stored = match_store.append(connection, entries)
        notifications.notify(connection, self._store.process, "entries", stored)
        return set(stored)
