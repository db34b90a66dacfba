"""Group commit: the writes that arrive during one transaction are stored together in the next."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

from game.server.arena.protocol import ArenaError
from game.server.arena.tasks import Tasks

Item = TypeVar("Item")
Result = TypeVar("Result")

# Bounds the time for which one transaction keeps the others waiting.
_MOST_ITEMS = 200
# A batch of this many items means that the server is under load.
_BUSY_ITEMS = 4
# After a batch of one item, the next may start after this share of the interval.
_LIGHT_LOAD_SHARE = 1 / 6
# Long enough for the event loop to run every callback that is ready.
_SETTLE_SECONDS = 0.001


class Batcher(Generic[Item, Result]):
    """`run` gives one result for each item. A result that is an ArenaError is raised to its caller.

    An item that arrives while the batcher is idle is run at once. Under load, a batch starts every
    `interval_seconds`. With `blocks_loop`, the event loop also sleeps between those batches: see
    `_block_loop_until`. Only one batcher on a loop may set it.
    """

    def __init__(
        self,
        run: Callable[[list[Item]], Awaitable[Sequence[Result | ArenaError]]],
        tasks: Tasks,
        interval_seconds: float,
        blocks_loop: bool = False,
    ) -> None:
        self._blocks_loop = blocks_loop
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
            next_start = loop.time() + self._interval * (
                _LIGHT_LOAD_SHARE if len(batch) == 1 else 1
            )
            await self._run_batch(batch)
            if self._blocks_loop and len(batch) >= _BUSY_ITEMS:
                await _block_loop_until(next_start)
            else:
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


async def _block_loop_until(deadline: float) -> None:
    """Blocks the event loop on purpose, so that messages collect in their sockets.

    Under load nearly every message is a command, which must wait for the next batch anyway. Waking
    for each one finds the processor's caches cold, and takes the GIL from the database's threads.
    Read together, they cost about half the CPU.

    The price is that any other request, or timer, may be late by one interval each time it needs
    the loop. Work is never held up for longer: a batch that used up its interval doesn't block.
    """
    # Sends the last batch's replies.
    await asyncio.sleep(_SETTLE_SECONDS)
    time.sleep(max(0, deadline - asyncio.get_running_loop().time() - _SETTLE_SECONDS))
    # Reads what has collected, so that it joins the next batch.
    await asyncio.sleep(_SETTLE_SECONDS)
