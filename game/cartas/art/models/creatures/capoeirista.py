"""The capoeirista, a hero who sways in the ginga and kicks."""

from game.cartas.art.models.people import Skeleton, capoeira_player
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh
from game.engine.raster.polygons import arc
from game.engine.raster.reliefs import crescent


def capoeirista(s: Stance) -> Mesh:
    swing = s.sway
    bones = Skeleton(
        s.at(
            (0.05 + 0.1 * swing, 0.72 - 0.05 * swing**2),
            (0.25, 0.55),
            (-0.1, 0.98),
            (0.25, 0.75),
            (0.1, 0.2),
        ),
        s.at(
            (-0.12 + 0.14 * swing, 1.36 - 0.05 * swing**2),
            (0.6, 1.05),
            (0.42, 1.42),
            (0.6, 1.3),
            (0.72, 0.35),
        ),
        (
            s.at((-0.66, 1.28 + 0.14 * swing), (0.05, 1.2), (-0.15, 1.62), (0, 1.6), (0.4, 0.75)),
            s.at((0.55 + 0.1 * swing, 0.9), (1.05, 0.2), (1.0, 1.05), (1.15, 1.4), (0.9, 0.05)),
        ),
        (
            s.at((-0.48, 0.08), (0, 0.08), (0.1, 0.08), (-0.45, 0.3), (-0.55, 0.1)),
            s.at((0.62, 0.08), (-0.6, 0.14), (-1.25, 1.35), (0.55, 0.08), (-0.9, 0.12)),
        ),
        s.mix(0.05, -0.2, -0.25, -0.6, -1.2),
    )
    kick = crescent(0xFFF0C0, 0.09, arc(-0.1, 0.95, 1.45, 165, 235)).luminous(0.8).inked(0)
    return (kick if s.strike > 0.8 else Mesh()) + capoeira_player(bones, s)
