"""What happens in a battle, in the order in which a scene should show it.

Events are tuples, so tell them apart with `match` or `isinstance`, never with `==`.
"""

from enum import Enum, auto
from typing import NamedTuple

from game.jokenghost.rules.attributes import Stat
from game.jokenghost.rules.battle_state import Foe, Item
from game.jokenghost.rules.signs import Outcome, Sign
from game.jokenghost.rules.tuning import Affinity, Reward


class Blow(Enum):
    TARGET = auto()
    SIDE = auto()
    SECOND = auto()


class Entrant(NamedTuple):
    """A monster that enters the battle, without its hidden moves."""

    slot: int
    monster: str
    hp: int

    @classmethod
    def of(cls, slot: int, foe: Foe) -> "Entrant":
        return cls(slot, foe.monster.id, foe.hp)


class WaveStarted(NamedTuple):
    wave: int
    entrants: tuple[Entrant, ...]


class Targeted(NamedTuple):
    slot: int


class Play(NamedTuple):
    """One monster's move. The outcome is the hunter's."""

    slot: int
    blow: Blow
    move: Sign
    outcome: Outcome
    hint: Sign | None

    @property
    def lied(self) -> bool:
        return self.hint not in (None, self.move)


class Clashed(NamedTuple):
    """Opens a turn, with every move played. The target's comes first."""

    weapon: Sign
    plays: tuple[Play, ...]


class FoeHit(NamedTuple):
    """`amount` is `base` scaled by the affinity, then multiplied if `charged`."""

    slot: int
    monster: str
    phase: int
    weapon: Sign
    base: int
    affinity: Affinity
    charged: bool
    amount: int
    hp: int


class FoeBlasted(NamedTuple):
    slot: int
    amount: int
    hp: int


class FoeHurt(NamedTuple):
    """Flat damage from thorns or a draw, whichever was just `Triggered`."""

    slot: int
    amount: int
    hp: int


class Triggered(NamedTuple):
    """A relic's stat takes effect, by this amount. Its result, if any, is the next event."""

    stat: Stat
    amount: int


class HunterHit(NamedTuple):
    """`amount` is `base` from the target, a share of it from other blows, and 0 if `blocked`."""

    slot: int
    blow: Blow
    move: Sign
    base: int
    blocked: bool
    amount: int
    hp: int


class Paid(NamedTuple):
    """`amount` is `base` times both percentages. `slot` is None for the battle's own rewards."""

    reward: Reward
    slot: int | None
    base: int
    streak_percent: int
    coin_percent: int
    amount: int
    coins: int


class PhaseChanged(NamedTuple):
    slot: int
    phase: int


class Defeated(NamedTuple):
    slot: int
    monster: str


class Dropped(NamedTuple):
    """The bag gains one purchase."""

    slot: int


class Summoned(NamedTuple):
    summoner: int
    entrant: Entrant


class Dismissed(NamedTuple):
    """A summoned monster leaves because its master fell."""

    slot: int


class Bought(NamedTuple):
    item: Item
    coins: int


class Healed(NamedTuple):
    amount: int
    hp: int


class Milestone(Enum):
    WAVE_CLEARED = auto()
    LESSONS_ENDED = auto()
    WON = auto()
    LOST = auto()


BattleEvent = (
    WaveStarted
    | Targeted
    | Clashed
    | FoeHit
    | FoeBlasted
    | FoeHurt
    | Triggered
    | HunterHit
    | Paid
    | PhaseChanged
    | Defeated
    | Dropped
    | Summoned
    | Dismissed
    | Bought
    | Healed
    | Milestone
)
