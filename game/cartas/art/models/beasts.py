"""The guardian, and the larger animals."""

from game.cartas.art.models.common import BONE, GOLD, INK, eye
from game.cartas.art.models.gear import staff
from game.cartas.art.models.growth import leaf
from game.engine.raster.mesh import Mesh, group, joined
from game.engine.raster.polygons import arc
from game.engine.raster.reliefs import (
    facet,
    limb,
    lump,
    patch,
    raised_star,
    rope,
    slab,
    spot,
    spun,
    stroke,
)


def guardian(sway: float) -> Mesh:
    skin, hair, cloak = 0xF0B080, 0x8C3C28, 0x30B068
    head = group(
        limb(0x289858, (0.1, 1.86, 0.36), (0.52, 1.98, 0.2), (0.86, 1.8 + 0.05 * sway, 0)),
        lump(0, 1.7, 0.58, 0.56, cloak),
        spot(-0.13, 1.62, 0.44, 0.42, 0x10442C),
        lump(-0.15, 1.58, 0.37, 0.35, skin).luminous(0.55),
        facet(
            hair,
            (-0.52, 1.66),
            (-0.36, 1.8),
            (-0.26, 1.7),
            (-0.08, 1.82),
            (0.2, 1.56),
            (0.24, 1.84),
            (-0.08, 2.02),
            (-0.42, 1.94),
            peak=(-0.12, 1.92),
            depth=0.08,
        ),
        *(spot(x, 1.56, 0.052, 0.085, INK) for x in (-0.36, -0.06)),
        *(spot(x - 0.015, 1.595, 0.02, 0.026, 0xFFFFFF) for x in (-0.36, -0.06)),
        spot(0.06, 1.43, 0.07, 0.04, 0xF88878),
        patch(0xA03040, *arc(-0.22, 1.41, 0.06, 180, 360)),
        leaf().placed(0.3, 2.24, 0.2, -0.6),
    )
    cape = (
        (0.1, 1.3),
        (0.5, 1.06),
        (0.9 + 0.08 * sway, 0.34),
        (0.56, 0.4),
        (0.42, 0.22),
        (-0.2, 0.4),
    )
    body = group(
        facet(0x208050, *cape),
        spun(
            [GOLD, 0xF8E8C0, 0x8C5030, 0xF8E8C0],
            (0.44, 0.34),
            (0.42, 0.42),
            (0.3, 0.74),
            (0.29, 0.84),
            (0.24, 1.2),
        ),
        limb(0xF8E8C0, (-0.2, 1.04, 0.11), (-0.46, 0.88, 0.1), (-0.7, 0.98, 0.09)),
        limb(0xF8E8C0, (0.26, 1.04, 0.11), (0.42, 0.8, 0.1), (0.28, 0.68, 0.08)),
        lump(0.24, 0.66, 0.1, 0.1, skin),
        spun(cloak, (0.48, 0.98), (0.4, 1.16), (0.2, 1.32)),
        lump(-0.1, 1.02, 0.08, 0.08, GOLD).luminous(),
        head.swung(0, 1.2, 0.03 * sway),
    )
    boots = (
        limb(0x584068, (x, 0.5, 0.09), (x, 0.1, 0.08)) + lump(x - 0.06, 0.08, 0.19, 0.12, 0x8C5030)
        for x in (-0.2, 0.2)
    )
    held = staff().placed(-0.8, 1.2, 1.2, 0.07 + 0.03 * sway) + lump(-0.77, 0.98, 0.11, 0.11, skin)
    return group(*boots, (body + held).moved(0, 0.025 * sway))


def wolf(sway: float) -> Mesh:
    fur, dark, pale = 0x98A4C4, 0x606C94, 0xE8F0FF

    def leg(color: int, x: float, knee: float) -> Mesh:
        shank = limb(color, (x, 0.9, 0.2), (x + knee, 0.44, 0.11), (x + knee / 2, 0.06, 0.08))
        return shank + lump(x + knee / 2 - 0.07, 0.06, 0.17, 0.09, color)

    jaw = group(
        limb(pale, (-0.9, 1.1, 0.14), (-1.46, 1.0, 0.06)),
        patch(0xFFFFFF, (-1.42, 1.04), (-1.32, 1.06), (-1.39, 1.17)),
    )
    head = group(
        facet(dark, (-1.1, 1.56), (-0.84, 1.64), (-1.04, 2.04)),
        patch(0x801838, (-0.9, 1.3), (-1.44, 1.26), (-1.36, 1.04), (-0.9, 1.08)),
        jaw.swung(-0.9, 1.14, 0.07 + 0.07 * sway),
        lump(-0.86, 1.38, 0.4, 0.35, fur),
        *(patch(0xFFFFFF, (x, 1.24), (x + 0.1, 1.24), (x + 0.05, 1.08)) for x in (-1.52, -1.3)),
        limb(0xB8C4E0, (-1.06, 1.36, 0.19), (-1.6, 1.3, 0.1)),
        lump(-1.6, 1.36, 0.09, 0.08, 0x282040),
        facet(fur, (-0.82, 1.62), (-0.52, 1.52), (-0.56, 2.06)),
        eye(-0.98, 1.48, 0.1, 0xFFD030, 0.9),
    )
    tail = limb(fur, (0.9, 1.04, 0.08), (1.26, 1.14, 0.2), (1.5, 1.46, 0.18), (1.5, 1.9, 0))
    return group(
        leg(dark, -0.56, -0.14),
        leg(dark, 0.56, 0.1),
        tail.swung(0.9, 1.04, 0.16 * sway),
        lump(0.26, 0.96, 0.82, 0.38, fur, -0.06),
        leg(fur, 0.78, 0.26),
        leg(fur, -0.24, 0.04),
        raised_star(-0.44, 1.14 + 0.02 * sway, 0.68, 0.48, 8, 0xC0CCE8),
        head.swung(-0.5, 1.2, 0.04 * sway),
    )


