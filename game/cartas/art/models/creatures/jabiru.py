"""A jabiru stork."""

from game.cartas.art.models.common import BLOOD, SNOW, blade, eye, fan
from game.cartas.art.models.rigging import Joint, bent, talons, wing
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh, group
from game.engine.raster.reliefs import limb, lump


def jabiru(s: Stance) -> Mesh:
    black = 0x403858
    body = Joint(
        s,
        (0.2, 1.3),
        (0, 0.02, 0),
        (0.15, 0, -0.25),
        (-0.25, -0.05, 0.35),
        (0.2, 0, -0.35),
        (0, -1.05, 0),
    )
    head = s.at((-0.4 + 0.05 * s.sway, 2.6), (0.35, 2.7), (-1.45, 1.75), (0.5, 2.6), (-1.1, 0.22))
    gape = s.mix(0.02, 0.3, 0, 0.4, 0.1)
    bill = group(
        limb(0x686080, (-0.1, -0.06, 0.08), (-1.0, -0.1, 0)).swung(0, 0, gape),
        limb(0x8880A0, (-0.1, 0.04, 0.1), (-0.6, 0, 0.07), (-1.08, -0.06, 0)),
        lump(0, 0, 0.24, 0.2, black),
        eye(-0.04, 0.04, 0.09, SNOW, 0.7, s),
    )
    collar = body.at(-0.3, 1.78)
    feet = (
        (0.05 - 0.7 * s.fall - 0.4 * s.strike, 0.03),
        s.at((0.4, 0.03), (0.2, 0.6), (0.7, 0.03), (0.6, 0.03), (1.4, 0.03)),
    )
    return group(
        *(
            bent(black, body.at(x, 1.2), foot, 0.1 + 0.2 * s.wind, 0.06, 0.04)
            + talons(foot, 1.6, 0.26, black)
            for x, foot in zip((0.1, 0.35), feet, strict=True)
        ),
        body(
            fan(blade(0xD0D8F0, 0, 0, 0, 0.6, 0.13), 0.6, 1.35, -1.7, -2.3, 3),
            lump(0.2, 1.48, 0.66, 0.42, SNOW, -0.3),
        ),
        bent(black, collar, head, -0.14 + 0.3 * s.wind, 0.19, 0.13),
        body(
            lump(-0.28, 1.76, 0.24, 0.19, BLOOD, 0.5),
            wing(0xD0D8F0, SNOW, 0.15 + s.mix(0.03, 0.85, 0.6, 0.7, 0.2)).placed(
                -0.1, 1.6, 0.85, s.mix(0, 1.2, 0.7, 0.8, 0) - 0.6
            ),
        ),
        bill.placed(*head, 1, 0.3 + s.mix(0.04, 0, -0.05, -1.0, -0.25)),
    )
