"""Rock, paper and scissors. A weapon and a monster's move are both a sign."""

from enum import Enum, auto


class Outcome(Enum):
    WIN = auto()
    DRAW = auto()
    LOSS = auto()


class Sign(Enum):
    ROCK = 0
    PAPER = 1
    SCISSORS = 2

    @property
    def beats(self) -> "Sign":
        return SIGNS[self.value - 1]

    @property
    def beaten_by(self) -> "Sign":
        return SIGNS[self.value - 2]

    def against(self, other: "Sign") -> Outcome:
        if self is other:
            return Outcome.DRAW
        return Outcome.WIN if self.beats is other else Outcome.LOSS


SIGNS = ROCK, PAPER, SCISSORS = Sign.ROCK, Sign.PAPER, Sign.SCISSORS
ESTACA, ASPIRADOR, CRUZ = SIGNS
