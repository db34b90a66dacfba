"""The headless mule, with fire for a head."""

from game.cartas.art.models.common import BLOOD, GOLD, STEEL, panel, spike, teeth
from game.cartas.art.models.props.elements import flame
from game.cartas.art.models.rigging import Joint, bent
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh, group
from game.engine.raster.reliefs import curve, facet, limb, lump, stroke


def headless_mule(s: Stance) -> Mesh:
    coat, dark = 0x685070, 0x443450
    body = Joint(
        s,
        (0.7, 1.1),
        (0, 0.02, 0),
        (0.1, -0.05, -0.55),
        (-0.45, -0.05, 0.14),
        (0.25, 0, -0.2),
        (0, -0.72, 0),
    )
    blaze = 1 + s.mix(0.06, 0.3, 0.45, -0.3, -0.75)

    def shank(color: int, x: float) -> Mesh:
        rest = x, 0.1
        if x < 0:
            foot = s.at(
                rest if x < -0.5 else (x - 0.2, 0.3 + 0.08 * s.sway),
                (x - 0.3, 1.2 - x * 0.5),
                (x - 1.1, 0.2),
                (x, 0.4),
                (x - 0.8, 0.1),
            )
        else:
            foot = s.at(rest, rest, (x + 0.3, 0.3), rest, (x + 0.85, 0.1))
        shoe = panel(0x282038, -0.13, -0.04, 0.11, 0.12) + panel(
            STEEL, -0.15, -0.1, 0.12, -0.03
        ).luminous(0.5)
        return bent(
            color, body.at(x, 1.15), foot, -0.14 if x < 0 else 0.16, 0.22, 0.075
        ) + shoe.moved(*foot)

    fire = flame().stretched(0.85, 1.15, 1).placed(0, 0.6 * blaze, 0.72 * blaze, 0.08 * s.sway)
    neck = group(
        *(spike(0x282038, 0.22, y, -1.1, 0.3, 0.12) for y in (0.1, 0.3, 0.5)),
        fire.placed(0, 0.62, 1, s.mix(0, 0, 0.5, -0.6, 0) - 0.2),
        limb(coat, (0, -0.1, 0.38), (0, 0.66, 0.25)),
        limb(STEEL, (0, 0.56, 0.29), (0, 0.68, 0.29)),
        stroke(STEEL, 0.04, (-0.26, 0.56), (-0.42, 0.2), (-0.1, -0.05), (0.3, 0.1)),
    )
    return group(
        shank(dark, -0.62),
        shank(dark, 0.55),
        body(
            curve(
                0x282038, (0.95, 1.45, 0.06), (1.3, 1.4, 0.09), (1.42 + 0.08 * s.sway, 0.95, 0.07)
            ),
            flame().placed(1.5 + 0.08 * s.sway, 0.85, 0.24 * blaze, -2.4),
            neck.placed(-0.5, 1.4, 1, 0.55 + s.mix(0.04, -0.1, 0.4, -0.4, 0.9)),
            lump(0.14, 1.28, 0.92, 0.44, coat),
        ),
        shank(coat, 0.8),
        shank(coat, -0.35),
        body(
            facet(BLOOD, (-0.15, 1.72), (0.5, 1.7), (0.46, 1.15), (-0.08, 1.15)),
            teeth((-0.08, 1.15), (0.46, 1.15), 4, -0.12, GOLD),
        ),
    )
