"""An angry xique-xique cactus."""

from math import pi

from game.cartas.art.models.common import BONE, INK, eye, fan, spike, teeth
from game.cartas.art.models.props.flowers import blossom
from game.cartas.art.models.props.nature import rock
from game.cartas.art.models.rigging import Joint
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh, group, joined
from game.engine.raster.reliefs import curve, lump, spot, spun, stroke


def cactus(s: Stance) -> Mesh:
    green = 0x989848 if s.fall > 0.6 else 0x48A868
    bristle = 0.15 + s.mix(0, 0.16, 0.1, -0.04, -0.05)

    def branch(reach: float, high: float) -> Mesh:
        stem = curve(
            green, (0, 0, 0.18), (reach * 0.8, 0.05, 0.19), (reach, 0.4, 0.19), (reach, high, 0.18)
        )
        prickles = fan(spike(BONE, 0, 0.16, 0, bristle, 0.03), reach, high, -1.9, 1.4, 5)
        return group(
            prickles,
            spike(BONE, reach + 0.17, 0.3, -1.7, bristle, 0.03),
            lump(reach, high, 0.185, 0.19, green),
            stem,
            stroke(0x286848, 0.025, (reach, 0.3), (reach, high)),
        )

    trunk = Joint(
        s, (0, 0.1), (0, 0, 0.02), (0, 0, -0.2), (0, 0, 0.25), (0, 0, -0.25), (-0.5, 0.4, -1.45)
    )
    darts = joined(
        spike(BONE, x, y, pi / 2, 0.4, 0.04) for x, y in ((-1.7, 1.3), (-1.95, 1.0), (-1.6, 0.7))
    )
    return group(
        trunk(
            branch(0.95, 0.6).placed(0.1, 0.35, 0.9, s.mix(0.04, 0.2, -0.1, -0.3, 0.5)),
            branch(0.62, 0.7).placed(0.15, 0.95, 1, s.mix(-0.06, 0.3, -0.3, -0.5, 0.7)),
            branch(0.8, 0.8).mirrored().placed(-0.15, 0.65, 1, s.mix(0.06, -0.45, 0.75, 0.3, -0.4)),
            fan(spike(BONE, 0, 0.38, 0, bristle, 0.03), 0, 1.55, -1.7, 1.7, 8),
            spun(green, (0.34, 0), (0.42, 0.6), (0.42, 1.55), (0.3, 1.86), (0, 1.98), sides=12),
            *(stroke(0x286848, 0.025, (x, 0.1), (x * 1.1, 0.7)) for x in (-0.2, 0.02, 0.22)),
            blossom().dyed((255, 110, 170)).placed(0.18, 2.0 + 0.3 * s.flinch, 0.24),
            eye(-0.22, 1.36, 0.11, 0xFFF0A0, -0.9, s),
            eye(0.12, 1.36, 0.13, 0xFFF0A0, 0.9, s),
            spot(-0.06, 0.98, 0.2, 0.08 + 0.1 * (s.strike + s.flinch), INK)
            + teeth((-0.22, 1.05), (0.1, 1.05), 3, -0.09),
        ),
        rock().dyed((200, 120, 80)).placed(0.42, 0.1, 0.2),
        darts if s.strike > 0.4 else Mesh(),
    )
