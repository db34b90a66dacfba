"""A player's best and latest runs in one mode."""

from typing import NamedTuple

from game.jokenghost.rules.run_state import Challenge, Ending, Recording, Run, Score


class Result(NamedTuple):
    recording: Recording
    ending: Ending
    score: Score


class Records(NamedTuple):
    """`seed_best` holds the best of the day in the Desafio do Dia."""

    best: Result | None = None
    last: Result | None = None
    seed_best: Result | None = None

    def best_in(self, challenge: Challenge) -> Result | None:
        held = (self.seed_best, self.best, self.last)
        results = [result for result in held if result and challenge.includes(result.recording)]
        return max(results, key=lambda result: result.score.rank, default=None)

    def is_beaten_by(self, run: Run) -> bool:
        return self.best is None or run.score.rank > self.best.score.rank

    def after(self, run: Run, today: Challenge) -> "Records":
        """The records with a finished run added. Adding it again changes nothing.

        A run of another day never takes the place of today's best.
        """
        assert run.ending is not None
        result = Result(run.recording, run.ending, run.score)
        seed_best = self.best_in(today)
        if seed_best is None or today.includes(run.recording):
            seed_best = _better(self.best_in(Challenge(run.mode, run.seed)), result)
        return Records(_better(self.best, result), result, seed_best)


def _better(holder: Result | None, challenger: Result) -> Result:
    return holder if holder and holder.score.rank >= challenger.score.rank else challenger
