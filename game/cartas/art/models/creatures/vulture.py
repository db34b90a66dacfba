"""A king vulture."""

from game.cartas.art.models.common import BLOOD, BONE, GOLD, SNOW, blade, eye, fan, lumps
from game.cartas.art.models.props.symbols import skull
from game.cartas.art.models.rigging import Joint, bent, talons, wing
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh, group
from game.engine.raster.reliefs import curve, limb, lump, raised_star, spot


def vulture(s: Stance) -> Mesh:
    black = 0x383048
    body = Joint(
        s,
        (0.1, 0.7),
        (0, 0.02, 0),
        (0.15, 0.1, -0.2),
        (-0.3, 0.05, 0.3),
        (0.2, 0, -0.3),
        (0, -0.35, 0.25),
    )
    head = s.at(
        (-0.72, 1.42 + 0.05 * s.sway), (-0.1, 2.0), (-1.55, 1.1), (-0.05, 1.95), (-1.15, 0.25)
    )
    face = group(
        limb(0xE85828, (-0.15, -0.1, 0.07), (-0.48, -0.14, 0.02)).swung(
            -0.1, -0.08, s.mix(0, 0.2, 0.6, 0.6, 0.2)
        ),
        curve(0xFF6828, (-0.15, 0.02, 0.13), (-0.46, 0, 0.1), (-0.58, -0.24, 0)),
        lump(0.02, 0.02, 0.27, 0.25, 0x8858B8),
        lumps(GOLD, (-0.28, 0.18, 0.08), (-0.36, 0.12, 0.06)),
        spot(-0.02, 0.06, 0.14, 0.14, BLOOD),
        eye(-0.02, 0.06, 0.1, SNOW, 0.7, s),
    )
    spread, lift = 0.3 + s.mix(0.03, 0.7, 0.6, 0.4, 0.2), s.mix(0.03, 1.7, 1.1, 0.9, 0.3) - 1.15
    return group(
        skull().placed(-0.62, 0.18, 0.22, 0.3),
        body(wing(black, 0xC8C0C0, spread).placed(-0.15, 1.55, 0.95, lift * 1.4 + 0.6)),
        *(
            bent(0xB0A8B8, body.at(x, 0.55), (x, 0.05), 0.05, 0.08, 0.06)
            + talons((x, 0.05), 1.6, 0.28, 0xB0A8B8)
            for x in (-0.05, 0.32)
        ),
        body(
            fan(blade(black, 0, 0, 0, 0.65, 0.14), 0.45, 0.65, -2.0, -2.5, 3),
            lump(0.12, 1.05, 0.58, 0.68, BONE, 0.25),
            raised_star(-0.25, 1.45, 0.44, 0.32, 9, 0x787090),
        ),
        bent(0xFF9030, body.at(-0.28, 1.45), head, 0.14, 0.14, 0.11),
        body(wing(black, SNOW, spread, 6).placed(0.05, 1.55, 1.05, lift)),
        face.placed(*head, 1.15, 0.15 + s.mix(0.05, 0, 0, -0.8, 0)),
    )
