"""The reverb: four delay lines that feed each other, each longer than a block."""

from game.engine.audio.packed_samples import BLOCK, LANE_BITS, RATE, sample_math

# Primes, in samples, so that the echoes never fall together.
_DELAYS = (1061, 1327, 1663, 2039)
_DIFFUSION = (37, 101, 229, 443)
_INPUT_BITS, _GAIN_BITS = 8, 8
# Three parts of a sample and one of the sample before: each echo is duller than the last.
_DAMPING = 3 + (1 << LANE_BITS)


class Reverb:
    def __init__(self, seconds: float) -> None:
        """An echo takes `seconds` to fall by 60 dB."""
        self._lines = [0] * len(_DELAYS)
        # The mixing doubles the level, and the damping multiplies it by four.
        self._gains = [
            _DAMPING * round(10 ** (-3 * delay / RATE / seconds) / 8 * (1 << _GAIN_BITS))
            for delay in _DELAYS
        ]

    def echo(self, sent: int) -> tuple[int, int]:
        """Take a block, and return a block of the reverb's left and right."""
        block, longer = sample_math(BLOCK), sample_math(BLOCK + 1)
        # Each stage doubles the echoes without colouring them, so a drum hit becomes a wash.
        one = other = block.shrunk(sent, _INPUT_BITS + 2)
        for delay in _DIFFUSION:
            other <<= delay * LANE_BITS
            one, other = one + other, one - other
        heard = []
        for index, line in enumerate(self._lines):
            out, self._lines[index] = block.split(line)
            heard.append(out)
        a, b, c, d = heard
        a, b, c, d = a + b, a - b, c + d, c - d
        mixed, fresh = (a + c, b + d, a - c, b - d), (one, other, -other, one)
        for index, delay in enumerate(_DELAYS):
            fed = longer.shrunk(mixed[index] * self._gains[index], _GAIN_BITS) + fresh[index]
            self._lines[index] += fed << (delay - BLOCK) * LANE_BITS
        return (heard[0] + heard[3]) << _INPUT_BITS - 2, (heard[1] - heard[2]) << _INPUT_BITS - 2
