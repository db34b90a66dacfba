"""A golem of mossy boulders."""

from game.cartas.art.models.common import INK, LEAF
from game.cartas.art.models.props.nature import rock, toadstool
from game.cartas.art.models.rigging import STILL, Joint
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh, group
from game.engine.raster.polygons import arc
from game.engine.raster.reliefs import lump, patch, raised_star, slab, stroke


def golem(s: Stance) -> Mesh:
    def boulder(x: float, y: float, size: float, roll: float) -> Mesh:
        return rock().placed(x, y, size, roll)

    def arm(swing: float) -> Mesh:
        stones = (
            boulder(1.0, 1.06, 0.28, 1)
            + boulder(1.08, 0.56, 0.44, 2)
            + boulder(0.84, 1.56, 0.42, 0)
        )
        return stones.swung(0.8, 1.6, swing) + lump(0.86, 1.84, 0.3, 0.12, LEAF, -0.3)

    light = 0x384070 if s.fall > 0.6 else 0xFFB040 if s.wind + s.strike > 0.5 else 0x70F8FF
    head = group(
        slab(
            0xA8B4D8,
            (-0.46, 1.66),
            (0.14, 1.66),
            (0.2, 2.06),
            (0.04, 2.24),
            (-0.42, 2.22),
            (-0.52, 2.0),
        ),
        lump(-0.12, 2.25, 0.34, 0.11, LEAF),
        patch(INK, (-0.52, 2.04), (0.08, 2.04), (0.06, 1.82), (-0.5, 1.82)),
        patch(light, (0.05, 1.86), (0.22, 1.87), (0.22, 2.0 - 0.1 * s.flinch), (0.05, 1.94))
        .paired()
        .moved(-0.22),
    )
    trunk = Joint(
        s,
        (0, 0.5),
        (0, 0.03, 0),
        (0.1, 0.1, -0.15),
        (-0.2, -0.1, 0.3),
        (0.15, 0, -0.22),
        (0, -0.65, 0.1),
    )
    neck = Joint(
        s,
        (-0.15, 1.9),
        STILL,
        (0, 0, -0.1),
        (-0.05, -0.05, 0),
        (0.15, 0.2, -0.4),
        (-0.8, -0.8, 1.2),
    )
    upper = trunk(
        boulder(0, 0.7 + 0.3 * s.fall, 0.46, 3),
        boulder(0, 1.3, 0.82, 0.2),
        arm(s.mix(0.06, 2.6, 1.5, 0.6, 1.0)).mirrored().moved(-0.3 * s.strike, -0.3 * s.fall),
        arm(s.mix(0.06, 2.4, -0.2, 0.7, 0.8)).moved(0.2 * s.fall, -0.5 * s.fall),
        toadstool().placed(0.9 + 0.2 * s.fall, 2.08 - 0.5 * s.fall, 0.18, -0.2),
        stroke(light, 0.06, *arc(-0.08, 1.16, 0.27, 110, 430)),
        raised_star(-0.08, 1.16, 0.17 + 0.03 * s.sway, 0.09, 4, light).luminous(0.9),
        neck(head),
    )
    return boulder(0.42 + 0.2 * s.fall, 0.26, 0.38, 0.1).paired() + upper
