"""Flowers, fruit and crops."""

from math import pi, sin, tau

from game.cartas.art.models.common import (
    BLOOD,
    BONE,
    GOLD,
    LEAF,
    SNOW,
    STRAW,
    WOOD,
    blade,
    fan,
    lumps,
    puffs,
    spike,
)
from game.cartas.art.models.props.elements import drop
from game.cartas.art.models.props.nature import leaf
from game.engine.raster.color import rgb
from game.engine.raster.mesh import Mesh, group, joined
from game.engine.raster.polygons import arc, circle
from game.engine.raster.reliefs import curve, facet, limb, lump, patch, raised_star, spot, stroke


def blossom() -> Mesh:
    petals = fan(lump(0, 0.56, 0.32, 0.44, 0xFF98C0), 0, 0, 0, tau * 0.8, 5)
    return petals.luminous(0.3) + lump(0, 0, 0.26, 0.26, 0xFFE890)


def chili() -> Mesh:
    return (
        curve(0xFFC820, (0.3, 0.55, 0.3), (0.28, 0, 0.36), (-0.1, -0.55, 0.24), (-0.75, -0.8, 0))
        + raised_star(0.3, 0.6, 0.38, 0.18, 5, LEAF)
        + curve(LEAF, (0.3, 0.65, 0.07), (0.36, 0.95, 0.06), (0.6, 1.05, 0.05))
    )


def nettle() -> Mesh:
    side = [
        (0.62 * sin(pi * (i / 11) ** 0.8) * (1 if i % 2 else 0.78), -0.7 + 1.75 * i / 11)
        for i in range(12)
    ]
    hairs = joined(
        stroke(SNOW, 0.025, (x * 0.6, y), (x * 0.6 + 0.1, y + 0.14)) for x, y in side[2:10:2]
    ).paired()
    return (
        facet(0x58B040, *side, *((-x, y) for x, y in side[-2:0:-1]), peak=(0, 0), depth=0.2)
        + hairs
        + stroke(0xC0F8A0, 0.06, (0, -1), (0, 0.7))
    )


def cassava() -> Mesh:
    tuber = curve(0x986038, (-0.7, 0.2, 0.34), (0, 0.05, 0.38), (0.7, -0.15, 0.2), (1.15, -0.05, 0))
    return (
        tuber
        + lump(-0.7, 0.2, 0.17, 0.34, BONE, -0.2)
        + joined(
            stroke(0x583020, 0.035, (x, 0.2 - x * 0.25), (x - 0.05, -0.1 - x * 0.2))
            for x in (-0.2, 0.1, 0.4)
        )
    )


def cassava_plant() -> Mesh:
    hand = fan(blade(LEAF, 0, 0, 0, 0.45, 0.08), 0, 0, -1.7, 1.7, 5)
    return joined(
        limb(0xC85858, (0, -1, 0.05), (x * 0.3, y - 0.5, 0.035), (x, y, 0.025))
        + hand.placed(x, y, 1, -x)
        for x, y in ((-0.55, 0.1), (0.55, 0.2), (0, 0.6))
    )


def fruit() -> Mesh:
    return (
        lump(0, -0.1, 0.8, 0.76, 0xFF9020)
        + spot(-0.3, 0.2, 0.13, 0.1, 0xFFE0A0)
        + leaf().placed(0.35, 0.78, 0.4, -1.0)
    )


def laden_branch() -> Mesh:
    wood = curve(WOOD, (-1.2, 0.6, 0.11), (-0.2, 0.55, 0.08), (1.1, 0.2, 0.03))
    hanging = joined(
        stroke(LEAF, 0.04, (x, y + 0.65), (x, y)) + fruit().dyed(rgb(color)).placed(x, y, 0.42)
        for x, y, color in ((-0.7, -0.1, 0xFF9020), (0.7, -0.35, 0xFFC020), (0, -0.25, 0xF04838))
    )
    return group(
        *(
            leaf().placed(x, y, 0.32, roll)
            for x, y, roll in ((-0.5, 0.85, 0.4), (0.2, 0.75, -0.5), (0.95, 0.5, -0.9))
        ),
        hanging,
        wood,
    )


