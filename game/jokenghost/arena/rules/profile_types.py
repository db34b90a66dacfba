"""The shape of a profile, and of what others see of it, as JSON."""

from typing import Literal, NotRequired, TypedDict

from game.engine.text.phrases import PhraseJson

LoadoutKind = Literal["own", "lent"]
"""The player's unlocked cards and hunters, or all of them, lent for unranked play."""


class PlayerCard(TypedDict):
    """`avatar` is a hunter's id, or a drawing's paints."""

    avatar: str | list[int]
    hunter: str
    frame: str | None
    trophies: int
    league: str


class PublicPlayer(TypedDict):
    player: int
    name: str
    card: PlayerCard


class Loadout(TypedDict):
    hunter: str
    deck: list[str]


class MissionView(TypedDict):
    id: str
    text: str
    goal: int
    progress: int
    ecto: int
    done: bool


class MissionsView(TypedDict):
    day: str
    ends: int
    can_swap: bool
    list: list[MissionView]


class SeasonPrize(TypedDict):
    id: str
    league: str
    ecto: int
    frame: str | None


class SeasonView(TypedDict):
    id: str
    ends: int
    league: str | None
    last: SeasonPrize | None


class Profile(PublicPlayer):
    """As its owner sees it. A `face` of None wears the drawing."""

    trophies: int
    best: int
    wins: int
    losses: int
    draws: int
    league: str
    ecto: int
    loadouts: dict[LoadoutKind, Loadout]
    code_mark: str
    face: str | None
    drawing: list[int] | None
    frames: list[str]
    emotes: list[str]
    missions: MissionsView
    season: SeasonView


class Reward(TypedDict):
    """What a match paid. `trophies` is the change, and `total` the count after it."""

    outcome: str
    place: int | None
    trophies: int
    total: int
    league: str
    ecto: int
    missions: list[str]
    unlocked: list[str]
    note: str | None
    note_phrase: NotRequired[PhraseJson]
