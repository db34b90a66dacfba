"""The small creatures of the woods."""

from math import sin

from game.cartas.art.models.common import (
    BLOOD,
    BONE,
    INK,
    eye,
)
from game.cartas.art.models.forces import flame
from game.cartas.art.models.growth import leaf
from game.engine.raster.mesh import Mesh, group, joined
from game.engine.raster.polygons import arc
from game.engine.raster.reliefs import (
    facet,
    limb,
    lump,
    patch,
    raised_star,
    spot,
    spun,
    stroke,
)


def slime(sway: float) -> Mesh:
    profile = (1.0, 0), (1.1, 0.22), (1.0, 0.62), (0.74, 1.02), (0.36, 1.28), (0, 1.36)
    body = group(
        spun(0x58D858, *profile, sides=12).luminous(0.22),
        lump(1.12, -0.05, 0.19, 0.13, 0x58D858),
        lump(0.22, 1.24, 0.52, 0.2, 0x2C8C4C, -0.3),
        limb(0x2C8C4C, (0.2, 1.3, 0.04), (0.26, 1.58, 0.03)),
        leaf().placed(0.46, 1.68, 0.26, -1.0 + 0.2 * sway),
        leaf().placed(0.1, 1.68, 0.2, 0.9 + 0.2 * sway),
        spot(0.56, 0.46, 0.1, 0.1, 0xA8F890),
        spot(0.76, 0.22, 0.06, 0.06, 0xA8F890),
        eye(-0.6, 0.62, 0.18, frown=-0.5),
        eye(-0.04, 0.6, 0.21, frown=0.5),
        patch(0x14401C, *arc(-0.34, 0.26, 0.24, 180, 360)),
        patch(0xFFFFFF, (-0.48, 0.26), (-0.36, 0.26), (-0.42, 0.14)),
    )
    return body.stretched(1 + 0.06 * sway, 1 - 0.07 * sway, 1)


def mushroom(sway: float) -> Mesh:
    dots = (-0.62, 0.26, 0.15), (-0.1, 0.54, 0.2), (0.5, 0.34, 0.17), (0.06, 0.06, 0.11)
    cap = group(
        spun(0xF03848, (1.08, 0), (1.02, 0.26), (0.74, 0.64), (0.36, 0.86), (0, 0.92), sides=12),
        *(spot(x, y, radius, radius * 0.74, 0xFFF0DC) for x, y, radius in dots),
    )
    body = group(
        limb(0xE8CCA8, (-0.4, 0.66, 0.1), (-0.74, 0.52, 0.08), (-0.84, 0.72 + 0.06 * sway, 0.08)),
        lump(-0.85, 0.78 + 0.06 * sway, 0.15, 0.15, BONE),
        spun(BONE, (0.44, 0.16), (0.58, 0.42), (0.52, 0.9), (0.42, 1.4)),
        limb(0xE8CCA8, (0.42, 0.62, 0.1), (0.76, 0.46, 0.08), (0.66, 0.3, 0.08)),
        lump(0.62, 0.3, 0.15, 0.15, BONE),
        eye(-0.34, 0.76, 0.13, frown=-0.9),
        eye(0.1, 0.74, 0.15, frown=0.9),
        patch(0x58182C, *arc(-0.14, 0.26, 0.19, 0, 180)),
        cap.placed(0.04, 1.34, 1, -0.1 + 0.06 * sway),
    )
    feet = lump(0.3, 0.06, 0.26, 0.14, 0xB88860).paired()
    return feet + body.swung(0, 0, 0.04 * sway)


def beetle(sway: float) -> Mesh:
    def leg(x: float, reach: float, color: int) -> Mesh:
        return limb(color, (x, 0.5, 0.09), (x + reach * 0.7, 0.34, 0.08), (x + reach, 0, 0.035))

    head = group(
        limb(0x9CC8FF, (-0.8, 0.62, 0.2), (-1.2, 0.84, 0.15), (-1.36, 1.3, 0.1), (-1.16, 1.82, 0)),
        limb(0x9CC8FF, (-1.32, 1.24, 0.08), (-1.56, 1.42, 0.06), (-1.6, 1.66, 0)),
        lump(-0.72, 0.58, 0.4, 0.34, 0x3048A0),
        eye(-0.78, 0.6, 0.14, 0xFFE050, 0.8),
    )
    shell = group(
        lump(0.42, 0.8, 0.86, 0.6, 0x3888F8, -0.1),
        stroke(0x142868, 0.04, (0, 0.96), (0.5, 0.98), (0.96, 0.82), (1.24, 0.58)),
        spot(0.42, 1.18, 0.24, 0.06, 0xC0ECFF),
        limb(0x9CC8FF, (-0.24, 1.1, 0.16), (-0.44, 1.42, 0.09), (-0.76, 1.54, 0)),
        lump(-0.24, 0.8, 0.42, 0.48, 0x2C64D8),
    )
    return group(
        *(leg(x, reach, 0x28306C) for x, reach in ((-0.5, -0.44), (0.2, -0.2), (0.9, 0.44))),
        (head.swung(-0.5, 0.6, 0.08 * sway) + shell).moved(0, 0.03 * sway),
        *(leg(x, reach, 0x4C5CA8) for x, reach in ((-0.26, -0.3), (0.3, 0.14), (0.74, 0.32))),
    )


