"""A giant otter that clutches stolen amber."""

from game.cartas.art.models.common import GULLET, SNOW, eye, teeth
from game.cartas.art.models.props.symbols import amber
from game.cartas.art.models.rigging import Joint, bent, talons
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh, group
from game.engine.raster.reliefs import curve, lump, spot, stroke


def otter(s: Stance) -> Mesh:
    fur, dark = 0x986040, 0x683C2C
    body = Joint(
        s,
        (0.1, 0.3),
        (0, 0.02, 0.03),
        (0.1, -0.08, -0.25),
        (-0.3, 0.1, 0.55),
        (0.1, 0, -0.4),
        (-0.3, 0.05, -1.45),
    )
    paw_ = s.at((-0.42, 1.0), (-0.45, 1.5), (-0.95, 1.55), (-0.6, 1.4), (-0.55, 1.2))
    jewel = s.at((-0.45, 1.0), (-0.25, 0.85), (-0.2, 0.8), (-0.85, 1.85), (-0.85, 1.0))
    head = group(
        lump(0.26, 0.26, 0.1, 0.1, dark),
        lump(0, 0, 0.42, 0.34, fur),
        spot(-0.26, -0.2, 0.13, 0.05 + 0.11 * (s.strike + s.flinch), GULLET),
        teeth((-0.38, -0.16), (-0.16, -0.16), 2, -0.11),
        lump(-0.28, -0.07, 0.25, 0.13, 0xF8E0B8),
        lump(-0.44, 0.02, 0.08, 0.06, 0x282040),
        *(stroke(SNOW, 0.018, (-0.16, -0.07), (0.22, dy)) for dy in (-0.04, -0.16)),
        eye(-0.1, 0.12, 0.1, SNOW, 0.7, s),
    )
    return group(
        curve(
            dark,
            (0.2, 0.3, 0.22),
            (0.85, 0.14, 0.16),
            (1.3, 0.35 + s.mix(0.12, 0.4, 0.3, 0.5, -0.3), 0),
        ),
        body(
            lump(-0.32, 0.07, 0.26, 0.1, dark),
            bent(dark, (-0.1, 1.2), paw_, 0.1, 0.12, 0.09),
            talons(paw_, 1.2, 0.14 + 0.16 * (s.wind + s.strike)),
            curve(fur, (0.1, 0.1, 0.3), (0.12, 0.5, 0.44), (0.04, 1.1, 0.32), (-0.04, 1.6, 0.24)),
            lump(-0.12, 1.25, 0.15, 0.26, 0xF8E0B8).inked(0),
            lump(0.2, 0.36, 0.3, 0.32, fur),
            lump(0.08, 0.06, 0.28, 0.1, dark),
            amber().placed(*jewel, 0.26),
            bent(fur, (0.14, 1.14), (-0.26, 0.88 + 0.3 * s.flinch), 0.14, 0.13, 0.09),
            head.placed(-0.12, 1.75, 1, s.mix(0.05, 0.2, -0.45, -0.3, 0.3)),
        ),
    )
