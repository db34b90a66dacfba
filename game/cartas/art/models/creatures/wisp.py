"""A will-o'-the-wisp and its three small flames."""

from game.cartas.art.models.common import SNOW, eye
from game.cartas.art.models.props.elements import flame
from game.cartas.art.stances import Stance
from game.engine.raster.mesh import Mesh, group
from game.engine.raster.polygons import Point2
from game.engine.raster.reliefs import spot


def wisp(s: Stance) -> Mesh:
    def fire(at: Point2, size: float, lean: float) -> Mesh:
        blue = flame().dyed((90, 200, 255))
        return blue.mapped(lambda ps: [(u + lean * (v + 1) ** 2, v, w) for u, v, w in ps]).placed(
            *at, size
        )

    size = 1 + s.mix(0, 0.15, 0.05, -0.15, -0.5)
    face = group(
        fire((0, 1.2), 1, s.mix(0.06, -0.08, 0.26, 0.18, -0.2)),
        eye(-0.3, 0.82, 0.14, SNOW, -0.7, s),
        eye(0.14, 0.82, 0.16, SNOW, 0.7, s),
        spot(-0.1, 0.48, 0.1 + 0.1 * s.strike, 0.08 + s.mix(0.03, -0.04, 0.1, 0.05, 0), 0x102060),
    )
    return group(
        face.placed(s.mix(0, 0.2, -0.3, 0.3, 0), -0.4 * s.fall, size),
        fire(
            s.at((-0.98, 0.8 - 0.2 * s.sway), (-0.5, 2.3), (-1.9, 0.9), (-1.0, 1.6), (-0.8, -0.2)),
            0.24 + 0.24 * s.strike,
            0.3 * s.strike - 0.06 * s.sway,
        ),
        fire(
            s.at((0.98, 1.3 + 0.12 * s.sway), (1.1, 2.2), (-1.3, 1.6), (1.5, 0.6), (0.7, -0.2)),
            0.2,
            -0.06 * s.sway,
        ),
        fire((0.3, -0.1 - 0.06 * s.sway), 0.13, 0),
    ).moved(0, 0.08 * s.sway)
