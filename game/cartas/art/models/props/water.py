"""Water, weather and the sky."""

from game.cartas.art.models.common import SNOW, puffs, spots
from game.engine.raster.color import rgb
from game.engine.raster.mesh import Mesh
from game.engine.raster.polygons import arc, circle
from game.engine.raster.reliefs import OUTLINED, curve, facet, patch
from game.engine.raster.solids import plate


def wave() -> Mesh:
    crest = curve(
        0x38A8F0,
        (-0.5, -0.75, 0.5),
        (-0.45, 0, 0.4),
        (0, 0.55, 0.3),
        (0.55, 0.5, 0.18),
        (0.7, 0.1, 0.04),
    )
    base = facet(
        0x2880D8, (-1.2, -0.8), (1.1, -0.8), (0.3, -0.5), (-0.1, 0), (-0.7, -0.1), peak=(-0.3, -0.5)
    )
    foam = puffs(
        SNOW,
        (-0.15, 0.74, 0.16),
        (0.15, 0.82, 0.17),
        (0.46, 0.72, 0.17),
        (0.7, 0.48, 0.14),
        (0.78, 0.22, 0.1),
    )
    return (base + crest).luminous(0.3) + foam.luminous(0.5)


def full_moon() -> Mesh:
    craters = spots(
        0xF0D8A8, (-0.35, 0.3, 0.22), (0.3, -0.25, 0.28), (0.36, 0.46, 0.12), (-0.36, -0.42, 0.11)
    )
    return patch(0xFFF4D0, *circle(1, 28)) + craters


def moon() -> Mesh:
    outer, inner = arc(0, 0, 1, 70, 330), arc(0.36, 0.24, 0.78, 305, 95)
    return plate([*outer, *inner], rgb(0xFFF0B0)).luminous(0.75).inked(OUTLINED)
