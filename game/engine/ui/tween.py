"""Values that move with time."""


def progress(value: float, start: float, end: float) -> float:
    """How far `value` has come from `start` to `end`, held between 0 and 1."""
    return min(1.0, max(0.0, (value - start) / (end - start)))


def ease_out(share: float) -> float:
    return 1 - (1 - share) ** 3


def ease_in_out(share: float) -> float:
    return share * share * (3 - 2 * share)


def overshoot(share: float) -> float:
    """Goes a little past the end, and settles."""
    return 1 + 3.4 * (share - 1) ** 3 + 2.4 * (share - 1) ** 2


def between(start: float, end: float, share: float) -> float:
    return start + (end - start) * share
