"""Group commit: what arrives during one transaction shares the next, and its round trips."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

from game.server.arena.protocol import ArenaError
from game.server.arena.tasks import Tasks

Item = TypeVar("Item")
Result = TypeVar("Result")

# Other transactions wait while one runs.
_MOST_ITEMS = 200


class Batcher(Generic[Item, Result]):
    """`run` gives one result for each item. A result that is an ArenaError is raised to its caller.

    Under load a batch starts every `interval_seconds`. An item that finds it idle never waits.
    """

    def __init__(
        self,
        run: Callable[[list[Item]], Awaitable[Sequence[Result | ArenaError]]],
        tasks: Tasks,
        interval_seconds: float,
    ) -> None:
        self._run = run
        self._tasks = tasks
        self._interval = interval_seconds
        self._waiting: list[tuple[Item, asyncio.Future[Result]]] = []
        self._is_flushing = False

    def submit(self, item: Item) -> asyncio.Future[Result]:
        outcome: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._waiting.append((item, outcome))
        if not self._is_flushing:
            self._is_flushing = True
            self._tasks.spawn(self._flush())
        return outcome

    async def _flush(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch, self._waiting = self._waiting[:_MOST_ITEMS], self._waiting[_MOST_ITEMS:]
            next_start = loop.time() + self._interval / (4 if len(batch) == 1 else 1)
            await self._run_batch(batch)
            await asyncio.sleep(next_start - loop.time())
        self._is_flushing = False

    async def _run_batch(self, batch: list[tuple[Item, asyncio.Future[Result]]]) -> None:
        results: Sequence[Result | Exception]
        try:
            results = await self._run([item for item, _ in batch])
        except Exception as error:
            if len(batch) > 1 and not isinstance(error, ArenaError):
                # A fault in one item must not fail the others.
                for pair in batch:
                    await self._run_batch([pair])
                return
            results = [error] * len(batch)
        for (_, outcome), result in zip(batch, results, strict=True):
            if outcome.done():
                continue
            if isinstance(result, Exception):
                outcome.set_exception(result)
            else:
                outcome.set_result(result)
