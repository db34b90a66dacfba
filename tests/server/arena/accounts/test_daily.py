import asyncio
from functools import cache

import pytest

from game.engine.core.dice import Dice
from game.jokenghost.content.first_ruleset import R1
from game.jokenghost.content.modes import DAILY
from game.jokenghost.rules.run_state import MAX_COMMANDS
from game.jokenghost.saves.run_snapshot import state_hash
from game.server.arena.accounts import daily_challenge, player_rows
from tests.jokenghost.run_scenarios import release, steeper_ruleset
from tests.server.arena.accounts.harness import HOUR
from tools.jokenghost_bots import BOTS
from tools.jokenghost_run_bots import play_run

TODAY = "2027-03-10"


@cache
def played(bot, day=TODAY):
    return play_run(DAILY, day, BOTS[bot], Dice(1))


def sent(run):
    return {"day": run.seed, "log": run.log, "score": run.score.points}


def test_the_server_finds_the_score_and_keeps_each_players_best(accounts):
    ana, bia = accounts.join("Ana"), accounts.join("Bia")
    poor, good = played("random"), played("reader")
    assert good.score.points > poor.score.points
    first = accounts.ask(ana, "daily_submit", day=TODAY, log=poor.log, state_hash=state_hash(poor))
    assert (first["points"], first["is_best"], first["rank"]) == (poor.score.points, True, 1)
    replies = [accounts.ask(bia, "daily_submit", **sent(run)) for run in (poor, good, good, poor)]
    assert [reply["is_best"] for reply in replies] == [True, True, False, False]
    board = accounts.ask(ana, "daily_ranking")
    rows = [(row["rank"], row["name"], row["points"], row["turns"]) for row in board["rows"]]
    assert rows == [
        (1, "Bia", good.score.points, good.score.turns),
        (2, "Ana", poor.score.points, poor.score.turns),
    ]
    assert board["you"] == board["rows"][1]
    accounts.clock.advance(24 * HOUR)
    assert accounts.ask(None, "daily_ranking")["rows"] == []
    accounts.call(player_rows.change, bia, status="banned")
    assert [row["name"] for row in accounts.ask(None, "daily_ranking", day=TODAY)["rows"]] == [
        "Ana"
    ]


def test_a_client_that_names_no_ruleset_is_ranked_while_the_desafio_is_the_same(accounts):
    ana, old = accounts.join(), play_run(R1.modes["desafio"], TODAY, BOTS["random"], Dice(1))
    assert accounts.ask(ana, "daily_submit", **sent(old), state_hash=state_hash(old))["rank"] == 1
    assert accounts.ask(ana, "daily_submit", **sent(played("reader")), ruleset="r2")["is_best"]
    assert accounts.ask(ana, "daily_ranking")["ruleset"] == "r2"


def test_a_client_too_old_for_the_day_is_told_to_reload(sqlite_accounts, monkeypatch):
    steeper = release(monkeypatch, steeper_ruleset(daily_from=TODAY))
    ana, new = (
        sqlite_accounts.join(),
        play_run(steeper.modes["desafio"], TODAY, BOTS["reader"], Dice(1)),
    )
    refusal = sqlite_accounts.refusal(ana, "daily_submit", **sent(played("reader")))
    assert refusal.code == "other_rules" and "Recarregue" in refusal.message
    assert sqlite_accounts.ask(ana, "daily_submit", **sent(new), ruleset="steeper")["rank"] == 1
    assert (
        sqlite_accounts.refusal(ana, "daily_submit", **sent(new), ruleset="r99").code
        == "unknown_ruleset"
    )


def test_a_ranking_keeps_its_ruleset_when_the_server_is_updated_during_the_day(
    accounts, monkeypatch
):
    ana, bia = accounts.join(), accounts.join()
    accounts.ask(ana, "daily_submit", **sent(played("random")))
    release(monkeypatch, steeper_ruleset(daily_from=TODAY))
    refusal = accounts.refusal(bia, "daily_submit", day=TODAY, log="quit", ruleset="steeper")
    assert refusal.code == "other_rules" and "amanhã" in refusal.message
    assert accounts.ask(bia, "daily_submit", **sent(played("reader")))["rank"] == 1
    accounts.clock.advance(24 * HOUR)
    assert accounts.ask(None, "daily_ranking")["ruleset"] == "steeper"


