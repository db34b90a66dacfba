"""Tools, arms and armour."""

from game.cartas.art.models.common import BLOOD, BONE, BROWN, GOLD, INK, STEEL, STONE, WOOD, panel
from game.cartas.art.models.props.elements import crystal
from game.engine.raster.mesh import Mesh, group, joined
from game.engine.raster.polygons import arc, circle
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

_HEATER = (
    (0, 1), (0.4, 0.82), (0.82, 0.8), (0.8, -0.04), (0.5, -0.62), (0, -1), (-0.5, -0.62),
    (-0.8, -0.04), (-0.82, 0.8), (-0.4, 0.82),
)  # fmt: skip


def staff() -> Mesh:
    fork = limb(WOOD, (0, 0.5, 0.045), (0.16, 0.64, 0.04), (0.17, 0.84, 0.01)).paired()
    shaft = limb(WOOD, (0, -1, 0.035), (0.02, -0.2, 0.04), (0, 0.54, 0.05))
    return (
        crystal().placed(0, 0.84, 0.26) + fork + shaft + limb(GOLD, (0, 0.4, 0.06), (0, 0.48, 0.06))
    )


def club() -> Mesh:
    """The head of the staff, as a picture needs it: near and thick."""
    fork = limb(WOOD, (0, 0.04, 0.1), (0.32, 0.26, 0.08), (0.36, 0.62, 0.02)).paired()
    shaft = limb(WOOD, (0, -1.1, 0.08), (0, 0.1, 0.11))
    return (
        crystal().placed(0, 0.6, 0.52) + fork + shaft + limb(GOLD, (0, -0.16, 0.14), (0, 0, 0.14))
    )


def sword() -> Mesh:
    return group(
        facet(
            STEEL,
            (0, 1.1),
            (0.2, 0.78),
            (0.18, -0.44),
            (-0.18, -0.44),
            (-0.2, 0.78),
            peak=(0, 0.7),
            depth=0.12,
        ),
        patch(0x98ACD8, (0, 0.72), (0.17, 0.76), (0.16, -0.44), (0, -0.44)),
        limb(0x8C4830, (0, -0.5, 0.09), (0, -0.92, 0.08)),
        limb(GOLD, (-0.46, -0.4, 0.07), (0, -0.48, 0.11), (0.46, -0.4, 0.07)),
        lump(0, -0.96, 0.14, 0.14, GOLD),
    )


def shield() -> Mesh:
    return facet(STEEL, *_HEATER, depth=0.2) + facet(0x3890F8, *_HEATER, depth=0.4).placed(
        0, 0.02, 0.78
    )


def buckler() -> Mesh:
    rim = facet(0x98A8C8, *circle(1, 12), depth=0.3)
    boards = facet(0xC88448, *circle(0.84, 12), depth=0.16)
    seams = (
        stroke(0x60341C, 0.035, (0.16, -0.8), (0.16, 0.8))
        + stroke(0x60341C, 0.035, (0.5, -0.64), (0.5, 0.64))
    ).paired()
    rivets = (spot(x, y, 0.04, 0.04, 0xFFFFFF) for x, y in circle(0.9, 6))
    return group(rim, boards, seams, *rivets, lump(0, 0, 0.28, 0.28, STEEL))


def spotted_shield() -> Mesh:
    warts = (
        (-0.36, 0.44, 0.17), (0.3, 0.36, 0.21), (-0.14, -0.06, 0.19), (0.36, -0.16, 0.12),
        (0, -0.52, 0.13),
    )  # fmt: skip
    hide = facet(0x607828, *_HEATER) + facet(0xA0C03C, *_HEATER, depth=0.4).placed(0, 0, 0.86)
    return hide + joined(lump(x, y, radius, radius, 0xF8A030) for x, y, radius in warts)


def cracked_shield() -> Mesh:
    crack = (0.1, 0.94), (-0.14, 0.36), (0.16, -0.1), (0, -1)
    right = facet(0xF87858, *crack, *_HEATER[4:0:-1], peak=(0.44, 0.2), depth=0.25)
    left = facet(0xF87858, *crack, *_HEATER[6:], peak=(-0.44, 0.1), depth=0.25)
    return left.swung(0, -1, 0.12).moved(-0.04) + right.swung(0, -1, -0.12).moved(0.04)


def breastplate() -> Mesh:
    chest = (
        (0, 0.5), (0.34, 0.8), (0.66, 0.6), (0.62, -0.1), (0.46, -0.56), (-0.46, -0.56),
        (-0.62, -0.1), (-0.66, 0.6), (-0.34, 0.8),
    )  # fmt: skip
    skirt = facet(0x98A8C8, (-0.46, -0.5), (0.46, -0.5), (0.6, -0.9), (-0.6, -0.9))
    return (
        skirt
        + facet(STEEL, *chest, depth=0.4)
        + lump(0.72, 0.52, 0.32, 0.24, 0x98A8C8, -0.6).paired()
        + limb(GOLD, (-0.5, -0.54, 0.07), (0.5, -0.54, 0.07))
    )


def flask() -> Mesh:
    return group(
        spun(WOOD, (0.18, 0.8), (0.22, 1.06), sides=6),
        spun(
            [0x78E030, 0x90F040, 0x90F040, 0xB8E0F8, 0xB8E0F8, 0xE8F8FF],
            (0.44, -0.96),
            (0.76, -0.62),
            (0.78, -0.26),
            (0.6, 0.06),
            (0.22, 0.36),
            (0.22, 0.72),
            (0.32, 0.82),
        ).glowing((16, 36, 20)),
        *(
            spot(x, y, radius, radius, 0xF0FFD0)
            for x, y, radius in ((-0.3, -0.4, 0.11), (0.16, -0.66, 0.08), (0.26, -0.26, 0.06))
        ),
    )


