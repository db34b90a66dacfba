"""What grows or lies in the woods."""

from math import pi, tau

from game.cartas.art.models.common import BLOOD, BONE, GOLD, INK, LEAF, STEEL, STONE, WOOD
from game.engine.raster.mesh import Mesh, group, joined
from game.engine.raster.polygons import arc, circle
from game.engine.raster.reliefs import (
    crescent,
    facet,
    limb,
    lump,
    raised_star,
    rope,
    spot,
    spun,
    stroke,
)


def leaf() -> Mesh:
    edge = (
        (0, 1), (0.34, 0.56), (0.52, 0.04), (0.4, -0.44), (0, -0.72), (-0.4, -0.44), (-0.52, 0.04),
        (-0.34, 0.56),
    )  # fmt: skip
    veins = joined(stroke(0xC0F8A0, 0.035, (0, y), (0.28, y + 0.26)) for y in (-0.42, -0.04))
    return (
        facet(LEAF, *edge, depth=0.2) + veins.paired() + stroke(0xC0F8A0, 0.06, (0, -1), (0, 0.6))
    )


def rock() -> Mesh:
    top = (-0.5, 0.86), (0.3, 0.94), (0.5, 0.3), (-0.1, 0.04), (-0.72, 0.3)
    edge = (
        (-0.5, 0.86), (0.3, 0.94), (0.86, 0.5), (1.06, -0.2), (0.62, -0.84), (-0.3, -0.92),
        (-0.98, -0.46), (-1.02, 0.24),
    )  # fmt: skip
    return facet(STONE, *edge, peak=(-0.1, 0.04), depth=0.8) + facet(
        0xC0C8E8, *top, depth=0.1
    ).inked(0)


def moss() -> Mesh:
    tufts = (-0.56, 0.42, 0.4), (0.5, 0.46, 0.42), (0, 0.64, 0.52), (-0.16, 0.3, 0.26)
    return group(
        rock(),
        *(lump(x, y, r, r * 0.66, 0x58C848) for x, y, r in tufts),
        sprout().placed(0.1, 1.2, 0.4),
    )


def sprout() -> Mesh:
    stem = limb(0x78D858, (0, -0.9, 0.1), (0.06, -0.3, 0.08), (0, 0.1, 0.07))
    return stem + leaf().placed(0.5, 0.44, 0.68, -0.9) + leaf().placed(-0.44, 0.24, 0.54, 1.1)


def toadstool() -> Mesh:
    cap = spun(0xF04858, (0.95, 0.05), (0.84, 0.44), (0.46, 0.8), (0, 0.92))
    dots = (spot(x, y, 0.15, 0.11, BONE) for x, y in ((-0.5, 0.26), (0, 0.56), (0.44, 0.2)))
    return group(spun(BONE, (0.36, -0.9), (0.26, 0.1)), cap, *dots)


def berries() -> Mesh:
    fruit = (-0.42, -0.1), (0.42, -0.14), (0, -0.6)
    return group(
        leaf().placed(0.52, 0.62, 0.56, -1.0),
        leaf().placed(-0.5, 0.64, 0.5, 1.0),
        *(limb(0x70A040, (0, 0.7, 0.05), (x, y, 0.04)) for x, y in fruit),
        *(
            lump(x, y, 0.4, 0.4, BLOOD) + spot(x - 0.14, y + 0.14, 0.07, 0.07, 0xFFFFFF)
            for x, y in fruit
        ),
    )


def nightshade() -> Mesh:
    def berry(x: float, y: float) -> Mesh:
        fruit = lump(x, y, 0.33, 0.33, 0x8030C8) + spot(x - 0.12, y + 0.08, 0.06, 0.06, 0xFFFFFF)
        return (
            limb(0x48A058, (x * 0.6, 0.74, 0.04), (x, y, 0.04))
            + raised_star(x, y + 0.16, 0.44, 0.2, 5, 0x389858)
            + fruit
        )

    branch = crescent(0x48A058, 0.07, arc(0, -1.2, 2, 58, 122))
    bloom = raised_star(0.1, 0.76, 0.42, 0.22, 5, 0xD890FF) + lump(0.1, 0.76, 0.1, 0.1, GOLD)
    return group(berry(-0.74, -0.06), berry(0.76, -0.14), berry(0, -0.5), branch, bloom)


