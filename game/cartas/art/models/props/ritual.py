"""Things of faith, charms and healing."""

from game.cartas.art.models.common import BONE, GOLD, SNOW, fan, lumps
from game.engine.raster.mesh import Mesh, group
from game.engine.raster.polygons import arc
from game.engine.raster.reliefs import facet, limb, lump, spot, spun


def rue() -> Mesh:
    def spray(x: float, y: float, angle: float) -> Mesh:
        leaves = fan(lump(0, 0.4, 0.1, 0.18, 0x68D0B0), 0, 0.1, -0.7, 0.7, 3)
        return (limb(0x389878, (0, 0, 0.03), (0, 0.4, 0.025)) + leaves).placed(x, y, 1, angle)

    stem = limb(0x389878, (0, -1, 0.05), (0.03, 0, 0.04), (0, 0.5, 0.03))
    sprays = (
        spray(0, y, angle)
        for y, angle in ((-0.45, 1.1), (-0.35, -1.1), (0.05, 0.8), (0.1, -0.8), (0.35, 0))
    )
    return group(
        stem, *sprays, lumps(GOLD, (0, 1.06, 0.07), (-0.13, 0.98, 0.06), (0.13, 0.98, 0.06))
    )


def candle() -> Mesh:
    return group(
        spun(BONE, (0.26, -0.9), (0.24, 0.3), sides=8),
        lump(-0.14, 0.14, 0.07, 0.2, SNOW) + lump(0.1, 0.22, 0.06, 0.12, SNOW),
        facet(0xFFA020, (0, 1.1), *arc(0, 0.55, 0.2, 160, 380)).luminous(0.85),
        spot(0, 0.55, 0.09, 0.14, 0xFFF8C0),
    )
