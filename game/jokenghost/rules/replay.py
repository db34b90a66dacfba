"""Playing a recorded run again, a command at a time or all at once."""

from game.jokenghost.rules import command_log
from game.jokenghost.rules.commands import IllegalCommand, Refusal, RunCommand
from game.jokenghost.rules.run import RunEvent, apply, start
from game.jokenghost.rules.run_state import Recording, Run


class IllegalStep(IllegalCommand):
    """`number` counts from 1."""

    def __init__(self, number: int, word: str, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.number = number
        self.word = word


class Replayer:
    """`run` is the state so far, and `opening` has the events that came before any command."""

    def __init__(self, recording: Recording) -> None:
        self.run, self.opening = start(recording.mode, recording.seed)
        self._words = recording.log.split()
        self.length = len(self._words)

    @property
    def is_done(self) -> bool:
        return self.run.commands == self.length

    def step(self) -> tuple[RunCommand, list[RunEvent]]:
        """Plays the next command. Raises IllegalStep, and stays put, if the rules refuse it."""
        number, word = self.run.commands + 1, self._words[self.run.commands]
        if (command := command_log.command_for(word)) is None:
            raise IllegalStep(number, word, Refusal.UNKNOWN)
        try:
            self.run, events = apply(self.run, command)
        except IllegalCommand as error:
            raise IllegalStep(number, word, error.refusal) from error
        return command, events


def replay(recording: Recording) -> Run:
    """The run after its last command. Raises IllegalStep at the first that doesn't fit."""
    replayer = Replayer(recording)
    while not replayer.is_done:
        replayer.step()
    return replayer.run
