"""The settings that every game obeys: volumes, reduced motion and language."""

from contextlib import suppress
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from game.engine.core.save_migrations import RecordFormat
from game.engine.core.schema import Schema
from game.engine.core.schema_builders import boolean, integer, string
from game.engine.host.base import Host
from game.engine.host.storage import Storage, StorageError
from game.engine.storage.preferences import read_preferences, write_preferences

FORMAT = RecordFormat("clareira.settings")
MAX_VOLUME = 10


class Settings(NamedTuple):
    """`language` is a code such as "en", or empty until the player has chosen one."""

    music_on: bool = True
    music_volume: int = 6
    effects_volume: int = 7
    reduced_motion: bool = False
    language: str = ""


_SCHEMAS: dict[str, Schema[Any]] = {
    "music_on": boolean(),
    "music_volume": integer(0, MAX_VOLUME),
    "effects_volume": integer(0, MAX_VOLUME),
    "reduced_motion": boolean(),
    "language": string(20),
}
# A game's stored options may hold these settings too, under the names on the right.
_NAMES_IN_GAME_OPTIONS = {
    "music_on": "music_on",
    "music_volume": "music_volume",
    "effects_volume": "effects_volume",
    "reduced_motion": "is_calm",
}


class SettingsStore:
    """Holds the current `value`. Get the page's one store from `settings_of`."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.reload()

    def reload(self) -> None:
        """Never fails: a setting that is missing or unreadable takes its default."""
        stored = read_preferences(self._storage, FORMAT, _SCHEMAS)
        self.value = Settings(**_from_game_options(self._storage) | stored)

    def change(self, **changes: Any) -> None:
        """Takes effect at once. Raises StorageError if it could not be saved as well."""
        self.value = self.value._replace(**changes)
        write_preferences(self._storage, FORMAT, changes)


_stores: WeakKeyDictionary[Host, SettingsStore] = WeakKeyDictionary()


def settings_of(host: Host) -> SettingsStore:
    if host not in _stores:
        _stores[host] = SettingsStore(host.storage)
    return _stores[host]


def _from_game_options(storage: Storage) -> dict[str, Any]:
    """Migrates the settings from the games' options. If two disagree, the quieter one wins."""
    keys: list[str] = []
    with suppress(StorageError):
        keys = [key for key in storage.keys() if key.endswith(".options")]  # noqa: SIM118
    schemas = {old: _SCHEMAS[name] for name, old in _NAMES_IN_GAME_OPTIONS.items()}
    games = [read_preferences(storage, RecordFormat(key), schemas) for key in keys]
    found = {}
    for name, old in _NAMES_IN_GAME_OPTIONS.items():
        default = Settings._field_defaults[name]
        if changed := {options[old] for options in games if old in options} - {default}:
            found[name] = min(changed)
    return found
