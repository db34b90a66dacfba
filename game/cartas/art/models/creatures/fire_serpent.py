"""Boitatá, the fire serpent, a boss of the clearing."""

from itertools import pairwise
from math import atan2, cos, pi, sin

from game.cartas.art.models.common import BONE, eye, spike
from game.cartas.art.models.props.elements import flame
from game.cartas.art.models.rigging import bent
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh, group
from game.engine.raster.polygons import arc
from game.engine.raster.reliefs import limb, lump, patch, rope, stroke


def fire_serpent(s: Stance) -> Mesh:
    hide, belly = 0x986058 if s.fall > 0.6 else 0xF04820, 0xFFD868
    blaze = 1 + s.mix(0, 0.45, 0.2, -0.3, -0.75)

    def coil(y: float, wide: float) -> Mesh:
        path = [(0.3 + wide * x, y + 0.2 * v) for x, v in arc(0, 0, 1, 180, 360)[1:-1]]
        ends = lump(wide * 0.88, y - 0.06, 0.3, 0.28, hide).paired().moved(0.3)
        studs = (
            patch(belly, (x - 0.1, v), (x, v - 0.12), (x + 0.1, v), (x, v + 0.12)) for x, v in path
        )
        return group(ends, rope(hide, 0.27, path).luminous(0.3), *studs)

    lean = 0.07 * s.sway
    neck = [
        (0.3, 0.7),
        s.at((0, 1.1), (0.1, 1.1), (0.2, 1.15), (0.2, 1.1), (0.3, 1.0)),
        s.at((0.1 + lean, 1.5), (0.4, 1.5), (0, 1.55), (0.5, 1.45), (0.1, 1.25)),
        s.at((0.42 + lean, 1.9), (0.9, 1.9), (-0.3, 1.85), (0.9, 1.8), (-0.25, 1.3)),
        s.at((0.4 + lean, 2.3), (1.0, 2.35), (-0.7, 2.0), (1.0, 2.2), (-0.6, 1.1)),
        s.at((0.04 + lean, 2.56), (0.7, 2.7), (-1.1, 1.98), (0.85, 2.55), (-0.85, 0.75)),
        s.at((-0.4 + lean, 2.5), (0.25, 2.72), (-1.45, 1.85), (0.5, 2.75), (-1.1, 0.45)),
    ]
    gape = s.mix(0.08, -0.2, 0.55, 0.35, -0.15)
    jaw = limb(belly, (-0.4, 2.26, 0.17), (-0.8, 2.06, 0.12), (-1.16, 1.98, 0.05))
    tongue = stroke(0xFF70A0, 0.05, (-0.7, 2.24), (-1.16, 2.16), (-1.4, 2.22 + lean))
    tongue += stroke(0xFF70A0, 0.04, (-1.22, 2.17), (-1.4, 2.06 + lean))
    head = group(
        patch(0x601028, (-0.4, 2.44), (-1.1, 2.44), (-0.9, 2.1 - gape * 0.5), (-0.4, 2.2)),
        flame().placed(-1.5, 2.05, 0.6, 1.8) if s.strike > 0.8 else tongue,
        jaw.swung(-0.4, 2.3, gape),
        *(spike(BONE, x, 2.42, pi, 0.3, 0.065) for x in (-1.1, -0.84)),
        lump(-0.92, 2.5, 0.38, 0.17, hide, 0.1).luminous(0.3),
        lump(-0.46, 2.54, 0.44, 0.32, hide).luminous(0.3),
        limb(BONE, (-0.3, 2.74, 0.09), (0.0, 2.9, 0.06), (0.26, 2.86, 0)),
        eye(-0.6, 2.6, 0.15, 0xFFF890, 0.9, s),
    )
    crest = Mesh()
    for i, ((ax, ay), (x, y)) in enumerate(pairwise(neck[1:])):
        angle, size = atan2(y - ay, x - ax), blaze * (0.4 + 0.05 * s.sway * (-1) ** i)
        crest += flame().placed(
            x + 0.48 * sin(angle), y - 0.48 * cos(angle), size, angle * 0.45 - 1.75
        )
    tip = s.at((1.56 - lean, 1.1), (1.7, 1.4), (1.9, 0.8), (1.4, 1.2), (2.1, 0.25))
    return group(
        bent(hide, (1.1, 0.3), tip, -0.25, 0.22, 0.07),
        flame().placed(tip[0], tip[1] + 0.26 * blaze, 0.36 * blaze, lean * 2),
        crest,
        rope(hide, 0.3, neck).luminous(0.3),
        rope(belly, 0.11, [(x - 0.17, y - 0.06) for x, y in neck[:5]]).luminous(0.3),
        coil(0.84, 0.7),
        coil(0.42, 1.04),
        head.moved(0.4, -2.5).placed(*neck[-1], 1, s.mix(0, 0.1, -0.05, -0.6, 0.05)),
    )