def guarana() -> Mesh:
    berry = (
        lump(0, 0, 0.52, 0.54, 0xF03828)
        + lump(0, -0.05, 0.34, 0.36, SNOW)
        + lump(0, -0.1, 0.22, 0.24, 0x201020)
        + spot(-0.08, 0, 0.05, 0.05, SNOW)
    )
    return (
        leaf().placed(0.1, 0.65, 0.5, -0.7)
        + berry.placed(0.55, 0, 0.8, 0.5)
        + berry.placed(-0.35, -0.3, 1.1, -0.3)
    )


def nut() -> Mesh:
    grooves = joined(
        stroke(0x482818, 0.04, *arc(x, 0, 0.95, 135, 225)) for x in (0.45, 0.8)
    ).paired()
    return lump(0, 0, 0.9, 0.86, 0x986038) + grooves + lump(0, 0.72, 0.28, 0.12, 0xD8A868)


def split_nut() -> Mesh:
    crack = (0.85, 0), (0.5, 0.2), (0.25, -0.05), (0, 0.2), (-0.3, -0.05), (-0.55, 0.18), (-0.85, 0)
    half = facet(0xD88830, *arc(0, 0, 0.85, 190, 350), *crack, peak=(0, -0.45), depth=0.4)
    night = puffs(0x302078, (0, 0.2, 0.5), (0.3, 0.6, 0.38), (0.7, 0.9, 0.24)).luminous(0.8)
    stars = joined(
        raised_star(x, y, size, size * 0.35, 4, 0xFFF0A0).luminous(1).inked(0)
        for x, y, size in ((0.1, 0.4, 0.2), (0.45, 0.7, 0.14), (0.75, 0.95, 0.1))
    )
    return night + stars + half.moved(0, -0.15) + half.placed(-0.6, 0.55, 0.75, 3.9)


def kernel() -> Mesh:
    return facet(
        0xD8A050, (0, 1), (0.5, 0.35), *arc(0, -0.3, 0.66, 0, -180), (-0.5, 0.35), depth=0.5
    ) + stroke(0x885020, 0.06, *arc(-1.3, 0, 1.5, -28, 28))


def bamboo() -> Mesh:
    cane = joined(
        limb(
            0x88D048,
            (0.05 * i * i, -1 + 0.48 * i, 0.13),
            (0.05 * (i + 1) ** 2, -0.55 + 0.48 * i, 0.15),
        )
        for i in range(4)
    )
    return cane + joined(
        blade(LEAF, 0.05 * i * i, -1 + 0.48 * i, angle, 0.6, 0.1)
        for i, angle in ((2, 1.0), (3, -1.6), (4, -0.2), (4, -1.3))
    )


def bamboo_shoot() -> Mesh:
    return joined(
        spike(
            (0xC8A058, 0xA8C858, 0x88D048)[i],
            0.06 * (-1) ** i,
            -1 + 0.5 * i,
            0.05 * (-1) ** i,
            1.1,
            0.42 - 0.1 * i,
        )
        for i in (2, 1, 0)
    )


def sugar_cane() -> Mesh:
    return joined(
        limb((0xB8C848, 0x98A838)[i % 2], (0, -1 + 0.4 * i, 0.12), (0, -0.62 + 0.4 * i, 0.14))
        for i in range(4)
    ) + fan(blade(LEAF, 0, 0, 0, 0.6, 0.08), 0, 0.55, -0.6, 0.6, 3)


def dandelion() -> Mesh:
    tuft = stroke(0xE8F0FF, 0.025, (0, 0), (0, 0.5)) + raised_star(
        0, 0.52, 0.15, 0.05, 6, SNOW
    ).luminous(0.9).inked(0)
    flying = joined(
        tuft.placed(x, y, 0.7, -0.8) for x, y in ((0.55, 0.5), (0.8, 0.1), (0.95, 0.65))
    )
    return (
        curve(LEAF, (-0.4, -1, 0.05), (-0.35, -0.3, 0.045), (-0.2, 0.3, 0.04))
        + fan(tuft, -0.2, 0.3, -0.2, 4.6, 10)
        + lump(-0.2, 0.3, 0.12, 0.12, STRAW)
        + flying
    )


