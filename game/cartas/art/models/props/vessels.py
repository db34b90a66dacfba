"""Pots, cups and bottles."""

from game.cartas.art.models.common import (
    BLOOD,
    BONE,
    BROWN,
    CLAY,
    FIRE,
    GOLD,
    INK,
    LEAF,
    SNOW,
    STEEL,
    VENOM,
    WOOD,
    hoop,
    lumps,
    spots,
    teeth,
)
from game.cartas.art.models.props.elements import drop, flame
from game.cartas.art.models.props.flowers import blossom, chili
from game.cartas.art.models.props.nature import leaf
from game.cartas.art.models.props.symbols import skull
from game.engine.raster.color import rgb
from game.engine.raster.mesh import Mesh, group, joined
from game.engine.raster.polygons import arc
from game.engine.raster.reliefs import curve, facet, limb, lump, rope, spot, spun, stroke


def cauldron() -> Mesh:
    return group(
        *(flame().placed(x, -0.72, 0.28) for x in (-0.62, 0.62)),
        limb(0x383050, (0.5, -0.6, 0.12), (0.62, -0.96, 0.07)).paired(),
        spun(0x585078, (0.4, -0.8), (0.85, -0.45), (0.92, 0), (0.72, 0.4), (0.86, 0.52), sides=12),
        spot(0, 0.54, 0.72, 0.13, VENOM),
        lumps(
            VENOM, (-0.3, 0.62, 0.15), (0.2, 0.66, 0.2), (0.05, 1.02, 0.1), (-0.36, 0.98, 0.06)
        ).luminous(0.8),
        lump(-0.5, 0.28, 0.08, 0.2, VENOM).luminous(0.8),
        flame().placed(0, -0.72, 0.3),
    )


def clay_pot() -> Mesh:
    body = spun(
        [CLAY, CLAY, BONE, CLAY, CLAY],
        (0.42, -0.85),
        (0.85, -0.4),
        (0.9, -0.05),
        (0.86, 0.1),
        (0.5, 0.5),
        (0.64, 0.72),
        sides=12,
    )
    return (
        body
        + spot(0, 0.73, 0.5, 0.09, 0x502018)
        + teeth((-0.66, -0.22), (0.66, -0.22), 5, -0.24, 0x783020)
    )


def bowl() -> Mesh:
    return spun(
        [CLAY, CLAY, BONE], (0.4, -0.5), (0.82, -0.2), (0.96, 0.1), (1, 0.22), sides=12
    ) + spot(0, 0.23, 0.9, 0.16, 0x68C8F0)


def acai_bowl() -> Mesh:
    slices = lumps(0xFFF0B0, (-0.35, 0.42, 0.17), (0, 0.52, 0.17)) + lumps(
        0x401860, (0.35, 0.5, 0.11), (0.52, 0.38, 0.1)
    )
    return group(
        limb(STEEL, (0.4, 0.3, 0.07), (0.9, 1, 0.09)),
        lump(0, 0.2, 0.86, 0.42, 0x8030A8),
        slices,
        facet(WOOD, *arc(0, 0.18, 1, 180, 360), depth=0.5),
    )


def slim_bottle() -> Mesh:
    glass = spun(
        [0xF03828, BONE, 0xF03828, 0xF03828, 0xD8E8F8, LEAF],
        (0.34, -1),
        (0.36, -0.7),
        (0.36, -0.1),
        (0.34, 0.1),
        (0.13, 0.45),
        (0.13, 0.8),
        (0.16, 1.02),
    )
    return glass + chili().dyed(rgb(BLOOD)).placed(0, -0.45, 0.24)


def poison_bottle() -> Mesh:
    glass = spun(
        [0xF8D020, 0xF8D020, 0xD8E8F8, WOOD],
        (0.56, -0.95),
        (0.6, 0.15),
        (0.2, 0.5),
        (0.2, 0.8),
        (0.24, 1),
        sides=6,
    )
    return glass + skull().placed(0, -0.42, 0.38)


def root_bottle() -> Mesh:
    glass = spun(
        [0xD89838, 0xD89838, 0xD89838, 0x88C8A0, WOOD],
        (0.55, -1),
        (0.72, -0.7),
        (0.72, 0.05),
        (0.4, 0.4),
        (0.18, 0.7),
        (0.22, 1),
    ).glowing((30, 20, 0))
    soaking = joined(
        curve(
            BROWN,
            (x, 0.1, 0.07),
            (x + 0.14, -0.3, 0.06),
            (x - 0.08, -0.6, 0.05),
            (x + 0.1, -0.9, 0),
        )
        for x in (-0.4, -0.05, 0.3)
    )
    return (
        glass
        + soaking
        + leaf().placed(0.15, -0.2, 0.25, -0.6)
        + rope(0xD89838, 0.06, arc(0.4, 0.42, 0.26, -30, 130))
    )


def round_flask() -> Mesh:
    neck = spun([0xB8D8F0, WOOD], (0.22, 0.4), (0.24, 0.8), (0.2, 1.05), sides=8)
    return (
        neck
        + lump(0, -0.22, 0.78, 0.76, 0x7898D0).luminous(0.4)
        + stroke(SNOW, 0.06, *arc(0, -0.22, 0.6, 110, 165))
    )


def tumbler() -> Mesh:
    glass = spun(
        [0xFFB828, 0xFFB828, 0xE0F0FF], (0.42, -0.9), (0.5, -0.2), (0.56, 0.4), (0.58, 0.6)
    ).glowing((40, 24, 0))
    pips = spots(
        0x402010, (-0.2, -0.6, 0.04), (0.15, -0.4, 0.04), (0, -0.75, 0.04), (0.25, -0.7, 0.04)
    )
    return rope(BLOOD, 0.05, [(0.1, 0.4), (0.25, 1), (0.6, 1.1)]) + glass + pips


