"""The player's options, shared by the three slots."""

from typing import Any, NamedTuple

from game.engine.core.save_migrations import RecordFormat
from game.engine.core.schema import Schema
from game.engine.core.schema_builders import boolean, integer, key_of, string
from game.engine.host.server_address import MAX_ADDRESS, parse_server
from game.engine.host.storage import Storage, StorageError
from game.engine.storage.preferences import read_preferences, write_preferences
from game.jokenghost.content.shop import SKINS
from game.jokenghost.saves.notices import Notice, notice_for

KEY = "jokenghost.options"
FORMAT = RecordFormat(KEY)
BATTLE_SPEEDS = (1, 2, 3)


class Options(NamedTuple):
    """A new option needs a default here and a shape below."""

    battle_speed: int = BATTLE_SPEEDS[0]
    names_music: bool = True
    server: str = ""
    # The last campaign's, which the hunter also wears on the menu and in runs.
    skin: str = next(iter(SKINS))


def _is_address(text: str) -> bool:
    try:
        return not text or parse_server(text) == text
    except ValueError:
        return False


_SHAPES: dict[str, Schema[Any]] = {
    "battle_speed": integer(BATTLE_SPEEDS[0], BATTLE_SPEEDS[-1]),
    "names_music": boolean(),
    "server": string(MAX_ADDRESS).where(_is_address),
    "skin": key_of(SKINS),
}


def load_options(storage: Storage) -> Options:
    """Never fails: an option that is missing or unreadable takes its default."""
    return Options(**read_preferences(storage, FORMAT, _SHAPES))


def save_options(storage: Storage, options: Options, before: Options) -> Notice | None:
    """Writes only what changed: the rest may be another window's, or a newer version's."""
    values = {
        name: shape.dump(getattr(options, name))
        for name, shape in _SHAPES.items()
        if getattr(options, name) != getattr(before, name)
    }
    try:
        write_preferences(storage, FORMAT, values)
    except StorageError as error:
        return notice_for(error)
    return None
