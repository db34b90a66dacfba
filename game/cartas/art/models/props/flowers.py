"""Flowers, fruit and crops."""

from math import tau

from game.cartas.art.models.common import GOLD, fan
from game.engine.raster.mesh import Mesh
from game.engine.raster.reliefs import lump


def blossom() -> Mesh:
    petals = fan(lump(0, 0.56, 0.32, 0.44, 0xFFE8F0), 0, 0, 0, tau * 0.8, 5)
    return petals.luminous(0.3) + lump(0, 0, 0.26, 0.26, GOLD)
