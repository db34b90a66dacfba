"""Things of faith, charms and healing."""

from math import pi

from game.cartas.art.models.common import (
    BLOOD,
    BONE,
    BROWN,
    CLAY,
    FIRE,
    GOLD,
    GULLET,
    ICE,
    INK,
    SKIN,
    SNOW,
    STRAW,
    WOOD,
    closed_eye,
    eye,
    fan,
    hoop,
    lumps,
    panel,
    spike,
    spots,
    teeth,
)
from game.cartas.art.models.props.animals import swallow
from game.cartas.art.stances import FALLEN
from game.engine.raster.color import rgb
from game.engine.raster.mesh import Mesh, group, joined
from game.engine.raster.polygons import arc, circle
from game.engine.raster.reliefs import (
    curve,
    facet,
    limb,
    lump,
    patch,
    raised_star,
    spot,
    spun,
    stroke,
)


def rue() -> Mesh:
    def spray(x: float, y: float, angle: float) -> Mesh:
        leaves = fan(lump(0, 0.4, 0.1, 0.18, 0x68D0B0), 0, 0.1, -0.7, 0.7, 3)
        return (limb(0x389878, (0, 0, 0.03), (0, 0.4, 0.025)) + leaves).placed(x, y, 1, angle)

    stem = limb(0x389878, (0, -1, 0.05), (0.03, 0, 0.04), (0, 0.5, 0.03))
    sprays = (
        spray(0, y, angle)
        for y, angle in ((-0.45, 1.1), (-0.35, -1.1), (0.05, 0.8), (0.1, -0.8), (0.35, 0))
    )
    return group(
        stem, *sprays, lumps(GOLD, (0, 1.06, 0.07), (-0.13, 0.98, 0.06), (0.13, 0.98, 0.06))
    )


def candle() -> Mesh:
    return group(
        spun(BONE, (0.26, -0.9), (0.24, 0.3), sides=8),
        lump(-0.14, 0.14, 0.07, 0.2, SNOW) + lump(0.1, 0.22, 0.06, 0.12, SNOW),
        facet(0xFFA020, (0, 1.1), *arc(0, 0.55, 0.2, 160, 380)).luminous(0.85),
        spot(0, 0.55, 0.09, 0.14, 0xFFF8C0),
    )


def charm_bag() -> Mesh:
    corners = (0, 0.4), (0.42, 0.08), (0.68, -0.25), (0.4, -0.55), (0, -0.85)
    outline = (*corners, *((-x, y) for x, y in corners[3:0:-1]))
    stitches = joined(
        stroke(BONE, 0.05, (x * 0.7, y * 0.7 - 0.07), (x * 0.92, y * 0.92 - 0.02))
        for x, y in outline
    )
    cord = curve(STRAW, (0, 0.35, 0.04), (0.45, 0.7, 0.04), (0.62, 1.05, 0.04)) + lumps(
        ICE, (0.22, 0.52, 0.09), (0.44, 0.7, 0.08)
    )
    tassel = fan(spike(GOLD, 0, 0, pi, 0.36, 0.07), 0, -0.8, -0.4, 0.4, 3)
    return group(
        cord.paired(),
        tassel,
        facet(0xD03848, *outline, depth=0.4),
        stitches,
        raised_star(0, -0.23, 0.28, 0.12, 5, GOLD),
    )


def figa() -> Mesh:
    """A fist with the thumb tucked between two fingers, worn for luck."""
    wood = 0xB87040
    fingers = [
        lump(x, y, 0.17, 0.32, wood)
        for x, y in ((0.5, 0.44), (0.2, 0.56), (-0.1, 0.62), (-0.48, 0.56))
    ]
    arm = limb(wood, (0, -0.7, 0.24), (0, 0, 0.34)) + lump(0, 0.2, 0.62, 0.5, wood)
    thumb = curve(0xE8A868, (-0.6, 0.05, 0.17), (-0.4, 0.25, 0.15), (-0.26, 0.5, 0.11)) + lump(
        -0.27, 0.52, 0.11, 0.13, 0xF8C890
    )
    return group(
        hoop(GOLD, 0, -0.95, 0.16, 0.16, 0.05),
        arm,
        *fingers[:3],
        thumb,
        fingers[3],
        limb(GOLD, (0, -0.8, 0.29), (0, -0.5, 0.31)),
    )


