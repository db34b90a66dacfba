"""A slime with a sprout on its head, that throws a fist of itself."""

from game.cartas.art.models.common import SNOW, eye, lumps, spots, teeth
from game.cartas.art.models.props.nature import leaf
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh, group
from game.engine.raster.polygons import arc
from game.engine.raster.reliefs import curve, limb, lump, patch, spun


def slime(s: Stance) -> Mesh:
    profile = (1.0, 0), (1.1, 0.22), (1.0, 0.62), (0.74, 1.02), (0.36, 1.28), (0, 1.36)
    gape, droop = s.mix(0, -0.3, 0.7, 0.2, -0.3), s.mix(0.2, 0.3, -0.7, 0.8, -1.0)
    body = group(
        spun(0x58D858, *profile, sides=12).luminous(0.22),
        lump(1.12, -0.05, 0.19, 0.13, 0x58D858),
        lump(0.22, 1.24, 0.52, 0.2, 0x2C8C4C, -0.3),
        limb(0x2C8C4C, (0.2, 1.3, 0.04), (0.26, 1.58, 0.03)),
        leaf().placed(0.46, 1.68, 0.26, droop - 1),
        leaf().placed(0.1, 1.68, 0.2, droop + 0.9),
        spots(0xA8F890, (0.56, 0.46, 0.1), (0.76, 0.22, 0.06)),
        eye(-0.6, 0.62, 0.18, SNOW, -0.5, s),
        eye(-0.04, 0.6, 0.21, SNOW, 0.5, s),
        patch(0x14401C, *arc(-0.34, 0.26 + 0.1 * gape, 0.24 * (1 + gape), 180, 360)),
        teeth((-0.48, 0.26 + 0.1 * gape), (-0.36, 0.26 + 0.1 * gape), 1, -0.12),
    )
    wide, lean = s.mix(0.06, 0.22, -0.15, 0.1, 0.5), s.mix(0, 0.25, -0.55, 0.4, 0.1)
    body = body.stretched(1 + wide, 1 - 1.2 * wide, 1)
    fist = curve(0x58D858, (-0.8, 0.7, 0.3), (-1.5, 0.85, 0.13), (-1.9, 0.9, 0.16)) + lump(
        -2, 0.9, 0.28, 0.26, 0x58D858
    )
    splash = lumps(0x58D858, (-1.8, 0.05, 0.12), (1.9, 0.2, 0.1), (-1.5, 0.5, 0.08))
    thrown = fist if s.strike > 0.5 else splash if s.fall > 0.5 else Mesh()
    return thrown + body.mapped(lambda points: [(x + lean * y, y, z) for x, y, z in points])
