"""The named requests: JSON in, JSON out. Each one's signature says what it takes."""

from collections.abc import Callable
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import ConfigDict, Field, validate_call
from sqlalchemy import Connection

from game.jokenghost.arena.rules.names import name_key
from game.jokenghost.arena.rules.recovery_codes import CODE_PATTERN, spelled
from game.jokenghost.arena.rules.refusals import Refused
from game.jokenghost.arena.rules.state import Json
from game.jokenghost.rules.run_state import Run
from game.server.arena.accounts import (
    daily,
    devices,
    ecto,
    identity,
    profiles,
    rankings,
    roster,
    shop,
)
from game.server.arena.accounts.calendar import day_ends, day_of, season_ends, season_of
from game.server.arena.accounts.mission_day import MissionDay

Day = Annotated[str, Field(pattern=r"^[0-9]{4}-[0-9]{2}-[0-9]{2}$")]
Code = Annotated[str, Field(pattern=CODE_PATTERN)]
# The default of an argument for which null has a meaning.
_UNCHANGED: Any = object()
checking = validate_call(config=ConfigDict(strict=True, arbitrary_types_allowed=True))


class Visit:
    """Who asks, when, and in which transaction."""

    def __init__(
        self, connection: Connection, caller: int | None, token_hash: str | None, now: int
    ) -> None:
        self.connection, self.caller, self.now = connection, caller, now
        self._token_hash = token_hash

    @property
    def row(self) -> roster.Player:
        """Raises Refused for a guest, and for a banned or deleted profile."""
        return roster.active(self.connection, self.caller)

    @property
    def player(self) -> int:
        return int(self.row.id)

    def device(self) -> devices.Device:
        """Raises Refused as `row` does, and for a device that has been signed out."""
        roster.active(self.connection, self.caller)
        return devices.find(self.connection, self._token_hash)

    def check_owner(self, *codes: str | None) -> None:
        """Raises Refused for a limited token, unless one of these is the recovery code."""
        given = [code for code in codes if code is not None]
        if self.device().is_limited and not any(identity.has_code(self.row, c) for c in given):
            raise Refused("code_needed", "Para isso, é preciso o código de recuperação atual.")


class Request(NamedTuple):
    answer: Callable[..., Json]
    writes: bool


REQUESTS: dict[str, Request] = {}


def _request(writes: bool) -> Callable[[Callable[..., Json]], Callable[..., Json]]:
    def register(answer: Callable[..., Json]) -> Callable[..., Json]:
        REQUESTS[answer.__name__] = Request(checking(answer), writes)
        return answer

    return register


@_request(writes=True)
def create(visit: Visit, /, name: str, code: Code | None = None, limited: bool = False) -> Json:
    """With a `code` it can be repeated: the profile that the first attempt made is the answer."""
    player = identity.holder_of(visit.connection, code) if code else None
    if player is None:
        player = identity.create(visit.connection, name)
    else:
        identity.rename(visit.connection, player, name)
    return _signed_in(visit, player, identity.issue_code(visit.connection, player, code), limited)


@_request(writes=True)
def recover(visit: Visit, /, code: str, limited: bool = False) -> Json:
    if (player := identity.holder_of(visit.connection, code)) is None:
        raise Refused("bad_code", "Nenhum perfil deste servidor tem esse código.")
    return _signed_in(visit, player, spelled(code), limited)


def _signed_in(visit: Visit, player: int, code: str, is_limited: bool) -> Json:
    return {
        "token": devices.issue_token(visit.connection, player, visit.now, is_limited),
        "recovery_code": code,
        "profile": profiles.profile(visit.connection, player, visit.now),
    }


@_request(writes=False)
def profile(visit: Visit, /) -> Json:
    return {"profile": profiles.profile(visit.connection, visit.player, visit.now)}


@_request(writes=True)
def rename(visit: Visit, /, name: str, code: str | None = None) -> Json:
    visit.check_owner(code)
    identity.rename(visit.connection, visit.player, name)
    return profile(visit)


