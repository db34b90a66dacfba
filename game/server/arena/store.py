"""The Arena's ways into the database, which outlast a short outage."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Iterable
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Connection, func, select

from game.server.arena import notifications
from game.server.arena.protocol import ArenaError
from game.server.arena.tasks import log
from game.server.database import UNAVAILABLE, lock
from game.server.services import Services

T = TypeVar("T")

PATIENCE_SECONDS = 15
# A write that takes longer is an outage, even if it then succeeds.
STALL_MS = 2_000
_RETRY_SECONDS = 0.25
# A process that freezes with the lock must not keep it from the others.
_LIMIT_IDLING = select(func.set_config("idle_in_transaction_session_timeout", "10s", True))


class Desk(NamedTuple):
    """A transaction that may move players. All processes together have one at a time."""

    connection: Connection
    process: str
    now: int
    speed: int
    moved: set[int]
    """Add the players who must be told where they are."""


class Store:
    def __init__(self, services: Services, on_moved: Callable[[Iterable[int]], None]) -> None:
        self.process = secrets.token_hex(8)
        self.clock = services.clock
        self.speed = services.settings.arena_speed
        self.outages = 0
        """Goes up whenever the database fails or stalls, so that each match can stop its clock."""
        self._database = services.database
        self._on_moved = on_moved
        self._is_down = False
        # However many errands wait, a match's commit waits behind one of each kind at most.
        self._desk_turn = asyncio.Lock()
        self._errand_turn = asyncio.Semaphore(3 if self._database.is_postgres else 1)

    def pause(self, seconds: float) -> float:
        """Between two rounds of a chore. Faster timers shorten it, but only so far."""
        return seconds / min(self.speed, 5)

    def note_outage(self) -> None:
        self.outages += 1

    async def read(self, work: Callable[..., T], *arguments: Any) -> T:
        return await self._patiently(lambda: self._database.read(work, *arguments))

    async def write(self, work: Callable[..., T], *arguments: Any) -> T:
        """`work` may run twice, since a commit that was cut off may have happened."""
        return await self._patiently(lambda: self._database.write(work, *arguments))

    async def write_once(self, work: Callable[..., T], *arguments: Any) -> T:
        async with self._errand_turn:
            return await self._patiently(lambda: self._database.write(work, *arguments), False)

    async def arrange(self, work: Callable[..., T], *arguments: Any) -> T:
        """`work(desk, *arguments)`, after the other errands."""

        async def attempt() -> T:
            async with self._desk_turn:
                return await self._arrange(work, arguments)

        return await self._patiently(attempt)

    async def arrange_first(self, work: Callable[..., T], *arguments: Any) -> T:
        return await self._patiently(lambda: self._arrange(work, arguments))

    async def _arrange(self, work: Callable[..., T], arguments: tuple[Any, ...]) -> T:
        moved: set[int] = set()

        def at_the_desk(connection: Connection) -> T:
            if self._database.is_postgres:
                connection.execute(_LIMIT_IDLING)
            lock(connection, "arena desk")
            desk = Desk(connection, self.process, self.clock(), self.speed, moved)
            result = work(desk, *arguments)
            notifications.announce(connection, self.process, "moved", list(moved))
            return result

        result = await self._database.write(at_the_desk)
        self._on_moved(moved)
        return result

    async def _patiently(
        self, attempt: Callable[[], Awaitable[T]], is_repeatable: bool = True
    ) -> T:
        loop = asyncio.get_running_loop()
        deadline = loop.time() + PATIENCE_SECONDS
        while True:
            try:
                result = await attempt()
            except UNAVAILABLE as error:
                if not self._is_down:
                    cause = str(getattr(error, "orig", error)).partition("\n")[0]
                    log.warning("the database is unavailable: %s", cause)
                self._is_down = True
                self.note_outage()
                if not is_repeatable or loop.time() >= deadline:
                    raise ArenaError("unavailable") from error
                await asyncio.sleep(_RETRY_SECONDS)
            else:
                self._is_down = False
                return result
