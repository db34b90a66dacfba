"""Landmarks of the map, and those who keep them."""

from game.cartas.art.clay import (
    BONE,
    GOLD,
    ICE,
    VENOM,
    WOOD,
    facet,
    group,
    lit,
    lump,
    paired,
    put,
    slab,
    tube,
)
from game.cartas.art.models.forces import flame
from game.raster.mesh import Mesh


def campfire() -> Mesh:
    logs = paired(
        tube(WOOD, (-0.8, -0.76, 0.15), (0.7, -0.42, 0.14))
        + lump(-0.8, -0.76, 0.12, 0.16, 0xF8D090)
    )
    return put(flame(), 0, 0.2, 0.8) + logs


def stall() -> Mesh:
    def stripe(i: int) -> Mesh:
        left, right = -1 + 0.4 * i, -0.6 + 0.4 * i
        corners = (
            (left, 0.3),
            (left + 0.2, 0.16),
            (right, 0.3),
            (right * 0.72, 0.9),
            (left * 0.72, 0.9),
        )
        return facet((0xF04868, BONE)[i % 2], *corners, depth=0.05)

    wares = (
        lit(lump(x, -0.2, 0.17, 0.19, color), 0.4)
        for x, color in ((-0.42, VENOM), (0, GOLD), (0.42, ICE))
    )
    return group(
        paired(tube(0x885030, (0.76, -0.8, 0.07), (0.76, 0.4, 0.07))),
        *wares,
        slab(0xC88448, (-0.84, -0.9), (0.84, -0.9), (0.84, -0.34), (-0.84, -0.34)),
        *map(stripe, range(5)),
    )
