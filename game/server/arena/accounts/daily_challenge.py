"""The Desafio do Dia's check: the server plays the commands again, and finds the score itself."""

import asyncio
from time import perf_counter

from sqlalchemy import Connection, select

from game.jokenghost.arena.rules.account_requests import DailySubmitFields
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

# Runs are replayed on the event loop, since a thread would hold the GIL for longer. The rest
# between two slices is longer than a slice, so that other requests find the loop free.
COMMANDS_AT_ONCE = 8
REST_SECONDS = 0.001
# A run given up before this many turns doesn't count as played.
TURNS_FOR_THE_MISSION = 3


class RunChecker:
    """Replays one run at a time, always the shortest, so that long ones delay only each other."""

    def __init__(self) -> None:
        self._waiting: dict[Replayer, asyncio.Event] = {}

    async def replay(self, replayer: Replayer) -> None:
        """Raises IllegalStep."""
        self._waiting[replayer] = is_shortest = asyncio.Event()
        self._choose()
        slice_size = COMMANDS_AT_ONCE
        try:
            while not replayer.is_done:
                await is_shortest.wait()
                for _ in range(min(slice_size, replayer.length - replayer.run.commands)):
                    replayer.step()
                start = perf_counter()
                await asyncio.sleep(REST_SECONDS)
                # On a busy loop the rests are long, so larger slices keep the replay from dragging.
                is_busy = perf_counter() - start > 10 * REST_SECONDS
                slice_size = COMMANDS_AT_ONCE * (4 if is_busy else 1)
        finally:
            del self._waiting[replayer]
            self._choose()

    def _choose(self) -> None:
        for event in self._waiting.values():
            event.clear()
        if self._waiting:
            self._waiting[min(self._waiting, key=lambda each: each.length)].set()


async def verify(checker: RunChecker, fields: DailySubmitFields, now: int) -> Run:
    """Replays the log, and returns the run if it is today's and finished. Raises Refused."""
    day, score, final_hash = fields["day"], fields.get("score"), fields.get("state_hash")
    if day != day_of(now):
        raise Refused("wrong_day", PHRASES("wrong_day", day=day_of(now)))
    replayer = Replayer(Recording(_daily_mode(fields.get("ruleset", "r1")), day, fields["log"]))
    if replayer.length > MAX_COMMANDS:
        raise Refused("illegal_run", PHRASES("run_too_long"))
    try:
        await checker.replay(replayer)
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
        missions = DailyMissions.read(connection, player, now)
        missions.advance(connection, {Stat.DAILY_PLAYED: 1})
        DailyMissions.store(connection, [missions])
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
