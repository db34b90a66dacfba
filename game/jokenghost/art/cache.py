"""A cache of pictures, with a limit in bytes."""

from collections.abc import Callable, Hashable

from pygame import Surface

from game.engine.core.cache import Cache

Frames = tuple[Surface, ...]


class SurfaceCache(Cache[Frames]):
    def made(self, key: Hashable, make: Callable[[], Frames]) -> Frames:
        frames = self.get(key)
        if frames is None:
            frames = make()
            self.put(key, frames, sum(4 * frame.width * frame.height for frame in frames))
        return frames
