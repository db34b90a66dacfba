"""The capybara who keeps the shop."""

from game.cartas.art.models.common import GOLD, INK
from game.cartas.art.models.props.gear import card, flask, pouch
from game.cartas.art.models.props.nature import leaf
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh, group
from game.engine.raster.reliefs import limb, lump, spot, spun, stroke


def capybara(s: Stance) -> Mesh:
    sway = s.sway
    fur = 0xC08850
    head = group(
        lump(0.26, 2.06, 0.11, 0.13, 0x805030),
        lump(-0.06, 1.72, 0.52, 0.42, fur),
        lump(-0.46, 1.66, 0.46, 0.35, 0xC89058),
        lump(-0.76, 1.66, 0.2, 0.3, 0x886040),
        spot(-0.76, 1.8, 0.05, 0.035, INK),
        stroke(INK, 0.03, (-0.84, 1.52), (-0.62, 1.48), (-0.46, 1.55)),
        spot(-0.14, 1.82, 0.06, 0.065, INK),
        spot(-0.16, 1.845, 0.02, 0.02, 0xFFFFFF),
        lump(-0.14, 2.26, 0.21, 0.19, 0xFF9820),
        leaf().placed(-0.02, 2.5, 0.13, -0.8),
    )
    return group(
        limb(0x885030, (0.96, 0, 0.04), (0.96, 2.3, 0.04), (0.8, 2.5, 0.035), (0.6, 2.44, 0.03)),
        lump(0.6, 2.22, 0.13, 0.17, 0xFFD060).luminous(0.8).swung(0.6, 2.44, 0.2 * sway),
        lump(0.1, 0.76, 0.76, 0.78 + 0.015 * sway, fur),
        lump(-0.08, 0.62, 0.46, 0.5, 0xE8C088),
        lump(-0.44, 0.06, 0.24, 0.12, 0x805030),
        lump(0.36, 0.04, 0.26, 0.13, 0x805030),
        spun([GOLD, 0xD04060, 0xF05878], (0.74, 0.98), (0.72, 1.06), (0.6, 1.3), (0.4, 1.5)).moved(
            0.08
        ),
        *(
            card().placed(-0.84 + dx, 1.02 - abs(dx) / 3, 0.24, -dx * 3 + 0.05 * sway)
            for dx in (-0.16, 0.16, 0)
        ),
        limb(fur, (-0.4, 0.86, 0.13), (-0.78, 0.74, 0.1)),
        lump(-0.82, 0.76, 0.12, 0.11, 0x805030),
        head.swung(0, 1.4, 0.04 * sway),
        pouch().placed(0.9, 0.28, 0.36),
        flask().placed(-0.96, 0.22, 0.27),
    )
