"""One process's part of the Arena, from its first lease to its last."""

import asyncio
import time
from contextlib import suppress
from itertools import cycle
from typing import Any

from sqlalchemy import true

from game.server.arena import notifications, presence
from game.server.arena.accounts import api as accounts
from game.server.arena.board import Board
from game.server.arena.live_matches import LiveMatches
from game.server.arena.matchmaker import Matchmaker
from game.server.arena.player_sync import PlayerSync
from game.server.arena.protocol import MESSAGE_BURST, MESSAGES_A_SECOND, ArenaError, Message
from game.server.arena.store import STALL_MS, Store
from game.server.arena.tables import processes
from game.server.arena.tasks import Tasks
from game.server.limits import RateLimiter
from game.server.services import Services

_ROUND_SECONDS = 1
_TURNS = 4
_SWEEP_SECONDS = 5
_GOODBYE_SECONDS = 2


class Arena:
    """Make it inside the event loop."""

    def __init__(self, services: Services) -> None:
        self.services = services
        self.accounts = accounts.Desk(services)
        # A crowd that signs up must not fill the line in which commands wait for the database.
        self.accounts_turn = asyncio.Semaphore(3)
        self.tasks = Tasks()
        self.store = store = Store(services, lambda players: self.usher.notice(players))
        self.keeper = LiveMatches(store, self.tasks)
        self.usher: PlayerSync = PlayerSync(store, self.keeper, self.tasks)
        self.matchmaker = Matchmaker(store, self.keeper, self.tasks)
        self.board = Board(store, self.tasks)
        self.messages = RateLimiter(MESSAGES_A_SECOND * store.speed, MESSAGE_BURST, _steady_clock)
        self.emotes = RateLimiter(0.5, 1, _steady_clock)
        self.long_reads = RateLimiter(2 * store.speed, 20, _steady_clock)
        self._turns = cycle(range(_TURNS))
        self._renewed = self._sound_since = _steady_clock()

    async def start(self) -> None:
        store, database = self.store, self.services.database
        # A file has one server, so any other that it names has died.
        is_dead = processes.c.lease_ends < store.clock() if database.is_postgres else true()
        await store.arrange(presence.bury, is_dead)
        await store.arrange(presence.extend_grace)
        await self._renew()
        if database.is_postgres:
            self.tasks.spawn(notifications.listen(database.conninfo, store.process, self._hear))
        self.tasks.repeat(self._renew, _ROUND_SECONDS)
        await self.keeper.survey()
        self.tasks.repeat(self.keeper.survey, _ROUND_SECONDS)
        self.tasks.repeat(self._check_players, store.pause(_ROUND_SECONDS))
        self.tasks.repeat(
            lambda: store.arrange(presence.forget_absent), store.pause(_SWEEP_SECONDS)
        )

    async def stop(self) -> None:
        """Hands the matches on at once, where a kill would make the others wait for the lease."""
        await self.tasks.stop()
        self.keeper.stop()
        with suppress(ArenaError, TimeoutError):
            async with asyncio.timeout(_GOODBYE_SECONDS):
                await self.store.arrange_first(presence.bury, processes.c.id == self.store.process)

    async def emote(self, message: Message) -> None:
        self._hear("emotes", [message])
        if self.services.database.is_postgres:
            await self.store.write_once(
                notifications.announce, self.store.process, "emotes", [message]
            )

    def _hear(self, topic: str, items: list[Any]) -> None:
        match topic:
            case "entries":
                self.keeper.hear(items)
            case "moved":
                self.usher.notice(items)
            case "emotes":
                for emote in items:
                    if live := self.keeper.held.get(emote["match"]):
                        live.tell(emote)

    async def _renew(self) -> None:
        store = self.store
        stall = asyncio.get_running_loop().call_later(STALL_MS / 1000, store.note_outage)
        try:
            has_lapsed = await store.write(presence.renew, store.process, store.clock)
        finally:
            stall.cancel()
        now = _steady_clock()
        if now - self._renewed > presence.LEASE_MS // 2:
            self._sound_since = now
        self._renewed = now
        # When the database was away, nobody could renew: the others get their time to do so.
        if has_lapsed and now - self._sound_since > presence.LEASE_MS // 2:
            await store.arrange_first(presence.bury, processes.c.lease_ends < store.clock())

    async def _check_players(self) -> None:
        """For a lost hint or a ban. A queue changes with no hint, so its players wait no turn."""
        sessions, turn = self.usher.sessions, next(self._turns)
        due = [
            player
            for player, session in sessions.items()
            if session.place == "queue" or player % _TURNS == turn
        ]
        self.usher.notice(due)
        if any(sessions[player].place == "queue" for player in due):
            self.matchmaker.wake()
        await self.usher.expel_barred(due)


def _steady_clock() -> int:
    return time.monotonic_ns() // 1_000_000
