"""A cache of values that the engine derives from content. Emptying it changes no result."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

T = TypeVar("T")


class Cache:
    """Emptied when full: that needs no lock between a server's threads, and no upkeep on a hit."""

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
