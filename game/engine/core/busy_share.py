"""The share of recent frames in which some background work ran."""

_RECENT_FRAMES = 30


class BusyShare:
    """`value` is a moving average, from 0 to 1."""

    def __init__(self) -> None:
        self.value = 0.0

    def start_frame(self) -> None:
        self.value *= 1 - 1 / _RECENT_FRAMES

    def count_work(self) -> None:
        """Call it at most once in a frame."""
        self.value += 1 / _RECENT_FRAMES
