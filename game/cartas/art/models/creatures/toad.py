"""A cane toad, that strikes with its tongue."""

from game.cartas.art.models.common import GULLET, PINK, eye, lumps
from game.cartas.art.models.rigging import Joint, bent
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh, group, joined
from game.engine.raster.polygons import Point2
from game.engine.raster.reliefs import limb, lump, patch, stroke


def toad(s: Stance) -> Mesh:
    def foot(at: Point2) -> Mesh:
        return joined(
            limb(0x98AC38, (at[0], at[1] + 0.1, 0.08), (at[0] + dx, at[1], 0.06))
            for dx in (-0.3, -0.1, 0.14)
        )

    body = Joint(
        s,
        (0.7, 0.3),
        (0, 0, 0),
        (0.1, 0, -0.2),
        (-0.2, 0.1, 0.05),
        (0.15, 0, -0.3),
        (0, -0.18, 0.12),
    )
    throat, gape = s.mix(0.08, 0.24, -0.08, 0, -0.12), s.mix(0, 0, 0.45, 0.2, 0.08)
    far = s.at((-0.8, 0), (-0.8, 0), (-1, 0), (-1, 0.7), (-1.4, 0))
    near = s.at((-0.1, 0), (-0.1, 0), (-0.3, 0), (-0.4, 0.5), (-0.6, 0))
    tip = s.at((-0.6, 0.9), (-0.6, 0.9), (-2.4, 1.1), (-0.7, 0.9), (-1.5, 0.55))
    skull = group(
        lump(-0.44, 1.06, 0.68, 0.32, 0xA0B43C),
        stroke(0x303814, 0.055, (-1.1, 0.98), (-0.6, 0.92), (-0.1, 0.94), (0.08, 0.82)),
    )
    return group(
        bent(0x70842C, body.at(-0.6, 0.6), far, 0, 0.16, 0.1),
        foot(far),
        body(
            (
                lump(-0.76, 1.36, 0.24, 0.26, 0x889C30) + eye(-0.8, 1.4, 0.15, 0xFFC030, -0.4, s)
            ).swung(0.1, 0.9, -gape),
            lump(0.1, 0.68, 0.98, 0.66 + 0.02 * s.sway, 0x90A434, -0.2),
            lump(-0.56, 0.62, 0.46 + throat, 0.38 + throat, 0xF8E8A0),
            patch(GULLET, (0, 0.9), (-1, 0.95 + gape), (-0.96, 0.9 - gape * 0.4)),
            bent(PINK, (-0.3, 0.9), tip, -0.1, 0.07, 0.05) + lump(*tip, 0.14, 0.11, PINK),
            (
                skull
                + lump(-0.16, 1.38, 0.28, 0.29, 0xA0B43C)
                + eye(-0.2, 1.4, 0.19, 0xFFC030, 0.4, s)
            ).swung(0.1, 0.9, -gape),
            lumps(0xE89838, (0.4, 1.12, 0.09), (0.68, 0.98, 0.09), (0.26, 0.9, 0.08)),
        ),
        lump(0.76 + 0.3 * s.fall, 0.42 - 0.15 * s.fall, 0.46, 0.38 - 0.12 * s.fall, 0x7C9030, 0.5),
        foot((0.66 + s.fall, 0)),
        bent(0xA0B43C, body.at(0.06, 0.62), near, 0.14, 0.17, 0.1),
        foot(near),
    )
