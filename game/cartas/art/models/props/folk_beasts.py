"""The beasts of the tales that events tell."""

from math import pi

from game.cartas.art.models.common import (
    BLOOD,
    BONE,
    BROWN,
    FIRE,
    GOLD,
    ICE,
    INK,
    LEAF,
    PINK,
    SKIN,
    SNOW,
    VIOLET,
    bead_eye,
    blade,
    eye,
    spike,
    spots,
    teeth,
)
from game.cartas.art.models.people import fringe, villager
from game.cartas.art.models.props.animal_parts import snake_coils
from game.cartas.art.models.props.elements import flame
from game.cartas.art.models.props.flowers import blossom
from game.cartas.art.models.props.music import ox_mask
from game.cartas.art.models.props.ritual import candle
from game.cartas.art.models.props.symbols import crown
from game.cartas.art.models.rigging import child_face, leg
from game.engine.raster.color import rgb
from game.engine.raster.mesh import Mesh, group, joined
from game.engine.raster.polygons import arc
from game.engine.raster.reliefs import curve, limb, lump, raised_star, stroke


def _hoofed(coat: int, dark: int) -> Mesh:
    shanks = (
        leg(color, (x, 0.9), (x + reach, 0.06), 0.08, 0.17, 0x302838)
        for color, x, reach in (
            (dark, -0.55, -0.25),
            (dark, 0.5, -0.1),
            (coat, -0.35, 0.05),
            (coat, 0.7, 0.2),
        )
    )
    return group(
        *shanks, limb(coat, (-0.5, 1.1, 0.3), (-0.85, 1.7, 0.19)), lump(0.1, 1.05, 0.85, 0.38, coat)
    )


def herdsman() -> Mesh:
    coat, skin = 0xD8A058, 0x70422C
    head = (
        spike(coat, -0.8, 1.85, -0.2, 0.3, 0.08)
        + limb(coat, (-0.8, 1.76, 0.22), (-1.35, 1.45, 0.13))
        + lump(-1.35, 1.45, 0.13, 0.14, BROWN)
        + bead_eye(-0.98, 1.74, 0.04)
    )
    hair = curve(0x403040, (-0.72, 1.9, 0.08), (-0.5, 1.65, 0.11), (-0.3, 1.35, 0.05)) + curve(
        0x403040, (0.9, 1.2, 0.07), (1.25, 1.05, 0.14), (1.35, 0.45, 0)
    )
    boy = villager(
        lump(0.03, 0.12, 0.43, 0.38, 0x282030) + child_face(skin, blush=0xA05038).moved(0, -0.04),
        skin,
        SNOW,
        0x4870B8,
        ((-0.7, 1.5), (-0.1, 0.85)),
        candle().placed(0, 0.35, 0.38),
        legs=(-0.1,),
    )
    return hair + _hoofed(coat, 0xA87840) + head + boy.placed(0.15, 0.85, 0.8)


def fiery_goat() -> Mesh:
    coat = 0x9088A8
    horn_ = curve(BONE, (-0.85, 1.9, 0.1), (-0.6, 2.3, 0.09), (-0.2, 2.25, 0.06), (-0.15, 1.95, 0))
    face = (
        spike(0xB8B0C8, -1.2, 1.45, pi, 0.45, 0.1)
        + limb(coat, (-0.8, 1.78, 0.26), (-1.38, 1.55, 0.13))
        + teeth((-1.38, 1.44), (-1.0, 1.52), 3, -0.13)
        + blade(coat, -0.68, 1.8, -1.9, 0.45, 0.1)
    )
    return group(
        horn_.moved(-0.18),
        _hoofed(coat, 0x484058),
        raised_star(-0.35, 1.15, 0.56, 0.42, 9, 0x787090),
        face,
        horn_,
        eye(-0.98, 1.8, 0.11, FIRE, 0.9),
        flame().placed(-1.68, 1.5, 0.26, 1.7),
    )


def festival_ox() -> Mesh:
    skirt = joined(
        blade((BLOOD, GOLD, ICE, LEAF, VIOLET)[i % 5], -0.6 + 0.19 * i, 0.1, pi, 0.6, 0.12)
        for i in range(10)
    )
    flowers = joined(
        blossom().dyed(rgb(color)).placed(x, y, 0.17)
        for color, x, y in ((PINK, -0.05, 0.42), (GOLD, 0.38, 0.52), (ICE, 0.78, 0.35))
    )
    return (
        skirt
        + lump(0.25, 0.32, 0.98, 0.5, 0x403858)
        + flowers
        + stroke(GOLD, 0.05, (-0.6, 0.08), (0.25, -0.05), (1.15, 0.1))
        + ox_mask().placed(-0.8, 0.3, 0.66, 0.25)
    )


def sleeping_snake() -> Mesh:
    head = (
        lump(-0.55, -0.5, 0.52, 0.27, 0xA0B850)
        + stroke(INK, 0.045, *arc(-0.62, -0.36, 0.12, 200, 340))
        + stroke(INK, 0.03, (-1.02, -0.58), (-0.5, -0.64))
    )
    return snake_coils().stretched(1.25, 0.85, 1).moved(0.2) + head


def serpent_princess() -> Mesh:
    body = curve(
        0xF0B030,
        (1.0, 0.05, 0),
        (0.84, -0.2, 0.07),
        (1.02, -0.58, 0.12),
        (0.6, -0.87, 0.18),
        (-0.3, -0.8, 0.24),
        (-0.4, -0.35, 0.24),
        (0.2, -0.05, 0.22),
        (0, 0.4, 0.17),
    )
    scales_ = spots(
        0xC87818, (0.4, -0.86, 0.07), (-0.1, -0.84, 0.08), (-0.44, -0.55, 0.08), (-0.05, -0.2, 0.07)
    )
    lock = curve(0x582838, (0.2, 0.3, 0.18), (0.42, -0.1, 0.17), (0.44, -0.5, 0.13), (0.6, -0.8, 0))
    head = (
        lock.paired()
        + lump(0, 0.08, 0.47, 0.42, 0x582838)
        + child_face(SKIN)
        + fringe(0x582838)
        + crown().placed(0, 0.52, 0.26)
    )
    collar = spots(0x30C0B0, *((0.03 + 0.09 * i, 0.2 + 0.02 * i * i, 0.045) for i in range(-2, 3)))
    return body + scales_ + collar + head.placed(0, 0.68, 0.9)
