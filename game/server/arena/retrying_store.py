"""The Arena's reads and writes, which are retried through a short outage of the database."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar, TypeVarTuple

from sqlalchemy import Connection

from game.server.arena import notifications
from game.server.arena.match_record import MatchRecord
from game.server.arena.protocol import ArenaError
from game.server.arena.tasks import log
from game.server.database import UNAVAILABLE, cause_of
from game.server.services import Services

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

RETRY_FOR_SECONDS = 15
# A write that takes longer is an outage, even if it then succeeds.
STALL_MS = 2_000
_RETRY_SECONDS = 0.25
# The name is shared with processes of other releases, which overlap during a deployment.
LOBBY_LOCK = "arena desk"


@dataclass
class LobbyTransaction:
    """A transaction that may move players. A lock allows one at a time among all processes."""

    connection: Connection
    process: str
    now: int
    speed: int
    moved: set[int] = field(default_factory=set)
    """Add the players who must be told where they are."""
    begun: list[MatchRecord] = field(default_factory=list)
    queue_waits: list[tuple[str, int]] = field(default_factory=list)
    """The mode, and the wait in ms, of each player seated from a queue."""


class Store:
    def __init__(self, services: Services, on_commit: Callable[[LobbyTransaction], None]) -> None:
        self.process = secrets.token_hex(8)
        self.clock = services.clock
        self.speed = services.settings.arena_speed
        self.is_shared = services.database.is_postgres
        """Whether other processes may write too. An SQLite file has only one."""
        self.outages = 0
        """Goes up whenever the database fails or stalls, so that each match can stop its clock."""
        self._database = services.database
        self._metrics = services.metrics
        self._on_commit = on_commit
        self._is_down = False
        # Other writes queue here and not in the database, where they would delay matches' commits.
        self._lobby_lock = asyncio.Lock()
        self._write_slots = asyncio.Semaphore(3 if self.is_shared else 1)

    def interval(self, seconds: float) -> float:
        """The interval of a periodic task. `--arena-speed` shortens it, by five times at most."""
        return seconds / min(self.speed, 5)

    def note_outage(self) -> None:
        self.outages += 1
        self._metrics.database_outages.inc()

    async def read(self, work: Callable[[Connection, *Arguments], T], *arguments: *Arguments) -> T:
        return await self.retrying(lambda: self._database.read(work, *arguments))

    async def write(self, work: Callable[[Connection, *Arguments], T], *arguments: *Arguments) -> T:
        """`work` may run twice, since a commit that was cut off may have happened."""
        return await self.retrying(lambda: self._database.write(work, *arguments))

    async def write_once(
        self, work: Callable[[Connection, *Arguments], T], *arguments: *Arguments
    ) -> T:
        async with self._write_slots:
            return await self.retrying(lambda: self._database.write(work, *arguments), False)

    async def write_lobby(
        self, work: Callable[[LobbyTransaction, *Arguments], T], *arguments: *Arguments
    ) -> T:
        """`work(tx, *arguments)`, in a LobbyTransaction, after those that came before."""

        async def attempt() -> T:
            async with self._lobby_lock:
                return await self._write_lobby(work, arguments, ())

        return await self.retrying(attempt)

    async def write_lobby_first(
        self,
        work: Callable[[LobbyTransaction, *Arguments], T],
        *arguments: *Arguments,
        locks: Sequence[str] = (),
    ) -> T:
        """As `write_lobby`, but skips this process's queue. For a match's own entries."""
        return await self.retrying(lambda: self._write_lobby(work, arguments, locks))

    async def retrying(self, attempt: Callable[[], Awaitable[T]], is_repeatable: bool = True) -> T:
        loop = asyncio.get_running_loop()
        deadline = loop.time() + RETRY_FOR_SECONDS
        while True:
            try:
                result = await attempt()
            except UNAVAILABLE as error:
                if not self._is_down:
                    log.warning("the database is unavailable: %s", cause_of(error))
                self._is_down = True
                self.note_outage()
                if not is_repeatable or loop.time() >= deadline:
                    raise ArenaError("unavailable") from error
                await asyncio.sleep(_RETRY_SECONDS)
            else:
                self._is_down = False
                return result

    async def _write_lobby(
        self,
        work: Callable[[LobbyTransaction, *Arguments], T],
        arguments: tuple[*Arguments],
        locks: Sequence[str],
    ) -> T:
        def run(connection: Connection) -> tuple[LobbyTransaction, T]:
            tx = LobbyTransaction(connection, self.process, self.clock(), self.speed)
            result = work(tx, *arguments)
            notifications.notify(connection, self.process, "moved", list(tx.moved))
            return tx, result

        tx, result = await self._database.write(run, locks=[LOBBY_LOCK, *locks])
        self._on_commit(tx)
        return result
