"""Starts, connects and stops the parts of the Arena in one process."""

import asyncio
from typing import Any

from game.jokenghost.arena.rules.messages import EmotePush
from game.server import database_latency
from game.server.arena import notifications
from game.server.arena.accounts import api as accounts
from game.server.arena.live_matches import LiveMatches
from game.server.arena.lobby_feed import LobbyFeed
from game.server.arena.maintenance import Maintenance
from game.server.arena.matchmaker import Matchmaker
from game.server.arena.player_sync import PlayerSync
from game.server.arena.rate_limits import RateLimits
from game.server.arena.retrying_store import LobbyTransaction, Store
from game.server.arena.tasks import Tasks
from game.server.services import Services


class Arena:
    """Must be created inside the running event loop."""

    def __init__(self, services: Services) -> None:
        self.services = services
        self.has_page = bool(services.settings.page or services.settings.page_url)
        self.accounts = accounts.AccountService(services)
        self.limits = RateLimits(services)
        # A replay runs the rules in a thread, and many at once would crowd out the matches.
        self.replay_slots = asyncio.Semaphore(1)
        self.tasks = tasks = Tasks()
        self.store = store = Store(services, self._after_commit)
        self.matches: LiveMatches = LiveMatches(store, tasks)
        self.player_sync: PlayerSync = PlayerSync(store, self.matches, tasks)
        self.matchmaker = Matchmaker(store, self.matches, tasks)
        self.lobby_feed = LobbyFeed(store, tasks)
        self.maintenance: Maintenance = Maintenance(
            store, self.matches, self.player_sync, self.matchmaker
        )
        self._is_latency_high = False
        services.metrics.players.set_function(lambda: len(self.player_sync.sessions))
        services.metrics.matches.set_function(self.matches.count_owned)

    async def start(self) -> None:
        store, database = self.store, self.services.database
        await store.retrying(self.accounts.close_past_seasons)
        self._is_latency_high = await store.retrying(
            lambda: database_latency.has_high_latency(database)
        )
        if self._is_latency_high:
            await database_latency.open_connections(database)
        await self.maintenance.start(self.tasks)
        if store.is_shared:
            is_active = self.maintenance.is_active
            self.tasks.spawn(
                notifications.listen(database, store.process, self._receive, is_active)
            )

    def wake(self) -> None:
        """Called when a client arrives. Reopens the connections that a sleeping database closed."""
        if self._is_latency_high and not self.maintenance.is_active():
            self.tasks.spawn(database_latency.open_connections(self.services.database))
        self.maintenance.wake()

    async def stop(self) -> None:
        await self.tasks.stop()
        self.matches.stop()
        await self.maintenance.stop()

    async def emote(self, push: EmotePush) -> None:
        self._receive("emotes", [push])
        if self.store.is_shared:
            await self.store.write_once(notifications.notify, self.store.process, "emotes", [push])

    def _after_commit(self, tx: LobbyTransaction) -> None:
        metrics = self.services.metrics
        for record in tx.begun:
            self.matches.add(record)
            metrics.matches_started.labels(record.header.mode).inc()
        for mode, waited in tx.queue_waits:
            metrics.queue_wait.labels(mode).observe(max(0, waited) / 1000)
        if tx.moved:
            self.maintenance.wake()
            self.player_sync.mark_moved(tx.moved)

    def _receive(self, topic: str, items: list[Any]) -> None:
        self.maintenance.wake()
        match topic:
            case "entries":
                self.matches.receive(items)
            case "moved":
                self.player_sync.mark_moved(items)
            case "emotes":
                emotes: list[EmotePush] = items
                for emote in emotes:
                    if live := self.matches.loaded.get(emote["match"]):
                        live.broadcast(emote)
