"""What people wear."""

from game.engine.raster.mesh import Mesh
from game.engine.raster.reliefs import lump, spun, stroke


def panama_hat() -> Mesh:
    brim = lump(0, -0.04, 1, 0.2, 0xF8F4F0)
    crown_ = spun([0xFF70A0, 0xF8F4F0, 0xF8F4F0], (0.54, 0), (0.52, 0.18), (0.46, 0.54), (0.2, 0.6))
    return brim + crown_ + stroke(0xB8B8D0, 0.035, (-0.2, 0.56), (0, 0.46), (0.2, 0.56))
