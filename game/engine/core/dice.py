"""A seeded generator whose whole state is one integer, which rules keep in their own state."""

from collections.abc import Sequence

# 32 bits survive any JSON tool; JavaScript would round a 64-bit state.
MAX_STATE = 0xFFFF_FFFF


class Dice:
    """Mulberry32. Make one from the stored state, roll it, and store `state` again."""

    def __init__(self, state: int) -> None:
        self.state = state & MAX_STATE

    def word(self) -> int:
        """The next 32 bits."""
        self.state = bits = (self.state + 0x6D2B79F5) & MAX_STATE
        bits = (bits ^ bits >> 15) * (bits | 1) & MAX_STATE
        bits ^= (bits + (bits ^ bits >> 7) * (bits | 61)) & MAX_STATE
        return bits ^ bits >> 14

    def below(self, bound: int) -> int:
        """One of 0 to `bound` - 1. The bias, `bound` in 2**32 at most, is negligible."""
        return self.word() * bound >> 32

    def chance(self, percent: int) -> bool:
        return self.below(100) < percent

    def weighted(self, weights: Sequence[int]) -> int:
        """An index, drawn in proportion to its weight."""
        roll = self.below(sum(weights))
        for index, weight in enumerate(weights):
            roll -= weight
            if roll < 0:
                return index
        raise ValueError("no weight is positive")
