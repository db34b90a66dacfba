"""The pushes and replies that the server sends, as JSON. docs/api/arena.md describes each field."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from game.engine.text.phrases import PhraseJson
from game.jokenghost.arena.rules.events import Event
from game.jokenghost.arena.rules.profile_types import Profile, PublicPlayer, Reward
from game.jokenghost.arena.rules.view_types import MatchView

PlaceKind = Literal["lobby", "queue", "room", "match"]


class Frame(TypedDict):
    """One moment of a match, for one viewer. `away` has each dropped seat's deadline."""

    seq: int
    now: int
    view: MatchView
    events: Sequence[Event]
    away: dict[str, int]
    over: bool


class MatchHeading(TypedDict):
    """A 0.1.0 server sends no `ruleset`, and a replay has no `private`."""

    match: int
    mode: str
    ruleset: NotRequired[int]
    private: NotRequired[bool]
    seat: int | None


class MatchPush(MatchHeading, Frame):
    type: Literal["match"]
    paused: NotRequired[bool]
    players: NotRequired[list[PublicPlayer]]
    reward: NotRequired[Reward | None]


class RoomMember(PublicPlayer):
    team: int
    online: bool


class QueueTimes(TypedDict, total=False):
    """The part of a place in a queue that changes with time alone. In milliseconds."""

    waited: int
    starts_in: int | None


class Place(QueueTimes):
    """Where a player is. `at` says which of the other fields it has."""

    at: PlaceKind
    mode: NotRequired[str]
    match: NotRequired[int]
    # In a queue.
    waiting: NotRequired[int]
    # In a room.
    code: NotRequired[str]
    host: NotRequired[int]
    least: NotRequired[int]
    most: NotRequired[int]
    members: NotRequired[list[RoomMember]]
    cannot_start: NotRequired[str | None]
    cannot_start_phrase: NotRequired[PhraseJson | None]


class PlacePush(Place):
    type: Literal["place"]


class OnlinePlayer(PublicPlayer):
    at: PlaceKind
    match: int | None


class LiveMatchEntry(TypedDict):
    match: int
    mode: str
    names: list[str]


class LobbyPush(TypedDict):
    type: Literal["lobby"]
    online: int
    waiting: dict[str, int]
    players: list[OnlinePlayer]
    matches: list[LiveMatchEntry]


class RematchPush(TypedDict):
    type: Literal["rematch"]
    match: int
    asked: list[int]
    possible: bool


class EmotePush(TypedDict):
    type: Literal["emote"]
    match: int
    seat: int
    emote: str


Push = MatchPush | PlacePush | LobbyPush | RematchPush | EmotePush


class Ok(TypedDict):
    """The reply to a request. It also has the fields of that request's own reply type."""

    type: Literal["ok"]
    id: str | None


class Error(TypedDict):
    """A request's refusal. `message` is in Portuguese, and `retry_after` in milliseconds."""

    type: Literal["error"]
    id: str | None
    code: str
    message: str
    phrase: NotRequired[PhraseJson]
    retry_after: NotRequired[int]


class Welcome(TypedDict):
    """The reply to `hello`. A guest has no `player` and no `profile`."""

    player: int | None
    profile: Profile | None
    limited: NotRequired[bool]
    time: NotRequired[int]
    speed: NotRequired[int]
    has_page: NotRequired[bool]


class WatchReply(TypedDict):
    """With no `match`, one may yet start: in that `room`, or as a rematch."""

    match: int | None
    room: NotRequired[Place | None]


class NamedPlayer(TypedDict):
    player: int
    name: str


class PastMatch(MatchHeading):
    ended: int
    players: list[NamedPlayer]
    reward: Reward | None


class HistoryPage(TypedDict):
    matches: list[PastMatch]


class ReplayPage(MatchHeading):
    players: list[PublicPlayer]
    frames: list[Frame]
    next: int | None
