"""Instruments, and the things of a festival."""

from itertools import pairwise
from math import atan2, pi

from game.cartas.art.models.common import (
    BLOOD,
    BONE,
    BROWN,
    GOLD,
    ICE,
    INK,
    LEAF,
    PINK,
    STEEL,
    STRAW,
    VIOLET,
    WOOD,
    blade,
    eye,
    fan,
    hoop,
    panel,
    puffs,
)
from game.cartas.art.models.props.elements import burst, flame
from game.cartas.art.models.props.ritual import ribbon
from game.engine.raster.color import rgb
from game.engine.raster.mesh import Mesh, group, joined
from game.engine.raster.polygons import arc, circle
from game.engine.raster.reliefs import (
    curve,
    facet,
    limb,
    lump,
    raised_star,
    rope,
    spot,
    spun,
    stroke,
)


def note() -> Mesh:
    stems = limb(BONE, (-0.3, -0.6, 0.07), (-0.3, 0.7, 0.07)) + limb(
        BONE, (0.7, -0.4, 0.07), (0.7, 0.9, 0.07)
    )
    heads = lump(-0.56, -0.62, 0.33, 0.25, BONE, 0.4) + lump(0.44, -0.42, 0.33, 0.25, BONE, 0.4)
    return (stems + limb(BONE, (-0.37, 0.66, 0.15), (0.77, 0.88, 0.15)) + heads).luminous(0.6)


def berimbau() -> Mesh:
    bow = rope(WOOD, 0.055, arc(1.7, 0, 2, 147, 213))
    gourd_ = (
        lump(-0.42, -0.45, 0.36, 0.34, 0xF0A838)
        + spot(-0.56, -0.45, 0.15, 0.22, 0x582810)
        + stroke(BLOOD, 0.05, *arc(-0.56, -0.45, 0.32, -55, 55))
    )
    return group(
        stroke(STEEL, 0.035, (0.02, 1.06), (0.02, -1.06)),
        bow,
        gourd_,
        limb(STRAW, (-0.1, -0.1, 0.03), (0.7, 0.35, 0.025)),
    )


def tall_drum() -> Mesh:
    body = spun(
        [WOOD, 0x585070, 0xC88448, 0xC88448, BONE],
        (0.3, -1),
        (0.44, -0.45),
        (0.46, -0.33),
        (0.56, 0.2),
        (0.52, 0.65),
        (0.5, 0.9),
        sides=12,
    )
    return body + stroke(
        STRAW, 0.045, *((x * 0.24, 0.55 if x % 2 else -0.38) for x in range(-2, 3))
    )


def tambourine() -> Mesh:
    jingles = (lump(x, y, 0.17, 0.1, GOLD, atan2(y, x) + pi / 2) for x, y in circle(0.9, 6, 0.3))
    return group(
        facet(BONE, *circle(0.85, 14), depth=0.1),
        hoop(0xD04838, 0, 0, 0.86, 0.86, 0.12),
        *jingles,
        raised_star(0, 0, 0.36, 0.15, 5, 0x38A8E0),
    )


def steel_triangle() -> Mesh:
    corners = (0.5, -0.65), (-0.85, -0.65), (0, 0.8), (0.78, -0.5)
    sides = joined(rope(STEEL, 0.08, ends) for ends in pairwise(corners))
    return (
        hoop(BLOOD, 0, 0.92, 0.1, 0.17, 0.035)
        + sides
        + limb(GOLD, (-0.05, -0.2, 0.05), (1.1, 0.5, 0.05))
    )


def agogo() -> Mesh:
    bell = spun(0x8898C0, (0.06, 0), (0.36, 1.1)) + spot(0, 1.11, 0.3, 0.06, INK)
    return (
        rope(0x687098, 0.06, arc(0, -0.62, 0.3, 170, 370))
        + bell.placed(-0.3, -0.6, 1.35, 0.22)
        + bell.dyed(rgb(GOLD)).placed(0.3, -0.6, 1.05, -0.35)
    )


def maraca() -> Mesh:
    plumes = joined(
        blade(color, 0, 0.5, angle, 0.7, 0.13)
        for color, angle in ((0x38A8F0, 0.5), (GOLD, -0.5), (BLOOD, 0))
    )
    return (
        plumes
        + limb(WOOD, (0, -1.1, 0.09), (0, -0.2, 0.07))
        + lump(0, 0.1, 0.48, 0.5, 0xE8A848)
        + stroke(0x782818, 0.06, *((x * 0.15, 0.1 + 0.1 * (-1) ** x) for x in range(-3, 4)))
    )


def caxixi() -> Mesh:
    weave = spun(
        [BROWN, STRAW, BLOOD, STRAW, LEAF, STRAW],
        *((0.62 - 0.05 * i, -0.9 + 0.22 * i) for i in range(7)),
    )
    return hoop(0xC89048, 0, 0.6, 0.3, 0.38, 0.07) + weave


