"""What happens in a match, as JSON. Every event is public. A seat of None is the boss."""

from typing import Literal, NotRequired, TypedDict


class FightOpened(TypedDict):
    type: Literal["fight"]
    fight: int
    seats: list[int]


class RoundBegan(TypedDict):
    type: Literal["round"]
    fight: int
    round: int


class Ready(TypedDict):
    type: Literal["ready"]
    fight: int
    seat: int


class ShownCard(TypedDict):
    seat: int
    card: str | None


class CardsShown(TypedDict):
    type: Literal["cards"]
    fight: int
    cards: list[ShownCard]


class ShownWeapon(TypedDict):
    seat: int
    weapon: str
    against: str
    outcome: str
    timed_out: bool


class Clash(TypedDict):
    type: Literal["clash"]
    fight: int
    plays: list[ShownWeapon]


class HitPart(TypedDict):
    """One step of a hit's sum: it adds, or it multiplies."""

    cause: str
    add: NotRequired[int]
    percent: NotRequired[int]


class Hit(TypedDict):
    """`stopped` is the card or the hunter that took the damage away."""

    type: Literal["hit"]
    fight: int
    source: int | None
    target: int | None
    amount: int
    hp: int
    stopped: str | None
    parts: list[HitPart]


class Heal(TypedDict):
    type: Literal["heal"]
    fight: int
    seat: int
    amount: int
    hp: int
    cause: str


class BossPhase(TypedDict):
    type: Literal["boss_phase"]
    fight: int
    phase: int


class FightOver(TypedDict):
    type: Literal["fight_over"]
    fight: int
    team: int | None
    winners: list[int]
    reason: str


class SeatChanged(TypedDict):
    type: Literal["away", "back", "joined"]
    seat: int


class SeatLeft(TypedDict):
    type: Literal["left"]
    seat: int
    reason: str


class MatchOver(TypedDict):
    type: Literal["over"]
    winners: list[int]


FightEvent = (
    FightOpened | RoundBegan | Ready | CardsShown | Clash | Hit | Heal | BossPhase | FightOver
)
Event = FightEvent | SeatChanged | SeatLeft | MatchOver
