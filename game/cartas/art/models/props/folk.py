"""The people of the tales that events tell."""

from math import pi

from game.cartas.art.models.common import (
    BLOOD,
    BONE,
    BROWN,
    FIRE,
    GOLD,
    INK,
    LEAF,
    SKIN,
    SNOW,
    STEEL,
    STRAW,
    WOOD,
    blade,
    eye,
    panel,
    spike,
)
from game.cartas.art.models.people import fringe, villager
from game.cartas.art.models.props.animals import frog
from game.cartas.art.models.props.body import grin
from game.cartas.art.models.props.clothes import red_cap, straw_hat
from game.cartas.art.models.props.elements import flame
from game.cartas.art.models.props.flowers import blossom
from game.cartas.art.models.props.gear import staff
from game.cartas.art.models.props.home import clay_pipe, sack
from game.cartas.art.models.props.sewing import bobbin, lace
from game.cartas.art.models.props.vessels import bowl
from game.cartas.art.models.rigging import child_face, wing
from game.engine.raster.color import rgb
from game.engine.raster.mesh import Mesh, joined
from game.engine.raster.polygons import arc
from game.engine.raster.reliefs import crescent, curve, limb, lump, raised_star, stroke


def saci() -> Mesh:
    skin = 0x70422C
    head = (
        child_face(skin, blush=0xA05038)
        + red_cap().placed(0.06, 0.52, 0.6, -0.15)
        + clay_pipe().placed(-0.38, -0.16, 0.3)
    )
    return villager(head, skin, skin, 0xF02838, ((-0.62, 1.2), (0.7, 1.45)), legs=(0.02,))


def curupira() -> Mesh:
    skin = 0xC88050
    head = (
        flame().placed(0.03, 0.5, 0.7, -0.15)
        + spike(skin, 0.33, 0, -1.2, 0.32, 0.1).paired()
        + child_face(skin)
        + fringe(FIRE).luminous()
    )
    spear = limb(WOOD, (0, -0.9, 0.035), (0, 0.8, 0.035)) + spike(STEEL, 0, 0.75, 0, 0.35, 0.1)
    return villager(head, skin, skin, LEAF, ((-0.65, 1.0), (0.5, 0.75)), spear, toes=0.12)


def long_haired_girl() -> Mesh:
    skin, hair = 0xD89868, 0x302848
    locks = joined(
        curve(
            hair,
            (0, 1.8, 0.3),
            (x, 1.3, 0.3),
            (x * 1.2, 0.6, 0.24),
            (x * 2.4, 0.1, 0.14),
            (x * 3.4, 0.25, 0),
        )
        for x in (0.42, -0.3, 0.2)
    )
    head = (
        lump(0.02, 0.05, 0.47, 0.45, hair)
        + child_face(skin)
        + fringe(hair)
        + blossom().placed(0.34, 0.3, 0.17)
    )
    return locks + villager(
        head,
        skin,
        0x98E0A0,
        0x58B878,
        ((-0.62, 0.95), (-0.2, 0.85)),
        bowl().dyed(rgb(BONE)).placed(0, 0.14, 0.32),
        skirt=True,
    )


def owl_woman() -> Mesh:
    skin, shawl = 0xE0C0A0, 0x585080
    wings = wing(shawl, 0x686090, 1).placed(0.15, 1.05, 1.05, 0.25).paired()
    face = (
        lump(0.02, 0.06, 0.52, 0.52, shawl)
        + lump(-0.03, -0.04, 0.36, 0.36, skin)
        + eye(-0.18, 0.03, 0.12, 0xFFB020, -0.5)
        + eye(0.12, 0.03, 0.12, 0xFFB020, 0.5)
        + spike(GOLD, -0.04, -0.02, pi - 0.2, 0.32, 0.07)
    )
    return wings + villager(
        spike(shawl, 0.3, 0.35, -0.4, 0.4, 0.14).paired() + face,
        skin,
        shawl,
        0x383050,
        ((-0.25, 0.9), (0.1, 0.85)),
        skirt=True,
    )


