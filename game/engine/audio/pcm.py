"""From the mix to 16-bit stereo: the limiter, and fades."""

from game.engine.audio.packed_samples import BLOCK, LANE_BYTES, sample_math

FRAME_BYTES = LANE_BYTES
BLOCK_BYTES = BLOCK * FRAME_BYTES
# In the mix, 1 << MIX_BITS is full scale. The bits above it are headroom.
MIX_BITS = 24
CEILING = 29_000

_GAIN_BITS = 14
_UNITY = 1 << _GAIN_BITS
_RECOVERY = 1.03
_SIGN = 0x8000


class Limiter:
    """Prevents clipping. It delays by one block, so it can lower the gain before a peak."""

    def __init__(self) -> None:
        self._waiting: tuple[int, int] | None = None
        self._gain = self._allowed = _UNITY

    def push(self, left: int, right: int) -> bytes:
        """Take a block of the mix, and return the one before it: nothing, the first time."""
        block = sample_math(BLOCK)
        sides = block.shrunk(left, MIX_BITS - 15), block.shrunk(right, MIX_BITS - 15)
        peaks = [block.peak(side) for side in sides if not block.is_within(side, CEILING)]
        allowed = _UNITY * CEILING // max(peaks, default=CEILING)
        gain = min(allowed, self._allowed, int(self._gain * _RECOVERY) + 1)
        pcm = b"" if self._waiting is None else _encoded(self._waiting, self._gain, gain)
        self._waiting, self._gain, self._allowed = sides, gain, allowed
        return pcm


def faded(pcm: bytes, *levels: float) -> bytes:
    """Blocks of sound, each faded from one of the levels to the next. The rest is dropped."""
    ones, parts = sample_math(BLOCK).ones, []
    signs, low_halves = ones * _SIGN, ones * 0xFFFF
    gains = [round(level * _UNITY) for level in levels]
    for index in range(min(len(gains) - 1, len(pcm) // BLOCK_BYTES)):
        frames = int.from_bytes(pcm[index * BLOCK_BYTES : (index + 1) * BLOCK_BYTES], "little")
        left, right = (((side & low_halves) ^ signs) - signs for side in (frames, frames >> 16))
        parts.append(_encoded((left, right), gains[index], gains[index + 1]))
    return b"".join(parts)


def _encoded(sides: tuple[int, int], start_gain: int, end_gain: int) -> bytes:
    block = sample_math(BLOCK)
    left, right = sides
    if (start_gain, end_gain) != (_UNITY, _UNITY):
        left, right = (
            block.shrunk(block.faded(side, start_gain, end_gain), _GAIN_BITS) for side in sides
        )
    # A frame's two samples fill one lane. Biased and then flipped, they are two's complement.
    signs = block.ones * (_SIGN << 16 | _SIGN)
    return block.to_bytes((left + (right << 16) + signs) ^ signs)
