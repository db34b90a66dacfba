"""A vampire bat."""

from game.cartas.art.models.common import INK, eye, teeth
from game.cartas.art.models.rigging import Joint
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh, group
from game.engine.raster.polygons import arc
from game.engine.raster.reliefs import facet, limb, lump, patch, stroke


def bat(s: Stance) -> Mesh:
    hem = (
        (0, 0.1), (0.6, 0.72), (1.5, 0.36), (1.1, 0.2), (1.14, -0.3), (0.7, -0.1), (0.5, -0.5),
        (0.26, -0.24), (0, -0.3),
    )  # fmt: skip
    web = group(
        facet(0xA04890, *hem, peak=(0.58, 0.4), depth=0.2),
        *(stroke(0x402058, 0.035, (0.6, 0.7), tip) for tip in ((1.14, -0.3), (0.5, -0.5))),
        limb(0x60488C, (0, 0.08, 0.08), (0.6, 0.72, 0.06), (1.5, 0.36, 0.015)),
    ).stretched(1 - 0.1 * s.sway**2 - s.mix(0, 0, 0, 0.4, 0.3), 1, 1)
    ear = facet(0x705898, (0.06, 1.5), (0.42, 1.34), (0.46, 2.0), depth=0.1) + patch(
        0xF890B8, (0.2, 1.52), (0.36, 1.46), (0.41, 1.82)
    )
    body = Joint(
        s,
        (0, 1),
        (0, -0.1, 0),
        (0.2, 0.3, -0.15),
        (-0.4, -0.2, 0.5),
        (0.3, 0.1, -0.5),
        (0, -1.3, -1.3),
    )
    return body(
        web.placed(0.2, 1.0, 0.92, s.mix(0.36, 0.85, -0.6, 0.3, -1.3)).paired(),
        limb(0x483468, (0.12, 0.5, 0.05), (0.18 + 0.2 * s.strike, 0.22, 0.03)).paired(),
        lump(0, 0.78, 0.3, 0.42, 0x60488C),
        ear.swung(0.2, 1.45, -s.mix(0, 0, 0.3, 0.7, 0.9)).paired(),
        lump(0, 1.28, 0.42, 0.36, 0x7860A8),
        eye(-0.19, 1.32, 0.11, 0xFFE050, -0.8, s),
        eye(0.13, 1.32, 0.11, 0xFFE050, 0.8, s),
        patch(INK, *arc(-0.03, 1.12, 0.15 + 0.12 * s.strike, 180, 360)),
        teeth((0.04, 1.12), (0.13, 1.12), 1, -0.2 - 0.1 * s.strike).paired().moved(-0.03),
    )
