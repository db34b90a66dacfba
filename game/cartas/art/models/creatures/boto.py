"""The boto, a river dolphin who goes to dances in a white suit."""

from math import pi

from game.cartas.art.models.common import BLOOD, GOLD, SNOW, blade, eye, fan, spike, spots
from game.cartas.art.models.props.clothes import panama_hat
from game.cartas.art.models.props.elements import drop
from game.cartas.art.models.props.flowers import blossom
from game.cartas.art.models.rigging import STILL, Joint, bent
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh, group, joined
from game.engine.raster.reliefs import curve, limb, lump, patch, spun, stroke


def boto(s: Stance) -> Mesh:
    skin, suit = 0xFF98B8, 0xF8F4F0
    body = Joint(
        s,
        (0.1, 0.35),
        (0, 0, 0.05),
        (0.1, 0, -0.22),
        (-0.2, 0, 0.32),
        (0.1, 0, -0.35),
        (-0.6, 0.3, -1.5),
    )
    fin = s.at((-0.75, 1.1), (-0.55, 2.1), (-1.25, 1.55), (-0.75, 1.6), (-0.6, 1.2))
    hat = Joint(
        s, (0, 2.3), STILL, (-0.1, 0.22, 0.25), (0, 0, -0.15), (0.2, 0.4, -0.6), (0.2, 0.5, 1.0)
    )
    head = group(
        limb(0xF880A8, (-0.25, 1.86, 0.09), (-0.95, 1.8, 0.045)).swung(
            -0.25, 1.86, s.mix(0.03, 0, 0.35, 0.45, 0.25)
        ),
        limb(skin, (-0.25, 1.97, 0.12), (-0.6, 1.91, 0.07), (-1.0, 1.89, 0.055)),
        lump(0, 2.0, 0.44, 0.4, skin),
        stroke(0xA03060, 0.03, (-0.42, 1.86), (-0.16, 1.82), (-0.04, 1.9)),
        eye(-0.12, 2.05, 0.11, SNOW, 0.35, s),
    )
    splash = joined(
        drop().placed(x, y, size, 1.7)
        for x, y, size in ((-1.8, 1.9, 0.2), (-2.0, 1.5, 0.15), (-1.6, 2.25, 0.12))
    )
    return lump(0.1, 0.04, 0.95, 0.12, 0x38A0F0).luminous(0.3) + body(
        fan(blade(skin, 0, 0, 0, 0.55, 0.18), 0.75, 0.25, 0.1 + 0.2 * s.sway, -1.5, 2),
        curve(skin, (0, 1.0, 0.42), (-0.05, 0.45, 0.32), (0.3, 0.16, 0.18), (0.8, 0.26, 0.08)),
        spike(skin, 0.36, 1.35, -1.4, 0.4, 0.22),
        bent(suit, (-0.25, 1.45), fin, 0.1, 0.14, 0.11),
        blossom().dyed((255, 60, 90)).placed(fin[0] - 0.1, fin[1] + 0.26, 0.19),
        lump(*fin, 0.17, 0.1, skin, 0.5),
        spun(suit, (0.5, 0.7), (0.46, 1.1), (0.46, 1.5), (0.3, 1.72)),
        patch(0x58A8E0, (-0.32, 1.62), (0.08, 1.62), (-0.14, 1.05)),
        stroke(0x9098B8, 0.03, (-0.38, 1.55), (-0.14, 1.0), (-0.14, 0.66))
        + stroke(0x9098B8, 0.03, (0.16, 1.58), (-0.14, 1.0)),
        spots(GOLD, (-0.05, 0.95, 0.035), (-0.05, 0.8, 0.035)),
        bent(suit, (0.34, 1.48), (0.4 + 0.4 * s.flinch, 0.98 + 0.5 * s.flinch), 0.22, 0.14, 0.1),
        head,
        spike(BLOOD, 0.08, 1.58, pi / 2, 0.22, 0.1).moved(0.12).paired().moved(-0.12),
        hat(panama_hat().placed(0.04, 2.36, 0.68, -0.12)),
        splash if s.strike > 0.4 else Mesh(),
    )
