"""A golden apple snail."""

from game.cartas.art.models.common import GULLET, SNOW, eye, spike, spiral
from game.cartas.art.models.rigging import Joint
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh, group
from game.engine.raster.reliefs import curve, lump, spot, stroke


def snail(s: Stance) -> Mesh:
    flesh = 0xB8A8D8
    head = s.at(
        (-0.95, 0.85 + 0.04 * s.sway), (-0.5, 0.7), (-1.65, 0.7), (-0.5, 1.0), (-1.15, 0.22)
    )
    stalks = (
        (
            curve(flesh, (0, 0, 0.07), (0.03, 0.25, 0.045), (0, 0.46, 0.04))
            + eye(0, 0.54, 0.14, SNOW, frown, s)
        ).placed(
            head[0] + dx,
            head[1] + 0.12,
            1 - 0.3 * s.flinch,
            lean + s.mix(0.12, -0.3, 0.3, -0.7, 5 * lean),
        )
        for dx, lean, frown in ((-0.12, 0.35, -0.5), (0.12, -0.1, 0.5))
    )
    house_ = Joint(
        s,
        (0.35, 0.95),
        (0, 0.01, 0.02),
        (0.15, 0, -0.4),
        (-0.35, 0.05, 0.6),
        (0.2, 0.12, -0.3),
        (0.25, -0.15, -1.0),
    )
    return group(
        lump(0.2, 0.02, 1.4, 0.09, 0x88E0C8).luminous(0.3),
        curve(flesh, (1.35, 0.08, 0.02), (0.4, 0.22, 0.22), (-0.5, 0.28, 0.27), (*head, 0.26)),
        *stalks,
        lump(*head, 0.32, 0.28, flesh),
        spot(head[0] - 0.1, head[1] - 0.08, 0.12, 0.025 + 0.1 * s.strike, GULLET),
        house_(
            spike(0xE09020, 0.9, 1.35, -0.9, 0.5, 0.3),
            lump(0.35, 0.98, 0.82, 0.8, 0xFFB830),
            stroke(0x884418, 0.075, *spiral(0.42, 1.02, 0.7, 2.2, 3.6)),
            spot(0, 1.46, 0.14, 0.07, 0xFFF4C8),
        ),
    )