def log() -> Mesh:
    return group(
        limb(0x885030, (0.2, 0.2, 0.13), (0.44, 0.74, 0.1)),
        lump(0.9, 0, 0.2, 0.42, 0x885030),
        limb(WOOD, (-0.8, 0, 0.42), (0.9, 0, 0.42)),
        *(stroke(0x583020, 0.035, (x, y), (x + 0.7, y)) for x, y in ((-0.4, 0.1), (0, -0.12))),
        rings().stretched(0.56, 1, 0.5).placed(-0.8, 0, 0.43),
    )


def rings() -> Mesh:
    tones = (
        (0.86, 0xF8D090), (0.68, 0xC88848), (0.6, 0xF8D090), (0.42, 0xC88848), (0.34, 0xF0B870),
        (0.14, 0xA85030),
    )  # fmt: skip
    bark = raised_star(0, 0, 1.04, 0.96, 9, 0x885030)
    return bark + joined(spot(0, 0, radius, radius, color) for radius, color in tones)


def bark() -> Mesh:
    strips = (-0.5, 0.5, -0.6), (0.5, 0.56, -0.52), (-0.18, 0.4, -0.8), (0.18, 0.3, -0.74)

    def plate(x: float, top: float, low: float) -> Mesh:
        sides = (x - 0.18, low + 0.14), (x, low), (x + 0.18, low + 0.1), (x + 0.18, top - 0.2)
        return facet(0xB87848, *sides, (x, top), (x - 0.18, top - 0.12), depth=0.14)

    return group(
        limb(0x885030, (0.4, 0.1, 0.16), (0.96, 0.46, 0.1), (1.06, 0.76, 0.06)),
        leaf().placed(1.2, 0.9, 0.26, -0.7),
        spun(0x784428, (0.96, -0.86), (0.68, -0.56), (0.62, 0.76)),
        rings().stretched(1, 0.3, 0.3).placed(0, 0.78, 0.62),
        *(plate(*strip) for strip in strips),
    )


def roots() -> Mesh:
    side = group(
        limb(0x885030, (0.5, -0.06, 0.08), (0.9, 0, 0.06), (1.2, -0.24, 0)),
        limb(WOOD, (0.1, 0.3, 0.2), (0.5, -0.1, 0.14), (0.74, -0.5, 0.09), (1.1, -0.76, 0)),
        limb(WOOD, (0.06, 0.2, 0.16), (0.2, -0.36, 0.12), (0.4, -0.66, 0.07), (0.34, -1.04, 0)),
    )
    trunk = spun([WOOD, 0xB87848], (0.42, 0.14), (0.3, 0.44), (0.3, 0.76), sides=8)
    return (
        side.paired() + trunk + spot(0, 0.78, 0.26, 0.07, 0xF8D090) + sprout().placed(0.1, 1.0, 0.3)
    )


def thorns() -> Mesh:
    spike = facet(BONE, (-0.14, 0.66), (0.14, 0.66), (0.06, 1.12), depth=0.08)
    ring = rope(0x389850, 0.13, arc(0, 0, 0.66, 0, 360))
    return joined(spike.placed(0, 0, 1, tau * i / 9) for i in range(9)) + ring


def vine() -> Mesh:
    hops = [*arc(-0.62, -0.4, 0.44, 200, 20), *arc(0.38, -0.3, 0.56, 170, 10)]
    first, second = rope(0x48B858, 0.085, hops[:9]), rope(0x48B858, 0.085, hops[9:])
    tip = facet(0xFFE050, (0.7, -0.16), (1.18, -0.16), (0.96, -0.66)).luminous()
    return group(
        leaf().placed(-0.76, 0.3, 0.32, 0.4),
        leaf().placed(0.3, 0.54, 0.34, -0.3),
        first,
        second,
        tip,
        raised_star(-0.2, -0.3, 0.28, 0.1, 4, 0xFFE050).luminous(),
    )


def twig() -> Mesh:
    half = limb(WOOD, (0.14, 0.2, 0.17), (0.56, -0.2, 0.15), (0.9, -0.74, 0.13))
    splinters = facet(0xF8D8A0, (0.02, 0.08), (0.26, 0.32), (0.08, 0.62), depth=0.05)
    chips = (stroke(0xFFF0C0, 0.08, (x * 0.6, 0.7), (x, 0.98)) for x in (-0.44, 0, 0.44))
    return group(leaf().placed(0.86, 0.12, 0.34, -0.9), (splinters + half).paired(), *chips)


