"""Background work that fails loudly and stops with the server."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from game.server.arena.protocol import ArenaError

log = logging.getLogger("clareira.arena")


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[object]] = set()
        self._is_stopped = False

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        if self._is_stopped:
            work.close()
            return
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._report)

    def repeat(
        self,
        work: Callable[[], Awaitable[object]],
        seconds: float,
        while_set: asyncio.Event | None = None,
    ) -> asyncio.Event:
        """Runs it after each pause. Setting the event that is returned cuts a pause short."""
        wanted = asyncio.Event()

        async def run() -> None:
            while True:
                timer = asyncio.get_running_loop().call_later(seconds, wanted.set)
                await wanted.wait()
                timer.cancel()
                wanted.clear()
                if while_set:
                    await while_set.wait()
                try:
                    await work()
                except Exception as error:
                    report(error)

        self.spawn(run())
        return wanted

    async def stop(self) -> None:
        self._is_stopped = True
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)

    def _report(self, task: asyncio.Task[object]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            report(error)


def report(error: BaseException) -> None:
    # A refusal here is a race that was lost, or an outage that the store has reported.
    if not isinstance(error, ArenaError):
        log.error("background work failed", exc_info=error)
