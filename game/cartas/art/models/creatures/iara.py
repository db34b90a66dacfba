"""Iara, the mermaid with a golden comb, a boss of the river."""

from game.cartas.art.models.common import BLOOD, GOLD, SNOW, blade, eye, fan, lumps, spike
from game.cartas.art.models.props.flowers import blossom
from game.cartas.art.models.props.music import note
from game.cartas.art.models.props.nature import rock
from game.cartas.art.models.props.water import wave
from game.cartas.art.models.rigging import Joint, bent
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh, group, joined
from game.engine.raster.polygons import arc
from game.engine.raster.reliefs import curve, limb, lump, spot, stroke


def iara(s: Stance) -> Mesh:
    skin, hair, scales_ = 0xD89868, 0x186858, 0x28C0B8
    body = Joint(
        s,
        (0, 1.15),
        (0, 0, 0.03),
        (0.05, 0.05, -0.22),
        (-0.1, 0, 0.3),
        (0.08, 0, -0.35),
        (-0.1, -0.1, 1.25),
    )
    flow = s.mix(0.08, 0.2, 0.4, -0.3, -0.3)
    hand = s.at(
        (-0.85, 1.75 + 0.06 * s.sway), (-0.55, 2.75), (-1.15, 2.1), (-0.45, 2.25), (-0.6, 1.9)
    )
    other = s.at((0.62, 2.35), (0.7, 2.75), (0.75, 1.6), (0.8, 2.1), (0.2, 1.3))
    tip = s.at((-1.3, 0.75 + 0.08 * s.sway), (-1.1, 1.15), (-1.7, 0.9), (-1.15, 1.0), (-1.6, 0.2))
    locks = (
        curve(
            color,
            (0.1, 2.55, 0.26),
            (x, 2.05, 0.26),
            (x + 0.05 + flow * 0.6, 1.5, 0.2),
            (x + 0.35 + flow, low + 0.3, 0.13),
            (x + 0.3 + flow * 1.6, low, 0),
        )
        for color, x, low in ((0x104848, 0.55, 0.9), (hair, 0.3, 0.65), (0x104848, -0.3, 1.25))
    )
    singing = s.wind + s.strike + s.flinch > 0.4
    head = group(
        lump(0.04, 0.08, 0.44, 0.44, hair),
        lump(-0.04, -0.03, 0.34, 0.37, skin).luminous(0.45),
        eye(-0.2, 0, 0.085, 0xC8FFF0, -0.4, s),
        eye(0.08, 0, 0.09, 0xC8FFF0, 0.4, s),
        spot(-0.08, -0.22, 0.065, 0.08 if singing else 0.028, 0xC02848),
        *(stroke(BLOOD, 0.025, (0.1, y), (0.24, y + 0.02)) for y in (-0.14, -0.19)),
        lump(0.17, 0.24, 0.3, 0.14, hair, -0.7) + lump(-0.22, 0.26, 0.22, 0.11, hair, 0.7),
        fan(spike(GOLD, 0, 0.38, 0, 0.26, 0.07), 0, 0, -0.5, 0.5, 3).luminous(0.4),
        blossom().placed(0.36, 0.2, 0.19),
    )
    voice = 0.16 + 0.12 * (s.wind + s.strike)
    song = note().dyed((150, 255, 230)).placed(hand[0] - 0.25, hand[1] + 0.45, voice, 0.2 * s.sway)
    surge = 0.3 + s.mix(0.03, 0.25, 0.6, 0, -0.1)
    return group(
        wave().mirrored().placed(-1.2 - 0.9 * s.strike, surge * 0.75, surge),
        rock().dyed((90, 120, 150)).stretched(1.25, 0.72, 1).placed(0.3, 0.55, 0.9),
        lump(0.1, 0.02, 1.6, 0.13, 0x38A0F0).luminous(0.3),
        body(*locks),
        fan(blade(0xFF88B8, 0, 0, 0, 0.8, 0.22), *tip, 0.1 + s.fall, 1.2 + s.fall, 3).luminous(
            0.25
        ),
        curve(
            scales_,
            (0.1, 1.25, 0.3),
            (-0.3, 0.95, 0.36),
            (-0.5, 0.45, 0.26),
            (-0.95, 0.32, 0.16),
            (*tip, 0.08),
        ),
        *(
            stroke(0xB8FFE8, 0.03, *arc(x, y, 0.09, 190, 350))
            for x, y in ((-0.15, 1.1), (-0.38, 1.02), (-0.25, 0.86), (-0.48, 0.78), (-0.42, 0.56))
        ),
        body(
            bent(skin, (-0.22, 1.88), hand, 0.14, 0.09, 0.06) + lump(*hand, 0.1, 0.08, skin),
            limb(
                skin,
                (0.02, 1.2, 0.27),
                (0, 1.5, 0.19),
                (0, 1.85, 0.27),
                (0, 2.0, 0.1),
                (0, 2.15, 0.08),
            ).luminous(0.3),
            limb(0xFF88B8, (0, 1.58, 0.23), (0, 1.82, 0.29)),
            lumps(SNOW, (-0.14, 1.96, 0.04), (-0.05, 1.9, 0.05), (0.06, 1.94, 0.04)),
            limb(GOLD, (-0.28, 1.26, 0.05), (0, 1.18, 0.06), (0.3, 1.3, 0.05)),
            head.placed(-0.02, 2.42, 1, s.mix(0.04, -0.2, -0.15, -0.3, 0.2)),
            bent(skin, (0.24, 1.88), other, -0.24, 0.09, 0.06),
            (
                joined(stroke(GOLD, 0.035, (x, 0), (x, -0.2)) for x in (-0.15, -0.05, 0.05, 0.15))
                + lump(0, 0.03, 0.22, 0.08, GOLD)
            ).placed(other[0] - 0.08, other[1] + 0.1, 1, -0.7),
            lump(*other, 0.09, 0.09, skin),
            song if s.fall + s.flinch < 0.3 else Mesh(),
        ),
    )
