"""A note that the player is playing, watching or in a room, so that a reload skips the menus."""

from contextlib import suppress

from game.engine.host.storage import Storage, StorageError

_KEY = "jokenghost.arena.seated"
# Longer than a match waits, since a hidden tab can't renew the note.
_FRESH_SECONDS = 300
_RENEWAL_SECONDS = 30


class SeatNote:
    """Its methods are cheap enough to call in every frame."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        # None once it is known that there is no note.
        self._written_at: float | None = 0.0

    def keep(self, now: float) -> None:
        if self._written_at is None or abs(now - self._written_at) > _RENEWAL_SECONDS:
            self._written_at = now
            note_seated(self._storage, now)

    def remove(self) -> None:
        if self._written_at is not None:
            self._written_at = None
            note_seated(self._storage, None)


def note_seated(storage: Storage, now: float | None) -> None:
    """Writes the note, or with None removes it."""
    with suppress(StorageError):
        if now is None:
            storage.remove(_KEY)
        else:
            storage.write(_KEY, str(int(now)))


def was_seated(storage: Storage, now: float) -> bool:
    try:
        return abs(now - int(storage.read(_KEY) or "")) < _FRESH_SECONDS
    except (StorageError, ValueError, OverflowError):
        return False
