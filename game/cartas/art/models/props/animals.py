"""Animals that are friends, omens or ornaments."""

from math import pi

from game.cartas.art.models.common import (
    BLOOD,
    BONE,
    BROWN,
    GOLD,
    INK,
    PINK,
    SNOW,
    bead_eye,
    blade,
    eye,
    fan,
    lumps,
    spike,
    spots,
    teeth,
)
from game.cartas.art.models.props.body import glaring_eyes, grin
from game.cartas.art.models.props.flowers import kernel
from game.cartas.art.models.rigging import bent, leg, talons
from game.engine.raster.mesh import Mesh, group, joined
from game.engine.raster.polygons import arc, circle
from game.engine.raster.reliefs import OUTLINED, curve, facet, limb, lump, raised_star, spot, stroke


def hummingbird() -> Mesh:
    return group(
        blade(0x88E8D8, 0, 0.1, 0.1, 0.95, 0.17).luminous(0.4),
        fan(blade(0x2878C8, 0, 0, 0, 0.6, 0.09), 0.35, -0.35, -2.1, -2.7, 3),
        lump(0.05, -0.1, 0.46, 0.27, 0x30D080, -0.7).luminous(0.3),
        limb(0x484060, (-0.45, 0.3, 0.045), (-1.15, 0.2, 0.01)),
        lump(-0.3, 0.3, 0.24, 0.22, 0x30D080).luminous(0.3),
        lump(-0.27, 0.1, 0.15, 0.1, 0xF04898, -0.5).inked(0),
        bead_eye(-0.34, 0.35, 0.04),
        blade(0xC0FFF0, 0.08, 0.05, -0.7, 1.1, 0.2).luminous(0.4),
    )


def tortoise() -> Mesh:
    skin = 0x88C8E0
    plates = (
        facet(0xFFD060, *circle(size, 6), depth=0.1).moved(x, y)
        for x, y, size in (
            (-0.25, 0, 0.17),
            (0.18, 0, 0.19),
            (0.58, -0.04, 0.14),
            (-0.02, 0.32, 0.15),
            (0.36, 0.28, 0.13),
        )
    )
    return group(
        *(lump(x, -0.4, 0.2, 0.24, skin) for x in (-0.3, 0.6)),
        limb(skin, (-0.4, -0.15, 0.16), (-0.85, 0.1, 0.13)),
        lump(-0.92, 0.16, 0.26, 0.21, skin),
        bead_eye(-0.96, 0.21, 0.04),
        facet(0x3870C8, *arc(0.15, -0.25, 0.8, 0, 180), depth=0.5),
        *plates,
        limb(0x68A8E8, (-0.7, -0.25, 0.06), (0.15, -0.32, 0.08), (1, -0.25, 0.06)),
    )


def firefly() -> Mesh:
    feelers = joined(
        curve(0xC8A888, (-0.55, 0.35, 0.03), (x, 0.75, 0.025), (x - 0.25, 0.85, 0.02))
        for x in (-0.7, -0.45)
    )
    lamp = raised_star(0.5, -0.3, 0.72, 0.5, 10, 0xFF8820).luminous(0.9).inked(0) + lump(
        0.45, -0.26, 0.48, 0.38, 0xFFE060, -0.5
    ).luminous(0.9)
    wings = fan(blade(0xFFE8C8, 0, 0, 0, 0.95, 0.19).luminous(0.5), -0.1, 0.15, -0.25, -0.9, 2)
    return group(
        lamp,
        wings,
        feelers,
        lump(-0.1, 0.02, 0.32, 0.27, 0x684050),
        lump(-0.52, 0.18, 0.27, 0.26, 0xF06838),
        eye(-0.56, 0.2, 0.13),
    )


def agouti() -> Mesh:
    fur = 0xC88838
    return group(
        lump(0.3, -0.25, 0.66, 0.6, fur, -0.3),
        lump(0.2, -0.84, 0.36, 0.1, BROWN),
        lump(-0.1, 0.72, 0.11, 0.16, 0xE8A088),
        limb(fur, (-0.35, 0.4, 0.27), (-0.85, 0.26, 0.11)) + lump(-0.3, 0.4, 0.36, 0.31, fur),
        lump(-0.86, 0.28, 0.07, 0.07, 0x482830),
        bead_eye(-0.42, 0.48, 0.055),
        kernel().placed(-0.7, -0.15, 0.26),
        bent(0xA06828, (-0.05, -0.05), (-0.55, -0.22), 0.1, 0.11, 0.07),
    )