def everlasting() -> Mesh:
    head = raised_star(0, 0, 0.5, 0.24, 12, BONE).luminous(0.4) + lump(0, 0, 0.16, 0.16, GOLD)
    return joined(
        limb(0xC8B068, (0, -1, 0.03), (x, y, 0.025)) + head.placed(x, y, size)
        for x, y, size in ((-0.6, 0.15, 0.75), (0.6, 0.2, 0.8), (0, 0.55, 1))
    ) + lump(0, -0.7, 0.14, 0.08, BLOOD)


def wilted_flower() -> Mesh:
    stem = curve(0x689058, (-0.3, -1, 0.06), (-0.4, 0.2, 0.05), (0, 0.8, 0.045), (0.45, 0.5, 0.04))
    return group(
        stem,
        blade(0x689058, -0.38, -0.2, 2.3, 0.55, 0.13),
        fan(blade(0xB878B8, 0, 0, pi, 0.65, 0.17), 0.45, 0.5, -0.4, 0.6, 3),
        lump(0.45, 0.48, 0.15, 0.11, 0x689058),
        blade(0xB878B8, 0.5, -0.8, -1.2, 0.45, 0.13),
    )


def fan_palm() -> Mesh:
    return (
        limb(0x88A848, (0, -1, 0.06), (0, -0.3, 0.06))
        + fan(blade(0x38A860, 0, 0, 0, 1.2, 0.13), 0, -0.3, -1.5, 1.5, 11)
        + fan(blade(0x88D868, 0, 0, 0, 0.6, 0.08), 0, -0.3, -1.3, 1.3, 7)
    )


def long_thorn() -> Mesh:
    return (
        limb(0x388848, (-0.7, -1, 0.17), (-0.6, 0.9, 0.14))
        + curve(0x78C858, (-0.55, -0.3, 0.26), (0.1, 0, 0.11), (1, 0.5, 0))
        + leaf().placed(-0.95, 0.5, 0.4, 0.8)
    )


def bush() -> Mesh:
    return puffs(
        0x288848,
        (0, 0.25, 0.55),
        (-0.55, 0, 0.45),
        (0.55, 0.02, 0.48),
        (-0.2, -0.15, 0.45),
        (0.25, -0.15, 0.45),
    ) + lumps(0x48B860, (-0.7, -0.3, 0.24), (0.68, -0.3, 0.26), (0, -0.45, 0.2))


def honeycomb() -> Mesh:
    cells = [(0, 0), *circle(0.62, 6, pi / 6)]
    comb = joined(
        facet(GOLD, *circle(0.36, 6)).moved(x, y)
        + patch((0xE08810, 0xFFE880)[i % 3 == 0], *circle(0.24, 6)).moved(x, y)
        for i, (x, y) in enumerate(cells)
    )
    return comb + drop().dyed(rgb(0xFFB020)).placed(0.5, -0.95, 0.24)


def bough() -> Mesh:
    leaves = (
        leaf().placed(x, y, 0.26, roll)
        for x, y, roll in (
            (-0.95, 0.2, 1.0),
            (-0.6, -0.25, 2.4),
            (0.5, -0.25, 3.4),
            (0.85, 0.3, -0.3),
        )
    )
    return group(*leaves, curve(WOOD, (1.2, 0.1, 0.11), (0.1, -0.02, 0.08), (-0.85, 0.06, 0.03)))


def liana() -> Mesh:
    stem = curve(
        0x68A848,
        (-1.1, 0.6, 0.1),
        (-0.5, 0.1, 0.1),
        (0.1, 0.5, 0.09),
        (0.7, 0.2, 0.08),
        (0.55, -0.5, 0.06),
    )
    return group(
        *(
            leaf().placed(x, y, 0.3, roll)
            for x, y, roll in (
                (-0.8, 0.05, 2.4),
                (-0.25, 0.68, 0.4),
                (0.55, 0.72, -0.6),
                (1.0, 0, -2),
            )
        ),
        stem,
    )
