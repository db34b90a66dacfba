"""A note that the player is in a match or a room, so that a reload goes straight back there."""

from contextlib import suppress

from game.engine.host.storage import Storage, StorageError

_KEY = "jokenghost.arena.seated"
# Longer than a match waits, since a hidden tab can't renew the note.
_FRESH_SECONDS = 300


def note_seated(storage: Storage, now: float | None) -> None:
    """None takes the note away."""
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
