"""The Mapinguari, a giant with one eye and a mouth in its belly, a boss of the river."""

from math import atan2

from game.cartas.art.models.common import BONE, INK, eye, spots, teeth
from game.cartas.art.models.rigging import Joint, bent, leg, talons
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh, group
from game.engine.raster.polygons import Point2
from game.engine.raster.reliefs import lump, raised_star, spot, stroke


def mapinguari(s: Stance) -> Mesh:
    fur, dark = 0xC85830, 0x883828
    body = Joint(
        s,
        (0, 0.7),
        (0, 0.04, 0),
        (0.12, 0.1, -0.16),
        (-0.3, -0.05, 0.25),
        (0.2, 0, -0.25),
        (0.1, -0.45, 0.4),
    )

    def arm(color: int, shoulder: Point2, hand: Point2, bend: float) -> Mesh:
        aim = atan2(shoulder[0] - hand[0], hand[1] - shoulder[1])
        wrist = raised_star(*hand, 0.4, 0.28, 7, color)
        return group(
            talons(hand, aim, 0.85),
            bent(color, shoulder, hand, bend, 0.36, 0.25),
            wrist,
            raised_star(*shoulder, 0.55, 0.4, 8, color),
        )

    front = s.at((-1.45, 0.95 + 0.05 * s.sway), (-1.1, 3.1), (-2.0, 1.8), (-1.6, 2.3), (-1.5, 1.5))
    back = s.at((1.45, 0.9), (1.3, 3.1), (1.3, 1.1), (1.75, 2.0), (1.2, 0.85))
    gape = 0.3 + s.mix(0.05, -0.2, 0.22, 0.1, -0.12)
    maw = group(
        lump(-0.1, 1.25, 0.66, gape + 0.14, 0xF08878),
        spot(-0.1, 1.25, 0.56, gape + 0.03, 0x400818),
        lump(-0.14, 1.25 - gape * 0.55 - 0.35 * s.fall, 0.24, gape * 0.4 + 0.2 * s.fall, 0xF04868),
        teeth((-0.56, 1.25 + gape * 0.7), (-0.1, 1.29 + gape), 3, -0.24, BONE)
        .moved(0.1)
        .paired()
        .moved(-0.1),
        teeth((-0.52, 1.25 - gape * 0.7), (-0.1, 1.21 - gape), 2, 0.2, BONE)
        .moved(0.1)
        .paired()
        .moved(-0.1),
    )
    head = group(
        raised_star(0, 0.05, 0.68, 0.52, 9, fur),
        lump(-0.08, -0.04, 0.42, 0.38, 0xE8B888),
        eye(-0.1, 0.04, 0.23, 0xFFE860, 0.12, s),
        spots(INK, (-0.18, -0.29, 0.03), (-0.04, -0.29, 0.03)),
    )
    feet = (-0.6 - 0.35 * s.strike - 0.3 * s.fall, 0.14), (0.6 + 0.4 * s.fall, 0.14)
    return group(
        *(
            talons((foot[0] - 0.25, 0.12), 1.7, 0.36)
            + leg(dark, body.at(x, 0.85), foot, x * 0.2, 0.44)
            for x, foot in zip((-0.45, 0.45), feet, strict=True)
        ),
        body(
            arm(dark, (-0.85, 2.15), front, -0.2),
            raised_star(0, 0, 1.18, 1.0, 15, fur).stretched(0.95, 1, 0.8).moved(0, 1.55),
            *(
                stroke(dark, 0.04, (x, y), (x + 0.05, y - 0.22))
                for x, y in ((0.7, 1.5), (0.55, 0.95), (-0.8, 1.7), (0.3, 2.05), (-0.45, 2.05))
            ),
            maw,
            arm(fur, (0.88, 2.15), back, 0.2),
            head.placed(-0.15, 2.6 - 0.25 * s.fall, 1, s.mix(0.04, -0.1, -0.1, -0.35, 0.3)),
        ),
    )
