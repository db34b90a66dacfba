"""A black caiman."""

from game.cartas.art.models.common import GULLET, INK, eye, spike, teeth
from game.cartas.art.models.rigging import Joint, leg, talons
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh, group
from game.engine.raster.reliefs import curve, limb, lump, patch, spot, stroke


def caiman(s: Stance) -> Mesh:
    hide, dark, belly = 0x4C7068, 0x30484C, 0xD8D898
    body = Joint(
        s,
        (0.6, 0.5),
        (0, 0.01, 0),
        (0.25, 0, -0.16),
        (-0.5, 0.05, -0.04),
        (0.25, 0, -0.12),
        (0, -0.18, 0),
    )
    gape = 0.26 + s.mix(0.06, 0.6, -0.22, 0.15, -0.22)
    upper = group(
        teeth((-1.85, 0.58), (-0.8, 0.58), 7, -0.15),
        limb(hide, (-0.5, 0.76, 0.28), (-1.2, 0.7, 0.15), (-1.9, 0.68, 0.12)),
        lump(-1.84, 0.76, 0.14, 0.11, hide) + spot(-1.87, 0.8, 0.04, 0.03, INK),
        lump(-0.76, 1.0, 0.22, 0.19, hide),
        eye(-0.8, 1.0, 0.13, 0xE8F040, 0.8, s),
    )
    whip = s.mix(0.12, 0.5, -0.3, 0.6, -0.7)
    ridge = (
        (-0.3, 0.98, 0.1), (0, 1.02, 0), (0.3, 1.02, -0.1), (0.6, 0.96, -0.2), (0.9, 0.84, -0.3),
        (1.2, 0.74, -0.2),
    )  # fmt: skip

    def shank(color: int, x: float) -> Mesh:
        foot = x - 0.1 + s.mix(0, 0, -0.5 if x < 0 else 0.1, 0, x * 0.8), 0.06
        return talons((foot[0] - 0.12, 0.06), 1.6, 0.2) + leg(
            color, body.at(x, 0.52), foot, 0.16, 0.2
        )

    return group(
        shank(dark, -0.55),
        shank(dark, 0.55),
        body(
            *(spike(dark, x, y - 0.1, roll, 0.3, 0.15) for x, y, roll in ridge),
            curve(
                hide,
                (0.8, 0.6, 0.32),
                (1.45, 0.52, 0.22),
                (1.85, 0.7 + whip * 0.5, 0.13),
                (1.8 - whip * 0.6, 1.2 + whip, 0),
            ),
            lump(0.15, 0.45, 0.9, 0.24, belly),
            lump(0.2, 0.66, 0.95, 0.34, hide),
            *(stroke(0xB8C870, 0.04, (x, 0.86), (x + 0.05, 0.6)) for x in (0.1, 0.35, 0.6)),
            patch(GULLET, (-0.5, 0.7), (-1.4, 0.58 + gape * 0.8), (-1.4, 0.44), (-0.5, 0.44)),
            teeth((-1.78, 0.46), (-0.9, 0.5), 6, 0.15),
            limb(belly, (-0.45, 0.46, 0.18), (-1.2, 0.4, 0.1), (-1.82, 0.4, 0.07)),
            upper.swung(-0.55, 0.6, -gape),
        ),
        shank(hide, -0.2),
        shank(hide, 0.85),
    )
