import json

import pytest

from game.engine.core.records import MAX_SIZE, seal
from game.engine.host.desktop.storage import FolderStorage
from game.engine.host.storage import Cause
from game.jokenghost.rules.commands import Attack, Enter
from game.jokenghost.rules.signs import CRUZ
from game.jokenghost.saves import options
from game.jokenghost.saves.campaign_snapshot import FORMAT, KIND
from game.jokenghost.saves.notices import Notice
from game.jokenghost.saves.options import Options, load_options, save_options
from game.jokenghost.saves.slots import SLOT_NUMBERS, Slot, SlotContents
from tests.jokenghost.scenarios import MemoryStorage, play, veteran

KEY = "jokenghost.slot1"
EARLY, LATE = veteran(coins=1), veteran(coins=2)
UNREADABLE = [
    pytest.param('{"kind":', Notice.DAMAGED, id="damaged"),
    pytest.param("", Notice.EMPTY, id="empty"),
    pytest.param(" " * (MAX_SIZE + 1), Notice.TOO_BIG, id="too big"),
    pytest.param(seal(KIND, FORMAT.version + 1, {}), Notice.NEWER, id="newer"),
]


@pytest.fixture
def storage():
    return MemoryStorage()


@pytest.fixture
def slot(storage):
    slot = Slot(storage, 1)
    slot.save(EARLY)
    return slot


def test_closing_in_mid_battle_resumes_that_battle(tmp_path):
    state = play(veteran(), Enter("torre", "normal"), Attack(CRUZ))
    assert Slot(FolderStorage(tmp_path), 2).save(state) is None
    first, second, third = (Slot(FolderStorage(tmp_path), n).open() for n in SLOT_NUMBERS)
    assert first == third == SlotContents()
    assert play(second.campaign, Attack(CRUZ)) == play(state, Attack(CRUZ))


@pytest.mark.parametrize(("text", "notice"), UNREADABLE)
def test_an_unreadable_save_is_never_overwritten(storage, slot, text, notice):
    storage.texts[KEY] = text
    before = dict(storage.texts)
    assert slot.save(LATE) is notice
    assert slot.open() == SlotContents(notice=notice, backup=EARLY)
    assert slot.save(LATE, replace=True) is notice
    assert storage.texts == before


@pytest.mark.parametrize(("text", "notice"), UNREADABLE)
def test_restoring_the_last_good_copy_keeps_the_unreadable_text(storage, slot, text, notice):
    storage.texts |= {KEY: text, f"{KEY}.unreadable1": "older"}
    found = slot.open()
    assert (found.notice, slot.restore(found.backup), slot.save(LATE)) == (notice, None, None)
    assert slot.peek() == SlotContents(LATE)
    assert [storage.texts[f"{KEY}.unreadable{n}"] for n in (1, 2)] == ["older", text]


def test_a_restore_without_room_changes_nothing(storage, slot):
    storage.texts[KEY], storage.write_failure = "broken", Cause.FULL
    assert (slot.restore(EARLY), storage.texts[KEY]) == (Notice.FULL, "broken")


def test_a_restore_spares_a_save_that_another_window_has_mended(storage, slot):
    storage.texts[KEY] = "broken"
    backup = slot.open().backup
    Slot(storage, 1).restore(LATE)
    assert (slot.restore(backup), slot.peek()) == (Notice.CONFLICT, SlotContents(LATE))


def test_a_lost_save_offers_its_copy(storage, slot):
    del storage.texts[KEY]
    assert slot.open() == SlotContents(notice=Notice.MISSING, backup=EARLY)
    assert (slot.restore(EARLY), slot.peek()) == (None, SlotContents(EARLY))


def test_erasing_frees_the_slot(storage, slot):
    assert (slot.erase(), storage.texts) == (None, {})
    assert slot.save(LATE) is None


def test_full_storage_warns_and_saving_resumes_when_there_is_room(storage, slot):
    storage.write_failure = Cause.FULL
    assert (slot.save(LATE), slot.peek()) == (Notice.FULL, SlotContents(EARLY))
    storage.write_failure = None
    assert (slot.save(LATE), slot.peek()) == (None, SlotContents(LATE))


def test_a_game_begun_while_storage_was_blocked_spares_the_hidden_save(storage, slot):
    storage.read_failure = Cause.BLOCKED
    assert (slot.open().notice, slot.save(LATE)) == (Notice.BLOCKED, Notice.BLOCKED)
    storage.read_failure = None
    assert slot.save(LATE) is Notice.CONFLICT


def test_a_second_window_overwrites_only_with_consent(storage, slot):
    second = Slot(storage, 1)
    second.open()
    slot.save(LATE)
    assert second.peek() == SlotContents(LATE)
    assert second.save(EARLY) is Notice.CONFLICT
    assert second.save(EARLY, replace=True) is None
    assert slot.save(LATE) is Notice.CONFLICT
    assert (slot.open().campaign, slot.save(LATE)) == (EARLY, None)


def test_two_windows_cannot_both_begin_in_an_empty_slot(storage):
    first, second = Slot(storage, 1), Slot(storage, 1)
    assert first.open() == second.open() == SlotContents()
    assert (first.save(EARLY), second.save(LATE)) == (None, Notice.CONFLICT)


def test_options_are_kept_with_those_of_a_newer_version(storage):
    storage.texts[options.KEY] = '{"subtitles": true}'
    assert save_options(storage, Options(battle_speed=3), Options()) is None
    assert load_options(storage).battle_speed == 3
    assert json.loads(storage.texts[options.KEY])["subtitles"] is True


@pytest.mark.parametrize("text", ["{", "[]", '{"battle_speed": 0}', '{"battle_speed": "2"}'])
def test_unreadable_options_take_their_defaults(storage, text):
    storage.texts[options.KEY] = text
    assert load_options(storage) == Options()


def test_options_survive_blocked_storage(storage):
    storage.read_failure = storage.write_failure = Cause.BLOCKED
    assert load_options(storage) == Options()
    assert save_options(storage, Options(battle_speed=2), Options()) is Notice.BLOCKED
