"""The parts from which instruments and drums are declared."""

from typing import NamedTuple


class Timbre(NamedTuple):
    """A periodic wave, by the strength of its harmonics.

    The first ones are listed. If there is a `slope`, the rest follow as 1 / n ** slope, with the
    even ones times `even`. All are dulled above `cutoff` Hz, and lifted near each of the
    `formants`: (Hz, width in Hz, gain).
    """

    harmonics: tuple[float, ...] = (1.0,)
    slope: float | None = None
    even: float = 1.0
    cutoff: float = 6000.0
    formants: tuple[tuple[float, float, float], ...] = ()


class Noise(NamedTuple):
    """White noise through a chain of combs. Each adds a copy so many samples late; a negative one
    subtracts it. So (1, 2, 4) is a low-pass, (-1,) a high-pass, and (-n, 2n) rings at 11 kHz / n.
    """

    combs: tuple[int, ...]


class Layer(NamedTuple):
    """One source under one envelope.

    It sounds at `ratio` times the note's frequency. From `level` it falls toward `sustain` times
    that, with `decay` seconds as the time constant. It starts `delay` seconds late, and `bend`
    semitones off its pitch, which it reaches in `bend_seconds`. `vibrato` is a depth in cents.
    """

    source: Timbre | Noise
    level: float
    decay: float = 1.0
    sustain: float = 0.0
    ratio: float = 1.0
    vibrato: float = 0.0
    bend: float = 0.0
    bend_seconds: float = 0.0
    delay: float = 0.0


class Patch(NamedTuple):
    """`attack` and `release` are in seconds, and `reverb` is the share sent to the reverb."""

    layers: tuple[Layer, ...]
    attack: float
    release: float
    reverb: float


SINE = Timbre(cutoff=1e6)
