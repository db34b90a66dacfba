"""The Arena's periodic work: the process's lease, and catching up with what it may have missed.

It stops while nobody is online and nothing is due, so that a hosted database can sleep.
"""

import asyncio
from contextlib import suppress
from itertools import cycle

from sqlalchemy import Connection, exists, select, true

from game.jokenghost.arena.rules.rulesets import RULESETS
from game.server.arena import match_results, presence
from game.server.arena.live_matches import LiveMatches
from game.server.arena.matchmaker import Matchmaker
from game.server.arena.player_sync import PlayerSync
from game.server.arena.protocol import ArenaError
from game.server.arena.retrying_store import STALL_MS, LobbyTransaction, Store
from game.server.arena.tables import matches, places, processes
from game.server.arena.tasks import Tasks
from game.server.clock import monotonic_ms

_ROUND_SECONDS = 1
# Each round checks one group of the players.
_GROUPS = 4
_SWEEP_SECONDS = 5
_STOP_SECONDS = 2

_IS_ANYTHING_DUE = select(
    exists(select(places.c.player))
    | exists().where(matches.c.ended.is_(None), matches.c.rules.in_(list(RULESETS)))
    | exists().where(matches.c.discard_at >= 0)
)


class Maintenance:
    def __init__(
        self, store: Store, live: LiveMatches, players: PlayerSync, matchmaker: Matchmaker
    ) -> None:
        self._store, self._matches, self._players = store, live, players
        self._matchmaker = matchmaker
        self._active = asyncio.Event()
        self._wakings = 0
        self._groups = cycle(range(_GROUPS))
        self._outages_checked = store.outages
        self._renewed = self._healthy_since = monotonic_ms()

    def is_active(self) -> bool:
        return self._active.is_set()

    def wake(self) -> None:
        self._wakings += 1
        self._active.set()

    async def start(self, tasks: Tasks) -> None:
        store = self._store
        # An SQLite file has only one server, so any other process listed in it is dead.
        is_dead = processes.c.lease_ends < store.clock() if store.is_shared else true()
        await store.write_lobby(presence.remove_processes, is_dead)
        await store.write_lobby(presence.extend_grace)
        await self._renew()
        await self._matches.reconcile()
        self.wake()
        tasks.repeat(self._renew, _ROUND_SECONDS, self._active)
        tasks.repeat(self._matches.reconcile, _ROUND_SECONDS, self._active)
        tasks.repeat(self._check_players, store.interval(_ROUND_SECONDS), self._active)
        tasks.repeat(self._sweep, store.interval(_SWEEP_SECONDS), self._active)

    async def stop(self) -> None:
        """Gives up the lease, so that other processes take over the matches without waiting."""
        if not self.is_active():
            return
        is_me = processes.c.id == self._store.process
        with suppress(ArenaError, TimeoutError):
            async with asyncio.timeout(_STOP_SECONDS):
                await self._store.write_lobby_first(presence.remove_processes, is_me)

    async def _renew(self) -> None:
        store = self._store
        stall = asyncio.get_running_loop().call_later(STALL_MS / 1000, store.note_outage)
        try:
            has_lapsed = await store.write(presence.renew, store.process, store.clock)
        finally:
            stall.cancel()
        now = monotonic_ms()
        if now - self._renewed > presence.LEASE_MS // 2:
            self._healthy_since = now
        self._renewed = now
        # Nobody can renew during an outage, so afterwards the others get half a lease to do so.
        if has_lapsed and now - self._healthy_since > presence.LEASE_MS // 2:
            is_dead = processes.c.lease_ends < store.clock()
            await store.write_lobby_first(presence.remove_processes, is_dead)

    async def _check_players(self) -> None:
        """Finds bans and lost notifications. A queue sends none, so it is checked every time."""
        store, sessions, turn = self._store, self._players.sessions, next(self._groups)
        group = [player for player in sessions if player % _GROUPS == turn]
        if queued := [player for player, session in sessions.items() if session.is_queued]:
            self._matchmaker.wake()
        self._players.mark_moved(queued)
        if self._outages_checked != store.outages:
            self._outages_checked = store.outages
            self._players.mark_moved(sessions)
        elif store.is_shared:
            self._players.mark_moved(group)
        await self._players.disconnect_revoked({*group, *queued})

    async def _sweep(self) -> None:
        wakings = self._wakings
        await self._store.write_lobby(_remove_expired)
        if self._players.sessions or self._matches.loaded:
            return
        if not await self._store.read(_is_anything_due) and wakings == self._wakings:
            self._active.clear()


def _remove_expired(tx: LobbyTransaction) -> None:
    presence.forget_absent(tx)
    match_results.discard_empty(tx)


def _is_anything_due(connection: Connection) -> bool:
    """Whether any process has work, since this one must take over if another dies."""
    return bool(connection.scalar(_IS_ANYTHING_DUE))
