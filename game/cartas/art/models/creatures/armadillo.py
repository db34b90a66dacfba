"""The armadillo who keeps the workshop."""

from game.cartas.art.models.common import FIRE, eye
from game.cartas.art.models.props.gear import anvil, hammer
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh, group
from game.engine.raster.reliefs import limb, lump


def armadillo(s: Stance) -> Mesh:
    sway = s.sway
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
