"""A cache with a limit in bytes, since WebAssembly never gives memory back."""

from collections import OrderedDict
from collections.abc import Hashable
from typing import Generic, TypeVar

T = TypeVar("T")
# Roughly what the key and the book-keeping of an entry take.
_ENTRY_BYTES = 200


class Cache(Generic[T]):
    """When it is full, it drops what was used longest ago. The newest entry always stays."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.size = 0
        self._entries: OrderedDict[Hashable, tuple[T, int]] = OrderedDict()

    def get(self, key: Hashable) -> T | None:
        entry = self._entries.get(key)
        if entry is None:
            return None
        self._entries.move_to_end(key)
        return entry[0]

    def cache_clear(self) -> None:
        self._entries.clear()
        self.size = 0

    def put(self, key: Hashable, value: T, size: int) -> T:
        if key not in self._entries:
            self._entries[key] = value, size + _ENTRY_BYTES
            self.size += size + _ENTRY_BYTES
        while self.size > self.limit and len(self._entries) > 1:
            _, (_, freed) = self._entries.popitem(last=False)
            self.size -= freed
        return value
