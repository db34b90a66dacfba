"""The account requests: JSON in, JSON out. Each one's signature says what it takes."""

from collections.abc import Callable
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import ConfigDict, Field, validate_call

from game.jokenghost.arena.rules.names import name_key
from game.jokenghost.arena.rules.phrases import PHRASES
from game.jokenghost.arena.rules.recovery_codes import CODE_PATTERN, spelled
from game.jokenghost.arena.rules.refusals import Refused
from game.jokenghost.arena.rules.state import Json
from game.jokenghost.rules.run_state import Run
from game.server.arena.accounts import (
    daily_challenge,
    devices,
    ecto_ledger,
    identity,
    profiles,
    rankings,
    reports,
    shop,
)
from game.server.arena.accounts.calendar import day_ends, day_of, season_ends, season_of
from game.server.arena.accounts.context import RequestContext
from game.server.arena.accounts.daily_missions import DailyMissions

Day = Annotated[str, Field(pattern=r"^[0-9]{4}-[0-9]{2}-[0-9]{2}$")]
Code = Annotated[str, Field(pattern=CODE_PATTERN)]
PlayerId = Annotated[int, Field(ge=1, lt=2**31)]
# The default of an argument for which null has a meaning.
_UNCHANGED: Any = object()
validated = validate_call(config=ConfigDict(strict=True, arbitrary_types_allowed=True))


class Request(NamedTuple):
    answer: Callable[..., Json]
    writes: bool
    locks: bool


REQUESTS: dict[str, Request] = {}


def _request(
    writes: bool, locks: bool = True
) -> Callable[[Callable[..., Json]], Callable[..., Json]]:
    def register(answer: Callable[..., Json]) -> Callable[..., Json]:
        REQUESTS[answer.__name__] = Request(validated(answer), writes, writes and locks)
        return answer

    return register


# With no lock, so that a classroom signs up side by side. A new row is nobody else's to change.
@_request(writes=True, locks=False)
def create(
    context: RequestContext, /, name: str, code: Code | None = None, limited: bool = False
) -> Json:
    """With a `code` it can be repeated: the profile that the first attempt made is the answer."""
    connection, code = context.connection, code or identity.draw_code()
    row, is_new = identity.create(connection, name, code, context.limits.codes_for_a_name)
    if not is_new:
        return _signed_in(context, row.id, code, limited)
    return {
        "token": devices.add(connection, row.id, context.now, limited),
        "recovery_code": code,
        "profile": profiles.of_newcomer(row, context.season, context.now),
    }


@_request(writes=True)
def recover(context: RequestContext, /, code: str, limited: bool = False) -> Json:
    if (player := identity.holder_of(context.connection, code)) is None:
        raise Refused("bad_code", PHRASES("unknown_code"))
    return _signed_in(context, player, spelled(code), limited)


def _signed_in(context: RequestContext, player: int, code: str, is_limited: bool) -> Json:
    return {
        "token": devices.issue_token(context.connection, player, context.now, is_limited),
        "recovery_code": code,
        "profile": profiles.profile(context.connection, player, context.now),
    }


@_request(writes=False)
def profile(context: RequestContext, /) -> Json:
    return {"profile": profiles.profile(context.connection, context.caller, context.now)}


@_request(writes=True)
def rename(context: RequestContext, /, name: str, code: str | None = None) -> Json:
    context.check_owner(code)
    identity.rename(context.connection, context.row, name)
    return profile(context)


@_request(writes=True)
def new_recovery_code(
    context: RequestContext, /, code: str | None = None, new_code: Code | None = None
) -> Json:
    """With a `new_code` it can be repeated, though `code` is dead by then."""
    context.check_owner(code, new_code)
    if new_code and identity.holder_of(context.connection, new_code) not in (None, context.player):
        raise Refused("bad_code", PHRASES("unusable_code"))
    devices.sign_out_all(context.connection, context.player, but=context.device())
    issued = identity.issue_code(context.connection, context.player, new_code)
    return {"recovery_code": issued, **profile(context)}


@_request(writes=True)
def limit_token(context: RequestContext, /) -> Json:
    devices.limit(context.connection, context.device())
    return {}


@_request(writes=True)
def sign_out(context: RequestContext, /) -> Json:
    devices.sign_out(context.connection, context.device())
    return {}


@_request(writes=True)
def loadout(
    context: RequestContext,
    /,
    kind: Literal["own", "lent"],
    hunter: str | None = None,
    deck: list[str] | None = None,
) -> Json:
    profiles.choose_loadout(context.connection, context.row, kind, hunter, deck)
    return profile(context)


@_request(writes=True)
def avatar(
    context: RequestContext,
    /,
    drawing: Any = _UNCHANGED,
    face: str | None = _UNCHANGED,
    frame: str | None = _UNCHANGED,
) -> Json:
    if drawing is not _UNCHANGED:
        profiles.draw(context.connection, context.player, drawing)
    if face is not _UNCHANGED:
        profiles.wear_face(context.connection, context.player, face)
    if frame is not _UNCHANGED:
        profiles.wear_frame(context.connection, context.player, frame)
    return profile(context)


@_request(writes=True)
def buy(context: RequestContext, /, kind: Literal["frame", "emote"], id: str) -> Json:
    shop.buy(context.connection, context.player, kind, id, context.now)
    return profile(context)


@_request(writes=True)
def swap_mission(context: RequestContext, /, id: str) -> Json:
    missions = DailyMissions.read(context.connection, context.player, context.now)
    missions.swap(id)
    DailyMissions.store(context.connection, [missions])
    return profile(context)


@_request(writes=True)
def report(
    context: RequestContext, /, player: PlayerId, subject: Literal["name", "drawing"]
) -> Json:
    reports.add(context.connection, context.player, player, subject, context.now)
    return {}


@_request(writes=False)
def ledger(context: RequestContext, /) -> Json:
    return {"entries": ecto_ledger.entries(context.connection, context.player)}


@_request(writes=False)
def leaderboard(context: RequestContext, /) -> Json:
    season = season_of(context.now)
    board = rankings.leaderboard(context.connection, context.caller)
    return {"season": season, "ends": season_ends(season), **board}


@_request(writes=False)
def daily_ranking(context: RequestContext, /, day: Day | None = None) -> Json:
    day = day or day_of(context.now)
    board = rankings.daily_board(context.connection, day, context.caller)
    ruleset = daily_challenge.ruleset_of(context.connection, day)
    return {"day": day, "ends": day_ends(context.now), "ruleset": ruleset, **board}


@_request(writes=True)
def delete(context: RequestContext, /, name: str, code: str | None = None) -> Json:
    context.check_owner(code)
    if name_key(name) != context.row.name_key:
        raise Refused("wrong_name", PHRASES("wrong_name"))
    identity.erase(context.connection, context.player)
    return {}


@validated
async def check_daily(
    checker: daily_challenge.RunChecker,
    now: int,
    /,
    day: str,
    log: str,
    score: int | None = None,
    state_hash: str | None = None,
    ruleset: str = "r1",
) -> Run:
    """The first half of `daily_submit`, which holds no transaction while it replays."""
    return await daily_challenge.verify(checker, ruleset, day, log, score, state_hash, now)


def enter_daily(context: RequestContext, /, run: Run) -> Json:
    is_best = daily_challenge.enter(context.connection, context.player, run, context.now)
    rank = rankings.daily_board(context.connection, run.seed, context.caller)["you"]["rank"]
    scored = {"points": run.score.points, "turns": run.score.turns}
    return {**scored, "is_best": is_best, "rank": rank, **profile(context)}
