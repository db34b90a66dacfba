import json

import pytest

from game.engine.core.save_migrations import RecordFormat
from game.engine.core.schema_builders import integer
from game.engine.host.headless import MemoryStorage
from game.engine.storage.preferences import read_preferences, write_preferences

KEY = "game.options"
SHAPES = {"volume": integer(0, 100), "speed": integer(1, 3)}
IN_PERCENT = RecordFormat(KEY, (lambda body: body | {"volume": body["volume"] * 10},))


@pytest.mark.parametrize("text", ['{"volume": 7}', '{"volume": 7, "version": 1}'])
def test_older_options_are_migrated_once(text):
    (storage := MemoryStorage()).write(KEY, text)
    assert read_preferences(storage, IN_PERCENT, SHAPES) == {"volume": 70}
    write_preferences(storage, IN_PERCENT, {"speed": 2})
    assert read_preferences(storage, IN_PERCENT, SHAPES) == {"volume": 70, "speed": 2}


def test_a_later_releases_options_keep_their_version_and_fields():
    (storage := MemoryStorage()).write(KEY, '{"version": 9, "later": 1}')
    write_preferences(storage, IN_PERCENT, {"speed": 2})
    assert json.loads(storage.read(KEY)) == {"version": 9, "later": 1, "speed": 2}


@pytest.mark.parametrize("text", ['{"volume": 7, "spe', "[1]", '{"version": "x"}'])
def test_unreadable_options_are_set_aside_before_they_are_replaced(text):
    (storage := MemoryStorage()).write(KEY, text)
    write_preferences(storage, IN_PERCENT, {"speed": 2})
    assert storage.read(f"{KEY}.unreadable1") == text
    assert read_preferences(storage, IN_PERCENT, SHAPES) == {"speed": 2}
