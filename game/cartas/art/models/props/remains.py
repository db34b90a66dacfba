"""Horns, teeth, bones and other parts of animals."""

from game.cartas.art.models.common import BONE, INK
from game.engine.raster.mesh import Mesh, joined
from game.engine.raster.reliefs import curve, facet, limb, lump, spot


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
