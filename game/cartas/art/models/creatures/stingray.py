"""A spotted river stingray."""

from math import atan2

from game.cartas.art.models.common import GULLET, eye
from game.cartas.art.models.props.animal_parts import barb
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh, group
from game.engine.raster.reliefs import curve, facet, lump, spot


def stingray(s: Stance) -> Mesh:
    hide = 0xB08858
    flap = s.mix(0.16, 0.45, -0.25, 0.55, -0.45)
    tip = s.at((1.15 + 0.1 * s.sway, 2.0), (1.9, 1.9), (-1.1, 1.9), (1.8, 1.2), (2.3, 0.2))
    bend = s.at((1.6, 1.4), (1.85, 1.0), (0.7, 2.0), (1.4, 0.8), (1.6, 0.4))
    rim = (
        (-1.15, 0.6), (-0.85, 1.05), (-0.3, 1.35), (0.25, 1.85 + flap), (0.45, 1.3), (0.9, 0.95),
        (0.85, 0.6), (0.45, 0.4), (0.35, flap * 0.6 - 0.1), (-0.25, 0.2), (-0.8, 0.3),
    )  # fmt: skip
    eyes = (
        lump(x, y, 0.19, 0.18, hide) + eye(x, y, 0.135, 0xFFF0B0, 0.8, s)
        for x, y in ((-0.6, 1.08), (-0.42, 0.74))
    )
    rings_ = (
        (0.05, 1.2, 0.12), (0.45, 0.85, 0.13), (0.1, 0.5, 0.12), (0.2, 1.5 + flap / 2, 0.07),
        (0.02, 0.86, 0.08),
    )  # fmt: skip
    wings = group(
        facet(0xF8E8C8, *((x - 0.03, y - 0.09) for x, y in rim), peak=(-0.1, 0.8)),
        facet(hide, *rim, peak=(-0.1, 0.85), depth=0.5),
        *(
            spot(x, y, r, r * 0.9, 0x402820) + spot(x, y, r * 0.65, r * 0.58, 0xFFA830)
            for x, y, r in rings_
        ),
        *eyes,
        spot(-0.82, 0.5, 0.15, 0.03 + 0.08 * (s.strike + s.flinch), GULLET),
    )
    aim = atan2(bend[0] - tip[0], tip[1] - bend[1])
    return group(
        curve(hide, (0.7, 0.8 - 0.5 * s.fall, 0.15), (*bend, 0.08), (*tip, 0.05)),
        barb().placed(*tip, 0.36, aim),
        wings.stretched(1, 1 - 0.6 * s.fall, 1).swung(0.7, 0.8, s.mix(0, 0.08, 0.2, -0.35, 0)),
    )