def archer() -> Mesh:
    skin, hair = 0xC07848, 0x282038
    plumes = joined(
        blade(color, 0, 0.2, 0.36 * i - 0.72, 0.75, 0.11)
        for i, color in enumerate((0x38A8F0, GOLD, BLOOD, GOLD, 0x38A8F0))
    )
    head = (
        plumes
        + lump(0.08, -0.15, 0.46, 0.58, hair)
        + child_face(skin)
        + fringe(hair)
        + stroke(BLOOD, 0.05, (-0.34, -0.13), (0.32, -0.11))
    )
    bow = stroke(BONE, 0.02, (0.26, 0.8), (0.26, -0.8)) + crescent(
        WOOD, 0.06, arc(1.3, 0, 1.32, 140, 220)
    )
    return villager(
        head, skin, BLOOD, STRAW, ((-0.75, 1.1), (0.68, 1.1)), bow, skirt=True
    ) + frog().dyed((60, 210, 130)).placed(0.76, 1.4, 0.26)


def golden_woman() -> Mesh:
    body = villager(
        child_face(0xFFD878),
        0xFFD878,
        GOLD,
        0xFFA020,
        ((-0.75, 1.4), (0.75, 1.3)),
        skirt=True,
        legs=(),
    )
    blaze = flame().placed(0.6, 0.5, 0.8, -1.9) + flame().placed(0.3, 1.9, 0.85, -0.8)
    return blaze + body.glowing((70, 50, 10)) + fringe(FIRE).luminous().moved(0, 1.58)


def sack_man() -> Mesh:
    skin = 0xC8B898
    face = (
        lump(0, 0, 0.33, 0.4, skin)
        + spike(0xD0D0E0, -0.06, -0.2, pi - 0.15, 0.6, 0.2)
        + eye(-0.17, 0.05, 0.08, 0xFFF0A0, -0.6)
        + eye(0.08, 0.05, 0.09, 0xFFF0A0, 0.6)
        + curve(skin, (-0.06, 0, 0.06), (-0.3, -0.08, 0.06), (-0.42, -0.2, 0))
    )
    head = face + straw_hat().dyed((90, 80, 110)).placed(0, 0.26, 0.62, 0.1)
    return sack().placed(0.72, 1.15, 0.9, 0.55) + villager(
        head,
        skin,
        0x585070,
        0x484058,
        ((-0.6, 0.85), (0.2, 1.3)),
        limb(BROWN, (0, 0.1, 0.04), (-0.08, -0.85, 0.035)),
    ).rolled(0.12)


def trickster() -> Mesh:
    head = (
        child_face(SKIN)
        + fringe(BROWN)
        + grin().placed(-0.07, -0.18, 0.18)
        + straw_hat().placed(0.04, 0.3, 0.72, -0.2)
    )
    return villager(head, SKIN, 0xE85848, 0x4870B8, ((-0.75, 1.15), (0.4, 0.75))) + panel(
        GOLD, 0.1, 0.42, 0.26, 0.56
    )


def lacemaker() -> Mesh:
    skin = 0xA86840
    head = lump(0.3, 0.36, 0.2, 0.2, 0xE0E0F0) + child_face(skin, blush=0xD06848) + fringe(0xE0E0F0)
    pillow = (
        limb(WOOD, (-1.1, 0, 0.05), (-0.7, 0.5, 0.05))
        + limb(WOOD, (-0.6, 0, 0.05), (-1.0, 0.5, 0.05))
        + lump(-0.88, 0.78, 0.48, 0.4, 0x4878D0)
        + lace().placed(-0.88, 0.84, 0.3)
    )
    bobbins = joined(bobbin().placed(x, 0.42, 0.17, x + 0.88) for x in (-1.12, -0.96, -0.8, -0.64))
    return (
        villager(head, skin, SNOW, 0xF08858, ((-0.6, 1.15), (-0.35, 0.9)), skirt=True)
        + pillow
        + bobbins
    )


def caipora() -> Mesh:
    skin = 0xB87048
    head = (
        raised_star(0.05, 0.08, 0.68, 0.48, 10, 0xD03828)
        + child_face(skin)
        + fringe(0xD03828)
        + stroke(INK, 0.04, (0.14, -0.12), (0.32, -0.1))
    )
    return villager(
        head,
        skin,
        LEAF,
        0x288848,
        ((-0.7, 1.5), (0.5, 0.8)),
        staff().placed(0, 0.2, 0.8, 0.2),
        skirt=True,
        legs=(-0.1,),
    )
