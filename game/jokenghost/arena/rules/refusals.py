"""The error raised for a command or a request that the rules don't allow."""

from game.engine.text.phrases import Phrase


class Refused(Exception):
    """`code` is for programs, and `message` is for the player."""

    def __init__(self, code: str, message: Phrase) -> None:
        super().__init__(f"{code}: {message}")
        self.code = code
        self.message = message
