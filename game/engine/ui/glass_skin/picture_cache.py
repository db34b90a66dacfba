"""A cache, limited in bytes, for the large pictures whose size depends on the window's."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

from game.engine.core.cache import Cache
from game.engine.host.picture_caches import registered

P = ParamSpec("P")


class PictureCache(Cache[Surface]):
    def cached(self, paint: Callable[P, Surface]) -> Callable[P, Surface]:
        """A decorator that caches a function's picture by its arguments."""

        @wraps(paint)
        def cached_paint(*values: P.args, **named: P.kwargs) -> Surface:
            key = paint, values, *named.items()
            if (image := self.get(key)) is None:
                image = paint(*values, **named)
                self.put(key, image, 4 * image.width * image.height)
            return image

        return cached_paint


PICTURES = registered(PictureCache(8 * 2**20))