@_request(writes=True)
def new_recovery_code(
    visit: Visit, /, code: str | None = None, new_code: Code | None = None
) -> Json:
    """With a `new_code` it can be repeated, though `code` is dead by then."""
    visit.check_owner(code, new_code)
    if new_code and identity.holder_of(visit.connection, new_code) not in (None, visit.player):
        raise Refused("bad_code", "Esse código não pode ser usado. Crie outro.")
    devices.sign_out_all(visit.connection, visit.player, but=visit.device())
    issued = identity.issue_code(visit.connection, visit.player, new_code)
    return {"recovery_code": issued, **profile(visit)}


@_request(writes=True)
def limit_token(visit: Visit, /) -> Json:
    devices.limit(visit.connection, visit.device())
    return {}


@_request(writes=True)
def sign_out(visit: Visit, /) -> Json:
    devices.sign_out(visit.connection, visit.device())
    return {}


@_request(writes=True)
def loadout(
    visit: Visit,
    /,
    kind: Literal["own", "lent"],
    hunter: str | None = None,
    deck: list[str] | None = None,
) -> Json:
    profiles.choose_loadout(visit.connection, visit.row, kind, hunter, deck)
    return profile(visit)


@_request(writes=True)
def avatar(
    visit: Visit,
    /,
    drawing: Any = _UNCHANGED,
    face: str | None = _UNCHANGED,
    frame: str | None = _UNCHANGED,
) -> Json:
    if drawing is not _UNCHANGED:
        profiles.draw(visit.connection, visit.player, drawing)
    if face is not _UNCHANGED:
        profiles.wear_face(visit.connection, visit.player, face)
    if frame is not _UNCHANGED:
        profiles.wear_frame(visit.connection, visit.player, frame)
    return profile(visit)


@_request(writes=True)
def buy(visit: Visit, /, kind: Literal["frame", "emote"], id: str) -> Json:
    shop.buy(visit.connection, visit.player, kind, id, visit.now)
    return profile(visit)


@_request(writes=True)
def swap_mission(visit: Visit, /, id: str) -> Json:
    MissionDay(visit.connection, visit.player, visit.now).swap(id)
    return profile(visit)


@_request(writes=False)
def ledger(visit: Visit, /) -> Json:
    return {"entries": ecto.entries(visit.connection, visit.player)}


@_request(writes=False)
def leaderboard(visit: Visit, /) -> Json:
    season = season_of(visit.now)
    board = rankings.leaderboard(visit.connection, visit.caller)
    return {"season": season, "ends": season_ends(season), **board}


@_request(writes=False)
def daily_ranking(visit: Visit, /, day: Day | None = None) -> Json:
    day = day or day_of(visit.now)
    board = rankings.daily_board(visit.connection, day, visit.caller)
    ruleset = daily.ruleset_of(visit.connection, day)
    return {"day": day, "ends": day_ends(visit.now), "ruleset": ruleset, **board}


@_request(writes=True)
def delete(visit: Visit, /, name: str, code: str | None = None) -> Json:
    visit.check_owner(code)
    if name_key(name) != visit.row.name_key:
        raise Refused("wrong_name", "Digite o nome do perfil para apagá-lo.")
    identity.erase(visit.connection, visit.player)
    return {}


@checking
async def check_daily(
    now: int,
    /,
    day: str,
    log: str,
    score: int | None = None,
    state_hash: str | None = None,
    ruleset: str = "r1",
) -> Run:
    """The first half of `daily_submit`, which holds no transaction while it replays."""
    return await daily.checked(ruleset, day, log, score, state_hash, now)


def enter_daily(visit: Visit, /, run: Run) -> Json:
    is_best = daily.enter(visit.connection, visit.player, run, visit.now)
    rank = rankings.daily_board(visit.connection, run.seed, visit.caller)["you"]["rank"]
    scored = {"points": run.score.points, "turns": run.score.turns}
    return {**scored, "is_best": is_best, "rank": rank, **profile(visit)}
