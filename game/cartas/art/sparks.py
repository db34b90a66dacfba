"""The bursts of light that show what happened to a creature."""

from pygame import Surface

from game.engine.raster.color import dimmed, rgb
from game.engine.raster.images import ADD, glow
from game.engine.ui.compositor import Sprite, centred
from game.engine.ui.particles import Burst, Particle

# Colour, specks, and how far they spread and rise in units of layout.
KINDS = {
    "hit": (0xFFD890, 14, 74, 6),
    "critical": (0xFFB020, 24, 124, 14),
    "surge": (0xFFB020, 24, 150, 20),
    "block": (0x58B8FF, 16, 62, 0),
    "poison": (0x84E830, 12, 42, 56),
    "burn": (0xFF6420, 16, 38, 84),
    "heal": (0x58F0A0, 14, 52, 70),
    "buff": (0xFFC850, 14, 46, 92),
    "debuff": (0xB060FF, 14, 52, -52),
    "vanish": (0xA0D0FF, 26, 86, 96),
}
_FLASH_SHARE = 0.36


class Sparks:
    """Make a new one when the window changes size."""

    def __init__(self, unit: float) -> None:
        self._unit = unit
        self._made: dict[str, tuple[Burst, list[Surface]]] = {}

    def sprites(self, kind: str, x: float, y: float, share: float) -> list[Sprite]:
        """`share` runs from 0 to 1 over the burst's life. An unknown kind looks like a hit."""
        if not 0 <= share < 1:
            return []
        burst, flashes = self._burst(kind if kind in KINDS else "hit")
        sprites = burst.sprites(x, y, share)
        if share < _FLASH_SHARE:
            flash = flashes[int(share / _FLASH_SHARE * len(flashes))]
            sprites.append(centred(flash, x, y, ADD))
        return sprites

    def _burst(self, kind: str) -> tuple[Burst, list[Surface]]:
        if kind not in self._made:
            code, count, spread, rise = KINDS[kind]
            unit, color = self._unit, rgb(code)
            burst = Burst(Particle(color, 22 * unit), count, spread * unit, rise * unit)
            flashes = [glow((130 * unit,) * 2, dimmed(color, level)) for level in (0.9, 0.55, 0.25)]
            self._made[kind] = burst, flashes
        return self._made[kind]