def boar(sway: float) -> Mesh:
    hide, dark = 0xA86848, 0x603830

    def leg(color: int, x: float) -> Mesh:
        hoof = slab(
            0x403048, (x - 0.14, 0), (x + 0.12, 0), (x + 0.1, 0.16), (x - 0.1, 0.16), depth=0.1
        )
        return limb(color, (x, 0.8, 0.28), (x + 0.04, 0.36, 0.15), (x, 0.12, 0.11)) + hoof

    def tusk(x: float, size: float) -> Mesh:
        horn = limb(BONE, (0, 0, 0.1), (-0.3, 0.06, 0.1), (-0.5, 0.34, 0.07), (-0.44, 0.76, 0))
        return horn.placed(x, 0.5, size)

    bristle = facet(0xD8D0E0, (-0.2, 0), (0.2, 0), (0.2, 0.56), depth=0.1)
    ridge = (
        (-0.6, 1.36, 0.5), (-0.34, 1.52, 0.3), (-0.04, 1.56, 0), (0.28, 1.5, -0.2),
        (0.6, 1.36, -0.4), (0.86, 1.2, -0.6),
    )  # fmt: skip
    head = group(
        tusk(-1.3, 0.9),
        facet(dark, (-1.06, 1.24), (-0.8, 1.36), (-1.1, 1.7)),
        lump(-0.8, 0.92, 0.54, 0.52, 0xB87850),
        limb(0xB87850, (-1.0, 0.8, 0.32), (-1.46, 0.68, 0.22)),
        lump(-1.48, 0.68, 0.15, 0.24, 0xF8A098),
        *(spot(x, 0.7, 0.028, 0.07, INK) for x in (-1.54, -1.43)),
        facet(dark, (-0.66, 1.3), (-0.4, 1.12), (-0.3, 1.62)),
        eye(-0.92, 1.08, 0.11, 0xFF7048, 1),
        tusk(-0.82, 1),
    )
    return group(
        leg(dark, -0.56),
        leg(dark, 0.56),
        rope(dark, 0.04, arc(1.3, 1.1, 0.16, 220, 480)).swung(1.16, 1, 0.3 * sway),
        *(bristle.placed(x, y - 0.08 + 0.02 * sway, 1, roll) for x, y, roll in ridge),
        lump(0.16, 0.98, 1.06, 0.64 + 0.025 * sway, hide, -0.14),
        leg(hide, 0.82),
        leg(hide, -0.2),
        *(stroke(0xF0C0A0, 0.04, (x, 1.3), (x + 0.16, 0.96)) for x in (0.16, 0.32)),
        head.swung(-0.4, 1, 0.06 * sway),
    )


def owl(sway: float) -> Mesh:
    plume = lump(0.56, 0, 0.6, 0.15, 0x584890)
    wing = group(
        *(plume.placed(0.3, 0.2, 1.1 - 0.08 * i, 0.6 - 0.36 * i) for i in range(5)),
        lump(0.34, 0.16, 0.5, 0.3, 0x7864B8, 0.5),
    )
    marks = (-0.2, 0.9), (0.16, 0.9), (-0.02, 0.68), (-0.24, 0.5), (0.2, 0.5)
    head = group(
        facet(0x584890, (0.14, 1.9), (0.56, 1.66), (0.74, 2.3)).paired(),
        lump(0, 1.56, 0.64, 0.5, 0x7864B8),
        lump(0.27, 1.54, 0.3, 0.31, 0xE0D8F8).paired(),
        eye(-0.27, 1.54, 0.19, 0xFFA820, -0.7),
        eye(0.27, 1.54, 0.19, 0xFFA820, 0.7),
        facet(GOLD, (0, 1.54), (0.11, 1.38), (0, 1.08), (-0.11, 1.38), depth=0.1),
    )
    return group(
        wing.placed(0.3, 1.0, 0.95, 0.1 * sway).paired(),
        lump(0, 0.78, 0.6, 0.7, 0x6854A8),
        lump(0, 0.7, 0.42, 0.52, 0xC0B4E8),
        *(patch(0x584890, (x - 0.09, y), (x + 0.09, y), (x, y - 0.12)) for x, y in marks),
        joined(
            limb(GOLD, (0.26, 0.2, 0.07), (0.26 + dx, -0.04, 0.025)) for dx in (-0.14, 0.14, 0)
        ).paired(),
        head.swung(0, 1.3, 0.1 * sway),
    )
