"""A battle's state, and the monsters and items in it."""

from enum import Enum, auto
from typing import NamedTuple

from game.jokenghost.rules.attributes import Attributes
from game.jokenghost.rules.signs import Sign
from game.jokenghost.rules.styles import History, Style
from game.jokenghost.rules.tuning import Tuning

MAX_FOES = 3


class Summons(NamedTuple):
    monster: "Monster"
    every: int
    most_alive: int


class Monster(NamedTuple):
    """`weak` and `resists` have an entry for each phase; the phases share the HP equally."""

    id: str
    hp: int
    damage: int
    weak: tuple[Sign, ...]
    resists: tuple[Sign, ...]
    style: Style
    hint_percent: int
    lie_percent: int = 0
    is_boss: bool = False
    summons: Summons | None = None
    moves_twice: bool = False


class Effect(Enum):
    HEAL = auto()
    REVEAL = auto()
    BLOCK = auto()
    DOUBLE = auto()
    BLAST = auto()


class Item(NamedTuple):
    id: str
    name: str
    text: str
    price: int
    effect: Effect
    amount: int = 0


class Setup(NamedTuple):
    """What a mode gives a battle. With the commands played, it reproduces the battle."""

    tuning: Tuning
    waves: tuple[tuple[Monster, ...], ...]
    attributes: Attributes
    shop: tuple[Item, ...]
    seed: int
    coins: int = 0
    # Moves that the first wave plays in the open, each until the hunter beats it.
    lessons: tuple[Sign, ...] = ()
    # An open battle holds one wave at a time, and after each waits for `battle.next_wave`.
    is_open: bool = False


class Foe(NamedTuple):
    """A monster on the platform. `move` and `second_move` are secret until the turn is played."""

    monster: Monster
    hp: int
    max_hp: int
    damage: int
    summoned: bool = False
    turns: int = 0
    last_move: Sign | None = None
    move: Sign = Sign.ROCK
    second_move: Sign | None = None
    hint: Sign | None = None

    @property
    def phase(self) -> int:
        phases = len(self.monster.weak)
        return min(phases - 1, (self.max_hp - self.hp) * phases // self.max_hp)

    @property
    def weak(self) -> Sign:
        return self.monster.weak[self.phase]

    @property
    def resists(self) -> Sign:
        return self.monster.resists[self.phase]


class Status(Enum):
    FIGHTING = auto()
    WON = auto()
    LOST = auto()


class Battle(NamedTuple):
    """A foe's slot is its index in `foes`. Defeated foes stay there, so slots never shift."""

    setup: Setup
    dice: int
    hp: int
    coins: int
    wave: int = 0
    foes: tuple[Foe, ...] = ()
    target: int = 0
    bag: int = 0
    drops: int = 0
    shielded: bool = False
    charged: bool = False
    revealed: bool = False
    streak: int = 0
    turns: int = 0
    earned: int = 0
    damage_taken: int = 0
    lessons_done: int = 0
    history: History = History()

    @property
    def max_hp(self) -> int:
        return self.setup.attributes.max_hp

    @property
    def living(self) -> list[int]:
        return [slot for slot, foe in enumerate(self.foes) if foe.hp]

    @property
    def is_last_wave(self) -> bool:
        return not self.setup.is_open and self.wave == len(self.setup.waves) - 1

    @property
    def lesson(self) -> Sign | None:
        """The move that the hunter is being taught to beat."""
        remaining = self.setup.lessons[self.lessons_done :]
        return remaining[0] if remaining else None

    @property
    def status(self) -> Status:
        if not self.hp:
            return Status.LOST
        return Status.FIGHTING if self.living else Status.WON
