"""Reads a stored or exported record, and turns its errors into notices."""

from typing import TypeVar

from game.engine.core.records import RecordError
from game.engine.core.save_migrations import RecordFormat
from game.engine.core.schema import Schema
from game.engine.storage.save_store import SaveStore
from game.jokenghost.saves.notices import Notice, notice_for

T = TypeVar("T")


def open_or_restore(store: SaveStore[T, Notice], default: T) -> tuple[T, Notice | None]:
    """Opens a small record. A damaged one is set aside, and its last good copy takes its place."""
    value, notice, backup = store.open()
    value = next(each for each in (value, backup, default) if each is not None)
    if notice not in (None, Notice.NEWER, Notice.BLOCKED):
        store.restore(value)
    return value, notice


def read_sealed(text: str, record_format: RecordFormat, shape: Schema[T]) -> T | Notice:
    """The value in the text, or why there is none."""
    if not text:
        return Notice.EMPTY
    try:
        return shape.load(record_format.unseal(text))
    except RecordError as error:
        return notice_for(error)
