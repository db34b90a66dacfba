"""A yellow scorpion."""

from math import cos, pi, sin

from game.cartas.art.models.common import BONE, SNOW, eye
from game.cartas.art.models.rigging import Joint, bent
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh, group
from game.engine.raster.polygons import Point2
from game.engine.raster.reliefs import curve, lump


def scorpion(s: Stance) -> Mesh:
    hide, dark = 0xF8C840, 0xC08828
    body = Joint(
        s, (0, 0.4), (0, 0.01, 0), (0.15, 0, 0.05), (-0.2, 0.05, 0.12), (0.2, 0, -0.2), (0, -0.2, 0)
    )
    curl, (x, y) = 0.52 + s.mix(0.025, -0.13, -0.04, -0.2, -0.58), body.at(0.8, 0.5)
    angle, tail = -1.1 + s.mix(0, -0.05, 0.85, 0, -0.4), Mesh()
    for i in range(5):
        step = 0.36 + 0.08 * s.strike
        tail += lump(
            x - step / 2 * sin(angle),
            y + step / 2 * cos(angle),
            0.17 - 0.008 * i,
            0.25,
            dark if i == 4 else hide,
            angle,
        )
        x, y, angle = x - step * sin(angle), y + step * cos(angle), angle + curl
    barb = curve(BONE, (0, 0.25, 0.09), (-0.04, 0.52, 0.05), (-0.22, 0.7, 0)) + lump(
        0, 0.12, 0.2, 0.24, 0xFF8830
    )

    def pincer(color: int, wrist: Point2) -> Mesh:
        finger = curve(color, (-0.15, 0.06, 0.09), (-0.4, 0.1, 0.06), (-0.58, 0, 0))
        gape = 0.2 + s.mix(0.1, 0.45, -0.15, 0.3, 0.3)
        hand = (
            finger.swung(-0.1, 0, -gape)
            + finger.rolled(pi).mirrored().swung(-0.1, 0, gape)
            + lump(-0.06, 0, 0.22, 0.16, color)
        )
        return bent(color, body.at(-0.5, 0.42), wrist, 0.14, 0.08, 0.07) + hand.placed(
            *wrist, 1, -0.5 * s.flinch
        )

    return group(
        pincer(dark, s.at((-1.05, 0.8), (-0.75, 1.0), (-1.3, 0.7), (-0.6, 1.1), (-1.1, 0.25))),
        tail + barb.placed(x, y, 1, angle),
        body(
            *(lump(u, 0.48, 0.26, 0.28, 0xB88030 if u > 0 else hide) for u in (0.66, 0.42, 0.18)),
            lump(-0.28, 0.5, 0.46, 0.3, hide),
            eye(-0.56, 0.66, 0.1, SNOW, -0.7, s),
            eye(-0.3, 0.66, 0.12, SNOW, 0.8, s),
        ),
        *(
            bent(
                hide,
                body.at(u * 0.6, 0.36),
                (u * (1 + 0.5 * s.fall) + 0.1, 0),
                0.16 if u > 0 else -0.16,
                0.06,
                0.025,
            )
            for u in (-0.4, -0.05, 0.4, 0.85)
        ),
        pincer(hide, s.at((-1.0, 0.3), (-0.75, 0.4), (-1.35, 0.25), (-0.7, 0.6), (-1.0, 0.1))),
    )
