"""An electric eel."""

from game.cartas.art.models.common import eye, teeth
from game.cartas.art.models.props.elements import bolt
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh, group
from game.engine.raster.reliefs import curve, limb, lump, spot


def eel(s: Stance) -> Mesh:
    hide, sway = 0x486888, 0.1 * s.sway
    path = [
        (1.3, 0.35 + sway), (0.8, 0.14), (0.1, 0.2),
        s.at((-0.3, 0.6), (-0.2, 0.5), (-0.3, 0.55), (-0.1, 0.6), (-0.3, 0.26)),
        s.at((0.1 + sway, 1.1), (0.5, 0.85), (-0.5, 1.0), (0.4, 1.0), (-0.6, 0.4)),
        s.at((0.3 - sway, 1.6), (0.8, 1.35), (-0.9, 1.3), (0.75, 1.4), (-0.95, 0.34)),
        s.at((-0.1 - sway, 1.95), (0.4, 1.7), (-1.4, 1.36), (0.6, 1.9), (-1.3, 0.26)),
    ]  # fmt: skip
    radii = 0.02, 0.13, 0.2, 0.23, 0.24, 0.24, 0.24
    joints = [(x, y, radius) for (x, y), radius in zip(path, radii, strict=True)]
    gape = 0.15 + s.mix(0.05, -0.1, 0.5, 0.4, 0)
    head = group(
        (
            teeth((-0.56, -0.06), (-0.2, -0.06), 3, 0.1)
            + limb(0xF89838, (0.05, -0.1, 0.15), (-0.6, -0.1, 0.06))
        ).swung(0, -0.1, gape),
        lump(-0.22, 0.08, 0.46, 0.22, hide, 0.1),
        eye(-0.26, 0.14, 0.11, 0xB8F8FF, 0.8, s),
    )
    charge = 1 + s.mix(0.15, 0.6, 0.4, -0.4, -0.95)
    arcs = ((path[3], -0.5, 0.1, 0.5), (path[4], 0.55, -0.1, -0.6), (path[5], 0.5, 0.35, 0.2))
    jolt = bolt().dyed((110, 220, 255))
    return group(
        curve(0x68C8E8, *((x + 0.1, y + 0.08, radius) for x, y, radius in joints)).luminous(0.4),
        curve(hide, *joints),
        curve(
            0xF89838, *((x - 0.11, y - 0.08, radius * 0.35) for x, y, radius in joints[2:])
        ).inked(0),
        *(spot(x + 0.08, y + 0.03, 0.05, 0.05, 0xB8F8FF) for x, y in path[1:6]),
        head.placed(*path[-1], 1, s.mix(0, 0.1, -0.1, -0.8, 0)),
        *(jolt.placed(x + dx, y + dy, 0.22 * charge, roll) for (x, y), dx, dy, roll in arcs),
        jolt.placed(-2.4, 1.2, 0.5, -1.3) if s.strike > 0.8 else Mesh(),
    )
