"""A timer that is set by a deadline on a match's clock."""

import asyncio
from collections.abc import Callable


class DeadlineTimer:
    def __init__(self, callback: Callable[[], None], speed: int) -> None:
        self.deadline: int | None = None
        self._callback = callback
        self._speed = speed
        self._timer: asyncio.TimerHandle | None = None

    def is_set_for(self, deadline: int | None) -> bool:
        return self._timer is not None and deadline == self.deadline

    def set(self, deadline: int | None, now: int, extra_seconds: float) -> None:
        self.clear()
        if deadline is not None:
            # The loop rounds to a millisecond, and must not fire early.
            seconds = (max(0, deadline - now) / self._speed + 1) / 1000 + extra_seconds
            self._timer = asyncio.get_running_loop().call_later(seconds, self._fire)
            self.deadline = deadline

    def clear(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self.deadline = None

    def _fire(self) -> None:
        self._timer = None
        self._callback()