def viola() -> Mesh:
    body = puffs(0xE09848, (0, -0.55, 0.5), (0, -0.02, 0.38))
    neck = limb(BROWN, (0, 0, 0.08), (0, 0.9, 0.07)) + panel(WOOD, -0.13, 0.85, 0.13, 1.15)
    strings = joined(stroke(BONE, 0.014, (x, -0.72), (x, 0.95)) for x in (-0.045, 0, 0.045))
    return group(
        body, neck, spot(0, -0.22, 0.17, 0.17, INK), panel(BROWN, -0.2, -0.78, 0.2, -0.7), strings
    )


def cattle_horn() -> Mesh:
    body = curve(
        BONE,
        (-0.9, 0.7, 0.05),
        (-0.85, 0, 0.11),
        (-0.25, -0.2, 0.17),
        (0.1, -0.6, 0.22),
        (0.7, -0.35, 0.28),
        (0.8, 0.3, 0.36),
    )
    bands = limb(BROWN, (-0.6, -0.13, 0.17), (-0.48, -0.15, 0.18)) + limb(
        BROWN, (0.32, -0.58, 0.28), (0.48, -0.53, 0.29)
    )
    return body + bands + lump(0.8, 0.3, 0.38, 0.13, GOLD) + spot(0.8, 0.32, 0.28, 0.07, INK)


def bunting() -> Mesh:
    sag = [(x * 0.25, 0.016 * x * x) for x in range(-4, 5)]
    colors = 0xF04868, 0xFFC838, 0x48C8F0, 0x68E070
    flags = (
        facet(
            colors[i % 4],
            (x - 0.1, y),
            (x - 0.1, y - 0.28),
            (x, y - 0.19),
            (x + 0.1, y - 0.28),
            (x + 0.1, y),
            peak=(x, y - 0.1),
            depth=0.02,
        )
        for i, (x, y) in enumerate(sag[1:-1])
    )
    return group(stroke(BONE, 0.02, *sag), *flags).luminous(0.6)


def paper_balloon() -> Mesh:
    corners = (0, 1), (-0.75, 0.25), (-0.22, -0.7), (0.22, -0.7), (0.75, 0.25)
    gores = zip(
        (BLOOD, 0x48C8F0, GOLD, LEAF, VIOLET), pairwise((*corners, corners[0])), strict=True
    )
    return flame().placed(0, -0.82, 0.24, pi) + joined(
        facet(color, a, b, (0, 0.2), depth=0.05).luminous(0.55) for color, (a, b) in gores
    )


def rocket() -> Mesh:
    body = spun(
        [BLOOD, BONE, BLOOD, BONE, GOLD],
        (0.24, -0.3),
        (0.24, -0.1),
        (0.24, 0.1),
        (0.24, 0.3),
        (0.34, 0.5),
        (0, 1.05),
    )
    return (
        limb(WOOD, (0.2, -1.1, 0.035), (0.2, 0, 0.035)) + burst().placed(-0.05, -0.62, 0.3) + body
    )


def carnival_mask() -> Mesh:
    half = facet(
        0xD8D0E8,
        (0, 0.25),
        (0.5, 0.45),
        (1.05, 0.6),
        (0.85, -0.1),
        (0.45, -0.35),
        (0, -0.1),
        peak=(0.45, 0.1),
        depth=0.2,
    ) + spot(0.45, 0.08, 0.22, 0.13, INK)
    return (
        fan(blade(0x9890B0, 0, 0, 0, 0.8, 0.15), 0, 0.2, -0.5, 0.5, 3)
        + half.paired()
        + lump(0, 0.2, 0.1, 0.12, GOLD)
    )


def ox_mask() -> Mesh:
    streamers = joined(
        ribbon().dyed(rgb(color)).placed(x, -0.3, 0.55, 1.6)
        for color, x in ((BLOOD, 0.62), (ICE, 0.82))
    )
    face = facet(
        0x484060,
        (-0.5, 0.55),
        (0.5, 0.55),
        (0.52, 0),
        (0.3, -0.7),
        (-0.3, -0.7),
        (-0.52, 0),
        depth=0.35,
    )
    side = streamers + curve(BONE, (0.35, 0.42, 0.14), (0.8, 0.5, 0.11), (0.9, 1.05, 0))
    return group(
        side.paired(),
        face,
        lump(0, -0.65, 0.36, 0.22, PINK),
        (eye(0.26, -0.02, 0.11) + spot(0.13, -0.65, 0.05, 0.06, INK)).paired(),
        raised_star(0, 0.3, 0.24, 0.1, 5, GOLD).luminous(),
    )
