"""A rhinoceros beetle."""

from game.cartas.art.models.common import blade, eye
from game.cartas.art.models.rigging import Joint, bent
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh, group
from game.engine.raster.reliefs import limb, lump, spot, stroke


def beetle(s: Stance) -> Mesh:
    body = Joint(
        s,
        (0.2, 0.7),
        (0, 0.03, 0),
        (0.2, -0.06, 0.1),
        (-0.4, 0.12, -0.2),
        (0.2, 0.1, -0.16),
        (0, -0.05, -2.9),
    )

    def shank(x: float, reach: float, color: int) -> Mesh:
        foot = s.at(
            (x + reach, 0),
            (x + reach, 0),
            (x + reach, 0),
            (x + reach, 0),
            body.at(x + reach / 2, -0.1),
        )
        return bent(color, body.at(x, 0.5), foot, reach * 0.4, 0.09, 0.035)

    head = group(
        limb(0x9CC8FF, (-0.8, 0.62, 0.2), (-1.2, 0.84, 0.15), (-1.36, 1.3, 0.1), (-1.16, 1.82, 0)),
        limb(0x9CC8FF, (-1.32, 1.24, 0.08), (-1.56, 1.42, 0.06), (-1.6, 1.66, 0)),
        lump(-0.72, 0.58, 0.4, 0.34, 0x3048A0),
        eye(-0.78, 0.6, 0.14, 0xFFE050, 0.8, s),
    )
    lid = group(
        lump(0.42, 0.8, 0.86, 0.6, 0x3888F8, -0.1),
        stroke(0x142868, 0.04, (0, 0.96), (0.5, 0.98), (0.96, 0.82), (1.24, 0.58)),
        spot(0.42, 1.18, 0.24, 0.06, 0xC0ECFF),
    )
    shell = body(
        head.swung(-0.5, 0.6, s.mix(0.08, 0.6, -0.25, -0.2, 0.9)),
        lump(0.4, 0.66, 0.72, 0.4, 0x28306C),
        blade(0xC0ECFF, 0, 0.8, -1.6 + 0.35 * s.strike, 1.1 + 0.7 * s.strike, 0.24).luminous(),
        lid.swung(-0.2, 1, s.mix(0, 0.12, 0.7, 0.1, 0)),
        limb(
            0x9CC8FF,
            (-0.24, 1.1, 0.16),
            (-0.44, 1.42 - 0.2 * s.fall, 0.09),
            (-0.76, 1.54 - 0.3 * s.fall, 0),
        ),
        lump(-0.24, 0.8, 0.42, 0.48, 0x2C64D8),
    )
    return group(
        *(shank(x, reach, 0x28306C) for x, reach in ((-0.5, -0.44), (0.2, -0.2), (0.9, 0.44))),
        shell,
        *(shank(x, reach, 0x4C5CA8) for x, reach in ((-0.26, -0.3), (0.3, 0.14), (0.74, 0.32))),
    )
