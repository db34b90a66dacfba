"""Sound as big integers, so that Python's C code does the work for each sample.

The samples s0, s1, s2… are the one integer s0 + (s1 << 32) + (s2 << 64)…, each in its own lane.
Then `+` mixes two signals, `*` amplifies one and `<<` delays it. Negative samples borrow from the
next lane, and that is exact for as long as every result fits in 32 bits. Code that needs the
lanes apart first adds a bias, which makes them all positive.
"""

from array import array
from functools import cache

RATE = 22050
BLOCK = 1024
LANE_BITS = 32
LANE_BYTES = 4
_HALF = 1 << 31
_RAMP_BITS = 5
_FULL, _EMPTY = b"\xff" * LANE_BYTES, bytes(LANE_BYTES)


class SampleMath:
    """Operations on signals of `count` samples. Get one from `sample_math`."""

    def __init__(self, count: int) -> None:
        self.count = count
        self.ones = int.from_bytes(b"\1\0\0\0" * count, "little")
        self._bias = self.ones * _HALF
        self._all = (1 << count * LANE_BITS) - 1
        self._shrinkers: dict[int, tuple[int, int, int]] = {}
        self._ramp: tuple[list[int], int] | None = None

    def shrunk(self, signal: int, bits: int) -> int:
        """Each sample divided by 2 ** bits, and rounded."""
        rounding, mask, bias = self._shrinker(bits)
        return ((signal + rounding) >> bits & mask) - bias

    def ramped(self, signal: int) -> int:
        """The signal faded in along its length, in 32 even steps. `count` is a multiple of 32."""
        rounding, mask, bias = self._shrinker(_RAMP_BITS)
        if self._ramp is None:
            # One mask for each bit of the step's number, the highest first.
            repeats = [1 << bit for bit in range(_RAMP_BITS)]
            runs = [(self.count // (2 * times), times) for times in repeats]
            planes = [int.from_bytes((_EMPTY * n + _FULL * n) * k, "little") for n, k in runs]
            self._ramp = planes, _weighted(bias, planes)
        planes, ramped_bias = self._ramp
        return _weighted((signal + rounding) >> _RAMP_BITS & mask, planes) - ramped_bias

    def faded(self, signal: int, start_gain: int, end_gain: int) -> int:
        change = end_gain - start_gain
        return signal * start_gain + (self.ramped(signal * change) if change else 0)

    def split(self, signal: int) -> tuple[int, int]:
        """The first `count` samples of a longer signal, and the rest."""
        biased = signal + self._bias
        return (biased & self._all) - self._bias, biased >> self.count * LANE_BITS

    def is_within(self, signal: int, limit: int) -> bool:
        raised = self._bias + self.ones * limit
        return (raised + signal) & (raised - signal) & self._bias == self._bias

    def peak(self, signal: int) -> int:
        samples = array("I", self.to_bytes(signal + self._bias))
        return max(max(samples) - _HALF, _HALF - min(samples))

    def to_bytes(self, biased: int) -> bytes:
        return (biased & self._all).to_bytes(self.count * LANE_BYTES, "little")

    def _shrinker(self, bits: int) -> tuple[int, int, int]:
        if bits not in self._shrinkers:
            rounding = self._bias + (self.ones << bits - 1)
            mask = self.ones * ((1 << LANE_BITS - bits) - 1)
            self._shrinkers[bits] = rounding, mask, self._bias >> bits
        return self._shrinkers[bits]


@cache
def sample_math(count: int) -> SampleMath:
    return SampleMath(count)


def _weighted(biased: int, planes: list[int]) -> int:
    total = 0
    for plane in planes:
        total += total + (biased & plane)
    return total
