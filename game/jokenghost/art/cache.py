"""A store of surfaces with a limit in bytes, since WebAssembly never gives memory back."""

from collections.abc import Callable, Hashable

from pygame import Surface

Frames = tuple[Surface, ...]


class SurfaceCache:
    """Drops what was used longest ago. The newest entry stays, however large it is."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.size = 0
        self._entries: dict[Hashable, Frames] = {}

    def get(self, key: Hashable, make: Callable[[], Frames]) -> Frames:
        frames = self._entries.pop(key, None)
        if frames is None:
            frames = make()
            self.size += _bytes_in(frames)
            while self.size > self.limit and self._entries:
                self.size -= _bytes_in(self._entries.pop(next(iter(self._entries))))
        self._entries[key] = frames
        return frames

    def cache_clear(self) -> None:
        self._entries.clear()
        self.size = 0


def _bytes_in(frames: Frames) -> int:
    return sum(4 * frame.width * frame.height for frame in frames)
