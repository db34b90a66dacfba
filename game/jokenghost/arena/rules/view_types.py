"""The shape of a match's view and commands, as JSON. The server and the client share these.

Weapons, cards, hunters and bosses are named by id. Times are milliseconds on the match's clock.
"""

from typing import Literal, NotRequired, TypedDict

# One finished round: the card, the weapon, the outcome, and the weapon that it met.
# In JSON it is a list. It is declared as a tuple so that each item has its own type.
PastRound = tuple[str | None, str, str, str]


class FighterView(TypedDict):
    """What everyone may know of a fighter. `hint` is the boss's, and may be a lie."""

    seat: int
    team: int
    lane: int
    hunter: str
    hp: int
    max_hp: int
    cards_left: int
    ready: bool
    card: str | None
    barred: str | None
    deadline: int | None
    length: int
    out: bool
    hint: str | None
    history: list[PastRound]


class BossView(TypedDict):
    id: str
    hp: int
    max_hp: int
    phase: int
    weak: str
    resists: str


class Secrets(TypedDict):
    """What only the fighter's own seat is told. `seen` is the rival's weapon, under Visão."""

    offer: list[str]
    deck: list[str]
    card: str | None
    weapon: str | None
    has_vision: bool
    seen: str | None
    timeouts: int


class FightResult(TypedDict):
    team: int | None
    reason: str
    winners: list[int]


class FightView(TypedDict):
    id: int
    round: int
    turn: int
    phase: str
    deadline: int | None
    length: int
    doubled: bool
    tiebreak: bool
    fighters: list[FighterView]
    boss: BossView | None
    you: Secrets | None
    result: FightResult | None


class PairingView(TypedDict):
    seats: list[int | None]
    state: Literal["waiting", "bye", "live", "done"]
    fight: int | None
    winner: int | None


class ThroneView(TypedDict):
    """`wins` and `ecto` are by seat."""

    king: int | None
    streak: int
    queue: list[int]
    wins: list[int]
    ecto: list[int]
    duel: int
    duels: int


class SeatResult(TypedDict):
    outcome: str
    place: int | None
    ecto: int


class ModeView(TypedDict, total=False):
    """The part of a view that only one mode has."""

    bracket: list[list[PairingView]]
    throne: ThroneView


class MatchView(ModeView):
    """`focus` is the index of the fight to show. `left` has a reason for each seat that left."""

    mode: str
    seat: int | None
    over: bool
    fights: list[FightView]
    focus: int
    left: dict[str, str]
    result: SeatResult | None
    winners: list[int] | None


class Command(TypedDict):
    """`turn` goes with a card or a weapon. A card of None passes."""

    type: Literal["card", "weapon", "surrender", "leave"]
    turn: NotRequired[int]
    card: NotRequired[str | None]
    weapon: NotRequired[str]


def fighter_at(fight: FightView, seat: int | None) -> FighterView | None:
    return next((each for each in fight["fighters"] if each["seat"] == seat), None)


def focused_fight(view: MatchView) -> FightView:
    """The viewer's own fight, or else the one that the view suggests."""
    return view["fights"][view["focus"]]
