"""A spotted river stingray."""

from math import atan2, sin

from game.cartas.art.models.common import BONE, GULLET, INK, eye
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh, group
from game.engine.raster.polygons import circle
from game.engine.raster.reliefs import curve, facet, lump, spot


def stingray(s: Stance) -> Mesh:
    flap = s.mix(0.12, 0.3, -0.15, 0.45, -0.15)
    tip = s.at((0.75 + 0.1 * s.sway, 1.75), (1.7, 1.8), (-1.3, 1.6), (1.5, 1.2), (2.2, 0.1))
    bend = s.at((1.5, 1.15), (1.75, 0.9), (0.6, 1.6), (1.4, 0.7), (1.6, 0.2))
    rim = [
        (1.15 * x, 0.55 + 0.5 * y + flap * x * x + 0.04 * sin(9 * x + 3 * s.sway))
        for x, y in circle(1, 16)
    ]
    eyes = (
        lump(x, 0.86, 0.19, 0.18, 0x886848) + eye(x, 0.87, 0.13, 0xFFE890, frown, s)
        for x, frown in ((-0.62, -0.7), (-0.2, 0.7))
    )
    rings = (
        (0.3, 0.76, 0.11), (0.68, 0.6, 0.1), (0.3, 0.36, 0.12), (-0.1, 0.24, 0.08),
        (0.72, 0.36, 0.06), (-0.8, 0.48, 0.07),
    )  # fmt: skip
    disc_ = group(
        facet(0xF8E8C8, *((x * 1.03, y - 0.07) for x, y in rim)),
        facet(0x886848, *rim, peak=(-0.2, 0.65), depth=0.5),
        *(
            spot(x, y + flap * x * x * 0.7, r, r * 0.75, INK)
            + spot(x, y + flap * x * x * 0.7, r * 0.7, r * 0.5, 0xFFA830)
            for x, y, r in rings
        ),
        *eyes,
        spot(-0.45, 0.5, 0.16, 0.03 + 0.08 * (s.strike + s.flinch), GULLET),
    )
    aim = atan2(bend[0] - tip[0], tip[1] - bend[1])
    return group(
        curve(0x886848, (0.8, 0.6, 0.17), (*bend, 0.1), (*tip, 0.06)),
        facet(BONE, (0, 0.5), (0.16, -0.1), (0, 0), (-0.16, -0.1), peak=(0, 0.1)).placed(
            *tip, 1, aim
        ),
        disc_.stretched(1, 1 - 0.4 * s.fall, 1).swung(0.6, 0.3, s.mix(0, 0.08, 0.1, -0.3, 0)),
    )
