"""The Corpo-Seco, a corpse so wicked that the earth refused it."""

from math import atan2

from game.cartas.art.models.common import BONE, INK, blade, spots, teeth
from game.cartas.art.models.rigging import Joint, bent, talons
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh, group
from game.engine.raster.polygons import Point2
from game.engine.raster.reliefs import facet, limb, lump, spot, stroke


def dry_body(s: Stance) -> Mesh:
    skin, dark = 0xA88868, 0x705848
    body = Joint(
        s,
        (0.1, 1.0),
        (0, 0, 0.04),
        (0.1, 0, -0.3),
        (-0.25, -0.05, 0.4),
        (0.15, 0, -0.45),
        (0, -0.8, 1.2),
    )

    def arm(color: int, shoulder: Point2, hand: Point2) -> Mesh:
        aim = atan2(shoulder[0] - hand[0], hand[1] - shoulder[1]) + 0.4
        return (
            talons(hand, aim, 0.5, 0xE8D8A0, 4)
            + bent(color, shoulder, hand, 0.14, 0.08, 0.05)
            + lump(*hand, 0.09, 0.09, color)
        )

    gape = 0.07 + s.mix(0.02, 0, 0.12, 0.08, 0.04)
    light = INK if s.fall > 0.6 else 0xC8FF58
    head = group(
        *(
            limb(
                dark,
                (x, 0.2, 0.05),
                (x * 1.6 + 0.05, 0.5, 0.035),
                (x * 1.4 + 0.2, 0.72 - abs(x), 0),
            )
            for x in (-0.14, 0.04, 0.2)
        ),
        blade(0xC87830, 0.3, 0.45, -1, 0.26, 0.08),
        limb(skin, (-0.04, -0.1, 0.22), (-0.1, -0.38 - gape, 0.12)),
        lump(0, 0.04, 0.31, 0.3, skin),
        spots(INK, (-0.18, 0.03, 0.095), (0.07, 0.03, 0.11)),
        *(spot(x, 0.03, 0.045, 0.05 - 0.035 * s.flinch, light) for x in (-0.19, 0.05)),
        spot(-0.09, -0.28, 0.1, gape, INK)
        + teeth((-0.18, gape - 0.3), (0, gape - 0.3), 3, -0.06, BONE),
    )
    feet = (-0.3 - 0.45 * s.strike + 0.9 * s.fall, 0.05), (0.42 + 0.7 * s.fall, 0.05)
    return group(
        *(
            talons(foot, 1.6, 0.3, dark) + bent(color, body.at(0.1, 1.0), foot, -0.16, 0.11, 0.06)
            for color, foot in zip((dark, skin), feet, strict=True)
        ),
        body(
            arm(
                dark,
                (-0.25, 1.75),
                s.at(
                    (-0.95, 1.55 + 0.06 * s.sway),
                    (-0.5, 2.5),
                    (-1.15, 2.0),
                    (-0.75, 2.1),
                    (-0.5, 2.3),
                ),
            ),
            limb(
                skin,
                (0.1, 0.95, 0.17),
                (0.12, 1.2, 0.1),
                (0.06, 1.5, 0.26),
                (-0.04, 1.8, 0.28),
                (-0.16, 2.0, 0.07),
            ),
            *(
                stroke(0x403028, 0.035, (-0.2, y - 0.04), (0, y), (0.2, y - 0.06))
                for y in (1.45, 1.57, 1.69)
            ),
            facet(
                0x887898,
                (-0.12, 1.12),
                (0.32, 1.12),
                (0.42, 0.6),
                (0.22, 0.76),
                (0.1, 0.5),
                (-0.04, 0.76),
                (-0.24, 0.66),
                peak=(0.1, 0.95),
            ),
            head.placed(-0.26, 2.18, 1.1, 0.15 + s.mix(0.06, -0.2, -0.4, -0.6, 0.2)),
            arm(
                skin,
                (0.18, 1.75),
                s.at(
                    (-0.5, 1.15 - 0.06 * s.sway),
                    (0.8, 2.45),
                    (-0.85, 1.45),
                    (0.85, 1.7),
                    (0.1, 1.2),
                ),
            ),
        ),
    )
