"""The format's drums. A drum rings to its end, however short its step."""

from game.engine.audio.patch import SINE, Layer, Noise, Patch

_MIDDLE_C = 261.63
_HISS = Noise((-1, -1, 3))
_SIZZLE = Noise((-1, -2))
_WIRES = Noise((1, -3))
_SLAP = Noise((1, 1, 2, -6))
_THUD = Noise((1, 2, 4, 8, 3, 5))
_RUMBLE = Noise((1, 2, 4, 8, 16, 32, 3, 7, 13, 27, -131))
_RASP = Noise((1, -4, 8))


def _ring(hertz: float, level: float, decay: float, bend: float = 0.0) -> Layer:
    """One fading sine of a drum. It starts `bend` semitones sharp, as a struck skin does."""
    ratio = hertz / _MIDDLE_C
    return Layer(SINE, level, decay, ratio=ratio, bend=bend, bend_seconds=0.07 if bend else 0.0)


def _drum(*layers: Layer, attack: float = 0.001, reverb: float = 0.3) -> Patch:
    return Patch(layers, attack, 0.05, reverb)


def _skin(hertz: float, decay: float, bend: float, stroke: Layer) -> Patch:
    return _drum(_ring(hertz, 1.25, decay, bend), _ring(hertz * 1.59, 0.35, decay / 2), stroke)


def _bursts(noise: Noise, level: float, count: int, gap: float) -> list[Layer]:
    return [Layer(noise, level, gap / 3, delay=index * gap) for index in range(count)]


DRUMS = {
    "kick": _drum(_ring(54, 1.8, 0.09, 22), Layer(_SLAP, 0.25, 0.006), reverb=0.05),
    "snare": _drum(_ring(190, 0.75, 0.04, 5), Layer(_WIRES, 0.8, 0.055)),
    "rim": _drum(_ring(470, 0.9, 0.018), _ring(1680, 0.8, 0.013), Layer(_WIRES, 0.6, 0.006)),
    "hat": _drum(Layer(_HISS, 0.75, 0.02), reverb=0.15),
    "ohat": _drum(Layer(_HISS, 0.38, 0.11), _ring(6150, 0.05, 0.1), reverb=0.2),
    "ride": _drum(
        Layer(_HISS, 0.18, 0.28), _ring(3170, 0.08, 0.35), _ring(4730, 0.09, 0.25), reverb=0.25
    ),
    "crash": _drum(Layer(_SIZZLE, 0.42, 0.45), Layer(_WIRES, 0.35, 0.12), reverb=0.4),
    "shaker": _drum(Layer(_HISS, 0.75, 0.03), attack=0.01, reverb=0.2),
    "tamb": _drum(Layer(_SIZZLE, 0.55, 0.045), _ring(5310, 0.15, 0.06), _ring(7120, 0.13, 0.07)),
    "conga": _skin(225, 0.075, 2, Layer(_SLAP, 0.3, 0.008)),
    "tumba": _skin(160, 0.095, 2, Layer(_SLAP, 0.25, 0.008)),
    "bongo": _skin(440, 0.04, 2, Layer(_SLAP, 0.35, 0.005)),
    "bongolo": _skin(320, 0.05, 2, Layer(_SLAP, 0.35, 0.006)),
    "clave": _drum(_ring(2480, 0.9, 0.022)),
    "block": _drum(_ring(880, 1.1, 0.022), _ring(2290, 0.35, 0.01)),
    "cowbell": _drum(
        _ring(562, 0.6, 0.09),
        _ring(845, 0.5, 0.07),
        _ring(1690, 0.25, 0.04),
        _ring(2530, 0.2, 0.02),
    ),
    "guiro": _drum(*_bursts(_RASP, 0.65, 6, 0.0232)),
    "tomlo": _skin(88, 0.15, 7, Layer(_THUD, 0.45, 0.02)),
    "tommid": _skin(124, 0.12, 7, Layer(_THUD, 0.45, 0.018)),
    "tomhi": _skin(172, 0.1, 7, Layer(_THUD, 0.45, 0.015)),
    "bodhran": _skin(72, 0.11, 9, Layer(_THUD, 0.7, 0.03)),
    "timbale": _drum(
        _ring(350, 0.85, 0.09, 1), _ring(805, 0.45, 0.06), _ring(1370, 0.3, 0.05),
        Layer(_WIRES, 0.35, 0.012),
    ),
    "tri": _drum(_ring(4050, 0.26, 0.22), _ring(5930, 0.2, 0.18), _ring(8210, 0.15, 0.14)),
    "clap": _drum(*_bursts(_SLAP, 0.9, 2, 0.0116), Layer(_SLAP, 0.85, 0.04, delay=0.0232)),
    "gong": _drum(
        _ring(98, 0.6, 1.1), _ring(151, 0.45, 0.95), _ring(233, 0.35, 0.8), _ring(367, 0.25, 0.7),
        _ring(571, 0.18, 0.55), _ring(913, 0.1, 0.45), Layer(_SLAP, 0.1, 0.45),
        attack=0.006, reverb=0.6,
    ),
    "thunder": _drum(
        Layer(_RUMBLE, 0.9, 0.85), Layer(_THUD, 0.55, 0.3), Layer(_SLAP, 0.3, 0.07),
        attack=0.012, reverb=0.6,
    ),
    "surf": _drum(Layer(_THUD, 0.7, 0.7), Layer(_WIRES, 0.4, 0.8), attack=0.8, reverb=0.5),
}  # fmt: skip
