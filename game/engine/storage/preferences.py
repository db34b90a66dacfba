"""A game's options: one JSON object under a key, whose fields are read one by one."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from game.engine.core.canonical_json import canonical
from game.engine.core.records import Flaw, RecordError, parse_object
from game.engine.core.save_migrations import RecordFormat
from game.engine.core.schema import Schema
from game.engine.host.storage import Storage, StorageError, set_aside


def read_preferences(
    storage: Storage, record_format: RecordFormat, schemas: Mapping[str, Schema[Any]]
) -> dict[str, Any]:
    """Never fails: a field that is missing or unreadable is left out.

    The format's `kind` is the key that the options are stored under.
    """
    stored: dict[str, object] = {}
    with suppress(StorageError, RecordError):
        stored = _migrated(record_format, storage.read(record_format.kind))
    values = {}
    for name, schema in schemas.items():
        with suppress(KeyError, RecordError):
            values[name] = schema.load(stored[name])
    return values


def write_preferences(
    storage: Storage, record_format: RecordFormat, changes: dict[str, object]
) -> None:
    """Keeps the other fields, which another window or release may own. Raises StorageError."""
    key = record_format.kind
    text = storage.read(key)
    try:
        stored = _migrated(record_format, text)
    except RecordError:
        set_aside(storage, key, text or "")
        stored = _migrated(record_format, None)
    storage.write(key, canonical(stored | changes))


def _migrated(record_format: RecordFormat, text: str | None) -> dict[str, object]:
    """The stored fields, migrated. Those from a later release are returned as they are."""
    if text is None:
        return {"version": record_format.version}
    stored = parse_object(text)
    # Options that name no version are of version 1.
    version = stored.pop("version", 1)
    if type(version) is not int or version < 1:
        raise RecordError(Flaw.DAMAGED, "version")
    body: dict[str, object] = record_format.migrate(version, stored)
    return body | {"version": max(version, record_format.version)}