def prayer_beads() -> Mesh:
    beads = (
        lump(x * 0.8, y * 0.6 + 0.35, 0.13, 0.13, (BLOOD, BONE)[i % 2])
        for i, (x, y) in enumerate(circle(1, 16))
    )
    return group(
        *beads,
        lumps(BONE, (0, -0.45, 0.1)),
        limb(WOOD, (0, -1.1, 0.07), (0, -0.52, 0.07)),
        limb(WOOD, (-0.22, -0.72, 0.07), (0.22, -0.72, 0.07)),
    )


def ribbon() -> Mesh:
    return curve(
        0xFFD030,
        (-1.1, -0.3, 0.1),
        (-0.55, 0.2, 0.15),
        (0, 0, 0.08),
        (0.55, -0.2, 0.15),
        (1.1, 0.3, 0.1),
    ).luminous(0.25)


def wish_ribbons() -> Mesh:
    colors = 0xF04868, 0xFFC838, 0x48C8F0, 0x68E070, 0xC078FF, SNOW
    hung = (
        ribbon().dyed(rgb(color)).placed(-0.9 + 0.36 * i, -0.05, 0.7, 1.45 + 0.05 * i)
        + lump(-0.98 + 0.36 * i, 0.7, 0.13, 0.13, color)
        for i, color in enumerate(colors)
    )
    return group(limb(WOOD, (-1.3, 0.7, 0.06), (1.2, 0.7, 0.06)), *hung)


def knotted_ribbon() -> Mesh:
    tails = curve(0x38B8F0, (0, -0.3, 0.1), (0.4, -0.65, 0.13), (0.85, -0.8, 0.11)).paired()
    return (
        hoop(0x38B8F0, 0, 0.35, 0.72, 0.5, 0.13)
        + tails
        + lumps(0x78D8FF, (-0.24, -0.22, 0.17), (0.24, -0.22, 0.17), (0, -0.3, 0.19))
    )


def paper_charm() -> Mesh:
    sheet = facet(BONE, (-0.6, -0.9), (0.6, -0.9), (0.6, 0.4), (0.15, 0.9), (-0.6, 0.9), depth=0.08)
    writing = joined(stroke(0x8868A8, 0.05, (-0.4, y), (0.35, y)) for y in (-0.45, -0.65))
    return (
        sheet
        + writing
        + raised_star(-0.05, 0.15, 0.38, 0.16, 5, BLOOD)
        + stroke(0x482820, 0.1, (0.6, 0.4), (0.15, 0.9))
    )


def heap() -> Mesh:
    outline = (
        (-1, -0.5), (1, -0.5), (0.85, -0.28), (0.55, -0.12), (0.38, 0.18), (0.08, 0.34),
        (-0.25, 0.26), (-0.48, -0.05), (-0.82, -0.24),
    )  # fmt: skip
    return facet(0xA8A0B0, *outline, peak=(-0.05, -0.05), depth=0.5) + spots(
        0x686078, (-0.55, -0.34, 0.04), (0.3, -0.1, 0.035), (0.6, -0.36, 0.045)
    )


def salt() -> Mesh:
    grains = (
        (0, 0.35, 0.34), (-0.36, -0.05, 0.32), (0.38, -0.05, 0.3), (-0.72, -0.42, 0.24),
        (0.75, -0.42, 0.24), (-0.2, -0.42, 0.28), (0.28, -0.45, 0.24),
    )  # fmt: skip
    return joined(
        facet(0xF0F8FF, *circle(size * 1.2, 4, x * 2 + 0.3), depth=size).luminous(0.3).moved(x, y)
        for x, y, size in grains
    )


