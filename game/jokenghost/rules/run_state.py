"""What a run is made of, and its score."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from game.jokenghost.rules.attributes import scale
from game.jokenghost.rules.discoveries import Notebook
from game.jokenghost.rules.relics import Relic
from game.jokenghost.rules.state import Battle, Item, Status
from game.jokenghost.rules.waves import Ladder

POINTS_A_WAVE = 100
COIN_POINTS_PERCENT = 50
# A bound on the log is a bound on the cost of each save, and of checking someone else's run.
MAX_COMMANDS = 20_000


class Mode(NamedTuple):
    """`last_wave` is None when there is no end."""

    id: str
    name: str
    text: str
    last_wave: int | None
    coins: int
    ladder: Ladder
    relics: Mapping[str, Relic]
    shop: tuple[Item, ...]


class Ending(Enum):
    WON = auto()
    FELL = auto()
    GAVE_UP = auto()
    OUT_OF_COMMANDS = auto()


class Score(NamedTuple):
    waves: int
    hp: int
    earned: int
    turns: int

    @property
    def wave_points(self) -> int:
        return POINTS_A_WAVE * self.waves

    @property
    def coin_points(self) -> int:
        return scale(self.earned, COIN_POINTS_PERCENT)

    @property
    def points(self) -> int:
        return self.wave_points + self.hp + self.coin_points

    @property
    def rank(self) -> tuple[int, int]:
        """The greater is the better."""
        return self.points, -self.turns


class Recording(NamedTuple):
    """All that it takes to play a run again. `log` has a word for each command."""

    mode: Mode
    seed: str
    log: str


class Run(NamedTuple):
    """`relics` counts copies by id. While there is an `offer`, the battle waits."""

    mode: Mode
    seed: str
    battle: Battle
    wave_dice: int
    relic_dice: int
    notebook: Notebook
    relics: Mapping[str, int]
    offer: tuple[Relic, ...] = ()
    ending: Ending | None = None
    commands: int = 0
    log: str = ""

    @property
    def wave(self) -> int:
        """The one being fought, or just cleared, counting from 1."""
        return self.battle.wave + 1

    @property
    def score(self) -> Score:
        battle = self.battle
        cleared = battle.wave + (battle.status is Status.WON)
        # Otherwise giving up just before a defeat would always pay.
        hp = battle.hp if self.ending in (None, Ending.WON) else 0
        return Score(cleared, hp, battle.earned, battle.turns)

    @property
    def recording(self) -> Recording:
        return Recording(self.mode, self.seed, self.log)
