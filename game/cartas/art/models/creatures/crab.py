"""A mangrove crab with one huge claw."""

from game.cartas.art.models.common import INK, SNOW, eye, spike, spots
from game.cartas.art.models.rigging import Joint, bent
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh, group
from game.engine.raster.polygons import arc
from game.engine.raster.reliefs import curve, limb, lump, stroke


def crab(s: Stance) -> Mesh:
    hide, shank = 0x6868E0, 0xC058B0
    body = Joint(
        s,
        (0, 0.6),
        (0, 0.03, 0),
        (0.2, 0.1, -0.15),
        (-0.3, 0, 0.1),
        (0.2, -0.1, -0.2),
        (0, -0.3, 0),
    )

    def pincer(gape: float) -> Mesh:
        thumb = curve(0xFFD8A0, (0.16, 0.5, 0.13), (0.26, 0.86, 0.09), (0.04, 1.16, 0)).swung(
            0.16, 0.5, -gape
        )
        return group(
            thumb,
            curve(0xFF7848, (-0.1, 0.5, 0.22), (-0.26, 0.94, 0.15), (-0.04, 1.32, 0)),
            lump(0, 0.32, 0.36, 0.42, 0xFF7848),
        )

    wrist = s.at((-0.95, 0.7), (-0.5, 1.2), (-1.3, 0.8), (-0.65, 0.75), (-1.0, 0.3))
    small = s.at((0.95, 0.8), (1.1, 1.0), (0.7, 0.8), (1.0, 1.1), (1.0, 0.2))
    shanks = (
        bent(
            shank, body.at(side * 0.4, 0.5), (side * (x + 0.35 * s.fall), 0), side * 0.28, 0.1, 0.03
        )
        for side in (-1, 1)
        for x in (1.2, 0.92, 0.62)
    )
    stalks = (
        (limb(hide, (0, 0, 0.06), (0, 0.36, 0.05)) + eye(0, 0.44, 0.14, SNOW, frown, s)).placed(
            x, 0.95, 1, frown * -s.mix(0.1, 0, 0, 0.5, 1.4)
        )
        for x, frown in ((-0.3, -0.8), (0.14, 0.8))
    )
    return group(
        *shanks,
        body(
            *stalks,
            *(spike(hide, side * 0.62, 0.8, -side * 1.1, 0.3, 0.1) for side in (-1, 1)),
            lump(0, 0.7, 0.74, 0.42, hide),
            lump(-0.06, 0.48, 0.42, 0.17, 0xD8D0F8),
            stroke(INK, 0.04, *arc(-0.08, 0.5, 0.18, 40, 140)),
            spots(0xA8B8FF, (0.3, 0.9, 0.06), (0.48, 0.78, 0.04)),
        ),
        bent(shank, body.at(0.6, 0.65), small, -0.1, 0.09, 0.07),
        pincer(0.3).mirrored().placed(*small, 0.42, -0.3 - s.fall),
        bent(shank, body.at(-0.55, 0.65), wrist, 0.15, 0.13, 0.12),
        pincer(0.25 + s.mix(0.15, 0.7, -0.25, 0, 0.5)).placed(
            *wrist, 1, 0.3 + s.mix(0.04, -0.6, 1.2, -0.3, 1.3)
        ),
    )
