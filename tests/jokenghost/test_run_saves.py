import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.core.records import MAX_SIZE, seal
from game.engine.host.desktop.storage import FolderStorage
from game.engine.host.storage import Cause
from game.jokenghost.content.modes import DAILY, ENDLESS
from game.jokenghost.rules.commands import Aim, Leave
from game.jokenghost.rules.records import Records
from game.jokenghost.rules.replay import replay
from game.jokenghost.rules.run import apply, legal
from game.jokenghost.rules.run_state import MAX_COMMANDS, Challenge, Run
from game.jokenghost.saves.notices import Notice
from game.jokenghost.saves.run_saves import RunSaves
from game.jokenghost.saves.run_snapshot import (
    RUN_FORMAT,
    RUN_KIND,
    decode_records,
    decode_run,
    encode_records,
    encode_run,
)
from tests.jokenghost.run_scenarios import SAMPLES, begun, clear_wave, holding, play, with_battle
from tests.jokenghost.scenarios import MemoryStorage
from tests.jokenghost.test_snapshot import paths

KEY, RECORDS_KEY = "jokenghost.noite.run", "jokenghost.noite.records"
SNAPSHOT = (SAMPLES / "run_snapshot_v1.json").read_text()
FRESH = begun()
TODAY = Challenge(ENDLESS, "today")


@pytest.fixture
def storage():
    return MemoryStorage()


@pytest.fixture
def saves(storage):
    saves = RunSaves(storage, ENDLESS)
    saves.save(FRESH)
    return saves


def finished(seed, earned, turns=1):
    return play(with_battle(begun(seed=seed), earned=earned, turns=turns), Leave.BATTLE)


def seeds(records):
    return [result.recording.seed for result in records]


def test_each_mode_resumes_its_own_run_after_a_restart(tmp_path):
    runs = clear_wave(holding("pacto", "patua"))[0], play(begun(DAILY), Aim(0))
    for run in runs:
        assert RunSaves(FolderStorage(tmp_path), run.mode).save(run) is None
    for run in runs:
        assert RunSaves(FolderStorage(tmp_path), run.mode).current.open() == (run, None, None)


def test_the_first_version_resumes_its_run_and_keeps_its_records():
    run = decode_run(SNAPSHOT)
    assert (run.wave, run.commands, len(run.offer)) == (4, 25, 3)
    records = decode_records((SAMPLES / "run_records_v1.json").read_text())
    assert replay(records.best.recording).score == records.best.score


@pytest.mark.parametrize(
    ("text", "notice"),
    [
        pytest.param(SNAPSHOT[:500], Notice.DAMAGED, id="damaged"),
        pytest.param(" " * (MAX_SIZE + 1), Notice.TOO_BIG, id="too big"),
        pytest.param(seal(RUN_KIND, RUN_FORMAT.version + 1, {}), Notice.NEWER, id="newer"),
    ],
)
def test_an_unreadable_run_is_kept_and_its_copy_offered(storage, saves, text, notice):
    storage.texts[KEY] = text
    assert saves.current.open() == (None, notice, FRESH)
    assert saves.save(FRESH, replace=True) is notice
    assert saves.current.restore(FRESH) is None
    assert storage.texts[f"{KEY}.unreadable1"] == text


def test_a_second_tab_is_not_overwritten_without_consent(storage, saves):
    other, ahead = RunSaves(storage, ENDLESS), play(FRESH, Aim(0))
    other.current.open()
    other.save(ahead)
    assert saves.save(FRESH) is Notice.CONFLICT
    assert other.current.peek().value == ahead
    assert saves.save(FRESH, replace=True) is None


def test_a_result_that_met_full_storage_is_recorded_on_the_next_try(storage, saves):
    storage.write_failure = Cause.FULL
    assert saves.save(finished("a", 10)) is Notice.FULL
    storage.write_failure = None
    assert saves.save(finished("a", 10)) is None
    assert seeds(saves.records.peek().value) == ["a"] * 3


def test_two_tabs_share_the_records(storage, saves):
    assert saves.records.peek().value is None
    saves.save(finished("first", 10))
    RunSaves(storage, ENDLESS).save(finished("best", 90))
    saves.save(finished("last", 20))
    assert seeds(saves.records.peek().value) == ["best", "last", "last"]


def test_damaged_records_are_not_overwritten(storage, saves):
    storage.texts[RECORDS_KEY] = "{"
    assert saves.save(finished("a", 10)) is Notice.DAMAGED
    assert storage.texts[RECORDS_KEY] == "{"


def test_only_more_points_or_fewer_turns_take_the_record():
    records = Records().after(finished("holder", 10, turns=5), TODAY)
    for earned, turns, wins in [(10, 5, False), (10, 4, True), (12, 9, True), (8, 1, False)]:
        run = finished("challenger", earned, turns)
        assert records.is_beaten_by(run) == wins
        assert (records.after(run, TODAY).best.recording.seed == "challenger") == wins


def test_the_days_best_outlives_a_worse_try_but_not_the_day():
    monday, tuesday, wednesday = (Challenge(ENDLESS, day) for day in ("mon", "tue", "wed"))
    records = Records().after(finished("mon", 90), monday)
    records = records.after(finished("tue", 40), tuesday).after(finished("tue", 20), tuesday)
    assert records.best_in(tuesday).score.earned == 40
    assert records.best_in(wednesday) is None


def test_the_longest_run_fits_its_save_and_its_records():
    log = " ".join(["*redemoinho"] * MAX_COMMANDS)
    run = finished("a", 0)._replace(log=log, commands=MAX_COMMANDS)
    assert decode_run(encode_run(run)) == run
    assert decode_records(encode_records(Records().after(run, TODAY))) == Records().after(
        run, TODAY
    )


@settings(max_examples=300)
@given(
    st.sampled_from(list(paths(json.loads(SNAPSHOT)["body"]))),
    st.sampled_from([None, True, [], {}, 0, 3, 999, "R", "WON", "desafio", "pacto", "coveiro"]),
)
def test_any_value_in_a_snapshot_is_refused_or_playable(path, value):
    parent = body = json.loads(SNAPSHOT)["body"]
    for key in path[:-1]:
        parent = parent[key]
    parent[path[-1]] = value
    run = decode_run(seal(RUN_KIND, 1, body))
    if run is not Notice.DAMAGED:
        for command in legal(run):
            assert isinstance(decode_run(encode_run(apply(run, command)[0])), Run)
