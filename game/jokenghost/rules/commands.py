"""The commands of a battle, a campaign and a run, and the reasons for refusing one."""

from enum import Enum, auto
from typing import NamedTuple

from game.jokenghost.rules.signs import Sign


class Attack(NamedTuple):
    weapon: Sign


class Aim(NamedTuple):
    slot: int


class Buy(NamedTuple):
    item: str


class Skip(Enum):
    LESSONS = auto()


BattleCommand = Attack | Aim | Buy | Skip


class Enter(NamedTuple):
    stage: str
    difficulty: str


class Leave(Enum):
    """Closes a finished battle, or gives up one in progress, or a run."""

    BATTLE = auto()


class Improve(NamedTuple):
    upgrade: str


class Wear(NamedTuple):
    skin: str


class MarkSeen(NamedTuple):
    scene: str


Command = BattleCommand | Enter | Leave | Improve | Wear | MarkSeen


class Take(NamedTuple):
    relic: str


RunCommand = BattleCommand | Take | Leave


class Refusal(Enum):
    UNKNOWN = auto()
    BATTLE_OVER = auto()
    NO_SUCH_FOE = auto()
    NO_LESSON = auto()
    BAG_EMPTY = auto()
    TOO_DEAR = auto()
    HP_FULL = auto()
    ALREADY_ACTIVE = auto()
    NO_BATTLE = auto()
    IN_BATTLE = auto()
    TOO_FEW_STARS = auto()
    EARLIER_STAGE_FIRST = auto()
    EASIER_DIFFICULTY_FIRST = auto()
    TOP_LEVEL = auto()
    SCENE_NOT_DUE = auto()
    RUN_OVER = auto()
    RELIC_FIRST = auto()
    NOT_OFFERED = auto()


class IllegalCommand(ValueError):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.name)
        self.refusal = refusal
