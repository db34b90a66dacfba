"""Matchmaking: turns the queues into matches. A process runs it while its players wait."""

from contextlib import suppress

from game.jokenghost.arena.rules import match as rules
from game.jokenghost.arena.rules.modes import MODES
from game.server.arena import queues
from game.server.arena.accounts import api as accounts
from game.server.arena.group_commit import Batcher
from game.server.arena.live_matches import LiveMatches
from game.server.arena.protocol import ArenaError, mode_named
from game.server.arena.retrying_store import Store
from game.server.arena.tasks import Tasks

_PAUSE_SECONDS = 0.5
_JOIN_SECONDS = 0.25


class Matchmaker:
    def __init__(self, store: Store, matches: LiveMatches, tasks: Tasks) -> None:
        self._store = store
        self._matches = matches
        self._is_needed = False
        self._has_work = tasks.repeat(self._make, _PAUSE_SECONDS)
        self._joins: Batcher[tuple[int, str], None] = Batcher(self._join, tasks, _JOIN_SECONDS)

    async def join(self, player: int, mode: str) -> None:
        can_join_live = mode_named(mode).can_join
        await self._joins.submit((player, mode))
        self._is_needed = True
        if can_join_live:
            self.wake()

    def wake(self) -> None:
        self._is_needed = True
        self._has_work.set()

    async def _join(self, joins: list[tuple[int, str]]) -> list[ArenaError | None]:
        return await self._store.write_lobby(queues.join, joins)

    async def _make(self) -> None:
        """Starts the matches whose wait is over, and seats players in those that take newcomers."""
        if not self._is_needed:
            return
        self._is_needed = False
        store = self._store
        waiting = await store.read(queues.waiting)
        self._is_needed |= bool(waiting)
        full: set[int] = set()
        is_due = False
        for name, tickets in waiting.items():
            mode = MODES[name]
            if mode.can_join:
                full |= await self._send_to_live_matches(name, tickets)
            is_due |= any(queues.groups(mode, tickets, store.clock(), store.speed))
        if is_due and await store.write_lobby(queues.make_matches, full):
            self.wake()

    async def _send_to_live_matches(self, mode: str, tickets: list[queues.Ticket]) -> set[int]:
        """Removes the players that it seats from `tickets`. Returns the matches that are full."""
        full = set()
        for match in await self._store.read(queues.live_in_public, mode):
            live = await self._matches.get(match)
            while tickets and rules.can_join(live.state):
                player = tickets.pop(0).player
                rows = await self._store.read(accounts.rows_of, [player])
                entrant = accounts.entrant(rows[player], mode, is_private=False)
                # They may have left the queue since.
                with suppress(ArenaError):
                    await live.join(player, entrant)
            if not rules.can_join(live.state):
                full.add(match)
        return full
