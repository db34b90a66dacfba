"""A save under one key, with a backup copy and a check for other windows' writes.

Migrations between a save's versions belong to its `RecordFormat`, in `core/save_migrations.py`.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from enum import Enum, auto
from typing import Generic, NamedTuple, TypeVar, cast

from game.engine.host.storage import Storage, StorageError, set_aside

T = TypeVar("T")
N = TypeVar("N", bound=Enum)

COPY_SUFFIX = ".backup"
"""Added to a save's key, it gives the key of its last good copy."""


class Problem(Enum):
    """What a store can run into, apart from a text that its `decode` refuses."""

    FULL = auto()
    BLOCKED = auto()
    TOO_BIG = auto()
    # The save is gone, but its backup is not.
    MISSING = auto()
    # Another window has saved since this one last read or wrote.
    CONFLICT = auto()


class Loaded(NamedTuple, Generic[T, N]):
    """A value; or a notice, with the last good copy if there is one; or nothing at all."""

    value: T | None = None
    notice: N | None = None
    backup: T | None = None


class SaveStore(Generic[T, N]):
    """One window's access to a key. Keep the same object from `open` through every `save`.

    No method raises. A failure is returned as a member of the game's own enum of notices: `notices`
    has one for each Problem, and `decode` returns one for a text that it can't read.
    """

    def __init__(
        self,
        storage: Storage,
        key: str,
        encode: Callable[[T], str],
        decode: Callable[[str], T | N],
        notices: Mapping[Problem, N],
    ) -> None:
        self._storage = storage
        self._key = key
        self._backup_key = key + COPY_SUFFIX
        self._encode = encode
        self._decode = decode
        self._notices = notices
        # The good save that this window last read or wrote. Any other is another window's.
        self._known_text: str | None = None

    def peek(self) -> Loaded[T, N]:
        """Reads the save for display only. Unlike `open`, it doesn't allow `save` to replace it."""
        return self._load()[1]

    def open(self) -> Loaded[T, N]:
        """Reads the save in order to play it. From then on `save` may replace it."""
        text, loaded = self._load()
        self._known_text = text if loaded.value is not None else None
        return loaded

    def check(self, *, replace: bool = False) -> N | None:
        """Why `save` would refuse, for a caller that has other keys to write first."""
        with suppress(StorageError):
            if self._known_text is not None and self._storage.read(self._key) == self._known_text:
                return None
        text, loaded = self._load()
        if loaded.notice is None and text != self._known_text and not replace:
            return self._notices[Problem.CONFLICT]
        return loaded.notice

    def save(self, value: T, *, replace: bool = False) -> N | None:
        """Stores the value, or says why not.

        `replace` is the player's consent to lose a good save that this window didn't open.
        Only `restore` replaces a save that can't be read.
        """
        return self.check(replace=replace) or self._write(value)

    def restore(self, value: T) -> N | None:
        """Replaces an unreadable save with this value, usually the last good copy.

        The unreadable text first moves to a key of its own. If it can't, nothing changes.
        """
        try:
            text = self._storage.read(self._key)
            if text is not None:
                if self._read(text).notice is None:
                    return self.save(value)
                set_aside(self._storage, self._key, text)
        except StorageError as error:
            return self.notice_for(error)
        return self._write(value)

    def erase(self) -> N | None:
        """Removes the save and its copy, readable or not. Ask the player first."""
        try:
            self._storage.remove(self._backup_key)
            self._storage.remove(self._key)
        except StorageError as error:
            return self.notice_for(error)
        self._known_text = None
        return None

    def notice_for(self, error: StorageError) -> N:
        return self._notices[Problem[error.cause.name]]

    def _load(self) -> tuple[str | None, Loaded[T, N]]:
        try:
            text = self._storage.read(self._key)
        except StorageError as error:
            return None, Loaded(notice=self.notice_for(error), backup=self._backup())
        if text is None:
            backup = self._backup()
            notice = None if backup is None else self._notices[Problem.MISSING]
            return None, Loaded(notice=notice, backup=backup)
        loaded = self._read(text)
        return text, loaded._replace(backup=self._backup()) if loaded.notice else loaded

    def _read(self, text: str) -> Loaded[T, N]:
        found = self._decode(text)
        if isinstance(found, Enum):
            return Loaded(notice=cast("N", found))
        return Loaded(found)

    def _backup(self) -> T | None:
        with suppress(StorageError):
            return self._read(self._storage.read(self._backup_key) or "").value
        return None

    def _write(self, value: T) -> N | None:
        text = self._encode(value)
        try:
            self._storage.write(self._key, text)
        except StorageError as error:
            return self.notice_for(error)
        self._known_text = text
        # The progress is safe by now, and an older copy is still a good one.
        with suppress(StorageError):
            self._storage.write(self._backup_key, text)
        return None
