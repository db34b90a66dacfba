import random
from datetime import datetime, timedelta, timezone

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.jokenghost.content.modes import DAILY, ENDLESS
from game.jokenghost.content.relics import RELICS
from game.jokenghost.content.rulesets import newest
from game.jokenghost.rules import events as ev
from game.jokenghost.rules.commands import (
    Aim,
    Attack,
    Buy,
    IllegalCommand,
    Leave,
    Refusal,
    Skip,
    Take,
)
from game.jokenghost.rules.daily_date import daily_seed, seconds_to_next_day
from game.jokenghost.rules.replay import replay
from game.jokenghost.rules.run import Ended, Offered, apply, legal, refusal
from game.jokenghost.rules.run_state import MAX_COMMANDS, Ending, Score
from game.jokenghost.rules.signs import CRUZ, SIGNS
from game.jokenghost.saves.run_snapshot import decode_run, encode_run
from game.jokenghost.saves.seeds import fresh_seed
from tests.jokenghost.run_scenarios import (
    begun,
    clear_wave,
    holding,
    play,
    take,
    waves_of,
    winning_attack,
    with_battle,
)
from tests.jokenghost.scenarios import amounts, of
from tools.jokenghost_bots import blind_bot, reader_bot
from tools.jokenghost_run_bots import play_runs

EARLY = {"fantasma", "fogo_fatuo", "morcego"}
MIDDLE = {"gargula", "boneca", "zumbi", "corvo", "esqueleto"}
LATE = {"armadura", "mumia", "lobisomem", "banshee"}
SAO_PAULO = timezone(timedelta(hours=-3))


def monsters(run):
    return [foe.monster.id for foe in run.battle.foes]


@pytest.fixture(scope="module")
def night():
    return list(waves_of(begun(), 26))


def test_waves_grow_from_one_monster_to_three(night):
    assert [len(run.battle.foes) for run in night[:11]] == [1, 1, 2, 2, 1, 3, 3, 3, 3, 1, 3]


def test_every_fifth_wave_is_a_boss_in_campaign_order(night):
    bosses = {run.wave: monsters(run) for run in night if run.battle.foes[0].monster.is_boss}
    assert bosses == {
        5: ["kastle"], 10: ["coveiro"], 15: ["relojoeiro"], 20: ["morgana"], 25: ["kastle"],
    }  # fmt: skip


@pytest.mark.parametrize(("wave", "hp", "damage"), [(5, 307, 26), (10, 359, 27), (25, 643, 43)])
def test_each_wave_adds_7_percent_hp_and_4_percent_damage(night, wave, hp, damage):
    boss = night[wave - 1].battle.foes[0]
    assert (boss.hp, boss.damage) == (hp, damage)


def test_the_pool_changes_at_waves_6_and_9():
    pools = {wave: set() for wave in (1, 4, 6, 8, 9, 11)}
    for seed in range(20):
        for run in waves_of(begun(seed=str(seed)), 11):
            pools.get(run.wave, set()).update(monsters(run))
    assert list(pools.values()) == [EARLY] * 2 + [EARLY | MIDDLE] * 2 + [MIDDLE | LATE] * 2


def test_play_changes_neither_the_monsters_nor_the_offers():
    def story(relic):
        runs = list(waves_of(begun(), 9, relic))
        return [(monsters(run), clear_wave(run)[0].offer) for run in runs], runs[-1].battle.turns

    (one, turns), (other, other_turns) = story("amolador"), story("figa")
    assert one == other
    assert turns != other_turns


def test_a_cleared_wave_waits_for_a_relic():
    run, events = clear_wave(begun())
    assert of(Offered, events) == [(run.offer,)]
    assert legal(run) == [*(Take(relic.id) for relic in run.offer), Leave.BATTLE]
    assert refusal(run, Attack(CRUZ)) is Refusal.RELIC_FIRST
    absent = next(relic for relic in RELICS.values() if relic not in run.offer)
    assert refusal(run, Take(absent.id)) is Refusal.NOT_OFFERED
    assert ev.Reward.VICTORY not in [paid.reward for paid in of(ev.Paid, events)]


def test_the_next_bag_gets_the_last_drop_but_no_unused_purchase():
    lucky = holding(*["figa"] * 4)
    assert lucky.battle.bag == 2
    assert take(clear_wave(lucky)[0], "rede")[0].battle.bag == 2


def test_the_daily_run_has_120_coins_and_ends_after_ten_waves():
    first, *_, tenth = waves_of(begun(DAILY), 10)
    assert (first.battle.coins, first.score.earned, begun(ENDLESS).battle.coins) == (120, 0, 0)
    run, events = clear_wave(tenth)
    assert of(Ended, events) == [(Ending.WON, run.score)]
    assert run.score[:4] == (10, run.battle.hp, run.battle.coins - 120, run.battle.turns)
    assert (run.offer, legal(run), refusal(run, Leave.BATTLE)) == ((), [], Refusal.RUN_OVER)


