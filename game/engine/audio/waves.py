"""Oscillators. A steady wave is a short loop that holds a whole number of cycles.

Samples are stored as 32-bit lanes with BIAS added, ready for `int.from_bytes`.
"""

from array import array
from collections.abc import Callable
from functools import cache
from math import exp, log2, sin, sqrt, tau
from random import Random

from game.engine.audio.packed_samples import BLOCK, LANE_BITS, LANE_BYTES, RATE, sample_math
from game.engine.audio.patch import Noise, Timbre
from game.engine.core.cache import Cache
from game.engine.core.incremental_work import Work

# Every wave has the power of a sine whose peak is 1 << UNIT_BITS.
UNIT_BITS = 13
BIAS = 1 << 16
# Harmonics stop here, safely under half the sample rate, so nothing aliases.
HIGHEST_HERTZ = 10_000.0

_TABLE = 2048
_PHASE_BITS = 14
_MAX_HARMONICS = 32
_WEIGHT_BITS = 12
# A sweep keeps one frequency for so many samples.
_RUN = 32
_MAX_DETUNE = 0.0004
_VIBRATO_HERTZ = 5.4
_NOISE_BLOCKS = 12


class Waves:
    def __init__(self, cache_bytes: int) -> None:
        self.cache: Cache[bytes] = Cache(cache_bytes)

    def loop(self, timbre: Timbre, bright: float, hertz: float, vibrato: float) -> Work[bytes]:
        """Whole cycles, from phase 0. With `vibrato` they fill one cycle of it."""
        key = timbre, bright, hertz, vibrato
        if known := self.cache.get(key):
            return known
        table = yield from self._table(timbre, bright, hertz)
        cycles, length = _fit(hertz, round(hertz / _VIBRATO_HERTZ) if vibrato else 1)
        swing = (2 ** (vibrato / 1200) - 1) * cycles / tau

        def phase_at(sample: int) -> float:
            return cycles * sample / length + swing * sin(tau * sample / length)

        parts = []
        for start in range(0, length, BLOCK):
            parts.append(_read_along(table, phase_at, start, min(start + BLOCK, length)))
            yield
        return self.cache.put(key, b"".join(parts), length * LANE_BYTES)

    def glide(
        self, timbre: Timbre, bright: float, hertz: tuple[float, float], length: int, start: int
    ) -> Work[bytes]:
        """Up to a block of a sweep between two frequencies, which ends at phase 0."""
        origin, goal = hertz
        table = yield from self._table(timbre, bright, max(hertz))

        def phase_at(sample: int) -> float:
            left = 1 - sample / length
            return -length / RATE * (goal * left + (origin - goal) * left**3 / 3)

        samples = _read_along(table, phase_at, start, min(start + BLOCK, length))
        yield
        return samples

    def noise(self, noise: Noise, index: int) -> Work[bytes]:
        """One block of a loop of noise."""
        key = noise, index % _NOISE_BLOCKS
        if known := self.cache.get(key):
            return known
        signal = _white(index % _NOISE_BLOCKS) << BLOCK * LANE_BITS
        signal += _white((index - 1) % _NOISE_BLOCKS)
        block = sample_math(BLOCK)
        # The block before supplies the filter's memory.
        _, signal = block.split(_comb_filter(signal, noise))
        signal, _ = block.split(signal)
        signal = block.shrunk(signal * _noise_gain(noise), _WEIGHT_BITS)
        samples = block.to_bytes(signal + block.ones * BIAS)
        yield
        return self.cache.put(key, samples, len(samples))

    def _table(self, timbre: Timbre, bright: float, hertz: float) -> Work[bytes]:
        """One cycle. All the pitches of a half octave share it."""
        zone = 0 if timbre.slope is None and len(timbre.harmonics) == 1 else int(2 * log2(hertz))
        key = timbre, bright, zone
        if known := self.cache.get(key):
            return known
        total, table = 0, sample_math(_TABLE)
        for number, weight in enumerate(_weights(timbre, bright, 2 ** ((zone + 1) / 2)), 1):
            if weight:
                total += _harmonic(number) * weight
                yield
        samples = table.to_bytes(table.shrunk(total, _WEIGHT_BITS) + table.ones * BIAS)
        return self.cache.put(key, samples, len(samples))