def horn() -> Mesh:
    body = limb(
        BONE,
        (-1, 0.4, 0.06),
        (-0.76, -0.12, 0.14),
        (-0.24, -0.38, 0.24),
        (0.34, -0.24, 0.34),
        (0.76, 0.12, 0.5),
    )
    band = limb(GOLD, (-0.3, -0.37, 0.27), (-0.14, -0.37, 0.29))
    return (
        body
        + band
        + lump(0.78, 0.14, 0.2, 0.54, GOLD, 0.7)
        + spot(0, 0, 0.12, 0.42, 0x482418).placed(0.8, 0.16, 1, 0.7)
    )


def hammer() -> Mesh:
    head = slab(STEEL, (-0.56, 0.36), (0.56, 0.36), (0.56, 0.94), (-0.56, 0.94), depth=0.4)
    return limb(WOOD, (0, -1, 0.1), (0, 0.5, 0.09)) + head


def anvil() -> Mesh:
    return group(
        slab(0x6878A8, (-0.56, -0.7), (0.7, -0.7), (0.36, -0.3), (-0.22, -0.3), depth=0.4),
        slab(0x6878A8, (-0.2, -0.34), (0.34, -0.34), (0.44, 0.1), (-0.3, 0.1), depth=0.3),
        slab(0xB0C0E8, (-1.1, 0.46), (-0.5, 0.04), (0.86, 0.04), (0.94, 0.46), depth=0.5),
    )


def whetstone() -> Mesh:
    base = slab(WOOD, (-1, -0.4), (1, -0.4), (1, -0.14), (-1, -0.14), depth=0.7)
    return base + slab(
        0x90B8C0, (-0.86, -0.1), (0.86, -0.1), (0.82, 0.26), (-0.82, 0.26), depth=0.55
    )


def weight() -> Mesh:
    block = slab(
        0x787898,
        (-0.9, -0.8),
        (0.9, -0.8),
        (0.96, -0.2),
        (0.56, 0.5),
        (-0.5, 0.56),
        (-0.92, -0.1),
        depth=0.6,
    )
    cracks = stroke(INK, 0.04, (0.1, 0.42), (-0.06, 0.1), (0.16, -0.16)) + stroke(
        INK, 0.04, (-0.6, -0.84), (-0.5, -0.5)
    )
    return rope(GOLD, 0.08, arc(0, 0.66, 0.3, -30, 210)) + block + cracks


def wall() -> Mesh:
    rows = (
        (-0.66, (-0.72, 0, 0.72)), (-0.2, (-0.36, 0.36)), (0.26, (-0.72, 0, 0.72)),
        (0.72, (-0.72, 0.72)),
    )  # fmt: skip
    halves = [(x, -0.2, 0.16) for x in (-0.9, 0.9)]
    stones = sorted(
        [*((x, y, 0.34) for y, xs in rows for x in xs), *halves], key=lambda s: (s[1], -s[0])
    )
    return joined(
        slab(
            (STONE, 0xA8B4D8, 0x7884B0)[i % 3],
            (x - w, y - 0.21),
            (x + w, y - 0.21),
            (x + w, y + 0.21),
            (x - w, y + 0.21),
        )
        for i, (x, y, w) in enumerate(stones)
    )


def card() -> Mesh:
    edge = (
        (-0.56, -1), (0.56, -1), (0.7, -0.86), (0.7, 0.86), (0.56, 1), (-0.56, 1), (-0.7, 0.86),
        (-0.7, -0.86),
    )  # fmt: skip
    back = facet(0x4858E0, (-0.56, -0.86), (0.56, -0.86), (0.56, 0.86), (-0.56, 0.86), depth=0.1)
    return (
        facet(BONE, *edge, depth=0.02)
        + back.inked(0)
        + raised_star(0, 0, 0.48, 0.2, 4, GOLD).luminous()
    )


def pouch() -> Mesh:
    sack = spun(0xC88448, (0.5, -0.9), (0.86, -0.56), (0.8, -0.04), (0.3, 0.46), (0.52, 0.86))
    return (
        sack
        + limb(BLOOD, (-0.36, 0.42, 0.08), (0.36, 0.42, 0.08))
        + raised_star(0, -0.36, 0.34, 0.15, 4, GOLD).luminous()
    )


def signpost() -> Mesh:
    board = slab(
        0xD8A060, (-0.7, 0), (0.6, 0), (0.95, 0.25), (0.6, 0.5), (-0.7, 0.5), depth=0.12
    ) + stroke(BROWN, 0.05, (-0.45, 0.25), (0.45, 0.25))
    return (
        limb(WOOD, (0, -1.1, 0.11), (0, 1.05, 0.09))
        + board.placed(0, 0.4, 1, 0.1)
        + board.mirrored().placed(0, -0.2, 0.9, 0.08)
    )


def chest() -> Mesh:
    lid = facet(
        0xC87840,
        (-0.95, 0.1),
        (0.95, 0.1),
        (0.9, 0.5),
        (0.65, 0.75),
        (-0.65, 0.75),
        (-0.9, 0.5),
        depth=0.25,
    )
    straps = (panel(GOLD, 0.52, -0.75, 0.72, 0.74) + spot(0.62, -0.4, 0.04, 0.04, BROWN)).paired()
    lock = panel(GOLD, -0.18, -0.25, 0.18, 0.22) + spot(0, -0.02, 0.06, 0.1, INK)
    return group(
        slab(0xA86038, (-0.9, -0.75), (0.9, -0.75), (0.95, 0.1), (-0.95, 0.1)),
        lid,
        straps,
        limb(GOLD, (-0.97, 0.1, 0.06), (0.97, 0.1, 0.06)),
        lock,
    )
