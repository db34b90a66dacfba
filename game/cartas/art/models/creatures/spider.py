"""A spider, seen from the front."""

from game.cartas.art.models.common import BONE, eye, spots
from game.cartas.art.models.rigging import bent
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh, group, joined
from game.engine.raster.reliefs import limb, lump, patch


def spider(s: Stance) -> Mesh:
    lift, rear = s.mix(0.05, 0.4, -0.05, -0.15, -0.3), s.mix(0, 1, 0.3, 0.2, 0)
    knees = (0.72, 1.5, 1.18), (1.06, 1.32, 1.52), (0.98, 0.92, 1.14), (0.62, 0.66, 0.66)

    def shank(i: int) -> Mesh:
        (x, y, foot), color = knees[i], (0x583098, 0x6838B0, 0x8048D0, 0x9058E0)[i]
        raised = rear * (i > 1)
        x, y = x + 0.2 * raised, y + lift + 0.5 * raised
        tip = s.at(
            (foot, 0), (foot, 2.1 * (i > 1)), (foot + 0.3, 0), (foot - 0.2, 0), (x * 0.4, y + 0.4)
        )
        upper = limb(color, (0.2, 0.6 + lift, 0.09), (x, y, 0.08))
        return (
            upper
            + bent(color, (x, y), tip, 0.2 - 0.4 * max(s.fall, raised), 0.085, 0.02)
            + lump(x, y, 0.1, 0.1, 0xD8A0FF)
        )

    tusk = limb(BONE, (0.17, 0.4, 0.09), (0.2, 0.2, 0.06), (0.08, 0.04, 0))
    face = group(
        tusk.swung(0.17, 0.4, s.mix(0, 0.9, 0.6, 0.3, 0.9)).paired(),
        lump(0, 0.62, 0.46, 0.38, 0x7040C0),
        eye(-0.18, 0.6, 0.14, 0xFF5868, -0.7, s),
        eye(0.16, 0.6, 0.14, 0xFF5868, 0.7, s),
        spots(0xFF98A0, (0.1, 0.88, 0.045), (0.28, 0.84, 0.04)).paired(),
    )
    belly = group(
        lump(0.1, 1.2, 0.66, 0.66, 0xA058F0),
        patch(0xFFD850, (-0.1, 1.66), (0.3, 1.66), (0.1, 1.36)),
        patch(0xFFD850, (-0.1, 1.1), (0.3, 1.1), (0.1, 1.4)),
    )
    face = face.placed(
        -0.08 - 0.5 * s.strike, lift - 0.2 * s.strike, 1 + 0.35 * s.strike, -0.3 * s.flinch
    )
    return (
        belly.moved(0.2 * s.flinch, 1.6 * lift + 0.3 * s.strike)
        + joined(map(shank, range(4))).paired()
        + face
    )
