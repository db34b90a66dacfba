"""The requests that concern a profile: each one's name, fields and reply. See `requests`."""

from typing import Literal, NotRequired, TypedDict

from game.engine.text.phrases import PhraseJson
from game.jokenghost.arena.rules.profile_types import LoadoutKind, Profile, PublicPlayer
from game.jokenghost.arena.rules.requests import Empty, Fields, Reply, RequestType

CosmeticKind = Literal["frame", "emote"]
ReportSubject = Literal["name", "drawing"]


class CreateFields(TypedDict):
    """`code` is the recovery code to give the profile. With it, the request can be repeated."""

    name: str
    code: NotRequired[str | None]
    limited: NotRequired[bool]


class RecoverFields(TypedDict):
    code: str
    limited: NotRequired[bool]


class OwnerProof(TypedDict, total=False):
    """The recovery code, which a limited token must give to rename, delete or replace the code."""

    code: str | None


class NameFields(OwnerProof):
    name: str


class NewCodeFields(OwnerProof, total=False):
    new_code: str | None


class LoadoutFields(TypedDict):
    kind: LoadoutKind
    hunter: NotRequired[str | None]
    deck: NotRequired[list[str] | None]


class AvatarFields(TypedDict, total=False):
    """What is left out doesn't change. A `face` of None wears the drawing."""

    drawing: list[int]
    face: str | None
    frame: str | None


class BuyFields(TypedDict):
    kind: CosmeticKind
    id: str


class SwapMissionFields(TypedDict):
    id: str


class ReportFields(TypedDict):
    player: int
    subject: ReportSubject


class DailyRankingFields(TypedDict, total=False):
    day: str | None


class DailySubmitFields(TypedDict):
    """The server compares `score` and `state_hash` with its own replay of the `log`."""

    day: str
    log: str
    score: NotRequired[int | None]
    state_hash: NotRequired[str | None]
    ruleset: NotRequired[str]


class ProfileReply(TypedDict):
    profile: Profile


class NewCodeReply(ProfileReply):
    recovery_code: str


class SignInReply(NewCodeReply):
    token: str


class DailySubmitReply(ProfileReply):
    points: int
    turns: int
    is_best: bool
    rank: int


class LedgerEntry(TypedDict):
    amount: int
    at: int
    text: str
    phrase: NotRequired[PhraseJson | None]


class LedgerReply(TypedDict):
    entries: list[LedgerEntry]


class RankedPlayer(PublicPlayer):
    """Only the Desafio's ranking has `points`, `turns` and `waves`."""

    rank: int
    points: NotRequired[int]
    turns: NotRequired[int]
    waves: NotRequired[int]


class Ranking(TypedDict):
    """`players` counts all who are ranked, and `rows` has the best of them."""

    players: int
    ends: int
    rows: list[RankedPlayer]
    you: RankedPlayer | None


class SeasonRanking(Ranking):
    season: str


class DailyRanking(Ranking):
    day: str
    ruleset: str


def _account(name: str, fields: type[Fields], reply: type[Reply]) -> RequestType[Fields, Reply]:
    return RequestType(name, fields, reply, is_account=True)


CREATE = _account("create", CreateFields, SignInReply)
RECOVER = _account("recover", RecoverFields, SignInReply)
PROFILE = _account("profile", Empty, ProfileReply)
RENAME = _account("rename", NameFields, ProfileReply)
NEW_RECOVERY_CODE = _account("new_recovery_code", NewCodeFields, NewCodeReply)
LIMIT_TOKEN = _account("limit_token", Empty, Empty)
SIGN_OUT = _account("sign_out", Empty, Empty)
DELETE = _account("delete", NameFields, Empty)
LOADOUT = _account("loadout", LoadoutFields, ProfileReply)
AVATAR = _account("avatar", AvatarFields, ProfileReply)
BUY = _account("buy", BuyFields, ProfileReply)
SWAP_MISSION = _account("swap_mission", SwapMissionFields, ProfileReply)
REPORT = _account("report", ReportFields, Empty)
LEDGER = _account("ledger", Empty, LedgerReply)
LEADERBOARD = _account("leaderboard", Empty, SeasonRanking)
DAILY_RANKING = _account("daily_ranking", DailyRankingFields, DailyRanking)
DAILY_SUBMIT = _account("daily_submit", DailySubmitFields, DailySubmitReply)
