"""The requests of the Arena's protocol: each one's name, fields and reply.

The client sends these and the server's handlers are registered by them, so mypy checks both sides:

    client.request(requests.QUEUE({"mode": "casual"}))

docs/api/arena.md describes each field. `account_requests` has those that concern a profile.
"""

from collections.abc import Mapping
from typing import Any, Generic, NamedTuple, NotRequired, TypedDict, TypeVar

from game.jokenghost.arena.rules.messages import HistoryPage, ReplayPage, WatchReply, Welcome
from game.jokenghost.arena.rules.view_types import Command

Fields = TypeVar("Fields", bound=Mapping[str, object])
Reply = TypeVar("Reply", bound=Mapping[str, object])


class RequestType(Generic[Fields, Reply]):
    """Call it with its fields to make a request. An account's travels inside `ACCOUNT`."""

    def __init__(
        self, name: str, fields: type[Fields], reply: type[Reply], is_account: bool = False
    ) -> None:
        self.name = name
        self.fields = fields
        self.reply = reply
        self.is_account = is_account

    def __call__(self, fields: Fields) -> "Request[Reply]":
        return Request(self, fields)


class Request(NamedTuple, Generic[Reply]):
    """A request that is ready to be sent."""

    type: RequestType[Any, Reply]
    fields: Mapping[str, object]


class Empty(TypedDict):
    """For a request that takes nothing, or a reply that carries nothing."""


class HelloFields(TypedDict):
    """`ruleset` is the newest that the client knows. It may have missed the end of `match`."""

    protocol: int
    token: NotRequired[str | None]
    match: NotRequired[int | None]
    ruleset: NotRequired[int | None]


class AccountFields(TypedDict):
    """`token` lets a guest's connection send `daily_submit` in a player's name."""

    name: str
    args: NotRequired[Mapping[str, object] | None]
    token: NotRequired[str | None]


class LobbyFields(TypedDict):
    on: bool


class ModeFields(TypedDict):
    mode: str


class RoomCode(TypedDict):
    code: str


class RoomTeamFields(TypedDict):
    player: int
    team: int


class MatchFields(TypedDict):
    match: int


class PlayFields(MatchFields):
    command: Command


class EmoteFields(MatchFields):
    emote: str


class WatchFields(TypedDict, total=False):
    """A room's `code`, or else a `match`."""

    code: str | None
    match: int | None
    follow: bool | None


class HistoryFields(TypedDict, total=False):
    before: int | None


class ReplayFields(MatchFields):
    start: NotRequired[int | None]


class PingReply(TypedDict):
    time: int


class AccountReply(TypedDict):
    """`result` is the reply of the account request that was named."""

    result: Mapping[str, object]


class PlayReply(TypedDict):
    seq: int


HELLO = RequestType("hello", HelloFields, Welcome)
PING = RequestType("ping", Empty, PingReply)
ACCOUNT = RequestType("account", AccountFields, AccountReply)
LOBBY = RequestType("lobby", LobbyFields, Empty)
QUEUE = RequestType("queue", ModeFields, Empty)
ROOM_CREATE = RequestType("room_create", ModeFields, RoomCode)
ROOM_JOIN = RequestType("room_join", RoomCode, Empty)
ROOM_TEAM = RequestType("room_team", RoomTeamFields, Empty)
ROOM_START = RequestType("room_start", Empty, Empty)
LEAVE = RequestType("leave", Empty, Empty)
PLAY = RequestType("play", PlayFields, PlayReply)
REMATCH = RequestType("rematch", MatchFields, Empty)
REMATCH_DECLINE = RequestType("rematch_decline", MatchFields, Empty)
EMOTE = RequestType("emote", EmoteFields, Empty)
WATCH = RequestType("watch", WatchFields, WatchReply)
UNWATCH = RequestType("unwatch", Empty, Empty)
HISTORY = RequestType("history", HistoryFields, HistoryPage)
REPLAY = RequestType("replay", ReplayFields, ReplayPage)