def wasp(sway: float) -> Mesh:
    wing = facet(
        0xB8E8FF, (0, 0), (0.26, 0.5), (0.2, 1.0), (0, 1.14), (-0.2, 0.9), (-0.18, 0.4)
    ).luminous()
    bands = (
        (0.1, -0.86), (0.28, -0.64), (0.38, -0.44), (0.42, -0.2), (0.38, 0), (0.26, 0.2), (0, 0.34),
    )  # fmt: skip
    belly = limb(BONE, (0, -0.8, 0.08), (0, -1.3, 0)) + spun([0xFFD020, 0x382848] * 3, *bands)
    legs = (
        limb(0x584068, (x, 1.1, 0.04), (x - 0.14, 0.8, 0.035), (x - 0.04, 0.6, 0.02))
        for x in (-0.3, -0.1)
    )
    return group(
        wing.placed(-0.06, 1.4, 0.9, 0.05 + 0.3 * sin(5 * sway)),
        *legs,
        belly.placed(0.5, 0.92, 0.9, 0.25 + 0.12 * sway),
        lump(-0.04, 1.24, 0.36, 0.32, 0x584068),
        wing.placed(0.08, 1.42, 1, -0.75 - 0.3 * sin(5 * sway)),
        limb(0x584068, (-0.66, 1.6, 0.035), (-0.8, 1.98, 0.03), (-1.06, 2.02, 0.03)),
        limb(0x584068, (-0.5, 1.64, 0.035), (-0.5, 2.04, 0.03), (-0.72, 2.2, 0.03)),
        facet(BONE, (-0.86, 1.2), (-0.66, 1.1), (-0.86, 0.9), depth=0.05),
        lump(-0.6, 1.38, 0.36, 0.35, 0xFFD020),
        eye(-0.66, 1.4, 0.18, 0xFF6858, 0.8),
    ).moved(0, 0.09 * sway)


def spider(sway: float) -> Mesh:
    lift = 0.05 * sway
    knees = (0.72, 1.5, 1.18), (1.06, 1.32, 1.52), (0.98, 0.92, 1.14), (0.62, 0.66, 0.66)
    legs = joined(
        limb(color, (0.2, 0.6 + lift, 0.09), (x, y + lift, 0.08))
        + limb(color, (x, y + lift, 0.085), (foot, y * 0.5, 0.06), (foot, 0, 0.01))
        + lump(x, y + lift, 0.1, 0.1, 0xD8A0FF)
        for (x, y, foot), color in zip(knees, (0x583098, 0x6838B0, 0x8048D0, 0x9058E0), strict=True)
    )
    face = group(
        limb(BONE, (0.17, 0.4, 0.09), (0.2, 0.2, 0.06), (0.08, 0.04, 0)).paired(),
        lump(0, 0.62, 0.46, 0.38, 0x7040C0),
        eye(-0.18, 0.6, 0.14, 0xFF5868, -0.7),
        eye(0.16, 0.6, 0.14, 0xFF5868, 0.7),
        (spot(0.1, 0.88, 0.045, 0.045, 0xFF98A0) + spot(0.28, 0.84, 0.04, 0.04, 0xFF98A0)).paired(),
    )
    belly = group(
        lump(0.1, 1.2, 0.66, 0.66, 0xA058F0),
        patch(0xFFD850, (-0.1, 1.66), (0.3, 1.66), (0.1, 1.36)),
        patch(0xFFD850, (-0.1, 1.1), (0.3, 1.1), (0.1, 1.4)),
    )
    return belly.moved(0, 1.6 * lift) + legs.paired() + face.moved(-0.08, lift)


def toad(sway: float) -> Mesh:
    def foot(x: float) -> Mesh:
        toes = (limb(0x98AC38, (x, 0.1, 0.08), (x + dx, 0, 0.06)) for dx in (-0.3, -0.1, 0.14))
        return joined(toes)

    warts = (0.4, 1.12), (0.68, 0.98), (0.26, 0.9)
    return group(
        limb(0x70842C, (-0.6, 0.6, 0.16), (-0.8, 0.08, 0.1)),
        foot(-0.8),
        lump(-0.76, 1.36, 0.24, 0.26, 0x889C30),
        eye(-0.8, 1.4, 0.15, 0xFFC030, -0.4),
        lump(0.1, 0.68, 0.98, 0.66 + 0.02 * sway, 0x90A434, -0.2),
        lump(-0.56, 0.62, 0.46 + 0.08 * sway, 0.38 + 0.08 * sway, 0xF8E8A0),
        lump(-0.44, 1.06, 0.68, 0.32, 0xA0B43C),
        stroke(0x303814, 0.055, (-1.1, 0.98), (-0.6, 0.92), (-0.1, 0.94), (0.08, 0.82)),
        *(lump(x, y, 0.09, 0.08, 0xE89838) for x, y in warts),
        lump(0.76, 0.42, 0.46, 0.38, 0x7C9030, 0.5),
        foot(0.66),
        limb(0xA0B43C, (0.06, 0.62, 0.17), (0.12, 0.36, 0.14), (-0.1, 0.06, 0.1)),
        foot(-0.1),
        lump(-0.16, 1.38, 0.28, 0.29, 0xA0B43C),
        eye(-0.2, 1.4, 0.19, 0xFFC030, 0.4),
    )


