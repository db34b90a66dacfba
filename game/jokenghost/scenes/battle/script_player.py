"""Plays animation scripts one after another, on a fight's own clock."""

from collections import deque
from collections.abc import Callable, Iterator

Script = Iterator[float]
"""Yields the seconds to wait before it goes on."""

STRIKE_SECONDS = 0.36
FLINCH_SECONDS = 0.34


class ScriptPlayer:
    """`tick` moves the clock of what is shown."""

    def __init__(self, tick: Callable[[float], None], sound: Callable[[str], None]) -> None:
        self._tick, self._sound = tick, sound
        self._scripts: deque[Script] = deque()
        self._wait = 0.0
        self._is_skipping = False

    @property
    def is_busy(self) -> bool:
        return bool(self._scripts)

    def advance(self, seconds: float) -> None:
        """Moves the clock in steps, so that a slow frame shifts no event."""
        while self._scripts and self._wait <= seconds:
            self._tick(self._wait)
            seconds -= self._wait
            if (wait := next(self._scripts[0], None)) is None:
                self._scripts.popleft()
            self._wait = wait or 0.0
        self._wait = max(0.0, self._wait - seconds)
        self._tick(seconds)

    def skip_to_end(self) -> None:
        """Goes straight to the end, in silence."""
        self._is_skipping = True
        while self._scripts:
            self.advance(self._wait)
        self._is_skipping = False

    def _play_sound(self, name: str | None) -> None:
        if name and not self._is_skipping:
            self._sound(name)
