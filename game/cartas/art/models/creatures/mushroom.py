"""A toadstool that boxes."""

from game.cartas.art.models.common import BONE, SNOW, eye
from game.cartas.art.models.rigging import Joint, bent
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh, group
from game.engine.raster.polygons import arc
from game.engine.raster.reliefs import lump, patch, spot, spun


def mushroom(s: Stance) -> Mesh:
    dots = (-0.62, 0.26, 0.15), (-0.1, 0.54, 0.2), (0.5, 0.34, 0.17), (0.06, 0.06, 0.11)
    cap = group(
        spun(0xF03848, (1.08, 0), (1.02, 0.26), (0.74, 0.64), (0.36, 0.86), (0, 0.92), sides=12),
        *(spot(x, y, radius, radius * 0.74, 0xFFF0DC) for x, y, radius in dots),
    )
    front = s.at((-0.85, 0.78 + 0.06 * s.sway), (-0.6, 0.5), (-1.35, 1.0), (-0.9, 1.1), (-0.9, 0.9))
    back = s.at((0.62, 0.3), (1.05, 1.0), (0.8, 0.5), (0.95, 0.9), (0.5, 0.1))
    trunk = Joint(
        s, (0, 0.1), (0, 0, 0.04), (0.1, 0, -0.25), (-0.15, 0, 0.3), (0.1, 0, -0.3), (0, 0.4, -1.45)
    )
    hat = Joint(
        s,
        (0, 1.34),
        (0, 0, 0.06),
        (0, -0.08, 0.2),
        (0, 0.1, -0.1),
        (0.1, 0.32, -0.3),
        (-0.5, 0.35, 0.9),
    )
    body = trunk(
        bent(0xE8CCA8, (-0.4, 0.66), front, 0.16, 0.1, 0.08),
        lump(*front, 0.15 + 0.08 * s.strike, 0.15 + 0.08 * s.strike, BONE),
        spun(BONE, (0.44, 0.16), (0.58, 0.42), (0.52, 0.9), (0.42, 1.4), (0, 1.5)),
        bent(0xE8CCA8, (0.42, 0.62), back, 0.16, 0.1, 0.08),
        lump(*back, 0.15, 0.15, BONE),
        eye(-0.34, 0.76, 0.13, SNOW, -0.9, s),
        eye(0.1, 0.74, 0.15, SNOW, 0.9, s),
        patch(0x58182C, *arc(-0.14, 0.26, 0.19 + 0.08 * s.strike, 0, 180)),
        hat(cap.placed(0.04, 1.34, 1, -0.1)),
    )
    feet = lump(0.3 + 0.2 * s.strike, 0.06, 0.26, 0.14, 0xB88860).paired()
    return feet.placed(-0.1 * s.fall, 0.45 * s.fall, 1, -1.2 * s.fall) + body