def incense_stick() -> Mesh:
    return (
        limb(BROWN, (-0.4, -0.6, 0.04), (0.4, 0.8, 0.06))
        + lump(0.42, 0.84, 0.08, 0.08, FIRE).luminous(1)
        + lump(-0.2, -0.7, 0.8, 0.17, CLAY)
    )


def shrine() -> Mesh:
    niche = patch(0x283078, (0.42, -0.7), *arc(0, 0, 0.42, 0, 180), (-0.42, -0.7))
    saint = (
        spun(0x68B8F8, (0.26, -0.7), (0.1, -0.1))
        + lump(0, 0, 0.13, 0.13, SKIN)
        + hoop(GOLD, 0, 0.04, 0.22, 0.22, 0.025).luminous()
    )
    roof = limb(BLOOD, (0, 0.95, 0.09), (0.8, 0.35, 0.09)).paired()
    return group(
        facet(BONE, (-0.62, -0.8), (0.62, -0.8), (0.62, 0.45), (0, 0.9), (-0.62, 0.45)),
        niche,
        saint,
        roof,
        panel(WOOD, -0.8, -0.95, 0.8, -0.72),
    )


def effigy() -> Mesh:
    tuft = fan(spike(STRAW, 0, 0, 0, 0.3, 0.07), 0, 0, -0.6, 0.6, 3)
    side = (
        tuft.placed(0.7, 0.3, 1, -1.5)
        + limb(0x4878C8, (0, 0.3, 0.14), (0.72, 0.3, 0.11))
        + tuft.placed(0.3, -0.8, 1, pi)
        + limb(BROWN, (0.1, -0.2, 0.16), (0.3, -0.82, 0.12))
    )
    face = lump(0, 0.72, 0.28, 0.28, STRAW) + closed_eye(0.11, 0.74, 0.055, FALLEN).paired()
    return side.paired() + spun(0x4878C8, (0.3, -0.3), (0.28, 0.45)) + face


def banner() -> Mesh:
    cloth = facet(
        0xE03858, (-0.55, 0.8), (0.55, 0.8), (0.55, -0.4), (0, -0.1), (-0.55, -0.4), peak=(0, 0.3)
    )
    return (
        limb(WOOD, (0, -1.1, 0.05), (0, 1.05, 0.05))
        + cloth
        + limb(GOLD, (-0.68, 0.8, 0.05), (0.68, 0.8, 0.05))
        + swallow().dyed((255, 255, 255)).placed(0, 0.35, 0.35)
    )


def thorn_ring() -> Mesh:
    return (
        fan(spike(0xF0E0C0, 0, 0.66, 0, 0.36, 0.08), 0, 0, -1.1, 1.1, 5)
        + hoop(0x684838, 0, 0, 0.62, 0.62, 0.11)
        + stroke(0xE8C8A0, 0.04, *arc(0, 0, 0.64, 110, 170))
    )


def figurehead() -> Mesh:
    mane = curve(0x383048, (0, 0.85, 0.2), (0.5, 0.5, 0.3), (0.55, -0.3, 0.28), (0.6, -1, 0.2))
    mouth = (
        patch(GULLET, (-0.85, 0.1), (0, 0.1), (0, -0.4), (-0.75, -0.45))
        + teeth((-0.85, 0.1), (-0.05, 0.1), 4, -0.22)
        + teeth((-0.75, -0.44), (-0.1, -0.4), 3, 0.2)
    )
    jaws_ = limb(0xE03838, (0.1, -0.5, 0.2), (-0.8, -0.55, 0.11)) + lump(
        -0.2, 0.45, 0.68, 0.38, 0xE03838
    )
    return group(
        mane,
        limb(0xB82830, (0.15, -1, 0.36), (0.1, 0.3, 0.36)),
        mouth,
        jaws_,
        spot(-0.72, 0.42, 0.06, 0.05, INK),
        eye(-0.15, 0.55, 0.19, SNOW, 0.8),
    )
