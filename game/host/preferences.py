"""A game's options: one JSON object under a key, in which a bad field spoils no other."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from game.core.canonical import canonical
from game.core.records import RecordError, parse_object
from game.core.shapes import Shape
from game.host.storage import Storage, StorageError


def read_preferences(
    storage: Storage, key: str, shapes: Mapping[str, Shape[Any]]
) -> dict[str, Any]:
    """Never fails: a field that is missing or unreadable is left out."""
    stored, values = _stored(storage, key), {}
    for name, shape in shapes.items():
        with suppress(KeyError, RecordError):
            values[name] = shape.load(stored[name])
    return values


def write_preferences(
    storage: Storage, key: str, changes: dict[str, object], **unless_stored: object
) -> None:
    """Leaves the rest, which may be another window's or a later release's. Raises StorageError."""
    storage.write(key, canonical(unless_stored | _stored(storage, key) | changes))


def _stored(storage: Storage, key: str) -> dict[str, object]:
    with suppress(StorageError, RecordError):
        return parse_object(storage.read(key) or "{}")
    return {}
