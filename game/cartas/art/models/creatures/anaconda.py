"""An anaconda on its coils."""

from game.cartas.art.models.common import GULLET, PINK, eye, teeth
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh, group
from game.engine.raster.polygons import arc
from game.engine.raster.reliefs import curve, limb, lump, patch, rope, spot, stroke


def anaconda(s: Stance) -> Mesh:
    hide, belly = 0x789038, 0xE8D870
    squeeze = 1 + s.mix(0.01, -0.12, 0.02, 0.04, 0.12)

    def coil(x: float, y: float, wide: float) -> Mesh:
        path = [(x + wide * squeeze * u, y + 0.22 * v) for u, v in arc(0, 0, 1, 180, 360)[1:-1]]
        ends = lump(wide * squeeze * 0.9, y - 0.06, 0.33, 0.31, 0x607830).paired().moved(x)
        blots = (spot(u, v + 0.1 * (-1) ** i, 0.12, 0.1, 0x202818) for i, (u, v) in enumerate(path))
        return group(ends, rope(hide, 0.3, path), *blots)

    neck = [
        (0.5, 1.1),
        s.at((0.6, 1.65), (0.9, 1.6), (0.3, 1.55), (0.8, 1.6), (0.3, 1.35)),
        s.at((0.1, 2.05 + 0.05 * s.sway), (0.9, 2.2), (-0.4, 1.75), (0.8, 2.15), (-0.4, 1.25)),
        s.at((-0.5, 1.85), (0.35, 2.35), (-1.1, 1.6), (0.45, 2.4), (-0.9, 0.7)),
        s.at((-0.85 + 0.06 * s.sway, 1.5), (0, 2.1), (-1.7, 1.4), (0.05, 2.45), (-1.25, 0.28)),
    ]
    gape = s.mix(0.02, 0.1, 0.8, 0.45, 0.1)
    head = group(
        patch(GULLET, (0, 0), (-0.66, 0), (-0.55, -0.1 - gape * 0.45)),
        stroke(PINK, 0.04, (-0.4, -0.08), (-0.85, -0.14), (-1.02, -0.06 + 0.06 * s.sway)),
        (
            teeth((-0.66, -0.08), (-0.26, -0.08), 3, 0.12)
            + limb(belly, (0.05, -0.14, 0.16), (-0.7, -0.13, 0.07))
        ).swung(0, -0.1, gape),
        teeth((-0.7, -0.06), (-0.3, -0.08), 3, -0.05 - 0.15 * gape),
        lump(-0.26, 0.08, 0.54, 0.24, hide, 0.08),
        stroke(0xF08830, 0.07, (-0.2, 0.12), (0.2, 0.04)),
        eye(-0.36, 0.17, 0.11, 0xFFD030, 0.9, s),
    )
    return group(
        curve(
            hide,
            (1.2, 0.3, 0.25),
            (1.75, 0.25, 0.15),
            (1.95, 0.65 + s.mix(0.1, 0.3, 0, 0.3, -0.55), 0),
        ),
        curve(hide, *((x, y, 0.29 - 0.02 * i) for i, (x, y) in enumerate(neck))),
        *(spot(x, y + 0.04, 0.12, 0.11, 0x202818) for x, y in neck[1:4]),
        coil(0.4, 1.28 - 0.2 * s.fall, 0.6),
        coil(0.2, 0.88 - 0.1 * s.fall, 0.9),
        coil(0.3, 0.46, 1.2),
        head.placed(*neck[-1], 1, 0.2 + s.mix(0, 0, -0.45, -0.9, -0.2)),
    )
