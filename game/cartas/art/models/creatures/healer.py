"""The folk healer, a hero with a sprig of rue and a candle."""

from game.cartas.art.models.common import BLOOD, BROWN, GOLD, SNOW, blade, fan, hoop, lumps, teeth
from game.cartas.art.models.props.elements import sparkle
from game.cartas.art.models.props.ritual import candle, rue
from game.cartas.art.models.rigging import Joint, bent, child_face
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh, group, joined
from game.engine.raster.polygons import arc
from game.engine.raster.reliefs import crescent, facet, lump, spun


def healer(s: Stance) -> Mesh:
    skin, shawl = 0xC88860, 0x9858E0
    body = Joint(
        s,
        (0, 0.6),
        (0, 0.02, 0.02),
        (0.08, 0.04, -0.2),
        (-0.15, 0, 0.3),
        (0.12, 0, -0.32),
        (0, -0.3, 0.45),
    )
    hand = s.at(
        (-0.72, 1.02 + 0.04 * s.sway), (-0.5, 1.6), (-0.95, 1.25), (-0.6, 1.35), (-0.6, 0.75)
    )
    other = s.at((0.5, 0.85), (0.66, 1.3), (0.55, 0.85), (0.75, 1.2), (0.2, 0.6))
    head = group(
        fan(blade(0xE0E4F8, 0, 0, 0, 0.42, 0.11), 0.36, 0.2, -0.5 - 0.1 * s.sway, -1.7, 2),
        lump(0.04, 0.1, 0.45, 0.42, SNOW),
        child_face(skin, s, 0xE07060).placed(-0.04, -0.05, 0.92),
        crescent(0xC0C4D8, 0.07, arc(-0.04, -0.08, 0.34, 20, 165)),
        crescent(SNOW, 0.12, arc(0, -0.04, 0.42, 5, 175)),
        *(hoop(GOLD, x, -0.07, 0.115, 0.115, 0.014).inked(0) for x in (-0.25, 0.05)),
        hoop(GOLD, 0.33, -0.26, 0.06, 0.07, 0.018),
    )
    skirt = spun(
        [SNOW, 0x38A8B8, GOLD, 0x38A8B8, 0x38A8B8],
        (0.6, 0.08),
        (0.6, 0.17),
        (0.56, 0.27),
        (0.55, 0.32),
        (0.44, 0.62),
        (0.28, 0.88),
        sides=12,
    )
    lights = joined(
        sparkle().dyed((160, 255, 200)).placed(hand[0] - dx, hand[1] + dy, size)
        for dx, dy, size in ((0.75, 0.35, 0.2), (0.55, -0.1, 0.14), (0.3, 0.65, 0.12))
    )
    return group(
        lump(0.2, 0.05, 0.17, 0.08, BROWN).paired().moved(-0.08),
        skirt.stretched(1 + 0.2 * s.fall, 1 - 0.4 * s.fall, 1).moved(
            s.mix(0, 0.04, -0.08, 0.06, 0)
        ),
        body(
            bent(SNOW, (-0.2, 1.08), hand, 0.12, 0.1, 0.08),
            spun(SNOW, (0.3, 0.7), (0.3, 1.0), (0.18, 1.25)),
            bent(SNOW, (0.24, 1.08), other, -0.12, 0.1, 0.08),
            teeth((-0.46, 0.98), (-0.04, 0.68), 4, -0.12, GOLD)
            + teeth((-0.04, 0.68), (0.46, 0.98), 4, -0.12, GOLD),
            facet(
                shawl,
                (-0.2, 1.28),
                (-0.48, 0.98),
                (-0.04, 0.66),
                (0.48, 0.98),
                (0.22, 1.28),
                depth=0.25,
            ),
            lumps(BLOOD, (-0.16, 1.08, 0.04), (-0.06, 1.0, 0.05), (0.06, 1.08, 0.04)),
            head.placed(-0.04, 1.52, 1, s.mix(0.03, -0.15, -0.15, -0.25, 0.2)),
            rue().placed(0, 0.36, 0.44).placed(*hand, 1, 0.25 + s.mix(0.1, -0.4, 0.9, 0.2, 1.2)),
            lump(*hand, 0.1, 0.1, skin),
            candle().placed(other[0], other[1] + 0.26, 0.3 + 0.08 * s.wind),
            lump(*other, 0.1, 0.09, skin),
            lights if s.strike > 0.4 else Mesh(),
        ),
    )
