"""A crested caracara."""

from game.cartas.art.models.common import BONE, GOLD, SNOW, blade, eye, fan
from game.cartas.art.models.rigging import Joint, bent, talons, wing
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh, group
from game.engine.raster.reliefs import curve, limb, lump, stroke


def caracara(s: Stance) -> Mesh:
    dark = 0x584048
    body = Joint(
        s,
        (0.1, 0.8),
        (0, 0.02, 0),
        (0.2, 0.3, 0.1),
        (-0.45, 0.4, -0.5),
        (0.25, 0, -0.35),
        (0, -0.5, -1.5),
    )
    spread, lift = (
        0.55 + s.mix(0.08, 0.45, 0.45, -0.1, -0.3),
        0.15 + s.mix(0.06, 0.75, 1.0, 0.4, -0.9),
    )
    head = group(
        fan(
            blade(0x302838, 0, 0, 0, 0.62, 0.12), 0, 0.16, s.mix(0, 0.5, 0.3, 0.6, 0) - 1.2, -1.7, 3
        ),
        lump(0, -0.04, 0.32, 0.32, BONE),
        lump(-0.02, 0.2, 0.32, 0.13, 0x302838, -0.1),
        limb(0xA8C0D8, (-0.24, -0.14, 0.07), (-0.54, -0.17, 0.02)).swung(
            -0.2, -0.1, s.mix(0, 0.2, 0.6, 0.6, 0.3)
        ),
        curve(0xC8DCF0, (-0.26, 0, 0.14), (-0.54, -0.02, 0.1), (-0.66, -0.24, 0)),
        lump(-0.2, -0.02, 0.18, 0.16, 0xFF7830),
        eye(-0.1, 0.04, 0.1, SNOW, 0.9, s),
    )
    feet = [
        s.at((x, 0.05), (x + 0.3, 0.45), (x - 1.2, 0.85), (x, 0.05), (x - 0.7, 0.7))
        for x in (-0.12, 0.22)
    ]
    return group(
        body(wing(0x403040, 0x403040, spread).mirrored().placed(-0.1, 1.2, 0.7, -lift)),
        *(
            bent(GOLD, body.at(x, 0.6), foot, 0.06, 0.07, 0.045)
            + talons(foot, 1.6, 0.26 + 0.14 * s.strike, GOLD)
            for x, foot in zip((0, 0.22), feet, strict=True)
        ),
        body(
            fan(blade(BONE, 0, 0, 0, 0.8, 0.13), 0.35, 0.7, -1.9, -2.3, 3),
            lump(0.08, 0.95, 0.44, 0.56, dark, 0.35),
            lump(-0.12, 1.2, 0.28, 0.33, 0xF0D8A8),
            *(stroke(dark, 0.03, (-0.3, y), (0.04, y - 0.03)) for y in (1.22, 1.11, 1.0)),
            wing(dark, 0x785858, spread).placed(0.15, 1.2, 0.9, lift - 0.2),
            head.placed(-0.2, 1.68, 1, s.mix(0.08, 0.15, 0.55, -0.4, 0.5)),
        ),
    )
