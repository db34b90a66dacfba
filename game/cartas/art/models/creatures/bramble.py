"""A thorn bush with canes for arms."""

from game.cartas.art.models.common import BLOOD, BONE, INK, eye, lumps, spike, teeth
from game.cartas.art.models.rigging import Joint
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh, joined
from game.engine.raster.reliefs import limb, patch, raised_star


def bramble(s: Stance) -> Mesh:
    cane = limb(0x8C5838, (0, 0, 0.13), (0.5, 0.2, 0.11), (0.76, 0.66, 0.08), (0.6, 1.14, 0))
    prickles = (0.34, 0.06, -2.6), (0.66, 0.36, -1.9), (0.76, 0.76, -1.2), (0.6, 0.5, 0.9)
    arm = joined(spike(BONE, x, y, roll, 0.28, 0.07) for x, y, roll in prickles) + cane
    body = Joint(
        s, (0, 0.2), (0, 0, 0), (0.1, 0.1, -0.15), (-0.2, 0, 0.2), (0.15, 0, -0.3), (0, -0.1, -0.3)
    )
    gape, bristle = s.mix(0, -0.1, 0.16, 0.08, -0.1), s.mix(0, 0.25, 0.1, -0.15, -0.2)
    bush = body(
        arm.placed(0.5, 0.62, 1, s.mix(0.14, 0.6, -0.4, -0.6, -0.9) - 0.1),
        arm.mirrored().placed(
            -0.5, 0.66, 1.1 + 0.5 * s.strike, 0.1 + s.mix(0.14, -0.8, 0.6, 0.2, 1.6)
        ),
        raised_star(0, 0.86, 1.0 + bristle, 0.6, 11, 0xC8A878).swung(0, 0.86, 0.05 * s.sway),
        raised_star(0, 0.84, 0.82, 0.64, 9, 0x887838 if s.fall > 0.6 else 0x28884C),
        lumps(BLOOD, (0.36, 1.3, 0.1), (0.52, 1.16, 0.1), (0.5, 0.5, 0.1)),
        eye(-0.38, 0.9, 0.15, 0xFFE040, -0.9, s),
        eye(0.1, 0.9, 0.17, 0xFFE040, 0.9, s),
        patch(INK, (-0.46, 0.52), (0.2, 0.52), (0.04, 0.28 - gape), (-0.32, 0.28 - gape)),
        teeth((-0.4, 0.51), (0.12, 0.51), 3, -0.16, BONE),
    )
    return limb(
        0x70442C, (0.1, 0.4, 0.16), (0.36, 0.06, 0.1), (0.7, 0, 0.02)
    ).paired() + bush.stretched(1, 1 - 0.25 * s.fall, 1)
