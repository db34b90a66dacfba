"""The one palette: ramps of eight tones, whose shadows lean to violet and whose lights to yellow.

The same tone is about as bright on every ramp, so one ramp can stand in for another.
"""

from game.engine.raster.color import Color, rgb

Ramp = tuple[Color, ...]


def _ramp(codes: str) -> Ramp:
    return tuple(rgb(int(code, 16)) for code in codes.split())


NIGHT = _ramp("0a0818 12122e 1c2050 2a3678 3f58a8 6486d0 9cbcee e2eeff")
STONE = _ramp("0d0b17 1b1a2b 2c2d44 454963 666e8a 8f9ab0 bcc6d4 fafbff")
VIOLET = _ramp("11071c 220f38 3a1a5c 5a2a86 8142b2 ab6ad8 d29ff0 f3dcff")
ROSE = _ramp("1a0718 340f2e 5a1a48 882862 bc4080 e66ca0 fba4c0 ffdfe6")
BLOOD = _ramp("190610 340a1c 5c1026 8e1a2e c42c34 ec5844 fb9470 ffd6b8")
EMBER = _ramp("180a10 341418 5e2420 963c20 d0621e f4922c ffc45c fff0b4")
GOLD = _ramp("160e10 302018 54381c 825a1e b88824 e6b832 fce060 fffac8")
WOOD = _ramp("120a12 26151c 42252a 663c34 8e5a40 b8824e dcb070 f6e0ac")
SKIN = _ramp("1a0c16 381c28 623238 94504a c47860 e8a47c fbcca0 fff0d8")
BONE = _ramp("121018 28222c 463c44 6c6060 988c80 c2b8a0 e6dec4 fffcee")
MOSS = _ramp("060f14 0c2022 163a2c 265c34 44843a 74b046 b0d866 eaf8b0")
TEAL = _ramp("050d1a 091e30 0e3848 145c68 1e8c8c 3cc0b0 88ead0 dcfff2")
AZURE = _ramp("070b20 0c1a44 12307a 1a52b4 2684e4 48bcf8 94e6ff e4fcff")

RAMPS = (NIGHT, STONE, VIOLET, ROSE, BLOOD, EMBER, GOLD, WOOD, SKIN, BONE, MOSS, TEAL, AZURE)
COLORS = tuple(color for ramp in RAMPS for color in ramp)

INK = NIGHT[0]
WHITE = STONE[7]
TEXT = BONE[7]
MUTED = STONE[5]
ACCENT = GOLD[6]
DANGER = BLOOD[5]
HEALTH = MOSS[5]
SPECTRAL = TEAL[6]

# A skin swaps the ramps of the hunter's coat (WOOD), scarf (BLOOD) and face (SKIN).
SKIN_SWAPS: dict[str, dict[Ramp, Ramp]] = {
    "classico": {},
    "carmesim": {WOOD: BLOOD, BLOOD: (*STONE[:1], *STONE[2:], STONE[7])},
    "espectral": {WOOD: TEAL, BLOOD: VIOLET, SKIN: (*NIGHT[1:], WHITE)},
    "dourado": {WOOD: (GOLD[0], *GOLD[2:], GOLD[7]), BLOOD: AZURE},
}
