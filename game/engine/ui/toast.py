"""A line of news that shows for a few seconds."""


class Toast:
    """`text` is empty while there is none."""

    def __init__(self, seconds: float) -> None:
        self.text = ""
        self._seconds = seconds
        self._left = 0.0

    def say(self, text: str, times_longer: float = 1) -> None:
        self.text, self._left = text, self._seconds * times_longer

    def hush(self) -> None:
        """It goes at the next `update`."""
        self._left = 0

    def update(self, seconds: float) -> bool:
        """Says whether it has just gone."""
        self._left -= seconds
        if not self.text or self._left > 0:
            return False
        self.text = ""
        return True