def mug() -> Mesh:
    body = spun([CLAY, BONE, CLAY], (0.5, -0.7), (0.62, -0.2), (0.63, -0.02), (0.6, 0.6))
    return (
        rope(CLAY, 0.1, arc(0.62, 0, 0.36, -100, 100)) + body + spot(0, 0.61, 0.5, 0.09, 0x702018)
    )


def coffee_cup() -> Mesh:
    body = spun([SNOW, SNOW, 0x4878E0], (0.3, -0.4), (0.58, -0.1), (0.64, 0.25), (0.66, 0.4))
    return (
        lump(0, -0.45, 1, 0.17, 0xD8E0F8)
        + rope(SNOW, 0.07, arc(0.66, 0.02, 0.24, -110, 100))
        + body
        + spot(0, 0.41, 0.56, 0.1, 0x381810)
    )


def coffee_pot() -> Mesh:
    spout = curve(
        0xE03848, (-0.4, -0.5, 0.16), (-0.75, -0.1, 0.11), (-0.85, 0.4, 0.07), (-1.05, 0.5, 0.05)
    )
    body = spun(
        [SNOW, 0xE03848, SNOW, 0xE03848, INK],
        (0.62, -0.9),
        (0.6, -0.78),
        (0.4, 0.5),
        (0.44, 0.58),
        (0.08, 0.8),
        (0.12, 0.96),
    )
    return (
        spout
        + rope(0x383050, 0.07, arc(0.5, -0.1, 0.42, -80, 100))
        + body
        + blossom().placed(0, -0.25, 0.26)
    )


def mate_gourd() -> Mesh:
    body = spun(
        [BROWN, 0xA86838, 0xA86838, 0xA86838, STEEL],
        (0.3, -0.95),
        (0.62, -0.6),
        (0.6, -0.25),
        (0.4, 0.05),
        (0.6, 0.35),
        (0.64, 0.48),
    )
    return (
        limb(STEEL, (0.1, 0.3, 0.06), (0.55, 1.15, 0.045))
        + lump(-0.15, 0.52, 0.42, 0.22, 0x88C038)
        + body
        + spot(-0.1, 0.5, 0.46, 0.09, 0x88C038)
    )


def bottle_gourd() -> Mesh:
    belly = (0.2, -1), (0.56, -0.86), (0.72, -0.5), (0.6, -0.12), (0.26, 0.14)
    neck = (0.22, 0.26), (0.33, 0.46), (0.26, 0.66), (0.13, 0.8), (0.15, 0.9)
    zigzag = ((-0.6 + 0.15 * i, -0.62 + 0.2 * (i % 2)) for i in range(9))
    return (
        spun(BROWN, (0.09, 0.8), (0.13, 1.1), sides=6)
        + spun(0xE0A040, *belly, *neck)
        + stroke(0x784018, 0.06, *zigzag)
        + limb(BONE, (-0.26, 0.16, 0.045), (0.26, 0.16, 0.045))
    ).rolled(-0.35)


def water_filter() -> Mesh:
    body = spun(
        [CLAY, CLAY, BONE, CLAY, CLAY, CLAY, CLAY],
        (0.42, -1),
        (0.6, -0.6),
        (0.55, -0.08),
        (0.56, 0.04),
        (0.6, 0.5),
        (0.46, 0.75),
        (0.1, 0.86),
        (0.14, 1.02),
        sides=12,
    )
    return (
        body
        + rope(STEEL, 0.06, [(-0.35, -0.55), (-0.78, -0.55), (-0.8, -0.72)])
        + drop().placed(-0.8, -0.92, 0.12)
    )


def green_coconut() -> Mesh:
    cut = lump(0, 0.55, 0.48, 0.2, BONE) + spot(0, 0.58, 0.26, 0.08, 0x68A8B8)
    return (
        lump(0, -0.15, 0.8, 0.8, 0x68C040)
        + cut
        + rope(BLOOD, 0.05, [(0.05, 0.56), (0.25, 1.05), (0.62, 1.12)])
    )


def bird_feeder() -> Mesh:
    glass = spun(
        [0x98E0F8, 0xE0F4FF, BLOOD], (0.34, -0.45), (0.36, 0.3), (0.32, 0.65), (0.1, 0.8)
    ).glowing((10, 30, 40))
    return (
        hoop(STEEL, 0, 0.92, 0.13, 0.13, 0.03)
        + glass
        + spun(BLOOD, (0.4, -0.85), (0.66, -0.6), (0.36, -0.45))
        + blossom().dyed(rgb(GOLD)).placed(0.5, -0.62, 0.22).paired()
    )


def censer() -> Mesh:
    chains = stroke(GOLD, 0.04, (0.55, -0.3), (0, 0.9)).paired() + hoop(
        GOLD, 0, 0.96, 0.1, 0.1, 0.03
    )
    return (
        chains
        + lumps(FIRE, (-0.22, -0.25, 0.18), (0.2, -0.22, 0.2)).luminous(0.85)
        + spun([0xC08828, GOLD, GOLD], (0.3, -1), (0.14, -0.85), (0.56, -0.6), (0.64, -0.3))
        + spots(INK, (-0.3, -0.56, 0.05), (0, -0.6, 0.05), (0.3, -0.56, 0.05))
    )
