"""A rattlesnake."""

from math import pi, sin

from game.cartas.art.models.common import BONE, SNOW, eye, spike
from game.cartas.art.models.props.animal_parts import rattle_tail
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh, group, joined
from game.engine.raster.polygons import arc
from game.engine.raster.reliefs import curve, facet, limb, lump, patch, rope, stroke


def rattlesnake(s: Stance) -> Mesh:
    hide = 0xD8A868

    def diamond(x: float, y: float) -> Mesh:
        corners = (-1, 0), (0, -1), (1, 0), (0, 1)
        return joined(
            patch(color, *((x + u * size, y + v * size) for u, v in corners))
            for color, size in ((BONE, 0.16), (0x684028, 0.115))
        )

    def coil(y: float, wide: float) -> Mesh:
        path = [(wide * u, y + 0.14 * v) for u, v in arc(0, 0, 1, 180, 360)[1:-1]]
        return group(
            lump(wide * 0.9, y - 0.04, 0.22, 0.21, 0xB88850).paired(),
            rope(hide, 0.2, path),
            *(diamond(*point) for point in path[::2]),
        )

    neck = [
        (0, 0.5),
        s.at((-0.35, 0.85), (-0.2, 0.8), (-0.3, 0.8), (-0.1, 0.85), (-0.3, 0.7)),
        s.at((0.05 + 0.06 * s.sway, 1.2), (0.45, 1.0), (-0.8, 1.0), (0.3, 1.15), (-0.75, 0.6)),
        s.at((-0.05, 1.6), (0.45, 1.4), (-1.3, 1.1), (0.45, 1.55), (-1.0, 0.3)),
        s.at((-0.4 + 0.06 * s.sway, 1.68), (0.1, 1.45), (-1.75, 1.1), (0.25, 1.85), (-1.3, 0.18)),
    ]
    gape = 0.1 + s.mix(0.05, 0.2, 0.9, 0.4, 0)
    head = group(
        patch(0xF888A0, (0, 0), (-0.5, 0), (-0.36, -0.08 - gape * 0.35)),
        stroke(0x402048, 0.03, (-0.3, -0.08), (-0.66, -0.12), (-0.78, -0.04)),
        limb(BONE, (0.05, -0.1, 0.11), (-0.5, -0.1, 0.04)).swung(0, -0.08, gape),
        spike(SNOW, -0.42, -0.02, pi, 0.14 + 0.2 * gape, 0.04),
        facet(
            hide,
            (0.2, 0),
            (0.1, 0.24),
            (-0.2, 0.26),
            (-0.58, 0.08),
            (-0.56, -0.05),
            (0.05, -0.14),
            depth=0.2,
        ),
        eye(-0.22, 0.12, 0.1, 0xFFD030, 1, s),
    )
    shake = 0.25 * sin(7 * s.sway) + s.mix(0, 0.3, -0.4, -0.5, -1.5)
    tail = limb(hide, (0, 0, 0.15), (0.08, 0.4, 0.1), (0, 0.65, 0.08)) + rattle_tail().placed(
        0, 0.92, 0.34
    )
    return group(
        tail.placed(0.75, 0.4, 1, shake - 0.15),
        curve(hide, *((x, y, 0.19 - 0.015 * i) for i, (x, y) in enumerate(neck))),
        *(diamond(*point).scaled(1) for point in neck[1:4]),
        coil(0.6, 0.58),
        coil(0.3, 0.88),
        head.placed(*neck[-1], 1.1, s.mix(0, 0.1, -0.35, -0.9, 0)),
    )
