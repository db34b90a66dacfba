"""A werewolf in torn trousers."""

from math import atan2

from game.cartas.art.models.common import GULLET, eye, spike, teeth
from game.cartas.art.models.rigging import Joint, bent, talons
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh, group
from game.engine.raster.polygons import Point2
from game.engine.raster.reliefs import curve, limb, lump, patch, raised_star


def werewolf(s: Stance) -> Mesh:
    fur, dark = 0x986848, 0x604038
    body = Joint(
        s,
        (0.3, 1.0),
        (0, 0.03, 0.02),
        (0.15, 0, -0.4),
        (-0.4, 0, 0.28),
        (0.2, 0, -0.5),
        (0, -0.72, 0.85),
    )

    def arm(color: int, shoulder: Point2, hand: Point2) -> Mesh:
        aim = atan2(shoulder[0] - hand[0], hand[1] - shoulder[1])
        return (
            talons(hand, aim, 0.5)
            + bent(color, shoulder, hand, 0.2, 0.19, 0.1)
            + lump(*hand, 0.16, 0.16, color)
        )

    def shank(color: int, cloth: int, x: float) -> Mesh:
        (u, v), knee = body.at(0.3, 1.0), (x - 0.25, 0.62 - 0.4 * s.fall)
        shin = limb(
            color, (*knee, 0.13), (x + 0.16, 0.3 - 0.15 * s.fall, 0.08), (x, 0.06, 0.08)
        ) + lump(x - 0.12, 0.06, 0.24, 0.09, color)
        return (
            shin
            + raised_star(*knee, 0.24, 0.15, 6, cloth)
            + limb(cloth, (u, v, 0.26), (*knee, 0.18))
        )

    gape = 0.2 + s.mix(0.06, 0.25, 0.5, 0.3, -0.1)
    head = group(
        spike(dark, -0.05, 0.2, 0.1, 0.5, 0.13),
        patch(GULLET, (0, 0), (-0.62, -0.08), (-0.5, -0.14 - gape * 0.5), (0, -0.2)),
        (
            teeth((-0.6, -0.14), (-0.25, -0.12), 3, 0.12)
            + limb(fur, (0, -0.2, 0.13), (-0.62, -0.18, 0.05))
        ).swung(0, -0.15, gape),
        lump(0, 0.04, 0.36, 0.32, fur),
        teeth((-0.7, -0.07), (-0.25, -0.1), 4, -0.14),
        limb(0xC09870, (-0.2, 0.02, 0.16), (-0.74, 0, 0.09)),
        lump(-0.74, 0.05, 0.08, 0.07, 0x282040),
        spike(fur, 0.18, 0.2, -0.4 - s.flinch * 0.6, 0.58, 0.15),
        eye(-0.1, 0.14, 0.1, 0xFF5840, 1, s),
    )
    return group(
        shank(dark, 0x384878, -0.05 - 0.5 * s.strike + 0.7 * s.fall),
        body(
            arm(
                dark,
                (-0.35, 1.75),
                s.at(
                    (-1.0, 0.95 + 0.05 * s.sway),
                    (-0.8, 2.5),
                    (-1.45, 1.9),
                    (-1.0, 1.9),
                    (-0.9, 2.1),
                ),
            ),
            curve(dark, (0.45, 1.05, 0.08), (0.9, 0.95, 0.16), (1.3, 1.15 + 0.1 * s.sway, 0)),
            raised_star(0.05, 1.82, 0.72, 0.52, 10, dark),
            limb(fur, (0.3, 0.95, 0.24), (0.24, 1.3, 0.27), (0, 1.7, 0.46), (-0.25, 1.98, 0.3)),
            lump(-0.16, 1.52, 0.18, 0.3, 0xC09870, 0.5).inked(0),
        ),
        shank(fur, 0x5068A8, 0.6 + 0.6 * s.fall),
        body(
            head.placed(-0.52, 2.02, 1.1, 0.1 + s.mix(0.04, -0.5, -0.3, -0.4, -0.3)),
            arm(
                fur,
                (0.12, 1.75),
                s.at((-0.3, 0.8), (0.9, 2.55), (-1.0, 1.2), (0.8, 1.5), (-0.2, 1.2)),
            ),
        ),
    )
