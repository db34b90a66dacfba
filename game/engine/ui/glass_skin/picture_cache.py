"""One budget of bytes for the screens' larger pictures, whose size follows the window's."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

from game.engine.core.cache import Cache
from game.engine.host.caches import registered

P = ParamSpec("P")


class PictureCache(Cache[Surface]):
    def keeps(self, paint: Callable[P, Surface]) -> Callable[P, Surface]:
        """A decorator: the same arguments give the same picture, while there is room for it."""

        @wraps(paint)
        def kept(*values: P.args, **named: P.kwargs) -> Surface:
            key = paint, values, *named.items()
            if (image := self.get(key)) is None:
                image = paint(*values, **named)
                self.put(key, image, 4 * image.width * image.height)
            return image

        return kept


PICTURES = registered(PictureCache(8 * 2**20))
