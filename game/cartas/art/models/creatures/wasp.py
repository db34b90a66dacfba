"""A wasp."""

from math import sin

from game.cartas.art.models.common import BONE, eye
from game.cartas.art.models.rigging import Joint, bent
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh
from game.engine.raster.reliefs import facet, limb, lump, spun


def wasp(s: Stance) -> Mesh:
    vane = facet(
        0xB8E8FF, (0, 0), (0.26, 0.5), (0.2, 1), (0, 1.14), (-0.2, 0.9), (-0.18, 0.4)
    ).luminous()
    bands = (
        (0.1, -0.86), (0.28, -0.64), (0.38, -0.44), (0.42, -0.2), (0.38, 0), (0.26, 0.2), (0, 0.34),
    )  # fmt: skip
    belly = limb(BONE, (0, -0.8, 0.08), (0, -1.3 - 0.4 * s.strike, 0)) + spun(
        [0xFFD020, 0x382848], *bands
    )
    beat = 0.3 * sin(5 * s.sway) + s.mix(0, 0.4, -0.3, 0.7, -0.6)
    body = Joint(
        s,
        (0, 1.2),
        (0, 0.09, 0),
        (0.3, 0.3, 0.2),
        (-0.3, 0, -0.6),
        (0.3, 0.1, -0.5),
        (0, -1.3, -2.7),
    )
    return body(
        vane.placed(-0.06, 1.4, 0.9, 0.05 + beat - 0.8 * s.fall),
        *(
            bent(0x584068, (x, 1.1), (x - 0.04 - 0.3 * s.flinch, 0.6), -0.13, 0.04, 0.02)
            for x in (-0.3, -0.1)
        ),
        belly.placed(0.5, 0.92, 0.9, 0.25).swung(0.15, 1.15, s.mix(0.12, 1.2, -1.3, 0.5, 0.6)),
        lump(-0.04, 1.24, 0.36, 0.32, 0x584068),
        vane.placed(0.08, 1.42, 1, -0.75 - beat - 1.1 * s.fall),
        limb(0x584068, (-0.66, 1.6, 0.035), (-0.8, 1.98, 0.03), (-1.06, 2.02, 0.03)),
        limb(0x584068, (-0.5, 1.64, 0.035), (-0.5, 2.04, 0.03), (-0.72, 2.2, 0.03)),
        facet(BONE, (-0.86, 1.2), (-0.66, 1.1), (-0.86, 0.9), depth=0.05),
        lump(-0.6, 1.38, 0.36, 0.35, 0xFFD020),
        eye(-0.66, 1.4, 0.18, 0xFF6858, 0.8, s),
    )
