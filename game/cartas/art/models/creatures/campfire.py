"""The fire to rest by."""

from math import sin

from game.cartas.art.models.common import WOOD
from game.cartas.art.models.props.elements import flame
from game.cartas.art.models.props.nature import rock
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh, group
from game.engine.raster.reliefs import limb, lump


def campfire(s: Stance) -> Mesh:
    sway = s.sway

    def tongue(x: float, size: float, lean: float) -> Mesh:
        bent = flame().mapped(lambda ps: [(u + lean * (v + 1) ** 2, v + 1, w) for u, v, w in ps])
        return bent.stretched(1, 1 + lean, 1).placed(x, -0.56, size)

    log = limb(WOOD, (-0.7, -0.7, 0.14), (0.6, -0.42, 0.13)) + lump(
        -0.7, -0.7, 0.11, 0.15, 0xF8D090
    )
    stones = (
        rock().placed(x, -0.92 + 0.2 * x * x, 0.17, x) for x in (-0.9, 0.9, -0.5, 0.5, -0.16, 0.18)
    )
    flicker = 0.08 * sin(4 * sway)
    return group(
        tongue(-0.4, 0.42, flicker),
        tongue(0.4, 0.46, -flicker),
        tongue(0, 0.78, 0.06 * sway),
        log.paired(),
        *stones,
    )
