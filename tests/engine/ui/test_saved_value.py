import pytest

from game.engine.core.records import seal
from game.engine.host.headless import HeadlessHost, MemoryStorage
from game.engine.host.viewport import Viewport
from game.engine.ui.saved_value import SavedValue
from game.engine.ui.scene import SceneStack
from game.engine.ui.shell import Shell

KEY = "mygame.score"


@pytest.fixture
def storage():
    return MemoryStorage()


def open_window(storage, default=0, migrations=()):
    host = HeadlessHost(Viewport(200, 200))
    host.storage = storage
    shell = Shell(host, SceneStack(), home=lambda shell: None)
    return SavedValue(shell, KEY, default, migrations), shell


def test_it_starts_at_its_default_and_stores_nothing(storage):
    score, _ = open_window(storage, 5)
    assert (score.value, storage.texts) == (5, {})


@pytest.mark.parametrize(
    ("default", "value"),
    [(5, 0), (0, 1.5), (0.5, 2.0), ("Ana", ""), (True, False), ([], [1.0, "a"]), ({}, {"a": 3.0})],
)
def test_a_value_is_there_at_the_next_visit(storage, default, value):
    open_window(storage, default)[0].set(value)
    score, shell = open_window(storage, default)
    assert (score.value, shell.toast.text) == (value, "")


@pytest.mark.parametrize("damaged", ["{", seal(KEY, 1, "not a number")])
def test_a_damaged_save_is_set_aside_and_its_copy_takes_over(storage, damaged):
    open_window(storage)[0].set(7)
    storage.write(KEY, damaged)
    score, shell = open_window(storage)
    assert score.value == 7 and "danificado" in shell.toast.text
    assert storage.read(f"{KEY}.unreadable1") == damaged


def test_an_older_save_is_migrated(storage):
    open_window(storage)[0].set(7)
    score, _ = open_window(storage, {}, migrations=(lambda best: {"best": best},))
    assert score.value == {"best": 7}


def test_a_newer_save_is_never_overwritten(storage):
    storage.write(KEY, newer := seal(KEY, 2, 9))
    score, shell = open_window(storage)
    score.set(1)
    assert storage.read(KEY) == newer and "mais nova" in shell.unsaved.reason


def test_after_another_window_saves_the_player_can_take_its_value(storage):
    (first, shell), (second, _) = open_window(storage), open_window(storage)
    second.set(2)
    first.set(1)
    assert shell.unsaved.is_conflict
    shell.unsaved.open_other()
    assert (first.value, shell.unsaved) == (2, None)
