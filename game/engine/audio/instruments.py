"""The format's melodic instruments. Decay times are those of middle C."""

from game.engine.audio.patch import SINE, Layer, Noise, Patch, Timbre

_BREATH = Noise((1, 1, -4, 2))
_KNOCK = Noise((1, 2, 3, -7))
_AH = ((750, 160, 3.0), (1150, 200, 2.0), (2800, 350, 2.0))
_OO = ((380, 130, 2.0), (820, 170, 1.6))


def _struck(release: float, *modes: tuple[float, float, float], knock: float = 0.0) -> Patch:
    """A bar or a bell, by its modes: (ratio, level, decay)."""
    layers = [Layer(SINE, level, decay, ratio=ratio) for ratio, level, decay in modes]
    if knock:
        layers.append(Layer(_KNOCK, knock, 0.006))
    return Patch(tuple(layers), 0.001, release, 0.5)


def _plucked(body: Timbre, decay: float, edge: Timbre, edge_decay: float, release: float) -> Patch:
    """A string loses its upper harmonics first."""
    return Patch((Layer(body, 0.75, decay), Layer(edge, 0.5, edge_decay)), 0.002, release, 0.4)


def _blown(timbre: Timbre, attack: float, vibrato: float, breath: float) -> Patch:
    tone = Layer(timbre, 0.76, 0.25, 0.82, vibrato=vibrato)
    return Patch((tone, Layer(_BREATH, breath, 0.05)), attack, 0.09, 0.45)


def _brass(cutoff: float, attack: float, vibrato: float) -> Patch:
    """The tone opens up at the start of a note, and then settles."""
    body = Layer(Timbre((1, 0.9, 0.7), 0.8, cutoff=cutoff), 0.58, sustain=1, vibrato=vibrato)
    blare = Layer(Timbre((0.3, 0.5, 0.6), 0.5, cutoff=cutoff * 2), 0.3, 0.13, vibrato=vibrato)
    return Patch((body, blare), attack, 0.1, 0.4)


def _ensemble(timbre: Timbre, cents: float, attack: float, release: float) -> Patch:
    """Three players, a little out of tune with each other."""
    spread = 2 ** (cents / 1200)
    players = (0.52, 1.0), (0.22, spread), (0.22, 1 / spread)
    layers = tuple(Layer(timbre, level, sustain=1, ratio=ratio) for level, ratio in players)
    return Patch(layers, attack, release, 0.6)


def _steady(timbre: Timbre, level: float, attack: float = 0.004, release: float = 0.04) -> Patch:
    return Patch((Layer(timbre, level, sustain=1),), attack, release, 0.35)


def _bass(body: Layer, edge: Layer, attack: float) -> Patch:
    return Patch((body, edge), attack, 0.07, 0.1)