def wisp(sway: float) -> Mesh:
    def fire(x: float, y: float, size: float, lean: float) -> Mesh:
        blue = flame().dyed((90, 200, 255))
        bent = blue.mapped(lambda ps: [(u + lean * (v + 1) ** 2, v, w) for u, v, w in ps])
        return bent.placed(x, y, size)

    return group(
        fire(0, 1.2, 1, 0.06 * sway),
        eye(-0.3, 0.82, 0.14, frown=-0.7),
        eye(0.14, 0.82, 0.16, frown=0.7),
        spot(-0.1, 0.5, 0.1, 0.08 + 0.03 * sway, 0x102060),
        fire(-0.98, 0.8 - 0.2 * sway, 0.24, -0.06 * sway),
        fire(0.98, 1.3 + 0.12 * sway, 0.2, -0.06 * sway),
        fire(0.3, -0.1 - 0.06 * sway, 0.13, 0),
    ).moved(0, 0.08 * sway)


def bramble(sway: float) -> Mesh:
    vine = limb(0x8C5838, (0, 0, 0.13), (0.5, 0.2, 0.11), (0.76, 0.66, 0.08), (0.6, 1.14, 0))
    thorns = ((0.34, 0.06, -2.6), (0.66, 0.36, -1.9), (0.76, 0.76, -1.2), (0.6, 0.5, 0.9))
    thorn = facet(BONE, (-0.07, 0), (0.07, 0), (0, 0.28), depth=0.05)
    arm = joined(thorn.placed(x, y, 1, roll) for x, y, roll in thorns) + vine
    teeth = (patch(BONE, (x - 0.07, 0.5), (x + 0.07, 0.5), (x, 0.34)) for x in (-0.32, -0.14, 0.04))
    return group(
        limb(0x70442C, (0.1, 0.4, 0.16), (0.36, 0.06, 0.1), (0.7, 0, 0.02)).paired(),
        arm.placed(0.5, 0.62, 1, -0.1 + 0.14 * sway),
        arm.mirrored().placed(-0.5, 0.66, 1.1, 0.1 + 0.14 * sway),
        raised_star(0, 0.86, 1.0, 0.6, 11, 0xC8A878).swung(0, 0.86, 0.05 * sway),
        raised_star(0, 0.84, 0.82, 0.64, 9, 0x28884C),
        *(lump(x, y, 0.1, 0.1, BLOOD) for x, y in ((0.36, 1.3), (0.52, 1.16), (0.5, 0.5))),
        eye(-0.38, 0.9, 0.15, 0xFFE040, -0.9),
        eye(0.1, 0.9, 0.17, 0xFFE040, 0.9),
        patch(INK, (-0.46, 0.52), (0.2, 0.52), (0.04, 0.28), (-0.32, 0.28)),
        *teeth,
    )


def bat(sway: float) -> Mesh:
    hem = (
        (0, 0.1), (0.6, 0.72), (1.5, 0.36), (1.1, 0.2), (1.14, -0.3), (0.7, -0.1), (0.5, -0.5),
        (0.26, -0.24), (0, -0.3),
    )  # fmt: skip
    wing = group(
        facet(0xA04890, *hem, peak=(0.58, 0.4), depth=0.2),
        *(stroke(0x402058, 0.035, (0.6, 0.7), tip) for tip in ((1.14, -0.3), (0.5, -0.5))),
        limb(0x60488C, (0, 0.08, 0.08), (0.6, 0.72, 0.06), (1.5, 0.36, 0.015)),
    )
    ear = facet(0x705898, (0.06, 1.5), (0.42, 1.34), (0.46, 2.0), depth=0.1)
    return group(
        wing.stretched(1 - 0.1 * sway**2, 1, 1).placed(0.2, 1.0, 0.92, 0.36 * sway).paired(),
        limb(0x483468, (0.12, 0.5, 0.05), (0.18, 0.22, 0.03)).paired(),
        lump(0, 0.78, 0.3, 0.42, 0x60488C),
        (ear + patch(0xF890B8, (0.2, 1.52), (0.36, 1.46), (0.41, 1.82))).paired(),
        lump(0, 1.28, 0.42, 0.36, 0x7860A8),
        eye(-0.19, 1.32, 0.11, 0xFFE050, -0.8),
        eye(0.13, 1.32, 0.11, 0xFFE050, 0.8),
        patch(INK, *arc(-0.03, 1.12, 0.15, 180, 360)),
        patch(0xFFFFFF, (0.04, 1.12), (0.13, 1.12), (0.09, 0.92)).paired().moved(-0.03),
    ).moved(0, -0.1 * sway)
