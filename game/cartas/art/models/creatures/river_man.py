"""The Caboclo-d'Água, a one-eyed man of the river."""

from math import atan2, pi

from game.cartas.art.models.common import GULLET, blade, eye, fan, spike, teeth
from game.cartas.art.models.rigging import Joint, bent, leg, talons
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh, group
from game.engine.raster.polygons import Point2, arc
from game.engine.raster.reliefs import curve, facet, lump, spot


def river_man(s: Stance) -> Mesh:
    skin, dark = 0x68A078, 0x487858
    body = Joint(
        s,
        (0, 0.6),
        (0, 0.03, 0),
        (0.12, 0.05, -0.2),
        (-0.25, -0.05, 0.3),
        (0.15, 0, -0.3),
        (-0.3, 0.05, -1.45),
    )

    def arm(color: int, shoulder: Point2, hand: Point2, bend: float) -> Mesh:
        aim = atan2(shoulder[0] - hand[0], hand[1] - shoulder[1])
        web = facet(0xE0A850, (0, 0), *arc(0, 0, 0.4, 55, 125)).placed(*hand, 1, aim)
        return group(
            web,
            talons(hand, aim, 0.52, color),
            bent(color, shoulder, hand, bend, 0.28, 0.17),
            lump(*hand, 0.2, 0.2, color),
            lump(*shoulder, 0.32, 0.3, color),
        )

    front = s.at((-1.1, 0.75 + 0.04 * s.sway), (-0.7, 2.45), (-1.6, 1.3), (-1.2, 1.7), (-1.0, 1.1))
    back = s.at((1.05, 0.7), (0.9, 2.4), (0.9, 0.85), (1.35, 1.5), (0.6, 0.6))
    gape = 0.1 + s.mix(0, 0.04, 0.14, 0.1, 0)
    head = group(
        fan(spike(0xE0A850, 0, 0.25, 0, 0.42, 0.12), 0, 0, -1.5, 1.5, 7),
        lump(0, 0, 0.46, 0.42, skin),
        *(
            curve(
                0x286848,
                (x, -0.25, 0.07),
                (x + 0.04 * s.sway, -0.5, 0.06),
                (x - 0.04, -0.75 + abs(x), 0),
            )
            for x in (-0.3, 0.2, -0.14, 0.04)
        ),
        spot(-0.08, -0.22, 0.24, gape, GULLET)
        + teeth((-0.28, gape - 0.25), (0.12, gape - 0.25), 4, -0.09),
        eye(-0.08, 0.1, 0.19, 0xFFE050, 0.15, s),
    )
    feet = (
        s.at((-0.5, 0.1), (-0.5, 0.1), (-0.85, 0.1), (-0.6, 0.3), (-1.2, 0.5)),
        s.at((0.5, 0.1), (0.6, 0.1), (0.55, 0.1), (0.6, 0.1), (-1.0, 0.1)),
    )
    return group(
        *(
            leg(dark, body.at(x, 0.7), foot, x * 0.4, 0.3)
            for x, foot in zip((-0.25, 0.25), feet, strict=True)
        ),
        body(
            arm(dark, (-0.6, 1.5), front, -0.15),
            lump(0, 1.2, 0.7, 0.62, skin),
            lump(-0.08, 0.98, 0.4, 0.32, 0xC8B868),
            lump(0.25, 1.36, 0.28, 0.19, 0xC8B868).paired().moved(-0.08),
            *(
                blade(0x286848, x, 0.82, pi + x * 0.5, 0.5, 0.12)
                for x in (-0.42, 0.42, -0.22, 0.22, 0)
            ),
            arm(skin, (0.62, 1.5), back, 0.15),
            head.placed(-0.14, 1.9, 1, s.mix(0.03, -0.1, -0.15, -0.3, 0)),
        ),
    )
