"""A bristling boar."""

from game.cartas.art.models.common import BONE, INK, SNOW, eye, panel, puffs, spike
from game.cartas.art.models.rigging import Joint, bent
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh, group
from game.engine.raster.polygons import arc
from game.engine.raster.reliefs import facet, limb, lump, rope, spot, stroke


def boar(s: Stance) -> Mesh:
    hide, dark = 0xA86848, 0x603830
    body = Joint(
        s,
        (0.7, 0.8),
        (0, 0, 0),
        (0.25, -0.05, 0.1),
        (-0.45, 0.05, -0.14),
        (0.25, 0, -0.12),
        (0, -0.4, 0),
    )

    def hoof(color: int, x: float) -> Mesh:
        rest, way = (x, 0.1), -1 if x < 0 else 1
        foot = s.at(
            rest,
            (x + 0.5, 0.3) if x == -0.2 else rest,
            (x - 0.9, 0.4) if x < 0 else (x + 0.3, 0.1),
            rest,
            (x + 0.75 * way, 0.1),
        )
        return bent(color, body.at(x, 0.8), foot, 0.04, 0.28, 0.11) + panel(
            0x403048, -0.14, -0.1, 0.12, 0.06
        ).moved(*foot)

    def tusk(x: float, size: float) -> Mesh:
        return limb(
            BONE, (0, 0, 0.1), (-0.3, 0.06, 0.1), (-0.5, 0.34, 0.07), (-0.44, 0.76, 0)
        ).placed(x, 0.5, size)

    ridge = (
        (-0.6, 1.36, 0.5), (-0.34, 1.52, 0.3), (-0.04, 1.56, 0), (0.28, 1.5, -0.2),
        (0.6, 1.36, -0.4), (0.86, 1.2, -0.6),
    )  # fmt: skip
    raised = s.mix(0.02, 0.25, 0.1, -0.1, -0.2)
    head = group(
        tusk(-1.3, 0.9),
        facet(dark, (-1.06, 1.24), (-0.8, 1.36), (-1.1, 1.7)),
        limb(hide, (-0.8, 0.6, 0.16), (-1.36, 0.54, 0.08)).swung(
            -0.8, 0.6, s.mix(0, 0, 0.5, 0.35, 0)
        ),
        lump(-0.8, 0.92, 0.54, 0.52, 0xB87850),
        limb(0xB87850, (-1.0, 0.8, 0.32), (-1.46, 0.68, 0.22)),
        lump(-1.48, 0.68, 0.15, 0.24, 0xF8A098),
        *(spot(x, 0.7, 0.028, 0.07, INK) for x in (-1.54, -1.43)),
        facet(dark, (-0.66, 1.3), (-0.4, 1.12), (-0.3, 1.62)),
        eye(-0.92, 1.08, 0.11, 0xFF7048, 1, s),
        tusk(-0.82, 1),
    )
    snort = (
        puffs(SNOW, (-1.5, 0.15, 0.13), (-1.7, 0.1, 0.17)).luminous() if s.wind > 0.8 else Mesh()
    )
    return group(
        hoof(dark, -0.56),
        hoof(dark, 0.56),
        body(
            rope(dark, 0.04, arc(1.3, 1.1, 0.16, 220, 480)).swung(1.16, 1, 0.3 * s.sway),
            *(
                spike(
                    0xD8D0E0,
                    x,
                    y - 0.08,
                    roll - 0.3 - 0.6 * s.fall + 0.4 * s.wind,
                    0.58 + raised,
                    0.2,
                )
                for x, y, roll in ridge
            ),
            lump(0.16, 0.98, 1.06, 0.64 + 0.025 * s.sway, hide, -0.14),
        ),
        hoof(hide, 0.82),
        hoof(hide, -0.2),
        body(
            *(stroke(0xF0C0A0, 0.04, (x, 1.3), (x + 0.16, 0.96)) for x in (0.16, 0.32)),
            head.swung(-0.4, 1, s.mix(0.06, 0.25, -0.5, -0.25, 0.05)),
        ),
        snort,
    )
