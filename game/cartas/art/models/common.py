"""The colours and the eye that many models share."""

from game.engine.raster.mesh import Mesh
from game.engine.raster.reliefs import OUTLINED, spot, stroke

INK = 0x120A26
WOOD, STEEL, GOLD, BONE = 0xA8683C, 0xD4E4FA, 0xFFC83C, 0xFFF2D6
LEAF, VENOM, FIRE, ICE = 0x48C468, 0x9CE83C, 0xFF6A24, 0x6CD8FF
BLOOD, VIOLET, STONE = 0xF03C58, 0xB068FF, 0x8C98C0


def eye(x: float, y: float, radius: float, color: int = 0xFFFFFF, frown: float = 0.0) -> Mesh:
    """It looks to the left. A positive `frown` lowers the brow on the left."""
    white = spot(x, y, radius, radius * 1.1, color).inked(OUTLINED)
    pupil = spot(x - radius * 0.28, y - radius * 0.05, radius * 0.46, radius * 0.66, INK)
    glint = spot(x - radius * 0.4, y + radius * 0.28, radius * 0.2, radius * 0.2, 0xFFFFFF)
    if not frown:
        return white + pupil + glint
    left, right = y + radius * (0.95 - frown * 0.6), y + radius * (0.95 + frown * 0.6)
    brow = stroke(INK, radius * 0.62, (x - radius * 1.3, left), (x + radius * 1.3, right))
    return white + pupil + glint + brow
