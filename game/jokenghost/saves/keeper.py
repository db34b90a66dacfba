"""A value kept safely under a key. No method raises: trouble comes back as a Notice."""

from collections.abc import Callable
from contextlib import suppress
from typing import Generic, NamedTuple, TypeVar

from game.host.storage import Storage, StorageError, set_aside
from game.jokenghost.saves.notices import Notice, notice_for

T = TypeVar("T")


class Kept(NamedTuple, Generic[T]):
    """A value; or a notice, with the last good copy if there is one; or nothing at all."""

    value: T | None = None
    notice: Notice | None = None
    backup: T | None = None


class Keeper(Generic[T]):
    """One window's hold on a key. Keep the same object from `open` through every `save`."""

    def __init__(
        self,
        storage: Storage,
        key: str,
        encode: Callable[[T], str],
        decode: Callable[[str], T | Notice],
    ) -> None:
        self._storage = storage
        self._key = key
        self._backup_key = f"{key}.backup"
        self._encode = encode
        self._decode = decode
        # The good save that this window last read or wrote. Any other is someone else's.
        self._mine: str | None = None

    def peek(self) -> Kept[T]:
        """What is stored, to be shown. It doesn't take over another window's save."""
        return self._inspect()[1]

    def open(self) -> Kept[T]:
        """What is stored, to be played: later saves may replace it."""
        text, kept = self._inspect()
        self._mine = text if kept.value is not None else None
        return kept

    def save(self, value: T, *, replace: bool = False) -> Notice | None:
        """Stores the value, or says why not.

        `replace` is the player's consent to lose a good save that this window didn't open.
        Nothing replaces a save that can't be read.
        """
        try:
            if self._mine is None or self._storage.read(self._key) != self._mine:
                text, kept = self._inspect()
                if kept.notice:
                    return kept.notice
                if text != self._mine and not replace:
                    return Notice.CONFLICT
            self._write(value)
        except StorageError as error:
            return notice_for(error)
        return None

    def restore(self, value: T) -> Notice | None:
        """Mends an unreadable save with this value, usually the last good copy.

        The unreadable text first moves to a key of its own. If it can't, nothing changes.
        """
        try:
            text = self._storage.read(self._key)
            if text is not None:
                if not isinstance(self._decode(text), Notice):
                    return self.save(value)
                set_aside(self._storage, self._key, text)
            self._write(value)
        except StorageError as error:
            return notice_for(error)
        return None

    def erase(self) -> Notice | None:
        """Removes the save and its copy, readable or not. Ask the player first."""
        try:
            self._storage.remove(self._backup_key)
            self._storage.remove(self._key)
        except StorageError as error:
            return notice_for(error)
        self._mine = None
        return None

    def _inspect(self) -> tuple[str | None, Kept[T]]:
        try:
            text = self._storage.read(self._key)
        except StorageError as error:
            return None, Kept(notice=notice_for(error), backup=self._backup())
        if text is None:
            backup = self._backup()
            return None, Kept(notice=Notice.MISSING if backup is not None else None, backup=backup)
        found = self._decode(text)
        if isinstance(found, Notice):
            return text, Kept(notice=found, backup=self._backup())
        return text, Kept(found)

    def _backup(self) -> T | None:
        try:
            found = self._decode(self._storage.read(self._backup_key) or "")
        except StorageError:
            return None
        return None if isinstance(found, Notice) else found

    def _write(self, value: T) -> None:
        text = self._encode(value)
        self._storage.write(self._key, text)
        self._mine = text
        # The progress is safe by now, and an older copy is still a good one.
        with suppress(StorageError):
            self._storage.write(self._backup_key, text)
