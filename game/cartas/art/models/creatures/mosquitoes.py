"""A cloud of mosquitoes."""

from math import pi, sin

from game.cartas.art.models.common import BONE, blade, eye
from game.cartas.art.models.rigging import bent
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh, group
from game.engine.raster.reliefs import limb, lump, spot


def mosquitoes(s: Stance) -> Mesh:
    def mosquito(beat: float, leads: bool) -> Mesh:
        return group(
            *(
                blade(0xC8ECFF, 0.05, 0.1, angle + beat, 0.8, 0.16).luminous()
                for angle in (-0.3, -0.9)
            ),
            *(
                bent(0x9890B8, (x, 0), (x * 2.4 + 0.1, -0.65), -0.14, 0.035, 0.02)
                for x in (-0.1, 0.12)
            ),
            lump(0.5, -0.14, 0.44, 0.19, 0xE04860, -0.45),
            lump(0, 0, 0.22, 0.2, 0x686090),
            limb(BONE, (-0.4, 0, 0.05), (-1.1, -0.24, 0)),
            lump(-0.32, 0.06, 0.2, 0.2, 0x8880B0),
            eye(-0.33, 0.1, 0.15, 0xFFE050, 0.8, s)
            if leads
            else spot(-0.34, 0.08, 0.1, 0.11, 0xFFE050),
        )

    swarm = (
        (0.9, 1.9, 0.3), (-0.7, 1.95, 0.3), (1.15, 0.5, 0.32), (0.1, 2.15, 0.36),
        (-0.85, 0.45, 0.36), (1.1, 1.25, 0.4), (0.2, 0.3, 0.42), (-0.15, 1.15, 0.85),
    )  # fmt: skip
    cloud = Mesh()
    for i, (x, y, size) in enumerate(swarm):
        rest = x + 0.08 * sin(3 * s.sway + i), y + 0.1 * sin(2 * s.sway + 2 * i)
        at = s.at(
            rest,
            (x * 0.6 + 0.5, y * 0.6 + 0.7),
            (x * 1.1 - 0.7, y * 0.4 + 0.6),
            (x * 1.4 + 0.2, y * 1.25 - 0.2),
            (x * 1.3, size * 0.3 - 0.2),
        )
        roll = s.mix(0, -0.3, 0.1, -0.9 * (-1) ** i, pi)
        cloud += mosquito(0.35 * sin(6 * s.sway + i) - 0.6 * s.fall, size > 0.5).placed(
            *at, size, roll
        )
    return cloud