INSTRUMENTS = {
    "steeldrum": _struck(0.35, (1, 0.85, 0.45), (2, 0.55, 0.3), (3.01, 0.25, 0.16), (4, 0.1, 0.1)),
    "marimba": _struck(0.3, (1, 1.25, 0.3), (4, 0.35, 0.07), (9.9, 0.1, 0.02), knock=0.1),
    "vibes": _struck(0.45, (1, 0.85, 1.2), (4, 0.22, 0.3), (10, 0.05, 0.06)),
    "celesta": _struck(0.5, (1, 1.0, 0.7), (2, 0.16, 0.3), (4, 0.12, 0.1), knock=0.04),
    "glock": _struck(0.8, (1, 0.8, 1.1), (2.76, 0.26, 0.35), (5.4, 0.14, 0.13)),
    "xylophone": _struck(0.2, (1, 1.35, 0.19), (3, 0.55, 0.07), (6.2, 0.2, 0.03), knock=0.2),
    "musicbox": _struck(0.8, (1, 0.9, 0.9), (2, 0.1, 0.4), (6.27, 0.18, 0.1), knock=0.04),
    "bell": _struck(
        1.8,
        *((1, 0.62, 1.5), (0.5, 0.2, 1.8), (1.2, 0.2, 0.8)),
        *((2, 0.36, 0.9), (3, 0.18, 0.45), (4.17, 0.14, 0.2)),
    ),
    "organ": Patch(
        (
            Layer(Timbre((1, 0.75, 0.5, 0.3, 0, 0.16, 0, 0.12)), 0.6, sustain=1, vibrato=5),
            Layer(SINE, 0.15, 0.08, ratio=3),
        ),
        attack=0.006,
        release=0.06,
        reverb=0.4,
    ),
    "pipe": _ensemble(Timbre((1, 0.8, 0.3, 0.55, 0.08, 0.2, 0.04, 0.3), 1.5), 3, 0.035, 0.25),
    "strings": _ensemble(Timbre(slope=1, cutoff=2800), 9, 0.09, 0.3),
    "pad": _ensemble(Timbre(slope=1.3, cutoff=1100), 7, 0.3, 0.6),
    "choir": _ensemble(Timbre(slope=1.3, cutoff=2800, formants=_AH), 11, 0.16, 0.4),
    "voices": _ensemble(Timbre(slope=1.8, cutoff=1500, formants=_OO), 9, 0.1, 0.3),
    "brass": _brass(1700, 0.025, 0),
    "trumpet": _brass(2600, 0.018, 8),
    "horn": _brass(650, 0.04, 0),
    "tuba": _brass(380, 0.025, 0)._replace(reverb=0.15),
    "flute": _blown(Timbre((1, 0.3, 0.13, 0.04, 0.02)), 0.035, 12, 0.13),
    "clarinet": _blown(Timbre(slope=0.9, even=0.07, cutoff=2300), 0.022, 0, 0.05),
    "oboe": _blown(Timbre(slope=1, cutoff=3200, formants=((1200, 350, 3),)), 0.022, 8, 0.03),
    "bassoon": _blown(Timbre(slope=0.9, cutoff=1300, formants=((480, 160, 3),)), 0.022, 0, 0.03),
    "accordion": _ensemble(Timbre(slope=0.85, even=0.6, cutoff=3000), 13, 0.018, 0.07),
    "fiddle": _blown(
        Timbre(slope=1, cutoff=3600, formants=((500, 150, 0.7), (2500, 600, 1.2))), 0.04, 16, 0.06
    ),
    "harp": _plucked(Timbre((1, 0.25, 0.08)), 0.8, Timbre(slope=1.3, cutoff=3000), 0.14, 0.7),
    "guitar": _plucked(
        Timbre((1, 0.55, 0.3, 0.12, 0.05)), 0.6, Timbre(slope=0.8, cutoff=2800), 0.12, 0.14
    ),
    "banjo": _plucked(Timbre(slope=0.9, cutoff=2600), 0.28, Timbre(slope=0.3), 0.06, 0.12),
    "harpsichord": _plucked(Timbre(slope=0.8, cutoff=3500), 0.5, Timbre(slope=0.2), 0.14, 0.1),
    "pizz": _plucked(Timbre((1, 0.45, 0.2, 0.08)), 0.17, Timbre(slope=1, cutoff=2200), 0.05, 0.2),
    "upright": _bass(
        Layer(Timbre((1, 0.55, 0.22, 0.08)), 0.85, 0.35),
        Layer(Timbre(slope=0.7, cutoff=900), 0.4, 0.05),
        attack=0.004,
    ),
    "fretless": _bass(
        Layer(Timbre((1, 0.6, 0.3)), 0.7, 0.8),
        Layer(Timbre(slope=1.1, cutoff=1200, formants=((650, 250, 2),)), 0.28, 0.3),
        attack=0.012,
    ),
    "synbass": _bass(
        Layer(Timbre(slope=1, cutoff=450), 0.68, 0.2, 0.75),
        Layer(Timbre(slope=0.7, cutoff=2200), 0.4, 0.05),
        attack=0.003,
    ),
    "timpani": _struck(
        0.9, (1, 1.0, 0.32), (1.5, 0.45, 0.22), (1.98, 0.3, 0.15), (2.44, 0.15, 0.09), knock=0.3
    ),
    # A pulse that is high for a quarter of its cycle.
    "chip": _steady(Timbre((1, 0.71, 0.33, 0, 0.2, 0.24, 0.14, 0, 0.11, 0.14, 0.09)), 0.55, 0.002),
    "sine": _steady(SINE, 0.7),
    "square": _steady(Timbre(slope=1, even=0), 0.55),
    "saw": _steady(Timbre(slope=1), 0.55),
    "triangle": _steady(Timbre(slope=2, even=0), 0.7),
}
