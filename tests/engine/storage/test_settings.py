import json

import pytest

from game.engine.host.headless import HeadlessHost, MemoryStorage
from game.engine.host.viewport import Viewport
from game.engine.storage.backup_file import stored_texts
from game.engine.storage.backup_keys import known_saves
from game.engine.storage.backup_restore import RestorePlan
from game.engine.storage.settings import Settings, SettingsStore


def storage_with(**options):
    storage = MemoryStorage()
    for game, values in options.items():
        storage.write(f"{game}.options", json.dumps(values))
    return storage


def test_what_the_player_changed_in_either_game_carries_over():
    storage = storage_with(
        jokenghost={"music_on": False, "music_volume": 9, "effects_volume": 7},
        cartas={"version": 1, "music_volume": 3, "effects_volume": 10, "is_calm": True},
    )
    assert SettingsStore(storage).value == Settings(False, 3, 10, reduced_motion=True)


def test_a_change_outranks_the_games_old_options_and_keeps_the_rest_of_them():
    storage = storage_with(cartas={"music_volume": 3, "is_calm": True})
    SettingsStore(storage).change(reduced_motion=False, language="en")
    assert SettingsStore(storage).value == Settings(music_volume=3, language="en")


def test_two_windows_keep_each_others_changes():
    storage = MemoryStorage()
    one, other = SettingsStore(storage), SettingsStore(storage)
    one.change(music_volume=1)
    other.change(effects_volume=2)
    assert SettingsStore(storage).value == Settings(music_volume=1, effects_volume=2)


@pytest.mark.parametrize("text", ["", "[]", '{"music_volume": 11, "language": 4}'])
def test_unreadable_settings_take_their_defaults(text):
    storage = MemoryStorage()
    storage.write("clareira.settings", text)
    assert SettingsStore(storage).value == Settings()


def test_a_backup_restores_the_settings():
    storage = MemoryStorage()
    SettingsStore(storage).change(music_volume=1)
    plan = RestorePlan(
        {}, stored_texts(storage), known_saves(HeadlessHost(Viewport(8, 8))), is_shared=True
    )
    assert plan.additions == storage.texts
