"""What people wear."""

from math import pi

from game.cartas.art.models.common import (
    BLOOD,
    BONE,
    BROWN,
    GOLD,
    STRAW,
    fan,
    hoop,
    lumps,
    spike,
    spots,
)
from game.cartas.art.models.props.body import open_hand
from game.cartas.art.models.props.gear import card
from game.engine.raster.mesh import Mesh, group, joined
from game.engine.raster.polygons import arc
from game.engine.raster.reliefs import curve, facet, limb, lump, raised_star, rope, spun, stroke


def panama_hat() -> Mesh:
    brim = lump(0, -0.04, 1, 0.2, 0xF8F4F0)
    crown_ = spun([0xFF70A0, 0xF8F4F0, 0xF8F4F0], (0.54, 0), (0.52, 0.18), (0.46, 0.54), (0.2, 0.6))
    return brim + crown_ + stroke(0xB8B8D0, 0.035, (-0.2, 0.56), (0, 0.46), (0.2, 0.56))


def leather_hat() -> Mesh:
    brim = facet(0xC07838, *arc(0, -0.4, 1.05, 0, 180), depth=0.25)
    stars = joined(
        raised_star(x, y, size, size * 0.42, 6, BONE)
        for x, y, size in ((0, 0.2, 0.28), (-0.55, -0.05, 0.18), (0.55, -0.05, 0.18))
    )
    return group(
        rope(BROWN, 0.04, arc(0, -0.4, 0.5, 180, 360)),
        brim,
        stroke(GOLD, 0.04, *arc(0, -0.4, 0.95, 5, 175)),
        stars,
        limb(BROWN, (-0.7, -0.42, 0.1), (0.7, -0.42, 0.1)),
        spots(GOLD, *((x * 0.25, -0.42, 0.06) for x in range(-2, 3))),
    )


def red_cap() -> Mesh:
    cloth = curve(
        0xF02838,
        (0, -0.55, 0.66),
        (0.05, 0.1, 0.46),
        (0.4, 0.6, 0.26),
        (0.9, 0.45, 0.12),
        (1.0, 0.05, 0),
    )
    return cloth + curve(0xC01830, (-0.7, -0.5, 0.13), (0, -0.62, 0.15), (0.7, -0.55, 0.13))


def straw_hat() -> Mesh:
    return raised_star(0, 0, 1, 0.9, 14, STRAW).stretched(1, 0.24, 0.5) + spun(
        [BLOOD, STRAW, STRAW], (0.48, 0), (0.46, 0.13), (0.38, 0.42), (0, 0.52)
    )


def scarf() -> Mesh:
    tails = curve(
        0xC82040, (-0.3, 0.1, 0.12), (0.2, -0.4, 0.24), (0.7, -0.35, 0.2), (1.15, -0.7, 0)
    ) + curve(BLOOD, (-0.3, 0.1, 0.12), (0.3, 0.35, 0.26), (0.8, 0.1, 0.2), (1.25, 0.45, 0))
    return hoop(BLOOD, -0.72, 0.25, 0.42, 0.3, 0.13) + tails + lump(-0.3, 0.1, 0.2, 0.2, 0xFF6878)


def cord_belt() -> Mesh:
    tail = curve(BLOOD, (0, 0, 0.08), (0.3, -0.35, 0.08), (0.36, -0.7, 0.08)) + fan(
        spike(0xFF8890, 0, 0, pi, 0.36, 0.06), 0.36, -0.7, -0.4, 0.4, 3
    )
    return group(
        *(hoop(BLOOD, 0, y, 0.95, 0.3, 0.08) for y in (0.32, 0.46)),
        tail.paired(),
        lumps(0xFF5868, (-0.12, 0.05, 0.17), (0.12, 0.05, 0.17)),
    )


def sleeve() -> Mesh:
    return group(
        open_hand().placed(0.72, 0.1, 0.5, -1.4),
        card().placed(0.28, 0.42, 0.45, -0.6),
        limb(0x8058D0, (-1, -0.3, 0.3), (0.2, 0, 0.42)),
        limb(GOLD, (0.08, -0.03, 0.45), (0.26, 0.02, 0.46)),
    )