def songbird() -> Mesh:
    return group(
        *(limb(BROWN, (x, -0.4, 0.035), (x - 0.05, -0.8, 0.03)) for x in (-0.05, 0.15)),
        fan(blade(0x984828, 0, 0, 0, 0.7, 0.11), 0.45, -0.1, -0.7, -1.1, 2),
        lump(0.05, -0.12, 0.56, 0.44, 0xB86030, -0.3),
        lump(-0.25, 0.02, 0.26, 0.3, 0xFF9838).inked(0),
        spike(GOLD, -0.55, 0.5, 1.0, 0.36, 0.07) + spike(GOLD, -0.55, 0.42, 1.7, 0.3, 0.06),
        lump(-0.3, 0.42, 0.32, 0.3, 0xE07830),
        spots(SNOW, (-0.05, 0.25, 0.035), (0.04, 0.17, 0.035), (-0.08, 0.12, 0.03)),
        bead_eye(-0.36, 0.5, 0.05),
        blade(0x884028, -0.05, 0, -1.9, 0.75, 0.2),
    )


def swallow() -> Mesh:
    wing_ = facet(
        0x3858C0,
        (0, 0.25),
        (0.5, 0.5),
        (1.1, -0.05),
        (0.45, 0.1),
        (0, -0.15),
        peak=(0.4, 0.28),
        depth=0.1,
    )
    tail = spike(0x3858C0, 0.04, -0.3, pi + 0.3, 0.7, 0.09)
    return group(
        (wing_ + tail).paired(),
        lump(0, 0.02, 0.18, 0.45, SNOW),
        spike(GOLD, 0, 0.6, 0, 0.2, 0.06),
        lump(0, 0.48, 0.17, 0.17, 0x3858C0),
    )


def woodpecker() -> Mesh:
    crest = fan(blade(BLOOD, 0, 0, 0, 0.95, 0.2), 0.1, 0.25, -0.5, -1.4, 3)
    return group(
        limb(0x383050, (0.3, -1, 0.42), (0.15, 0, 0.32)),
        crest,
        spike(BONE, -0.25, 0.05, 1.65, 0.95, 0.15),
        lump(0.1, 0.15, 0.48, 0.44, BLOOD),
        stroke(SNOW, 0.11, (-0.25, -0.05), (0.25, -0.2), (0.4, -0.9)),
        eye(-0.02, 0.24, 0.14, 0xFFE860),
    )


def rooster() -> Mesh:
    comb = lumps(BLOOD, (-0.3, 0.68, 0.2), (0, 0.8, 0.23), (0.3, 0.68, 0.2))
    hackles = fan(blade(0xE88828, 0, 0, pi, 1.0, 0.2), 0.1, 0, -0.35, 0.7, 4)
    beak = spike(GOLD, -0.35, 0.25, 1.35, 0.5, 0.12) + spike(GOLD, -0.35, 0.1, 1.9, 0.38, 0.09)
    return group(
        comb,
        hackles,
        beak,
        lump(0, 0.2, 0.46, 0.44, 0xFFB848),
        lump(-0.32, -0.25, 0.14, 0.26, BLOOD),
        eye(-0.08, 0.3, 0.13),
    )


def cat_face() -> Mesh:
    ear = spike(0xF0A048, 0.42, 0.3, -0.35, 0.7, 0.28) + spike(
        PINK, 0.44, 0.42, -0.35, 0.4, 0.14
    ).inked(0)
    side = (
        spot(0.3, 0.08, 0.17, 0.16, 0xC8F060).inked(OUTLINED)
        + spot(0.3, 0.08, 0.045, 0.14, INK)
        + joined(stroke(SNOW, 0.03, (0.25, -0.28), (1.15, y)) for y in (-0.05, -0.3, -0.55))
    )
    return group(
        ear.paired(),
        lump(0, 0, 0.74, 0.6, 0xF0A048),
        lump(0.13, -0.28, 0.17, 0.13, BONE).paired(),
        side.paired(),
        teeth((-0.09, -0.12), (0.09, -0.12), 1, -0.12, 0xD84868),
    )


