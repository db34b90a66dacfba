"""Persistent storage: a text under each key."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import count
from typing import Protocol


class Cause(Enum):
    FULL = auto()
    BLOCKED = auto()
    TOO_BIG = auto()


class StorageError(Exception):
    def __init__(self, cause: Cause) -> None:
        super().__init__(cause.name)
        self.cause = cause


class Storage(Protocol):
    """Keys are words of a-z, 0-9, `_` and `-`, joined by dots. Methods raise StorageError."""

    @property
    def is_shared(self) -> bool:
        """True where other people's pages can read and clear it, as on itch.io."""

    @property
    def is_durable(self) -> bool:
        """True if only the player can erase it. A browser may promise that later, or never."""

    def read(self, key: str) -> str | None:
        """The text as it is now, whoever wrote it, or None when there is none."""

    def write(self, key: str, text: str) -> None:
        """All or nothing: after a failure, the key holds what it held before."""

    def remove(self, key: str) -> None:
        """Does nothing when the key holds nothing."""

    def keys(self) -> list[str]:
        """Every key that holds a text, sorted."""


def unreadable_keys(key: str) -> Iterator[str]:
    """The keys, without end, under which unreadable versions of a save are kept."""
    return (f"{key}.unreadable{number}" for number in count(1))


def set_aside(storage: Storage, key: str, text: str) -> None:
    """Copies an unreadable text to `KEY.unreadableN`, unless such a copy exists already."""
    spares = unreadable_keys(key)
    storage.write(next(spare for spare in spares if storage.read(spare) in (None, text)), text)
