"""A leafcutter ant with its leaf."""

from math import pi

from game.cartas.art.models.common import BONE, SNOW, eye
from game.cartas.art.models.props.nature import leaf
from game.cartas.art.models.rigging import Joint, bent
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh, group, joined
from game.engine.raster.reliefs import curve, limb, lump, spot


def ant(s: Stance) -> Mesh:
    hide, dark = 0xE05030, 0x983028
    body = Joint(
        s,
        (0.3, 0.55),
        (0, 0.02, 0),
        (0.15, 0.05, -0.45),
        (-0.35, 0, 0.1),
        (0.2, 0.05, -0.3),
        (0, -0.3, 0),
    )
    gape = s.mix(0.1, 0.6, -0.2, 0.4, 0.5)
    mandible = curve(BONE, (0, 0, 0.08), (-0.24, 0.08, 0.06), (-0.42, -0.04, 0))
    head = group(
        *(
            limb(
                dark,
                (x, 0.3, 0.03),
                (x - 0.1, 0.66, 0.03),
                (x - 0.42, 0.7 + s.mix(0.08, 0.2, 0, 0.3, -0.4), 0.02),
            )
            for x in (-0.16, 0.04)
        ),
        mandible.placed(-0.3, -0.08, 1, -gape),
        mandible.rolled(pi).mirrored().placed(-0.28, -0.24, 1, gape),
        lump(0, 0, 0.44, 0.4, hide),
        eye(-0.1, 0.06, 0.16, SNOW, 0.8, s),
    )
    load = Joint(
        s,
        (0.2, 0.9),
        (0, 0, 0.08),
        (0.1, 0, -0.3),
        (-0.2, 0, 0.9),
        (0.3, 0.3, -0.6),
        (0.3, -0.3, -1.3),
    )

    def shanks(color: int, shift: float) -> Mesh:
        return joined(
            bent(
                color,
                body.at(0.15 + x / 4, 0.5),
                (0.2 + shift + x * (1 + 0.6 * s.fall), 0.5 * s.wind * (x < 0)),
                0.2 if x > 0 else -0.2,
                0.05,
                0.025,
            )
            for x in (-0.55, 0.1, 0.6)
        )

    return group(
        load(leaf().placed(0.35, 1.5, 0.75, -0.25)),
        shanks(dark, -0.18),
        body(
            lump(0.9, 0.58, 0.46, 0.33, hide, -0.3),
            spot(0.9, 0.74, 0.16, 0.05, 0xFFB090),
            lump(0.2, 0.58, 0.32, 0.2, dark),
            head.placed(-0.36, 0.78, 1, s.mix(0.05, 0, 0, -0.3, 0.4)),
        ),
        shanks(hide, 0.04),
    )
