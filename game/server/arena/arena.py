"""Starts, connects and stops the parts of the Arena in one process."""

import asyncio
import time
from contextlib import suppress
from itertools import cycle
from typing import Any

from sqlalchemy import true

from game.server.arena import notifications, presence
from game.server.arena.accounts import api as accounts
from game.server.arena.live_matches import LiveMatches
from game.server.arena.lobby_board import LobbyBoard
from game.server.arena.matchmaker import Matchmaker
from game.server.arena.player_sync import PlayerSync
from game.server.arena.protocol import MESSAGE_BURST, MESSAGES_A_SECOND, ArenaError, Message
from game.server.arena.store import STALL_MS, Store
from game.server.arena.tables import processes
from game.server.arena.tasks import Tasks
from game.server.limits import RateLimiter
from game.server.services import Services

_ROUND_SECONDS = 1
_CHECK_GROUPS = 4
_SWEEP_SECONDS = 5
_STOP_SECONDS = 2


class Arena:
    """Make it inside the event loop."""

    def __init__(self, services: Services) -> None:
        self.has_page = bool(services.settings.page or services.settings.page_url)
        self.services = services
        self.accounts = accounts.AccountService(services)
        # A crowd that signs up must not fill the line in which commands wait for the database.
        self.account_slots = asyncio.Semaphore(3)
        self.tasks = Tasks()
        self.store = store = Store(services, lambda players: self.player_sync.mark_moved(players))
        self.matches = LiveMatches(store, self.tasks)
        self.player_sync: PlayerSync = PlayerSync(store, self.matches, self.tasks)
        self.matchmaker = Matchmaker(store, self.matches, self.tasks)
        self.lobby_board = LobbyBoard(store, self.tasks)
        self.messages = RateLimiter(MESSAGES_A_SECOND * store.speed, MESSAGE_BURST, monotonic_ms)
        self.emotes = RateLimiter(0.5, 1, monotonic_ms)
        self.long_reads = RateLimiter(2 * store.speed, 20, monotonic_ms)
        self._check_groups = cycle(range(_CHECK_GROUPS))
        self._renewed = self._healthy_since = monotonic_ms()

    async def start(self) -> None:
        store, database = self.store, self.services.database
        # A file has one server, so any other that it names has died.
        is_dead = processes.c.lease_ends < store.clock() if database.is_postgres else true()
        await store.write_lobby(presence.remove_processes, is_dead)
        await store.write_lobby(presence.extend_grace)
        await self._renew()
        if database.is_postgres:
            self.tasks.spawn(notifications.listen(database.conninfo, store.process, self._receive))
        self.tasks.repeat(self._renew, _ROUND_SECONDS)
        await self.matches.reconcile()
        self.tasks.repeat(self.matches.reconcile, _ROUND_SECONDS)
        self.tasks.repeat(self._check_players, store.interval(_ROUND_SECONDS))
        self.tasks.repeat(
            lambda: store.write_lobby(presence.forget_absent), store.interval(_SWEEP_SECONDS)
        )

    async def stop(self) -> None:
        """Hands the matches on at once, where a kill would make the others wait for the lease."""
        await self.tasks.stop()
        self.matches.stop()
        with suppress(ArenaError, TimeoutError):
            async with asyncio.timeout(_STOP_SECONDS):
                await self.store.write_lobby_first(
                    presence.remove_processes, processes.c.id == self.store.process
                )

    async def emote(self, message: Message) -> None:
        self._receive("emotes", [message])
        if self.services.database.is_postgres:
            await self.store.write_once(
                notifications.notify, self.store.process, "emotes", [message]
            )

    def _receive(self, topic: str, items: list[Any]) -> None:
        match topic:
            case "entries":
                self.matches.receive(items)
            case "moved":
                self.player_sync.mark_moved(items)
            case "emotes":
                for emote in items:
                    if live := self.matches.loaded.get(emote["match"]):
                        live.broadcast(emote)

    async def _renew(self) -> None:
        store = self.store
        stall = asyncio.get_running_loop().call_later(STALL_MS / 1000, store.note_outage)
        try:
            has_lapsed = await store.write(presence.renew, store.process, store.clock)
        finally:
            stall.cancel()
        now = monotonic_ms()
        if now - self._renewed > presence.LEASE_MS // 2:
            self._healthy_since = now
        self._renewed = now
        # When the database was away, nobody could renew: the others get their time to do so.
        if has_lapsed and now - self._healthy_since > presence.LEASE_MS // 2:
            await store.write_lobby_first(
                presence.remove_processes, processes.c.lease_ends < store.clock()
            )

    async def _check_players(self) -> None:
        """Finds lost notifications and bans. A queue sends none, so it is checked every time."""
        sessions, turn = self.player_sync.sessions, next(self._check_groups)
        due = [
            player
            for player, session in sessions.items()
            if session.place == "queue" or player % _CHECK_GROUPS == turn
        ]
        self.player_sync.mark_moved(due)
        if any(sessions[player].place == "queue" for player in due):
            self.matchmaker.wake()
        await self.player_sync.disconnect_barred(due)


def monotonic_ms() -> int:
    return time.monotonic_ns() // 1_000_000
