"""A red-bellied piranha in mid-leap."""

from game.cartas.art.models.common import GULLET, blade, eye, spike, spots, teeth
from game.cartas.art.models.rigging import Joint
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh, group
from game.engine.raster.polygons import arc
from game.engine.raster.reliefs import facet, lump, patch, stroke


def piranha(s: Stance) -> Mesh:
    back, gape = 0x7890B8, 0.12 + s.mix(0.08, 0.55, -0.1, 0.35, 0.3)
    jaw = group(
        teeth((-1.1, 0.72), (-0.4, 0.72), 4, 0.24),
        facet(
            0xF04838,
            (-1.2, 0.76),
            (-0.2, 0.74),
            (-0.1, 0.3),
            (-0.6, 0.28),
            (-1.06, 0.46),
            depth=0.2,
        ),
    )
    tail = facet(0x485888, (0.7, 0.95), (1.5, 1.55), (1.3, 0.95), (1.5, 0.35), peak=(1.05, 0.95))
    body = Joint(
        s,
        (0, 0.9),
        (0, 0.08, 0.05),
        (0.3, 0.15, -0.3),
        (-0.6, 0, 0.2),
        (0.3, 0.1, -0.6),
        (0, -0.7, -3.0),
    )
    return body(
        tail.swung(0.7, 0.95, s.mix(0.25, 0.7, -0.4, 0.8, 0)),
        facet(0x485888, (-0.2, 1.5), (0.25, 2.0), (0.36, 1.66), (0.56, 1.7), (0.66, 1.2)),
        spike(0xF04838, 0.4, 0.5, -2.4, 0.5, 0.2),
        patch(GULLET, (-0.2, 0.9), (-0.95, 0.95), (-0.9, 0.72 - gape * 0.7), (-0.2, 0.6)),
        lump(0.05, 0.72, 0.66, 0.48, 0xF04838),
        teeth((-0.98, 0.94), (-0.4, 0.86), 4, -0.18),
        lump(-0.08, 1.14, 0.92, 0.48, back, 0.02),
        jaw.swung(-0.2, 0.65, gape),
        spots(
            0xD8E8FF, (0.2, 1.3, 0.04), (0.42, 1.16, 0.035), (0.16, 1.08, 0.03), (0.5, 1.32, 0.03)
        ),
        stroke(0x303858, 0.04, *arc(-0.4, 1.05, 0.36, -40, 50)),
        blade(0xFF9048, 0, 0.75, s.mix(0.3, 0.6, 0, 0.9, 0) - 2.1, 0.55, 0.14),
        eye(-0.54, 1.22, 0.17, 0xFFD030, 0.9, s),
    )
