"""A run's state and score."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from game.jokenghost.rules.attributes import scale
from game.jokenghost.rules.battle_state import Battle, Item, Status
from game.jokenghost.rules.bestiary import Notebook
from game.jokenghost.rules.relics import OfferRules, Relic
from game.jokenghost.rules.ruleset_numbers import numbers_of
from game.jokenghost.rules.tuning import Tuning
from game.jokenghost.rules.waves import Ladder

# This limits the cost of each save, and of checking someone else's run.
MAX_COMMANDS = 20_000


class Scoring(NamedTuple):
    points_a_wave: int
    coin_percent: int


class Mode(NamedTuple):
    """A kind of run, under one ruleset. `last_wave` is None when there is no end."""

    id: str
    name: str
    text: str
    last_wave: int | None
    coins: int
    ladder: Ladder
    offers: OfferRules
    scoring: Scoring
    # Whether the score of a run that hasn't ended counts its HP.
    scores_hp_midway: bool
    # The ruleset fills in the fields below.
    ruleset: str
    tuning: Tuning
    relics: Mapping[str, Relic]
    shop: tuple[Item, ...]

    def plays_like(self, other: "Mode") -> bool:
        """Whether the same seed and commands end with the same score in both."""
        if self is other:
            return True
        alike = other._replace(ruleset=self.ruleset, scores_hp_midway=self.scores_hp_midway)
        return numbers_of(self) == numbers_of(alike)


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
    scoring: Scoring

    @property
    def wave_points(self) -> int:
        return self.scoring.points_a_wave * self.waves

    @property
    def coin_points(self) -> int:
        return scale(self.earned, self.scoring.coin_percent)

    @property
    def points(self) -> int:
        return self.wave_points + self.hp + self.coin_points

    @property
    def rank(self) -> tuple[int, int]:
        """A sort key: the better score is the greater."""
        return self.points, -self.turns


class Recording(NamedTuple):
    """All that it takes to play a run again. `log` has a word for each command."""

    mode: Mode
    seed: str
    log: str


class Challenge(NamedTuple):
    """What the runs of one ranking have in common, such as a day's Desafio."""

    mode: Mode
    seed: str

    def includes(self, recording: Recording) -> bool:
        return recording.seed == self.seed and recording.mode.plays_like(self.mode)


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
        if self.ending is None and self.mode.scores_hp_midway:
            return self.secured_score._replace(hp=self.battle.hp)
        return self.secured_score

    @property
    def secured_score(self) -> Score:
        """The score if the run ended here. It is the one that screens show."""
        battle = self.battle
        cleared = battle.wave + (battle.status is Status.WON)
        # Otherwise giving up just before a defeat would always pay.
        hp = battle.hp if self.ending is Ending.WON else 0
        return Score(cleared, hp, battle.earned, battle.turns, self.mode.scoring)

    @property
    def recording(self) -> Recording:
        return Recording(self.mode, self.seed, self.log)
