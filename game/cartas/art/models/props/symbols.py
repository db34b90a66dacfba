"""Emblems: shapes that stand for something."""

from math import pi, tau

from game.cartas.art.models.common import BLOOD, BONE, GOLD, ICE, INK, STEEL, VENOM, eye
from game.engine.raster.mesh import Mesh, group
from game.engine.raster.polygons import arc, circle
from game.engine.raster.reliefs import (
    crescent,
    facet,
    limb,
    lump,
    patch,
    raised_star,
    rope,
    slab,
    spot,
    stroke,
)


def heart() -> Mesh:
    half = (0.24, 0.76), (0.58, 0.86), (0.9, 0.66), (1, 0.24), (0.72, -0.3)
    outline = (0, 0.48), *half, (0, -0.94), *((-x, y) for x, y in reversed(half))
    return facet(BLOOD, *outline, peak=(0, 0.06), depth=0.5).luminous(0.25) + spot(
        -0.54, 0.46, 0.14, 0.12, 0xFFE0E8
    )


def amber() -> Mesh:
    corners = circle(1, 6, tau / 4)
    table = patch(0xFFD868, *((x * 0.44, y * 0.52) for x, y in corners))
    stone = facet(0xFFA018, *((x * 0.9, y) for x, y in corners), depth=0.8)
    return (
        stone.luminous(0.35)
        + table
        + raised_star(-0.24, 0.3, 0.3, 0.08, 4, 0xFFFFFF).luminous(1).inked(0)
    )


def arrow() -> Mesh:
    corners = (0, 1), (0.9, 0), (0.38, 0), (0.38, -0.9), (-0.38, -0.9), (-0.38, 0), (-0.9, 0)
    return facet(0x58E088, *corners, peak=(0, 0.1), depth=0.25).luminous(0.4)


def cycle() -> Mesh:
    half = rope(ICE, 0.15, arc(0, 0, 0.7, 40, 160)) + facet(
        ICE, (0.24, 0.3), (0.88, 0.8), (0.9, 0.06)
    )
    return (half + half.placed(0, 0, 1, pi)).luminous(0.4)


def check() -> Mesh:
    corners = (-0.9, 0), (-0.56, 0.32), (-0.26, -0.06), (0.62, 0.9), (0.96, 0.58), (-0.26, -0.8)
    return facet(0x58E088, *corners, peak=(-0.26, -0.4), depth=0.1).luminous(0.5)


def cross() -> Mesh:
    quarter = (0.32, 0.32), (0.32, 0.9), (-0.32, 0.9)
    corners = [(x * c - y * s, x * s + y * c) for c, s in circle(1, 4) for x, y in quarter]
    return facet(0x58E088, *corners, depth=0.3).luminous(0.4)


def question() -> Mesh:
    hook = rope(0xFFE8A0, 0.16, [*arc(0, 0.46, 0.44, 180, -50), (0.02, -0.1), (0, -0.38)])
    return hook + lump(0, -0.8, 0.19, 0.19, 0xFFE8A0)


def skull() -> Mesh:
    jaw = slab(BONE, (-0.42, -0.86), (0.42, -0.86), (0.5, -0.2), (-0.5, -0.2), depth=0.05)
    return group(
        jaw,
        lump(0, 0.18, 0.84, 0.74, BONE),
        (
            spot(0.34, 0.04, 0.22, 0.24, INK) + stroke(INK, 0.06, (0.15, -0.86), (0.15, -0.6))
        ).paired(),
        patch(INK, (0, -0.2), (0.11, -0.42), (-0.11, -0.42)),
    )


def horns() -> Mesh:
    return limb(
        BLOOD, (0.4, -0.4, 0.24), (0.86, -0.1, 0.19), (0.98, 0.36, 0.11), (0.78, 0.8, 0)
    ).paired()


def crown() -> Mesh:
    corners = (
        (-0.76, -0.6), (0.76, -0.6), (1, 0.5), (0.44, 0.04), (0, 0.76), (-0.44, 0.04), (-1, 0.5),
    )  # fmt: skip
    return facet(GOLD, *corners, peak=(0, -0.36), depth=0.3) + lump(0, -0.24, 0.17, 0.19, BLOOD)


def gaze() -> Mesh:
    lids = [(x, y * 0.56 * (1.3 - 0.5 * abs(x))) for x, y in circle(1, 12)]
    return group(
        facet(0xFFFFFF, *lids, depth=0.1),
        lump(0, 0, 0.52, 0.52, 0xFFA820).luminous(0.5),
        spot(0, 0, 0.13, 0.42, INK),
        spot(-0.22, 0.22, 0.1, 0.1, 0xFFFFFF),
        crescent(0x885030, 0.12, [(x * 1.1, y + 0.04) for x, y in lids[:7]]),
    )


def hawk() -> Mesh:
    nape = (
        (-0.5, 0.5), (0.1, 0.82), (0.7, 0.56), (1, -0.2), (0.86, -0.9), (0.56, -0.6), (0.34, -0.96),
        (0.1, -0.6), (-0.2, -0.86), (-0.5, -0.1),
    )  # fmt: skip
    return group(
        facet(0xB87848, *nape, depth=0.4),
        facet(BONE, (-0.5, -0.06), (0.2, -0.1), (0.1, -0.6), (-0.2, -0.86)),
        limb(GOLD, (-0.4, 0.16, 0.3), (-0.8, 0.14, 0.23), (-1.02, -0.08, 0.12), (-1.0, -0.42, 0)),
        eye(0, 0.28, 0.24, 0xFFD830, 0.7),
    )


def fist() -> Mesh:
    fingers = (
        lump(x, y, 0.2, 0.36, 0xFF7058)
        for x, y in ((0.58, 0.36), (0.2, 0.48), (-0.18, 0.52), (-0.54, 0.44))
    )
    wrist = limb(0xD84840, (0, -1, 0.4), (0, -0.3, 0.44))
    return group(
        wrist,
        lump(0, 0, 0.76, 0.6, 0xF05848),
        *fingers,
        lump(-0.3, -0.06, 0.48, 0.21, 0xFF8868, -0.15),
    )


def stall() -> Mesh:
    def stripe(i: int) -> Mesh:
        left, right = -1 + 0.4 * i, -0.6 + 0.4 * i
        corners = (
            (left, 0.3), (left + 0.2, 0.16), (right, 0.3), (right * 0.72, 0.9), (left * 0.72, 0.9),
        )  # fmt: skip
        return facet((0xF04868, BONE)[i % 2], *corners, depth=0.05)

    wares = (
        lump(x, -0.2, 0.17, 0.19, color).luminous(0.4)
        for x, color in ((-0.42, VENOM), (0, GOLD), (0.42, ICE))
    )
    return group(
        limb(0x885030, (0.76, -0.8, 0.07), (0.76, 0.4, 0.07)).paired(),
        *wares,
        slab(0xC88448, (-0.84, -0.9), (0.84, -0.9), (0.84, -0.34), (-0.84, -0.34)),
        *map(stripe, range(5)),
    )


def padlock() -> Mesh:
    shackle = rope(STEEL, 0.13, [(0.42, 0), *arc(0, 0.46, 0.42, 0, 180), (-0.42, 0)])
    body = facet(0xFF8888, (-0.72, -0.9), (0.72, -0.9), (0.72, 0.16), (-0.72, 0.16))
    return (
        shackle + body + spot(0, -0.26, 0.16, 0.16, INK) + stroke(INK, 0.14, (0, -0.3), (0, -0.66))
    )