def seed() -> Mesh:
    wing = facet(
        0xE8D078,
        (0, -0.4),
        (0.2, 0.2),
        (0.66, 0.74),
        (1.06, 0.8),
        (1.1, 0.4),
        (0.66, -0.2),
        depth=0.12,
    )
    veins = joined(stroke(0xA88038, 0.025, (0.2, -0.3), tip) for tip in ((0.7, 0.62), (0.98, 0.48)))
    return (wing + veins + lump(0.2, -0.42, 0.24, 0.3, WOOD, -0.5)).paired() + limb(
        LEAF, (0, -0.6, 0.05), (0.06, -1, 0.04)
    )


def pod() -> Mesh:
    curve = arc(0, 1.0, 1.3, 215, 325)
    peas = (
        lump(x, y + 0.1, 0.22, 0.22, 0xFF7830).luminous(0.5) for x, y in arc(0, 1.0, 1.3, 244, 296)
    )
    return group(
        crescent(0x287840, 0.4, curve),
        *peas,
        crescent(0x68C848, 0.2, [(x, y * 1.6 - 0.14) for x, y in curve]),
    )


def feather() -> Mesh:
    vane = (
        (0, 1.1), (0.3, 0.66), (0.38, 0.2), (0.2, 0.04), (0.34, -0.04), (0.24, -0.46), (0, -0.66),
        (-0.28, -0.36), (-0.36, 0.14), (-0.2, 0.3), (-0.33, 0.4), (-0.22, 0.8),
    )  # fmt: skip
    return facet(0xE8F4FF, *vane, peak=(0, 0.2), depth=0.12) + limb(
        0x98B8E8, (0, -1.1, 0.04), (0, 0.8, 0.012)
    )


def fang() -> Mesh:
    tooth = limb(BONE, (-0.2, 0.76, 0.38), (0.08, 0.2, 0.32), (0.12, -0.4, 0.18), (-0.14, -1, 0))
    return tooth + lump(-0.22, 0.78, 0.46, 0.2, 0xD85878, 0.45)


def jaws() -> Mesh:
    def row(gum: float) -> Mesh:
        teeth = (-0.66, 0.62), (0.66, 0.62), (-0.32, 0.3), (0.32, 0.3), (0, 0.3)
        return joined(
            facet(
                BONE,
                (x - 0.17, gum - 0.3 * x * x),
                (x + 0.17, gum - 0.3 * x * x),
                (x * 0.9, gum - 0.3 * x * x - long),
                depth=0.1,
            )
            for x, long in teeth
        ) + crescent(0xE04868, 0.17, arc(0, gum - 1.5, 1.6, 50, 130))

    return row(0.8).placed(0, 0, 0.86, pi) + row(0.84)


def stinger() -> Mesh:
    bands = (
        (0.16, -0.3), (0.38, -0.06), (0.5, 0.2), (0.52, 0.46), (0.44, 0.72), (0.26, 0.94),
        (0, 1.02),
    )  # fmt: skip
    return limb(STEEL, (0, -0.2, 0.14), (0, -1.2, 0)) + spun([0x382848, 0xFFD020] * 3, *bands)


def paw() -> Mesh:
    def toe(x: float, y: float, roll: float) -> Mesh:
        claw = facet(BONE, (-0.1, 0.2), (0.1, 0.2), (0, 0.58), depth=0.06)
        return (claw + lump(0, 0, 0.21, 0.29, 0xF8A858)).placed(x, y, 1, roll)

    pad = facet(
        0xF8A858,
        (0, 0.06),
        (0.3, -0.08),
        (0.58, -0.54),
        (0.42, -0.84),
        (0, -0.74),
        (-0.42, -0.84),
        (-0.58, -0.54),
        (-0.3, -0.08),
        depth=0.3,
    )
    return pad + (toe(0.7, 0.04, -0.5) + toe(0.27, 0.46, -0.15)).paired()


def shell() -> Mesh:
    dome = facet(0x885830, *arc(0, -0.36, 1, 0, 180), depth=0.4)
    plates = (
        (-0.56, -0.06, 0.26), (0.56, -0.06, 0.26), (0, -0.04, 0.3), (-0.28, 0.36, 0.2),
        (0.28, 0.36, 0.2),
    )  # fmt: skip
    return group(
        lump(0.56, -0.6, 0.22, 0.28, 0x90C050).paired(),
        lump(-1.2, -0.16, 0.34, 0.25, 0x90C050, -0.3),
        spot(-1.3, -0.08, 0.05, 0.06, INK),
        dome,
        *(facet(0xE0B850, *circle(1, 6), depth=0.5).placed(x, y, size) for x, y, size in plates),
        limb(0xB88838, (-1.04, -0.36, 0.08), (0, -0.44, 0.1), (1.04, -0.36, 0.08)),
    )
