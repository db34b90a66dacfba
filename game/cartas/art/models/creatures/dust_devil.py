"""A dust devil, and the twigs that it carries."""

from math import sin

from game.cartas.art.models.common import BROWN, SNOW, eye, puffs
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh, group
from game.engine.raster.polygons import Point2
from game.engine.raster.reliefs import limb, lump, spot


def dust_devil(s: Stance) -> Mesh:
    lean, wide, high = (
        s.mix(0, 0.12, -0.22, 0.16, 0),
        1 + s.mix(0, -0.25, 0.15, 0.1, 0.4),
        1 + s.mix(0, 0.12, -0.1, -0.1, -0.72),
    )

    def middle(i: float) -> Point2:
        y = 0.12 + 0.3 * i
        return 0.16 * sin(i * 1.1 + 1.6 * s.sway + 2 * s.flinch) + lean * y * y, y * high

    whorls = (
        lump(
            *middle(i),
            (0.14 + 0.14 * i) * wide,
            0.15 + 0.022 * i,
            (0xF0C078, 0xC88848)[i % 2],
            0.1 + 0.2 * s.flinch * (-1) ** i,
        )
        for i in range(7)
    )
    (x, y), (top_x, top_y) = middle(4.4), middle(6.2)
    litter = ((-1.05, 0.9, 0.5), (0.95, 0.6, -0.8), (1.25, 1.5, 2.0))
    sticks = (
        (
            limb(BROWN, (-0.24, 0, 0.04), (0.24, 0, 0.03))
            + limb(BROWN, (0, 0, 0.03), (0.14, 0.16, 0.02))
        ).placed(
            *s.at(
                (u, v + 0.15 * s.sway * roll),
                (u * 0.8, v + 0.9),
                (-1.8 - 0.2 * roll, v),
                (u * 1.4, v + 0.3),
                (u * 1.4, 0.05),
            ),
            1.2,
            roll + s.sway,
        )
        for u, v, roll in litter
    )
    return group(
        puffs(0xD8A060, (-0.3, 0.08, 0.16), (0.3, 0.1, 0.18), (0, 0.1, 0.2)),
        *whorls,
        spot(top_x, top_y + 0.04, 0.7 * wide, 0.1, 0x784828),
        eye(x - 0.34, y, 0.16, SNOW, -0.9, s),
        eye(x + 0.14, y, 0.18, SNOW, 0.9, s),
        spot(x - 0.1, y - 0.4 * high, 0.18, 0.05 + 0.1 * s.strike, 0x482018),
        *sticks,
    )
