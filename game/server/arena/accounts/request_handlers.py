"""What each account request does, inside the transaction that `service` opens for it."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from game.jokenghost.arena.rules import account_requests as requests
from game.jokenghost.arena.rules.account_requests import ProfileReply, SignInReply
from game.jokenghost.arena.rules.names import name_key
from game.jokenghost.arena.rules.phrases import PHRASES
from game.jokenghost.arena.rules.recovery_codes import CODE_PATTERN, normalize_code
from game.jokenghost.arena.rules.refusals import Refused
from game.jokenghost.arena.rules.requests import Empty, Fields, Reply, RequestType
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
from game.server.arena.accounts.calendar import day_of
from game.server.arena.accounts.context import RequestContext
from game.server.arena.accounts.daily_missions import DailyMissions
from game.server.arena.field_checks import FieldChecker

Answer = Callable[[RequestContext, Fields], Reply]
_Day = Annotated[str, Field(pattern=r"^[0-9]{4}-[0-9]{2}-[0-9]{2}$")]
_Code = Annotated[str, Field(pattern=CODE_PATTERN)]
_PlayerId = Annotated[int, Field(ge=1, lt=2**31)]


class Access(Enum):
    """What a handler does to the database. `WRITE` takes the accounts' lock."""

    READ = auto()
    WRITE = auto()
    WRITE_UNLOCKED = auto()


class Handler(NamedTuple):
    checker: FieldChecker[Any]
    answer: Answer[Any, Mapping[str, object]]
    access: Access


HANDLERS: dict[str, Handler] = {}
"""All but `daily_submit`, which `service` answers in two steps."""


def _handles(
    request: RequestType[Fields, Reply], access: Access, **checked_as: object
) -> Callable[[Answer[Fields, Reply]], Answer[Fields, Reply]]:
    def register(answer: Answer[Fields, Reply]) -> Answer[Fields, Reply]:
        checker = FieldChecker(request.fields, "forbid", **checked_as)
        HANDLERS[request.name] = Handler(checker, answer, access)
        return answer

    return register


# With no lock, so that a classroom can sign up in parallel. Nobody else can change a new row.
@_handles(requests.CREATE, Access.WRITE_UNLOCKED, code=_Code | None)
def create(context: RequestContext, fields: requests.CreateFields) -> SignInReply:
    """With a `code` it can be repeated: the profile that the first attempt made is the answer."""
    connection, code = context.connection, fields.get("code") or identity.draw_code()
    is_limited = fields.get("limited", False)
    row, is_new = identity.create(connection, fields["name"], code, context.limits.codes_for_a_name)
    if not is_new:
        return _signed_in(context, row.id, code, is_limited)
    return {
        "token": devices.add(connection, row.id, context.now, is_limited),
        "recovery_code": code,
        "profile": profiles.of_newcomer(row, context.season, context.now),
    }


@_handles(requests.RECOVER, Access.WRITE)
def recover(context: RequestContext, fields: requests.RecoverFields) -> SignInReply:
    if (player := identity.holder_of(context.connection, fields["code"])) is None:
        raise Refused("bad_code", PHRASES("unknown_code"))
    return _signed_in(context, player, normalize_code(fields["code"]), fields.get("limited", False))


@_handles(requests.PROFILE, Access.READ)
def profile(context: RequestContext, fields: Empty) -> ProfileReply:
    return {"profile": context.profile()}


@_handles(requests.RENAME, Access.WRITE)
def rename(context: RequestContext, fields: requests.NameFields) -> ProfileReply:
    context.check_owner(fields.get("code"))
    identity.rename(context.connection, context.row, fields["name"])
    return {"profile": context.profile()}


@_handles(requests.NEW_RECOVERY_CODE, Access.WRITE, new_code=_Code | None)
def new_recovery_code(
    context: RequestContext, fields: requests.NewCodeFields
) -> requests.NewCodeReply:
    """With a `new_code` it can be repeated, although `code` no longer works by then."""
    new_code = fields.get("new_code")
    context.check_owner(fields.get("code"), new_code)
    if new_code and identity.holder_of(context.connection, new_code) not in (None, context.player):
        raise Refused("bad_code", PHRASES("unusable_code"))
    devices.sign_out_all(context.connection, context.player, but=context.device())
    issued = identity.issue_code(context.connection, context.player, new_code)
    return {"recovery_code": issued, "profile": context.profile()}


