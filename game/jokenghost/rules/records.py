"""A player's best and latest runs in one mode."""

from typing import NamedTuple

from game.jokenghost.rules.run_state import Ending, Recording, Run, Score


class Result(NamedTuple):
    recording: Recording
    ending: Ending
    score: Score


class Records(NamedTuple):
    """`seed_best` is the best on the last run's seed: in the Desafio do Dia, that day's best."""

    best: Result | None = None
    last: Result | None = None
    seed_best: Result | None = None

    def best_on(self, seed: str) -> Result | None:
        return self.seed_best if self.seed_best and self.seed_best.recording.seed == seed else None

    def is_beaten_by(self, run: Run) -> bool:
        return self.best is None or run.score.rank > self.best.score.rank

    def after(self, run: Run) -> "Records":
        """With a finished run entered. Entering it again changes nothing."""
        assert run.ending is not None
        result = Result(run.recording, run.ending, run.score)
        return Records(_better(self.best, result), result, _better(self.best_on(run.seed), result))


def _better(holder: Result | None, challenger: Result) -> Result:
    return holder if holder and holder.score.rank >= challenger.score.rank else challenger
