"""The Desafio do Dia's check: the server plays the commands again, and finds the score itself."""

import asyncio

from sqlalchemy import Connection, select

from game.jokenghost.arena.rules.missions import Stat
from game.jokenghost.arena.rules.phrases import PHRASES
from game.jokenghost.arena.rules.refusals import Refused
from game.jokenghost.content.rulesets import RULESETS, daily_challenge
from game.jokenghost.rules.replay import IllegalStep, Replayer
from game.jokenghost.rules.ruleset import DAILY_ID
from game.jokenghost.rules.run_state import MAX_COMMANDS, Ending, Mode, Recording, Run
from game.jokenghost.saves.run_snapshot import state_hash
from game.server.arena.accounts.calendar import day_of
from game.server.arena.accounts.daily_missions import DailyMissions
from game.server.arena.accounts.tables import daily_runs
from game.server.database import insert

# A thread would hold the interpreter for 5 ms at a time. This many take a fraction of that.
COMMANDS_AT_ONCE = 8
# A run given up before this many turns doesn't count as played.
TURNS_FOR_THE_MISSION = 3


async def verify(
    ruleset: str, day: str, log: str, score: int | None, final_hash: str | None, now: int
) -> Run:
    """The finished run of today that the log leads to. Raises Refused."""
    if day != day_of(now):
        raise Refused("wrong_day", PHRASES("wrong_day", day=day_of(now)))
    replayer = Replayer(Recording(_daily_mode(ruleset), day, log))
    if replayer.length > MAX_COMMANDS:
        raise Refused("illegal_run", PHRASES("run_too_long"))
    try:
        while not replayer.is_done:
            replayer.step()
            if replayer.run.commands % COMMANDS_AT_ONCE == 0:
                await asyncio.sleep(0)
    except IllegalStep as error:
        raise Refused("illegal_run", PHRASES("illegal_move", number=error.number)) from error
    run = replayer.run
    if run.ending is None:
        raise Refused("unfinished_run", PHRASES("unfinished_run", wave=run.wave))
    if score not in (None, run.score.points):
        raise Refused(
            "tampered_run", PHRASES("wrong_score", points=run.score.points, claimed=score)
        )
    if final_hash is not None and final_hash != state_hash(run):
        raise Refused("tampered_run", PHRASES("wrong_ending"))
    return run


def ruleset_of(connection: Connection, day: str) -> str:
    """A day that has entries keeps their ruleset, even if the server is updated during it."""
    entered = select(daily_runs.c.ruleset).where(daily_runs.c.day == day).limit(1)
    return connection.scalar(entered) or daily_challenge(day).mode.ruleset


def _daily_mode(ruleset: str) -> Mode:
    if ruleset not in RULESETS:
        raise Refused("unknown_ruleset", PHRASES("unknown_ruleset"))
    return RULESETS[ruleset].modes[DAILY_ID]


def enter(connection: Connection, player: int, run: Run, now: int) -> bool:
    """Keeps the run if it is the player's best of its day, and says whether it is.

    Raises Refused if it was played under other rules than the day's ranking.
    """
    score, runs, ruleset = run.score, daily_runs.c, ruleset_of(connection, run.seed)
    if not run.mode.plays_like(_daily_mode(ruleset)):
        names = list(RULESETS)
        is_older = names.index(run.mode.ruleset) < names.index(ruleset)
        raise Refused(
            "other_rules", PHRASES("daily_rules_newer" if is_older else "daily_rules_older")
        )
    if run.ending is not Ending.GAVE_UP or score.turns >= TURNS_FOR_THE_MISSION:
        DailyMissions(connection, player, now).advance({Stat.DAILY_PLAYED: 1})
    own = select(daily_runs).where(runs.day == run.seed, runs.player == player)
    best = connection.execute(own).first()
    if best and (best.points, -best.turns) >= score.rank:
        return False
    values = {"points": score.points, "turns": score.turns, "waves": score.waves, "at": now}
    row = insert(connection, daily_runs).values(
        day=run.seed, player=player, ruleset=ruleset, **values
    )
    connection.execute(row.on_conflict_do_update(index_elements=["day", "player"], set_=values))
    return True
