"""Things of the house and the yard."""

from game.cartas.art.models.common import (
    BLOOD,
    BONE,
    BROWN,
    CLAY,
    FIRE,
    GOLD,
    INK,
    SNOW,
    STEEL,
    STRAW,
    WOOD,
    bead_eye,
    panel,
    puffs,
    spike,
    spiral,
    teeth,
)
from game.cartas.art.models.props.elements import flame, sun
from game.cartas.art.models.props.flowers import blossom
from game.cartas.art.models.props.gear import shield
from game.cartas.art.models.props.symbols import amber
from game.cartas.art.models.props.vessels import clay_pot
from game.engine.raster.color import rgb
from game.engine.raster.mesh import Mesh, group, joined
from game.engine.raster.polygons import arc
from game.engine.raster.reliefs import (
    crescent,
    curve,
    facet,
    limb,
    lump,
    patch,
    rope,
    slab,
    spot,
    spun,
    stroke,
)


def hammock() -> Mesh:
    stripes = (
        crescent(color, 0.12, [(x, y * depth - 0.1) for x, y in arc(0, 0.5, 1, 190, 350)])
        for color, depth in ((BLOOD, 1.0), (GOLD, 0.68), (0x38B8C8, 0.36))
    )
    hem = teeth((-0.6, -0.5), (0, -0.7), 3, -0.22, BONE).paired()
    ties = rope(BONE, 0.03, [(0.9, 0), (1.12, 0.5)]) + limb(
        WOOD, (1.15, -1, 0.08), (1.12, 0.75, 0.07)
    )
    return group(ties.paired(), hem, *stripes)


def quilt_shield() -> Mesh:
    colors = 0xF05868, 0xFFC848, 0x48B8E0, 0x68D070, 0xB878F0, 0xFF9048
    squares = (
        panel(colors[i], x, y, x + 0.62, y + 0.44)
        for i, (x, y) in enumerate((x, y) for y in (0.3, -0.14) for x in (-0.62, 0))
    )
    tip = facet(colors[4], (-0.62, -0.14), (0, -0.14), (0, -0.8), (-0.4, -0.5)) + facet(
        colors[5], (0.62, -0.14), (0, -0.14), (0, -0.8), (0.4, -0.5)
    )
    stitches = (
        stroke(SNOW, 0.035, (-0.07, y), (0.07, y)) for y in (0.6, 0.42, 0.16, -0.02, -0.3, -0.5)
    )
    return group(shield().dyed(rgb(STRAW)), *squares, tip, *stitches)


def raw_clay() -> Mesh:
    body = puffs(CLAY, (0.1, 0.15, 0.62), (-0.45, -0.25, 0.48), (0.5, -0.3, 0.45), (0, -0.3, 0.5))
    return body + stroke(0x884020, 0.05, *spiral(0.08, 0.1, 0.34, 2.2))


def basket() -> Mesh:
    body = spun([STRAW, 0xC89048], *((0.6 + 0.06 * i, -0.9 + 0.18 * i) for i in range(6)), sides=12)
    ribs = joined(
        stroke(0x986028, 0.035, (x * 0.66, -0.98), (x, -0.16)) for x in (-0.6, -0.2, 0.2, 0.6)
    )
    return (
        rope(0xC89048, 0.07, arc(0, 0, 0.82, 0, 180))
        + body
        + ribs
        + spot(0, 0.02, 0.76, 0.12, BROWN)
    )


def stove() -> Mesh:
    body = slab(CLAY, (-1, -0.9), (1, -0.9), (1, 0.05), (-1, 0.05), depth=0.4) + limb(
        0xB85838, (0.75, 0, 0.2), (0.75, 1, 0.17)
    )
    mouth = patch(INK, (0.3, -0.9), *arc(-0.15, -0.55, 0.45, 0, 180), (-0.6, -0.9))
    return group(
        body,
        mouth,
        flame().placed(-0.15, -0.55, 0.38),
        limb(0x484060, (-1.05, 0.08, 0.06), (0.5, 0.08, 0.06)),
        clay_pot().dyed((120, 130, 170)).placed(-0.3, 0.48, 0.42),
    )


def oil_lamp() -> Mesh:
    tin = spun([0xA8B8D0, 0xA8B8D0, GOLD], (0.7, -1), (0.66, -0.6), (0.14, 0), (0.12, 0.25))
    return (
        rope(0x8898B8, 0.06, arc(0.62, -0.5, 0.32, -90, 130)) + tin + flame().placed(0, 0.66, 0.44)
    )


