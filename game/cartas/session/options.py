"""The player's options, which are kept apart from the run."""

from typing import Any, NamedTuple

from game.engine.core.save_migrations import RecordFormat
from game.engine.core.schema import Schema
from game.engine.core.schema_builders import boolean, integer, key_of
from game.engine.host.storage import Storage
from game.engine.storage.preferences import read_preferences, write_preferences

KEY = "cartas.options"
FORMAT = RecordFormat(KEY)
MAX_SPEED = 3
TINTS = "white", "red", "blue", "orange", "yellow", "green", "violet"


class Options(NamedTuple):
    """`neutral`, `lower` and `higher` are the comparison palette."""

    neutral: str = "white"
    lower: str = "red"
    higher: str = "blue"
    speed: int = 1
    is_taught: bool = False


_TINT = key_of(dict.fromkeys(TINTS))
_SHAPES: dict[str, Schema[Any]] = {
    "neutral": _TINT,
    "lower": _TINT,
    "higher": _TINT,
    "speed": integer(1, MAX_SPEED),
    "is_taught": boolean(),
}


def read_options(storage: Storage) -> Options:
    """Whatever is missing or unreadable takes its default."""
    return Options(**read_preferences(storage, FORMAT, _SHAPES))


def write_options(storage: Storage, changes: dict[str, Any]) -> None:
    """Raises StorageError."""
    write_preferences(storage, FORMAT, changes)
