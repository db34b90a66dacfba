"""A great owl."""

from math import pi

from game.cartas.art.models.common import GOLD, GULLET, eye, teeth
from game.cartas.art.models.rigging import Joint, talons
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh, group, joined
from game.engine.raster.reliefs import facet, lump


def owl(s: Stance) -> Mesh:
    plume, spread = lump(0.56, 0, 0.6, 0.15, 0x584890), 0.36 + s.mix(0, 0.02, 0.04, -0.2, -0.24)
    feathers = joined(plume.placed(0.3, 0.2, 1.1 - 0.08 * i, 0.6 - spread * i) for i in range(5))
    marks = (-0.2, 0.9), (0.16, 0.9), (-0.02, 0.68), (-0.24, 0.5), (0.2, 0.5)
    gape = s.mix(0, 0, 0.2, 0.14, 0.1)
    head = group(
        facet(0x584890, (0.14, 1.9), (0.56, 1.66), (0.74, 2.3))
        .swung(0.3, 1.8, -s.mix(0, 0, 0.3, 0.6, 0.8))
        .paired(),
        lump(0, 1.56, 0.64, 0.5, 0x7864B8),
        lump(0.27, 1.54, 0.3, 0.31, 0xE0D8F8).paired(),
        eye(-0.27, 1.54, 0.19 + 0.04 * s.wind, 0xFFA820, -0.7, s),
        eye(0.27, 1.54, 0.19 + 0.04 * s.wind, 0xFFA820, 0.7, s),
        facet(GULLET, (0.1, 1.34), (0, 1.1 - gape), (-0.1, 1.34)),
        facet(GOLD, (0, 1.54), (0.11, 1.38), (0, 1.08 + gape), (-0.11, 1.38), depth=0.1),
    )
    body = Joint(
        s,
        (0, 0.7),
        (0, 0, 0),
        (0.15, 0.3, 0.1),
        (-0.3, 0.3, -0.5),
        (0.2, 0, -0.25),
        (0.1, -0.1, -1.4),
    )
    grip = talons((0, 0), pi, 0.3 + 0.25 * s.strike, GOLD)
    return body(
        (feathers + lump(0.34, 0.16, 0.5, 0.3, 0x7864B8, 0.5))
        .placed(0.3, 1.0, 0.95, s.mix(0.1, 0.75, 0.25, -0.6, -1.9))
        .paired(),
        lump(0, 0.78, 0.6, 0.7, 0x6854A8),
        lump(0, 0.7, 0.42, 0.52, 0xC0B4E8),
        *(teeth((x - 0.09, y), (x + 0.09, y), 1, -0.12, 0x584890) for x, y in marks),
        *(grip.placed(x - 0.3 * s.strike, 0.24, 1, -0.9 * s.strike) for x in (-0.26, 0.26)),
        head.swung(0, 1.3, s.mix(0.1, -0.1, 0.55, -0.4, 0.3)),
    )
