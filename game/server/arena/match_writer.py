"""Stores the entries of all this process's matches, in batches."""

from sqlalchemy import Connection

from game.jokenghost.arena.rules.match_log import Entry
from game.jokenghost.arena.rules.profile_types import Reward
from game.server.arena import match_results, match_store, notifications
from game.server.arena.accounts import api as accounts
from game.server.arena.group_commit import Batcher
from game.server.arena.match_results import FinishingEntry
from game.server.arena.retrying_store import Store
from game.server.arena.tasks import Tasks

_ENTRY_SECONDS = 0.03
_FINISH_SECONDS = 0.02


class MatchWriter:
    """Each result is falsy if the match already has an entry of that number."""

    def __init__(self, store: Store, tasks: Tasks) -> None:
        self._store = store
        self.append = Batcher(self._append, tasks, _ENTRY_SECONDS, blocks_loop=True).submit
        """Gives True once the entry is durable."""
        self.finish = Batcher(self._finish, tasks, _FINISH_SECONDS).submit
        """For an entry that finishes some seats. Gives the rewards, by seat."""

    async def _append(self, entries: list[Entry]) -> list[bool]:
        stored = await self._store.write(self._insert, entries)
        return [entry in stored for entry in entries]

    def _insert(self, connection: Connection, entries: list[Entry]) -> set[Entry]:
        stored = match_store.append(connection, entries)
        notifications.notify(connection, self._store.process, "entries", stored)
        return set(stored)

    async def _finish(self, finishes: list[FinishingEntry]) -> list[dict[int, Reward]]:
        return await self._store.write_lobby_first(
            match_results.finish, finishes, locks=[accounts.LOCK]
        )
