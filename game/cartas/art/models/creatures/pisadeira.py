"""The Pisadeira, a hag who treads on sleepers."""

from math import atan2

from game.cartas.art.models.common import BLOOD, GULLET, eye, fan, panel, teeth
from game.cartas.art.models.rigging import Joint, bent, talons
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh, group
from game.engine.raster.polygons import Point2
from game.engine.raster.reliefs import curve, facet, limb, lump, spot


def pisadeira(s: Stance) -> Mesh:
    skin, dress = 0xB8C0A0, 0x684880
    body = Joint(
        s,
        (0.2, 0.6),
        (0, 0.03, 0),
        (0.15, -0.15, 0.1),
        (-0.5, 0.75, -0.15),
        (0.25, 0.05, -0.45),
        (0, -0.38, 0.75),
    )

    def arm(shoulder: Point2, hand: Point2) -> Mesh:
        aim = atan2(shoulder[0] - hand[0], hand[1] - shoulder[1]) + 0.5
        return (
            talons(hand, aim, 0.6, 0xF8D850, 4)
            + bent(skin, shoulder, hand, -0.24, 0.07, 0.045)
            + lump(*hand, 0.09, 0.09, skin)
        )

    def shank(x: float) -> Mesh:
        foot = s.at((x, 0.07), (x, 0.07), (x - 1.1, 0.35), (x, 0.07), (x + 0.7, 0.07))
        clog = lump(foot[0] - 0.1, foot[1], 0.28, 0.12, BLOOD, -0.6 * s.strike)
        return (
            bent(skin, body.at(0.25, 0.6), foot, -0.5 + s.mix(0, -0.1, 0.4, 0, 0.3), 0.09, 0.055)
            + clog
        )

    wild, grin = 0.75 + s.mix(0.04, 0.1, 0.2, 0.25, -0.15), 0.08 + s.mix(0.01, 0, 0.09, 0.06, -0.03)
    locks = fan(
        curve(0xE8ECF8, (0, 0, 0.14), (0.08, wild * 0.6, 0.11), (-0.06, wild * 1.15, 0)),
        0.08,
        0.04,
        -2.6,
        0.9,
        9,
    )
    head = group(
        locks,
        limb(skin, (-0.04, -0.15, 0.2), (-0.26, -0.52, 0.05)),
        lump(0, 0, 0.34, 0.34, skin),
        spot(-0.1, -0.22, 0.18, grin, GULLET)
        + teeth((-0.26, grin - 0.24), (0.06, grin - 0.24), 4, -0.08, 0xD8E878),
        eye(-0.2, 0.08, 0.09, 0xFF4848, -0.8, s),
        eye(0.1, 0.08, 0.11, 0xFF4848, 0.8, s),
        curve(skin, (-0.08, 0.02, 0.07), (-0.36, -0.04, 0.07), (-0.52, -0.2, 0)),
    )
    return group(
        shank(-0.1),
        body(
            arm(
                (-0.2, 1.2),
                s.at(
                    (-1.0, 1.05 + 0.07 * s.sway), (-0.8, 0.5), (-0.9, 1.9), (-0.8, 1.7), (-0.8, 1.6)
                ),
            ),
            facet(
                dress,
                (-0.35, 1.3),
                (0.15, 1.45),
                (0.55, 1.1),
                (0.85, 0.25),
                (0.55, 0.4),
                (0.42, 0.15),
                (0.22, 0.4),
                (-0.05, 0.25),
                (-0.12, 0.8),
                peak=(0.2, 0.9),
                depth=0.35,
            ),
            panel(0xA87858, 0.35, 0.6, 0.55, 0.8),
        ),
        shank(0.45),
        body(
            head.placed(-0.35, 1.58, 1.05, s.mix(0.08, 0.1, 0, -0.3, 0.2)),
            arm((0.15, 1.15), s.at((-0.55, 0.62), (0.9, 1.3), (0.8, 1.9), (0.9, 1.5), (-0.3, 1.0))),
        ),
    )