def test_equal_scores_rank_by_fewer_turns(sqlite_accounts):
    run, players = played("random"), [sqlite_accounts.join() for _ in range(3)]
    for player, turns in zip(players, (50, 40, 50), strict=True):
        slower = run._replace(battle=run.battle._replace(turns=turns))
        sqlite_accounts.call(daily_challenge.enter, player, slower, sqlite_accounts.clock())
    rows = sqlite_accounts.ask(None, "daily_ranking")["rows"]
    assert [(row["rank"], row["turns"]) for row in rows] == [(1, 40), (2, 50), (2, 50)]


@pytest.mark.parametrize(
    ("change", "code", "reason"),
    [
        (lambda run: {"score": 9_999}, "tampered_run", "não 9999"),
        (lambda run: {"state_hash": "0" * 16}, "tampered_run", "outro final"),
        (lambda run: {"log": "*pacto " + run.log}, "illegal_run", "jogada 1 "),
        (lambda run: {"log": "E vencer"}, "illegal_run", "jogada 2 "),
        (lambda run: {"log": run.log + " E"}, "illegal_run", "não cabe"),
        (lambda run: {"log": "@0 " * (MAX_COMMANDS + 1)}, "illegal_run", "20 mil"),
        (lambda run: {"log": run.log.rpartition(" ")[0]}, "unfinished_run", "antes de acabar"),
        (lambda run: {"log": ""}, "unfinished_run", "onda 1"),
        (lambda run: sent(played("random", "2027-03-09")), "wrong_day", TODAY),
        (lambda run: sent(played("random", "2027-03-11")), "wrong_day", TODAY),
        (lambda run: {"log": played("reader", "2027-03-09").log}, "illegal_run", "não cabe"),
    ],
)
def test_a_tampered_cut_or_wrong_day_run_is_refused_with_a_reason(
    sqlite_accounts, change, code, reason
):
    ana, run = sqlite_accounts.join(), played("reader")
    refusal = sqlite_accounts.refusal(ana, "daily_submit", **sent(run) | change(run))
    assert refusal.code == code and reason in refusal.message
    assert sqlite_accounts.ask(ana, "daily_ranking")["rows"] == []


def test_a_run_is_taken_until_its_day_ends(sqlite_accounts):
    ana = sqlite_accounts.join()
    sqlite_accounts.clock.advance(15 * HOUR - 1)
    assert sqlite_accounts.ask(ana, "daily_submit", **sent(played("random")))["is_best"]
    sqlite_accounts.clock.advance(1)
    assert (
        sqlite_accounts.refusal(ana, "daily_submit", **sent(played("reader"))).code == "wrong_day"
    )


def test_a_played_run_pays_its_mission_once_and_giving_up_at_the_door_does_not(sqlite_accounts):
    ana = sqlite_accounts.join()
    sqlite_accounts.wait_for_mission(ana, "desafio")
    day = sqlite_accounts.profile(ana)["missions"]["day"]
    logs = ["quit", played("random", day).log, played("random", day).log]
    replies = [sqlite_accounts.ask(ana, "daily_submit", day=day, log=log) for log in logs]
    assert [reply["profile"]["ecto"] for reply in replies] == [0, 30, 30]


def test_long_runs_delay_neither_a_short_one_nor_other_requests(accounts):
    ana, *others = [accounts.join() for _ in range(6)]

    def ask(player, request, **args):
        return asyncio.create_task(accounts.service.answer(request, args, player, "127.0.0.1"))

    async def run():
        log = "@0 " * (MAX_COMMANDS - 1) + "quit"
        long_ones = [ask(player, "daily_submit", day=TODAY, log=log) for player in others * 3]
        assert (await ask(ana, "daily_submit", **sent(played("random"))))["rank"] == 1
        assert (await ask(ana, "daily_ranking"))["players"] == 1
        assert all(each.cancel() for each in long_ones)

    asyncio.run(run())
