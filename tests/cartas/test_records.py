"""What carries over from run to run, and how it is stored."""

import json
from functools import cache
from unittest.mock import patch

import pytest

from game.cartas.session.player_record_store import KEY, RecordsNotice, RecordStore, merged_text
from game.cartas.session.player_records import HISTORY_LENGTH, Records, past_run
from game.engine.host.headless import MemoryStorage
from game.engine.host.storage import Cause, StorageError
from tools.cartas_bots import play, shipped_gateway


@cache
def _ended():
    gateway = shipped_gateway()
    return gateway.facts(play(gateway, 3, "random").run)


def run(number, **changes):
    fields = {"key": f"run{number}", "ended_at": number, "score": 100, "hero_id": "guardian"}
    return past_run(_ended(), "3", 0)._replace(**fields | changes)


def stored(*runs):
    store = RecordStore(storage := MemoryStorage())
    for each in runs:
        store.add(each)
    return storage


def test_a_past_run_keeps_its_seed_and_its_whole_deck():
    (past,) = RecordStore(stored(run(1))).read().runs
    assert past == run(1) and past.seed == "3"
    assert sum(card.copies for card in past.deck) == len(_ended()["run"]["deck"])


def test_a_run_that_tries_out_a_deck_or_a_fight_is_not_recorded():
    facts = {**_ended(), "run": {**_ended()["run"], "setup": {"deck": ["strike"]}}}
    assert past_run(facts, "3", 0) is None


def test_renown_outlives_the_history_and_counts_no_run_twice():
    records = Records()
    for number in (*range(HISTORY_LENGTH + 5), 0):
        records = records.after(run(number))
    assert records.renown == 100 * (HISTORY_LENGTH + 5)
    assert [past.ended_at for past in records.runs] == list(range(HISTORY_LENGTH + 4, 4, -1))


@pytest.mark.parametrize(
    ("status", "level", "opened"), [("Won", 1, 2), ("Lost", 1, 1), ("Won", 4, 1)]
)
def test_only_a_win_at_an_open_level_opens_the_next(status, level, opened):
    records = Records().after(run(1, status=status, level=level))
    assert (records.open_level("guardian"), records.open_level("healer")) == (opened, 1)


def test_two_windows_lose_none_of_each_others_runs():
    storage = MemoryStorage()
    first, second = RecordStore(storage), RecordStore(storage)
    first.read(), second.read()
    first.add(run(1))
    second.add(run(2))
    first.add(run(3))
    assert RecordStore(storage).read().renown == 300 and first.notice is second.notice is None


def test_a_backup_merges_with_what_is_there():
    here, there = stored(run(1), run(2)), stored(run(2), run(3, status="Won", level=1))
    here.texts[KEY] = merged_text(here.texts[KEY], there.texts[KEY], False)
    records = RecordStore(here).read()
    assert (records.renown, records.open_level("guardian")) == (300, 2)
    assert merged_text(None, "{}", False) is None


def test_damaged_records_are_set_aside_and_their_copy_takes_over():
    storage = stored(run(1))
    storage.texts[KEY] = damaged = storage.texts[KEY][:-9]
    store = RecordStore(storage)
    assert store.read().renown == 100 and store.notice is None
    assert damaged in storage.texts.values() and storage.texts[KEY] != damaged


def test_a_newer_games_records_are_left_alone():
    storage = stored(run(1))
    storage.texts[KEY] = newer = json.dumps({**json.loads(storage.texts[KEY]), "version": 99})
    (store := RecordStore(storage)).add(run(2))
    assert store.notice is RecordsNotice.NEWER and storage.texts[KEY] == newer


def test_a_run_that_could_not_be_saved_is_saved_when_there_is_room():
    store = RecordStore(storage := MemoryStorage())
    with patch.object(storage, "write", side_effect=StorageError(Cause.FULL)):
        store.add(run(1))
    assert store.notice is RecordsNotice.UNSAVED
    store.read()
    assert RecordStore(storage).read().renown == 100