def test_the_score_and_its_tie_break():
    assert (
        Score(waves=7, hp=42, earned=301, turns=50, scoring=ENDLESS.scoring).points
        == 700 + 42 + 151
    )
    healthy, quick, slow = (
        Score(1, hp, 0, turns, ENDLESS.scoring) for hp, turns in [(1, 99), (0, 5), (0, 6)]
    )
    assert healthy.rank > quick.rank > slow.rank


def test_a_fall_counts_only_the_cleared_waves():
    run = with_battle(holding("rede"), hp=1)
    run = play(run, Attack(run.battle.foes[0].move.beats))
    assert (run.ending, run.score[:2]) == (Ending.FELL, (1, 0))


def test_giving_up_keeps_the_waves_and_loses_the_hp():
    run, _ = clear_wave(begun())
    assert (run.score.waves, run.battle.hp) == (1, 100)
    run = play(run, Leave.BATTLE)
    assert (run.ending, run.score[:2], run.offer) == (Ending.GAVE_UP, (1, 0), ())


def test_a_run_ends_at_the_limit_of_commands():
    run = play(begun()._replace(commands=MAX_COMMANDS - 2), Aim(0))
    assert run.ending is None
    assert play(run, Aim(0)).ending is Ending.OUT_OF_COMMANDS


def test_the_day_turns_at_three_in_the_morning_utc():
    midnight = int(datetime.fromisoformat("2027-01-01T03:00:00Z").timestamp())
    assert (daily_seed(midnight - 1), seconds_to_next_day(midnight - 1)) == ("2026-12-31", 1)
    assert (daily_seed(midnight), seconds_to_next_day(midnight)) == ("2027-01-01", 86_400)


def test_the_date_agrees_with_the_calendar():
    for timestamp in range(86_400, 4_200_000_000, 30 * 86_400 + 3_607):
        expected = datetime.fromtimestamp(timestamp, SAO_PAULO).date().isoformat()
        assert daily_seed(timestamp) == expected


def test_fresh_seeds_differ_even_when_the_global_generator_is_seeded():
    seeds = set()
    for _ in range(100):
        random.seed(1)
        seeds.add(fresh_seed())
    assert len(seeds) == 100
    assert {len(seed) for seed in seeds} == {32}


def test_the_last_digit_of_a_seed_moves_every_generator():
    runs = [begun(seed="0" * 31 + digit) for digit in "01"]
    assert len({n for run in runs for n in (run.wave_dice, run.relic_dice, run.battle.dice)}) == 6


# None is a command that makes headway, without which few sequences would see a relic.
COMMANDS = st.sampled_from(
    [
        *[None] * 40,
        *map(Attack, SIGNS),
        *map(Aim, range(-1, 4)),
        *(Buy(item.id) for item in ENDLESS.shop),
        *map(Take, ["rede", "pacto", "nothing"]),
        Skip.LESSONS,
    ]
)


@settings(max_examples=20)
@given(st.sampled_from(list(newest().modes)), st.integers(0, 999), st.lists(COMMANDS, min_size=80))
def test_events_explain_the_state_and_both_save_and_log_restore_it(mode, seed, commands):
    run = begun(newest().modes[mode], str(seed))
    for chosen in commands:
        headway = Take(run.offer[0].id) if run.offer else winning_attack(run)
        command = headway if chosen is None else chosen
        assert (command in legal(run)) == (refusal(run, command) is None)
        if refusal(run, command):
            with pytest.raises(IllegalCommand):
                apply(run, command)
            continue
        before = run.battle
        run, events = apply(run, command)
        assert run.score.earned == before.earned + sum(amounts(ev.Paid, events))
        if not isinstance(command, Take):
            change = sum(amounts(ev.Healed, events)) - sum(amounts(ev.HunterHit, events))
            assert run.battle.hp == max(0, before.hp + change)
        assert bool(of(Ended, events)) == (legal(run) == [])
        assert decode_run(encode_run(run)) == run
    assert replay(run.recording) == run


def test_reading_the_monsters_wins_some_daily_runs_and_guessing_wins_none():
    reader, blind = (play_runs(DAILY, bot, 16) for bot in (reader_bot, blind_bot))
    assert {run.ending for run in reader} == {Ending.WON, Ending.FELL}
    assert {run.ending for run in blind} == {Ending.FELL}


def test_the_night_outlasts_the_reader():
    runs = play_runs(ENDLESS, reader_bot, 6)
    assert {run.ending for run in runs} == {Ending.FELL}
    assert max(run.wave for run in runs) > 10
