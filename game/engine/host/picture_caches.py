"""The caches in which scenes keep pictures. The page has memory for only one game's at a time."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, Protocol, TypeVar, cast


class _Clearable(Protocol):
    def cache_clear(self) -> None: ...


_Cache = TypeVar("_Cache", bound=_Clearable)
_Function = TypeVar("_Function", bound=Callable[..., Any])
_caches: list[_Clearable] = []


def picture_cache(count: int) -> Callable[[_Function], _Function]:
    """As `lru_cache`, but `clear_pictures` empties it."""

    def decorate(function: _Function) -> _Function:
        return cast("_Function", registered(lru_cache(count)(function)))

    return decorate


def registered(cache: _Cache) -> _Cache:
    """Has `clear_pictures` empty this cache too. It is never freed, so create it only once."""
    _caches.append(cache)
    return cache


def clear_pictures() -> None:
    """For when a game is left, or changes scale."""
    for cache in _caches:
        cache.cache_clear()
