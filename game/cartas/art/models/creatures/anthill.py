"""An anthill with glowing holes for eyes."""

from game.cartas.art.models.common import INK, lumps, spots, teeth
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh, group, joined
from game.engine.raster.reliefs import patch, spot, spun, stroke


def anthill(s: Stance) -> Mesh:
    earth, light = 0xC86038, 0x401818 if s.fall > 0.6 else 0xFFC838

    def tower(x: float, wide: float, high: float, lean: float) -> Mesh:
        cone = spun(
            earth,
            (wide, 0),
            (wide * 0.72, high * 0.4),
            (wide * 0.42, high * 0.8),
            (wide * 0.3, high),
            sides=7,
        )
        return (cone + spot(0, high, wide * 0.2, wide * 0.07, INK)).placed(x, 0.05, 1, lean)

    def worker(x: float, y: float, roll: float) -> Mesh:
        shanks = joined(stroke(INK, 0.1, (u, 0), (u * 2, -0.6)) for u in (-0.3, 0, 0.3))
        return (shanks + lumps(0xFF4830, (0.6, 0, 0.4), (0, 0, 0.25), (-0.55, 0.1, 0.36))).placed(
            x, y, 0.17, roll
        )

    splay, squint = s.mix(0.01, -0.1, 0.15, 0.25, 0.7), 0.14 * s.flinch
    gape = 0.2 + s.mix(0.02, -0.12, 0.16, 0.05, -0.08)
    mound = group(
        tower(-0.62, 0.5, 1.25, 0.1 + splay),
        tower(0.66, 0.52, 1.55, -0.08 - splay),
        tower(0, 0.95, 2.1, 0),
        patch(INK, (0.07, 1.02), (0.42, 1.02), (0.44, 1.42), (0.07, 1.22)).paired().moved(-0.06),
        patch(light, (0.12, 1.06), (0.37, 1.06), (0.39, 1.32 - squint), (0.12, 1.18 - squint / 2))
        .paired()
        .moved(-0.06),
        spot(-0.08, 0.48, 0.36, gape + 0.05, INK) + spot(-0.08, 0.44, 0.24, gape * 0.6, light),
        teeth((-0.36, 0.5 + gape), (0.2, 0.5 + gape), 3, -0.17, earth),
        spots(0x883820, (0.5, 0.7, 0.06), (0.1, 1.65, 0.05), (-0.6, 0.4, 0.05), (0.75, 0.3, 0.07)),
    )
    lean, high = s.mix(0, 0.1, -0.2, 0.18, 0), 1 + s.mix(0.015, 0.14, -0.08, -0.08, -0.55)
    mound = mound.mapped(
        lambda points: [(x * (1 + 0.25 * s.fall) + lean * y, y * high, z) for x, y, z in points]
    )
    march = ((-1.0, 0.08), (-0.55, 0.0), (0.5, 0.02))
    workers = (
        worker(
            *s.at(
                (x + 0.08 * s.sway, y),
                (x * 0.5, y),
                (-1.2 - 0.4 * i, 0.6 + 0.25 * i),
                (x * 1.3, 0.6),
                (x * 1.6, y),
            ),
            -0.6 * s.strike,
        )
        for i, (x, y) in enumerate(march)
    )
    return group(mound, *workers)
