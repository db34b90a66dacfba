"""Rebalancing adds a ruleset, and leaves whole what was played under the earlier ones."""

import json

import pytest

from game.engine.core.canonical_json import canonical, digest
from game.engine.core.records import seal
from game.jokenghost.content.first_ruleset import R1
from game.jokenghost.content.rulesets import RULESETS, daily_challenge, newest, oldest_alike
from game.jokenghost.rules.commands import Enter, Leave
from game.jokenghost.rules.replay import replay
from game.jokenghost.rules.ruleset_numbers import numbers_of
from game.jokenghost.rules.styles import CopiesLast
from game.jokenghost.saves.campaign_snapshot import decode, encode
from game.jokenghost.saves.notices import Notice
from game.jokenghost.saves.run_file import export_run, parse_run_file
from game.jokenghost.saves.run_snapshot import (
    decode_records,
    decode_run,
    encode_records,
    encode_run,
    state_hash,
)
from tests.jokenghost.run_scenarios import (
    SAMPLES,
    begun,
    clear_wave,
    release,
    steeper_ruleset,
    take,
    waves_of,
)
from tests.jokenghost.scenarios import play, veteran, win_battle

# Add a line for each new ruleset. A line that changes means that stored games no longer replay.
FINGERPRINTS = {"r1": "a85e2b2b101a2b09", "r2": "5580043a34925cc9"}


def fingerprint(ruleset):
    return digest(canonical(numbers_of(ruleset)))


def sample(name):
    return (SAMPLES / f"{name}.json").read_text()


def test_no_released_ruleset_is_edited():
    assert {key: fingerprint(ruleset) for key, ruleset in RULESETS.items()} == FINGERPRINTS


def test_the_fingerprint_sees_figures_and_not_wording():
    bat, potion = R1.monsters["morcego"], R1.items["pocao"]
    edits = [
        {"monsters": [bat._replace(hp=bat.hp + 1)]},
        {"monsters": [bat._replace(style=CopiesLast(*bat.style))]},
        {"items": [potion._replace(price=0)]},
        {"tuning": R1.tuning._replace(weak_percent=150)},
        {},
    ]
    edited = [R1.revised("r1", daily_from="2030-01-01", **edit) for edit in edits]
    assert len(set(map(fingerprint, edited))) == len(edits)
    assert fingerprint(R1.revised("r1", items=[potion._replace(name="Potion")])) == fingerprint(R1)


def test_a_changed_monster_changes_wherever_it_appears_and_only_in_the_new_ruleset():
    zombie = R1.monsters["zumbi"]._replace(hp=1)
    new = R1.revised("new", monsters=[zombie], daily_from="2030-01-01")
    for ruleset, hp in (new, 1), (R1, 80):
        ladder = ruleset.modes["noite"].ladder
        assert ruleset.stages["cemiterio"].waves[0][0].hp == hp
        assert ruleset.stages["catacumbas"].waves[1][0].summons.monster.hp == hp
        assert ladder.bosses[1].summons.monster.hp == hp
        assert [each.hp for each in ladder.tiers[-1].pool if each.id == "zumbi"] == [hp]


@pytest.mark.parametrize(("mode", "points"), [("desafio", 1958), ("noite", 6465)])
def test_a_steeper_ladder_leaves_old_files_their_score_and_hash(monkeypatch, mode, points):
    steeper = release(monkeypatch, steeper_ruleset())
    file = parse_run_file(sample(f"run_{mode}_v1").encode())
    run = replay(file.recording)
    assert (run.mode.ruleset, run.score.points, state_hash(run)) == ("r1", points, file.state_hash)
    assert parse_run_file(export_run(run)) == file

    *_, fresh = waves_of(begun(steeper.modes[mode]), 3)
    assert fresh.battle.setup.attributes.monster_hp_percent == 116
    assert decode_run(encode_run(fresh)) == fresh


def test_a_run_in_progress_and_the_records_keep_their_ruleset(monkeypatch):
    release(monkeypatch, steeper_ruleset())
    run, _ = take(decode_run(sample("run_snapshot_v1")), "rede")
    run = decode_run(encode_run(run))
    assert (run.wave, run.battle.setup.attributes.monster_hp_percent) == (5, 128)
    best = decode_records(encode_records(decode_records(sample("run_records_v1")))).best
    assert best.recording.mode.ruleset == "r1" and replay(best.recording).score == best.score


def test_a_stage_finishes_under_its_own_ruleset_and_the_next_takes_the_newest(monkeypatch):
    old = decode(sample("save_v1"))
    expected, _ = win_battle(old)
    kastle, tuning = R1.monsters["kastle"]._replace(hp=1000), R1.tuning._replace(kill_coins=1)
    later = newest().revised("later", monsters=[kastle], tuning=tuning, daily_from="2030-01-01")
    release(monkeypatch, later)

    won, _ = win_battle(decode(encode(decode(sample("save_v1")))))
    assert won.visit == expected.visit and won.visit.ruleset is R1
    again = play(won, Leave.BATTLE, Enter("camara", "normal"))
    assert again.visit.ruleset is later and again.visit.battle.setup.waves[-1] == (kastle,)
    assert again.total_stars >= old.total_stars == 37


def test_what_a_later_release_stored_asks_for_an_update(monkeypatch):
    with monkeypatch.context() as later:
        steeper = release(later, steeper_ruleset())
        texts = encode(veteran()), encode_run(clear_wave(begun(steeper.modes["noite"]))[0])
    assert (decode(texts[0]), decode_run(texts[1])) == (Notice.NEWER, Notice.NEWER)
    record = json.loads(encode_records(decode_records(sample("run_records_v1"))))
    record["body"]["last"]["ruleset"] = "steeper"
    assert decode_records(seal(record["kind"], record["version"], record["body"])) is Notice.NEWER


def test_a_new_desafio_waits_for_its_first_day(monkeypatch):
    before = newest()
    with pytest.raises(ValueError, match="daily_from"):
        steeper_ruleset(daily_from="")
    steeper = release(monkeypatch, steeper_ruleset(daily_from="2027-03-10"))
    assert daily_challenge("2027-03-09").mode is before.modes["desafio"]
    assert daily_challenge("2027-03-10").mode is steeper.modes["desafio"]
    assert oldest_alike(RULESETS["r2"].modes["desafio"]) == "r1"
    assert oldest_alike(steeper.modes["desafio"]) == "steeper"


def test_an_unfinished_run_scores_its_hp_only_under_the_first_ruleset():
    assert begun(R1.modes["noite"]).score.points == 100
    assert begun(newest().modes["noite"]).score.points == 0
