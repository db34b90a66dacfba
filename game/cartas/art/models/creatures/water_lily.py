"""A giant water lily whose flower has a face."""

from game.cartas.art.models.common import BONE, GULLET, PINK, SNOW, blade, eye, fan, teeth
from game.cartas.art.models.rigging import bent
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh, group
from game.engine.raster.polygons import arc
from game.engine.raster.reliefs import curve, lump, rope, spot


def water_lily(s: Stance) -> Mesh:
    bloom = s.at((0, 1.15), (0.35, 1.3), (-0.9, 1.1), (0.45, 1.0), (-0.7, 0.5))
    spread = 2.0 + s.mix(0.1, -1.1, 0.5, -0.5, 0.6)
    wilted = s.fall > 0.6
    head = group(
        fan(blade(0xB88890 if wilted else 0xFF70A8, 0, 0, 0, 0.95, 0.22), 0, 0, -spread, spread, 9),
        fan(blade(0xFFE8F0, 0, 0, 0, 0.72, 0.17), 0, 0, -spread * 0.88, spread * 0.88, 8).luminous(
            0.3
        ),
        lump(0, 0, 0.38, 0.35, 0xFFD850).luminous(0.35),
        eye(-0.17, 0.05, 0.1, SNOW, -0.7, s),
        eye(0.11, 0.05, 0.11, SNOW, 0.7, s),
        spot(-0.04, -0.18, 0.09 + 0.06 * s.strike, 0.03 + 0.09 * (s.strike + s.flinch), GULLET),
    )
    whip = s.at((-1.3, 0.95 + 0.1 * s.sway), (-0.7, 1.5), (-2.2, 0.7), (-1.1, 1.2), (-1.7, 0.05))
    other = s.at((1.3, 0.85 - 0.1 * s.sway), (1.5, 1.4), (1.0, 1.1), (1.6, 1.0), (1.7, 0.05))
    return group(
        *(
            curve(
                0x48B858,
                (x, 0.2, 0.07),
                ((x + tip[0]) / 2 + x * 0.25, (0.2 + tip[1]) / 2, 0.06),
                (*tip, 0.03),
            )
            + blade(PINK, *tip, -x * (0.4 + s.fall), 0.32, 0.1)
            for x, tip in ((-0.9, whip), (0.9, other))
        ),
        lump(0, 0.26, 1.3, 0.26, 0x68C848),
        bent(0x38A058, (0, 0.25), bloom, -0.15, 0.14, 0.1),
        rope(0xC84868, 0.11, [(1.3 * x, 0.24 + 0.2 * y) for x, y in arc(0, 0, 1, 170, 370)]),
        teeth((-1, 0.04), (1, 0.04), 8, -0.14, BONE),
        head.placed(*bloom, 1 - 0.25 * s.fall, s.mix(0.06, -0.2, 0.4, -0.5, 1.3)),
    )
