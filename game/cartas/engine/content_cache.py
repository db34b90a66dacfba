"""Remembers values that are derived from content, such as composed cards.

A server's threads share it, so it is not `game.engine.core.cache`, which reorders itself on each
hit and would need a lock. Emptying it changes no result.
"""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

T = TypeVar("T")


class ContentCache:
    """Builds a value the first time that its key is asked for. It is emptied when full."""

    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self._values: dict[Hashable, Any] = {}

    def __len__(self) -> int:
        return len(self._values)

    def get(self, key: Hashable, build: Callable[[], T]) -> T:
        value: T | None = self._values.get(key)
        if value is None:
            value = build()
            if len(self._values) >= self.capacity:
                self._values.clear()
            self._values[key] = value
        return value

    def clear(self) -> None:
        self._values.clear()
