"""Horns, teeth, bones and other parts of animals."""

from game.cartas.art.models.common import (
    BLOOD,
    BONE,
    GOLD,
    INK,
    PINK,
    blade,
    fan,
    lumps,
    spike,
    spots,
)
from game.engine.raster.mesh import Mesh, joined
from game.engine.raster.polygons import arc
from game.engine.raster.reliefs import crescent, curve, facet, limb, lump, rope, spot, stroke


def antlers() -> Mesh:
    beam = curve(BONE, (0.08, -0.8, 0.07), (0.42, -0.4, 0.07), (0.78, 0.1, 0.055), (0.74, 0.8, 0))
    tines = (
        (0.26, -0.6, 0.14, -0.1), (0.52, -0.28, 0.34, 0.4), (0.72, -0.02, 1.12, 0.34),
        (0.78, 0.25, 0.52, 0.66),
    )  # fmt: skip
    return (
        joined(
            limb(BONE, (x, y, 0.05), ((x + u) / 2 + 0.04, (y + v) / 2 - 0.04, 0.04), (u, v, 0))
            for x, y, u, v in tines
        )
        + beam
    ).paired()


def rattle_tail() -> Mesh:
    return joined(
        lump(0, -0.8 + 0.36 * i, 0.42 - 0.05 * i, 0.24, (0xF8D8A0, 0xD8A868)[i % 2])
        for i in range(6)
    )


def ox_skull() -> Mesh:
    horn_ = curve(0xC8B090, (0.3, 0.4, 0.14), (0.8, 0.4, 0.11), (1.1, 0.9, 0))
    face = facet(
        BONE,
        (-0.44, 0.55),
        (0.44, 0.55),
        (0.46, 0),
        (0.2, -0.8),
        (-0.2, -0.8),
        (-0.46, 0),
        depth=0.3,
    )
    return (
        horn_.paired()
        + face
        + (spot(0.24, 0.1, 0.12, 0.15, INK) + spot(0.07, -0.56, 0.035, 0.1, INK)).paired()
    )


def bone() -> Mesh:
    knobs = lumps(BONE, (0.8, 0.16, 0.22), (0.8, -0.16, 0.22)).paired()
    shaft = limb(BONE, (-0.75, 0, 0.16), (0.75, 0, 0.16))
    return shaft + knobs + shaft.inked(0)


def barb() -> Mesh:
    return joined(
        spike(BONE, 0.06, y, -2.5, 0.36, 0.09) for y in (0.55, 0.25, -0.05, -0.35)
    ).paired() + limb(BONE, (0, -1, 0.15), (0, 0.4, 0.12), (0, 1.1, 0))


def fish_bones() -> Mesh:
    ribs = joined(
        crescent(BONE, 0.05, arc(x + 0.6, 0, 0.6, 180 - high, 180 + high))
        for x, high in ((-0.25, 55), (0, 50), (0.25, 42), (0.48, 30))
    )
    head = facet(BONE, (-1.1, 0), (-0.7, 0.4), (-0.42, 0.42), (-0.42, -0.42), (-0.7, -0.36)) + spot(
        -0.7, 0.1, 0.08, 0.08, INK
    )
    return (
        limb(BONE, (-0.5, 0, 0.06), (0.8, 0, 0.04))
        + ribs
        + head
        + facet(BONE, (0.72, 0), (1.12, 0.4), (1, 0), (1.12, -0.4), peak=(0.9, 0))
    )


def quills() -> Mesh:
    quill = (
        limb(BONE, (0, 0, 0.03), (0, 0.7, 0.07))
        + limb(0x584048, (0, 0.7, 0.07), (0, 1.1, 0.07))
        + limb(GOLD, (0, 1.1, 0.07), (0, 1.8, 0))
    )
    return fan(quill, 0, -0.85, -0.6, 0.6, 5) + lump(0, -0.6, 0.2, 0.1, BLOOD)


def conch() -> Mesh:
    whorls = joined(
        lump(0.25 + 0.24 * i, 0.2 + 0.18 * i, 0.46 - 0.13 * i, 0.24 - 0.03 * i, 0xF8D8B0, -0.9)
        for i in (2, 1, 0)
    )
    body = facet(
        0xF8D8B0, (0.55, -0.2), (0, 0.55), (-0.55, 0.3), (-1, -0.75), (-0.05, -0.62), depth=0.4
    )
    return (
        whorls
        + body
        + lump(-0.3, -0.2, 0.48, 0.22, PINK, 0.7)
        + spot(-0.25, -0.18, 0.14, 0.14, 0x983058)
    )


def bat_wing() -> Mesh:
    hem = (
        (-0.9, -0.2), (-0.2, 0.7), (1, 0.4), (0.55, 0.1), (0.55, -0.4), (0.05, -0.2), (-0.2, -0.65),
        (-0.5, -0.3),
    )  # fmt: skip
    return facet(0xA04890, *hem, peak=(-0.15, 0.3), depth=0.2) + limb(
        0x60488C, (-0.9, -0.2, 0.08), (-0.2, 0.7, 0.06), (1, 0.4, 0.02)
    )


def beetle_wings() -> Mesh:
    return (
        blade(0xB8E0FF, 0.05, 0, -1.75, 1.1, 0.22).luminous(0.5)
        + blade(0x404078, 0.05, 0.05, -1.05, 1.1, 0.3)
        + stroke(0x88A0F8, 0.04, (0.35, 0.3), (0.75, 0.52))
    ).paired()


def snake_coils() -> Mesh:
    def coil(x: float, y: float, wide: float) -> Mesh:
        path = [(x + u * wide, y + 0.16 * v) for u, v in arc(0, 0, 1, 180, 360)[1:-1]]
        ends = lump(wide * 0.9, y - 0.05, 0.26, 0.24, 0x708838).paired().moved(x)
        return (
            ends
            + rope(0x88A040, 0.23, path)
            + spots(0x202818, *((u, v, 0.09) for u, v in path[::2]))
        )

    tail = curve(0x88A040, (0.6, -0.3, 0.2), (1.1, -0.3, 0.13), (1.25, 0.15, 0))
    return tail + coil(0.06, 0.5, 0.62) + coil(-0.08, 0.12, 0.72) + coil(0, -0.28, 0.76)


def shed_skin() -> Mesh:
    path = (
        (-0.9, -0.7, 0), (-0.2, -0.6, 0.16), (0.4, -0.25, 0.2), (-0.2, 0.25, 0.22),
        (0.4, 0.7, 0.26),
    )  # fmt: skip
    return (
        curve(0xE8E0B8, *path).luminous(0.4)
        + spots(0xA89868, *((x, y, 0.08) for x, y, _ in path[1:4]))
        + spot(0.45, 0.72, 0.13, 0.22, 0x584838)
    )
