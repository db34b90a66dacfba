"""The hooded guardian, a hero with a crystal staff."""

from game.cartas.art.models.common import GOLD
from game.cartas.art.models.props.elements import sparkle
from game.cartas.art.models.props.gear import staff
from game.cartas.art.models.props.nature import leaf
from game.cartas.art.models.rigging import Joint, bent, child_face
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh, group
from game.engine.raster.reliefs import facet, limb, lump, spot, spun


def guardian(s: Stance) -> Mesh:
    skin, hair, cloak = 0xF0B080, 0x8C3C28, 0x30B068
    fringe = (
        (-0.52, 1.66), (-0.36, 1.8), (-0.26, 1.7), (-0.08, 1.82), (0.2, 1.56), (0.24, 1.84),
        (-0.08, 2.02), (-0.42, 1.94),
    )  # fmt: skip
    flap = s.mix(0.08, -0.2, 0.4, -0.3, -0.1)
    head = group(
        limb(0x289858, (0.1, 1.86, 0.36), (0.52, 1.98, 0.2), (0.86, 1.8 + flap, 0)),
        lump(0, 1.7, 0.58, 0.56, cloak),
        spot(-0.13, 1.62, 0.44, 0.42, 0x10442C),
        child_face(skin, s).placed(-0.15, 1.58, 0.93),
        facet(hair, *fringe, peak=(-0.12, 1.92), depth=0.08),
        leaf().placed(0.3, 2.24, 0.2, -0.6),
    )
    cape = (
        (0.1, 1.3),
        (0.5, 1.06),
        (0.9 + flap, 0.34 + max(0, flap)),
        (0.56, 0.4),
        (0.42, 0.22),
        (-0.2, 0.4),
    )
    body = Joint(
        s,
        (0, 0.4),
        (0, 0.025, 0),
        (0.12, 0, -0.18),
        (-0.25, -0.06, 0.28),
        (0.18, 0, -0.3),
        (0, -0.26, 0.3),
    )
    hand = s.at((-0.77, 0.98), (-0.8, 1.55), (-0.85, 1.15), (-0.7, 1.15), (-0.7, 0.85))
    other = s.at((0.24, 0.66), (0.6, 1.0), (0.6, 0.8), (0.7, 1.3), (0.1, 0.5))
    aim = 0.07 + s.mix(0.03, -0.15, 1.0, 0.25, 0.5)
    held = staff().placed(0, 0.22, 1.2)
    if s.wind + s.strike > 0.8:
        held += sparkle().dyed((150, 230, 255)).placed(0, 1.25, 0.3 + 0.25 * s.strike, 0.4)
    hips = (
        (
            body.at(-0.2, 0.5),
            s.at((-0.2, 0.08), (-0.25, 0.08), (-0.62, 0.08), (-0.3, 0.25), (0.2, 0.08)),
        ),
        (body.at(0.2, 0.5), (0.2 + s.mix(0, 0.15, 0.1, 0.1, 0.45), 0.08)),
    )
    return group(
        *(
            bent(0x584068, hip, foot, 0, 0.09, 0.08)
            + lump(foot[0] - 0.06, foot[1], 0.19, 0.12, 0x8C5030)
            for hip, foot in hips
        ),
        body(
            facet(0x208050, *cape),
            spun(
                [GOLD, 0xF8E8C0, 0x8C5030, 0xF8E8C0],
                (0.44, 0.34),
                (0.42, 0.42),
                (0.3, 0.74),
                (0.29, 0.84),
                (0.24, 1.2),
            ),
            bent(0xF8E8C0, (-0.2, 1.04), hand, 0.12, 0.11, 0.09),
            bent(0xF8E8C0, (0.26, 1.04), other, 0.14, 0.11, 0.08),
            lump(*other, 0.1, 0.1, skin),
            spun(cloak, (0.48, 0.98), (0.4, 1.16), (0.2, 1.32)),
            lump(-0.1, 1.02, 0.08, 0.08, GOLD).luminous(),
            head.swung(0, 1.2, s.mix(0.03, 0.1, -0.2, -0.2, 0.3)),
            held.placed(*hand, 1, aim),
            lump(*hand, 0.11, 0.11, skin),
        ),
    )
