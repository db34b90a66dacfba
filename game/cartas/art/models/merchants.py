"""Those who wait along the way, and the fire to rest by."""

from math import sin

from game.cartas.art.models.common import (
    FIRE,
    GOLD,
    INK,
    WOOD,
    eye,
)
from game.cartas.art.models.forces import flame
from game.cartas.art.models.gear import anvil, card, flask, hammer, pouch
from game.cartas.art.models.growth import leaf, rock
from game.engine.raster.mesh import Mesh, group
from game.engine.raster.reliefs import (
    limb,
    lump,
    spot,
    spun,
    stroke,
)


def campfire(sway: float) -> Mesh:
    def tongue(x: float, size: float, lean: float) -> Mesh:
        bent = flame().mapped(lambda ps: [(u + lean * (v + 1) ** 2, v + 1, w) for u, v, w in ps])
        return bent.stretched(1, 1 + lean, 1).placed(x, -0.56, size)

    log = limb(WOOD, (-0.7, -0.7, 0.14), (0.6, -0.42, 0.13)) + lump(
        -0.7, -0.7, 0.11, 0.15, 0xF8D090
    )
    stones = (
        rock().placed(x, -0.92 + 0.2 * x * x, 0.17, x) for x in (-0.9, 0.9, -0.5, 0.5, -0.16, 0.18)
    )
    flicker = 0.08 * sin(4 * sway)
    return group(
        tongue(-0.4, 0.42, flicker),
        tongue(0.4, 0.46, -flicker),
        tongue(0, 0.78, 0.06 * sway),
        log.paired(),
        *stones,
    )


def capybara(sway: float) -> Mesh:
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


def armadillo(sway: float) -> Mesh:
    skin = 0xE8A890
    bands = (
        lump(0.62 - 0.14 * i, 0.86 + 0.05 * i, 0.56, 0.74, (0x9888A8, 0xB8A8C0)[i % 2], 0.25)
        for i in range(4)
    )
    head = group(
        lump(0.06, 2.0, 0.11, 0.28, 0xD89080, -0.4),
        lump(-0.26, 2.02, 0.11, 0.28, skin, 0.15),
        limb(skin, (-0.3, 1.54, 0.24), (-0.94, 1.36, 0.08)),
        lump(-0.16, 1.56, 0.36, 0.32, skin),
        lump(-0.94, 1.37, 0.08, 0.08, 0x583848),
        lump(-0.24, 1.78, 0.34, 0.11, 0xB8A8C0, 0.25),
        eye(-0.32, 1.56, 0.1),
    )
    arm = hammer().placed(-0.56, 1.22, 0.36, 0.5) + limb(skin, (0.06, 1.0, 0.13), (-0.4, 0.94, 0.1))
    return group(
        limb(0x9888A8, (0.9, 0.4, 0.16), (1.34, 0.12, 0.09), (1.64, 0.24 + 0.05 * sway, 0)),
        *bands,
        lump(-0.04, 0.7, 0.44, 0.6, 0x985830),
        lump(-0.18, 0.06, 0.24, 0.11, skin),
        lump(0.42, 0.04, 0.26, 0.12, skin),
        head.swung(0, 1.3, 0.03 * sway),
        anvil().placed(-1.0, 0.32, 0.5),
        lump(-1.02, 0.6, 0.19, 0.07, FIRE).luminous(0.9),
        (arm + lump(-0.42, 0.94, 0.12, 0.12, skin)).swung(0.06, 1.0, 0.3 + 0.22 * sway),
    )