def looped(loop: bytes, start: int, count: int) -> bytes:
    """`count` samples of the endless loop, from sample `start`."""
    first, size = start * LANE_BYTES % len(loop), count * LANE_BYTES
    return (loop * ((first + size - 1) // len(loop) + 1))[first : first + size]


def _fit(hertz: float, fewest_cycles: int) -> tuple[int, int]:
    """The fewest cycles that fill a whole number of samples within a cent, and that number."""
    period, cycles = RATE / hertz, max(fewest_cycles, 1)
    while abs(round(cycles * period) / (cycles * period) - 1) > _MAX_DETUNE:
        cycles += 1
    return cycles, round(cycles * period)


def _read_along(table: bytes, phase_at: Callable[[int], float], start: int, end: int) -> bytes:
    """Read the table along a curve of phase, which counts in cycles."""
    cycle, scale = memoryview(table).cast("I"), _TABLE << _PHASE_BITS
    bits, last = _PHASE_BITS, _TABLE - 1
    samples: list[int] = []
    following = round(phase_at(start) * scale)
    for first in range(start, end, _RUN):
        count = min(_RUN, end - first)
        phase, following = following, round(phase_at(first + count) * scale)
        step, phase = max((following - phase) // count, 1), phase % scale
        samples += [cycle[at >> bits & last] for at in range(phase, phase + step * count, step)]
    return array("I", samples).tobytes()


def _weights(timbre: Timbre, bright: float, top_hertz: float) -> list[int]:
    count = len(timbre.harmonics) if timbre.slope is None else _MAX_HARMONICS
    strengths = []
    for number in range(1, max(min(count, int(HIGHEST_HERTZ / top_hertz)), 1) + 1):
        if number <= len(timbre.harmonics):
            strength = timbre.harmonics[number - 1]
        else:
            strength = number ** -(timbre.slope or 0) * (1 if number % 2 else timbre.even)
        hertz = number * top_hertz * 0.84
        strength /= sqrt(1 + (hertz / (timbre.cutoff * bright)) ** 4)
        for middle, width, gain in timbre.formants:
            strength *= 1 + gain * exp(-(((hertz - middle) / width) ** 2))
        strengths.append(strength)
    power = sqrt(sum(strength * strength for strength in strengths))
    return [round(strength / power * (1 << _WEIGHT_BITS)) for strength in strengths]


@cache
def _sine() -> "array[int]":
    peak, angle = 1 << UNIT_BITS, tau / _TABLE
    rise = [round(peak * sin(angle * at)) for at in range(_TABLE // 4 + 1)]
    half = rise + rise[-2:0:-1]
    return array("I", [BIAS + value for value in half] + [BIAS - value for value in half])


@cache
def _harmonic(number: int) -> int:
    return int.from_bytes((_sine() * number)[::number], "little") - sample_math(_TABLE).ones * BIAS


@cache
def _white(index: int) -> int:
    """Samples of the odd numbers from -255 to 255."""
    ones = sample_math(BLOCK).ones
    return (Random(index).getrandbits(BLOCK * LANE_BITS) & ones * 255) * 2 - ones * 255


def _comb_filter(signal: int, noise: Noise) -> int:
    for comb in noise.combs:
        late = signal << abs(comb) * LANE_BITS
        signal = signal + late if comb > 0 else signal - late
    return signal


@cache
def _noise_gain(noise: Noise) -> int:
    response = [1]
    for comb in noise.combs:
        gap, sign = [0] * abs(comb), 1 if comb > 0 else -1
        response = [a + sign * b for a, b in zip(response + gap, gap + response, strict=True)]
    power = 255 / sqrt(3) * sqrt(sum(tap * tap for tap in response))
    return round((1 << UNIT_BITS + _WEIGHT_BITS) / sqrt(2) / power)
