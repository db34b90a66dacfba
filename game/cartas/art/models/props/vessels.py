"""Pots, cups and bottles."""

from game.cartas.art.models.common import VENOM, lumps
from game.cartas.art.models.props.forces import flame
from game.engine.raster.mesh import Mesh, group
from game.engine.raster.reliefs import limb, lump, spot, spun


def cauldron() -> Mesh:
    return group(
        *(flame().placed(x, -0.72, 0.28) for x in (-0.62, 0.62)),
        limb(0x383050, (0.5, -0.6, 0.12), (0.62, -0.96, 0.07)).paired(),
        spun(0x585078, (0.4, -0.8), (0.85, -0.45), (0.92, 0), (0.72, 0.4), (0.86, 0.52), sides=12),
        spot(0, 0.54, 0.72, 0.13, VENOM),
        lumps(
            VENOM, (-0.3, 0.62, 0.15), (0.2, 0.66, 0.2), (0.05, 1.02, 0.1), (-0.36, 0.98, 0.06)
        ).luminous(0.8),
        lump(-0.5, 0.28, 0.08, 0.2, VENOM).luminous(0.8),
        flame().placed(0, -0.72, 0.3),
    )