@_handles(requests.LIMIT_TOKEN, Access.WRITE)
def limit_token(context: RequestContext, fields: Empty) -> Empty:
    devices.limit(context.connection, context.device())
    return {}


@_handles(requests.SIGN_OUT, Access.WRITE)
def sign_out(context: RequestContext, fields: Empty) -> Empty:
    devices.sign_out(context.connection, context.device())
    return {}


@_handles(requests.DELETE, Access.WRITE)
def delete(context: RequestContext, fields: requests.NameFields) -> Empty:
    context.check_owner(fields.get("code"))
    if name_key(fields["name"]) != context.row.name_key:
        raise Refused("wrong_name", PHRASES("wrong_name"))
    identity.erase(context.connection, context.player)
    return {}


@_handles(requests.LOADOUT, Access.WRITE)
def loadout(context: RequestContext, fields: requests.LoadoutFields) -> ProfileReply:
    hunter, deck = fields.get("hunter"), fields.get("deck")
    profiles.choose_loadout(context.connection, context.row, fields["kind"], hunter, deck)
    return {"profile": context.profile()}


# `profiles.draw` checks the drawing, and refuses a bad one with a code of its own.
@_handles(requests.AVATAR, Access.WRITE, drawing=object)
def avatar(context: RequestContext, fields: requests.AvatarFields) -> ProfileReply:
    if "drawing" in fields:
        profiles.draw(context.connection, context.player, fields["drawing"])
    if "face" in fields:
        profiles.wear_face(context.connection, context.player, fields["face"])
    if "frame" in fields:
        profiles.wear_frame(context.connection, context.player, fields["frame"])
    return {"profile": context.profile()}


@_handles(requests.BUY, Access.WRITE)
def buy(context: RequestContext, fields: requests.BuyFields) -> ProfileReply:
    shop.buy(context.connection, context.player, fields["kind"], fields["id"], context.now)
    return {"profile": context.profile()}


@_handles(requests.SWAP_MISSION, Access.WRITE)
def swap_mission(context: RequestContext, fields: requests.SwapMissionFields) -> ProfileReply:
    missions = DailyMissions.read(context.connection, context.player, context.now)
    missions.swap(fields["id"])
    DailyMissions.store(context.connection, [missions])
    return {"profile": context.profile()}


@_handles(requests.REPORT, Access.WRITE, player=_PlayerId)
def report(context: RequestContext, fields: requests.ReportFields) -> Empty:
    reported, subject = fields["player"], fields["subject"]
    reports.add(context.connection, context.player, reported, subject, context.now)
    return {}


@_handles(requests.LEDGER, Access.READ)
def ledger(context: RequestContext, fields: Empty) -> requests.LedgerReply:
    return {"entries": ecto_ledger.entries(context.connection, context.player)}


@_handles(requests.LEADERBOARD, Access.READ)
def leaderboard(context: RequestContext, fields: Empty) -> requests.SeasonRanking:
    return rankings.of_season(context.connection, context.caller, context.now)


@_handles(requests.DAILY_RANKING, Access.READ, day=_Day | None)
def daily_ranking(
    context: RequestContext, fields: requests.DailyRankingFields
) -> requests.DailyRanking:
    day = fields.get("day") or day_of(context.now)
    return rankings.of_day(context.connection, day, context.caller, context.now)


def enter_daily(context: RequestContext, run: Run) -> requests.DailySubmitReply:
    """The second step of `daily_submit`, once the run has been replayed."""
    is_best = daily_challenge.enter(context.connection, context.player, run, context.now)
    own = rankings.of_day(context.connection, run.seed, context.caller, context.now)["you"]
    assert own is not None
    return {
        "points": run.score.points,
        "turns": run.score.turns,
        "is_best": is_best,
        "rank": own["rank"],
        "profile": context.profile(),
    }


def _signed_in(context: RequestContext, player: int, code: str, is_limited: bool) -> SignInReply:
    return {
        "token": devices.issue_token(context.connection, player, context.now, is_limited),
        "recovery_code": code,
        "profile": profiles.profile(context.connection, player, context.now),
    }