def _feline(fur: int, leap_: float) -> Mesh:
    paws = (
        leg(fur, (x, 0), (x + reach * leap_, -0.7 + 0.35 * leap_), 0.08, 0.17)
        for x, reach in ((-0.5, -0.6), (-0.3, -0.4), (0.45, 0.4), (0.62, 0.6))
    )
    head = group(
        *(lump(x, 0.68, 0.11, 0.14, fur) for x in (-0.98, -0.62)),
        lump(-0.82, 0.36, 0.36, 0.32, fur),
        lump(-1.05, 0.24, 0.18, 0.13, BONE),
        lump(-1.16, 0.32, 0.06, 0.05, INK),
        eye(-0.88, 0.44, 0.095, 0xD8F860, 0.6),
    )
    return group(
        *paws,
        curve(fur, (0.7, 0.15, 0.09), (1.15, 0.25, 0.08), (1.25, 0.75, 0.07), (1.05, 0.95, 0.05)),
        lump(0.05, 0.08, 0.8, 0.33, fur),
        head,
    )


def jaguar() -> Mesh:
    rosettes = (
        (-0.3, 0.2), (0, 0.25), (0.3, 0.22), (0.58, 0.12), (-0.15, -0.02), (0.18, -0.03),
        (0.46, -0.08),
    )  # fmt: skip
    return _feline(0xF8B038, 0.2) + joined(
        spot(x, y, 0.085, 0.075, INK) + spot(x, y, 0.04, 0.035, 0xC87020) for x, y in rosettes
    )


def leaping_cat() -> Mesh:
    return _feline(0x9898B8, 1) + joined(
        stroke(0x484868, 0.07, (x, 0.36), (x + 0.04, 0.1)) for x in (-0.2, 0.05, 0.3)
    )


def frog() -> Mesh:
    skin = 0xFFD020
    side = (
        lump(0.62, -0.35, 0.24, 0.4, skin, -0.5)
        + talons((0.7, -0.68), -1.6, 0.3, skin)
        + lump(0.32, 0.55, 0.24, 0.24, skin)
    )
    front = (
        limb(skin, (0.36, -0.1, 0.12), (0.28, -0.72, 0.08))
        + talons((0.28, -0.7), pi, 0.22, skin)
        + bead_eye(0.33, 0.58, 0.1)
    )
    return group(
        side.paired(),
        lump(0, -0.22, 0.52, 0.52, skin),
        lump(0, 0.26, 0.58, 0.34, skin),
        stroke(INK, 0.04, *arc(0, 0.75, 0.66, 235, 305)),
        front.paired(),
    )


def imp() -> Mesh:
    side = (
        curve(BONE, (0.25, 0.65, 0.09), (0.45, 0.85, 0.06), (0.4, 1.1, 0))
        + limb(BLOOD, (0.15, -0.4, 0.11), (0.3, -0.9, 0.08))
        + bent(BLOOD, (0.2, -0.05), (0.65, 0.15), -0.1, 0.08, 0.07)
    )
    return group(
        curve(BLOOD, (0.1, -0.5, 0.06), (0.7, -0.7, 0.05), (0.85, -0.3, 0)),
        side.paired(),
        lump(0, -0.25, 0.3, 0.36, BLOOD),
        lump(0, 0.36, 0.44, 0.4, BLOOD),
        glaring_eyes().placed(0, 0.42, 0.34),
        grin().placed(0, 0.17, 0.2),
    )


def little_ghost() -> Mesh:
    hem = (-0.7, -0.9), (-0.35, -0.6), (0, -0.95), (0.35, -0.6), (0.7, -0.9)
    return (
        facet(0xD0E8FF, *hem, *arc(0, 0.25, 0.7, 0, 180), depth=0.5).luminous(0.4)
        + spot(0.26, 0.25, 0.12, 0.18, INK).paired()
        + spot(0, -0.15, 0.1, 0.12, INK)
    )
