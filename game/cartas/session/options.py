"""The player's options, which are kept apart from the run."""

from contextlib import suppress
from typing import Any, NamedTuple

from game.core.canonical import canonical
from game.core.records import RecordError, parse_object
from game.core.shapes import Shape, boolean, integer, key_of
from game.host.storage import Storage, StorageError

KEY = "cartas.options"
VERSION = 1
MAX_VOLUME, MAX_SPEED = 10, 3
TINTS = "white", "red", "blue", "orange", "yellow", "green", "violet"


class Options(NamedTuple):
    """`neutral`, `lower` and `higher` are the comparison palette."""

    neutral: str = "white"
    lower: str = "red"
    higher: str = "blue"
    music_volume: int = 6
    effects_volume: int = 7
    speed: int = 1
    is_calm: bool = False
    is_taught: bool = False


_TINT, _VOLUME = key_of(dict.fromkeys(TINTS)), integer(0, MAX_VOLUME)
_SHAPES: tuple[Shape[Any], ...] = (
    *(_TINT, _TINT, _TINT, _VOLUME, _VOLUME),
    *(integer(1, MAX_SPEED), boolean(), boolean()),
)


def read_options(storage: Storage) -> Options:
    """Whatever is missing or unreadable takes its default."""
    options, stored = Options(), _stored(storage)
    for name, shape in zip(Options._fields, _SHAPES, strict=True):
        with suppress(RecordError):
            options = options._replace(**{name: shape.load(stored.get(name))})
    return options


def write_options(storage: Storage, changes: dict[str, Any]) -> None:
    """Leaves the rest, which may be another window's or a later release's. May raise."""
    storage.write(KEY, canonical({"version": VERSION} | _stored(storage) | changes))


def _stored(storage: Storage) -> dict[str, object]:
    with suppress(StorageError, RecordError):
        return parse_object(storage.read(KEY) or "")
    return {}