def hand_bell() -> Mesh:
    body = spun(GOLD, (0.74, -0.7), (0.52, -0.45), (0.42, 0.1), (0.14, 0.32), sides=12)
    return (
        lump(0.12, -0.82, 0.16, 0.16, 0xC08020)
        + body
        + spun(WOOD, (0.1, 0.3), (0.16, 0.85), (0, 1), sides=6)
    )


def piggy_bank() -> Mesh:
    trotters = joined(limb(0xE08868, (x, -0.3, 0.18), (x, -0.8, 0.14)) for x in (-0.4, 0.5))
    face = (
        lump(-0.9, -0.05, 0.16, 0.22, 0xF8B098)
        + bead_eye(-0.55, 0.15, 0.06)
        + spike(0xE08868, -0.38, 0.4, 0.4, 0.36, 0.17)
    )
    return group(
        amber().placed(0.15, 0.76, 0.26),
        trotters,
        rope(0xE08868, 0.04, spiral(1.02, 0.2, 0.16, 1.2)),
        lump(0, -0.04, 0.9, 0.62, 0xF09878),
        face,
        blossom().placed(0.25, -0.05, 0.24),
    )


def spinning_top() -> Mesh:
    body = spun(
        [STEEL, WOOD, BLOOD, GOLD, 0x38A8E0, WOOD, WOOD],
        (0, -1),
        (0.1, -0.72),
        (0.5, -0.25),
        (0.72, 0.05),
        (0.8, 0.3),
        (0.62, 0.58),
        (0.12, 0.7),
        (0.14, 1),
        sides=12,
    )
    return body.rolled(-0.25)


def clay_pipe() -> Mesh:
    stem = curve(BROWN, (-0.5, -0.5, 0.12), (0.2, -0.4, 0.08), (1, 0.05, 0.05))
    return (
        stem
        + spun(CLAY, (0.16, -0.7), (0.36, -0.45), (0.36, 0.15)).moved(-0.55)
        + spot(-0.55, 0.16, 0.26, 0.06, FIRE)
    )


def sugar_brick() -> Mesh:
    return slab(0xC07830, (-0.9, -0.5), (0.9, -0.5), (0.8, 0.4), (-0.8, 0.4), depth=0.9) + joined(
        stroke(0x784018, 0.04, (x, -0.56), (x, 0.28)) for x in (-0.48, 0.12)
    )


def sack() -> Mesh:
    body = spun(0xB89868, (0.5, -0.95), (0.88, -0.6), (0.85, 0.1), (0.22, 0.62), (0.42, 0.95))
    return (
        body
        + limb(BROWN, (-0.28, 0.6, 0.06), (0.28, 0.6, 0.06))
        + panel(0x887098, 0.05, -0.5, 0.45, -0.12)
    )


def doorway() -> Mesh:
    arch = (0.55, -1), *arc(0, 0.35, 0.55, 0, 180), (-0.55, -1)
    return (
        patch(0xB8FFE0, *arch)
        + patch(SNOW, *((x * 0.6, y * 0.8 - 0.2) for x, y in arch))
        + rope(WOOD, 0.13, [(x * 1.15, y * 1.08 + 0.06) for x, y in arch])
    )


def book() -> Mesh:
    page = facet(BONE, (0, -0.6), (0.9, -0.5), (0.9, 0.7), (0.4, 0.74), (0, 0.55), depth=0.15)
    lines = joined(stroke(0xA89078, 0.05, (0.2, y), (0.72, y + 0.06)) for y in (0.3, 0.05, -0.2))
    return (
        facet(0xC03858, (0, -0.78), (1.04, -0.66), (1.04, 0.56), (0, 0.4)) + page + lines
    ).paired()


def scroll() -> Mesh:
    lines = joined(stroke(0xA89078, 0.07, (-0.38, y), (0.38, y)) for y in (0.36, 0.08, -0.2))
    return (
        panel(BONE, -0.62, -0.75, 0.62, 0.75)
        + lines
        + joined(limb(STRAW, (-0.8, y, 0.17), (0.8, y, 0.17)) for y in (-0.75, 0.75))
    )


def calendar() -> Mesh:
    pegs = limb(STEEL, (0.45, 0.6, 0.08), (0.45, 1, 0.08)).paired()
    return (
        panel(BONE, -0.85, -0.9, 0.85, 0.5)
        + panel(BLOOD, -0.85, 0.4, 0.85, 0.8)
        + pegs
        + sun().placed(0, -0.25, 0.55)
    )
