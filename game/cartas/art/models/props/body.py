"""Hands, feet and faces."""

from game.cartas.art.models.common import INK, SKIN, SNOW, lumps
from game.engine.raster.color import rgb
from game.engine.raster.mesh import Mesh, group, joined
from game.engine.raster.polygons import arc
from game.engine.raster.reliefs import OUTLINED, curve, facet, limb, lump, patch, spot, spun, stroke
from game.engine.raster.solids import plate


def open_hand() -> Mesh:
    tips = (-0.36, 0.78), (-0.08, 0.96), (0.22, 0.9), (0.5, 0.62), (-0.76, 0.1)
    fingers = joined(
        limb(SKIN, (x * 0.55, -0.1 - 0.2 * (y < 0.2), 0.14), (x, y, 0.11))
        + lump(x, y, 0.11, 0.11, SKIN).inked(0)
        for x, y in tips
    )
    palm = limb(SKIN, (0.04, -1, 0.24), (0.02, -0.5, 0.26)) + lump(0.02, -0.16, 0.44, 0.46, SKIN)
    return (
        fingers
        + palm
        + fingers.inked(0)
        + palm.inked(0)
        + stroke(0xB87048, 0.035, *arc(-0.34, -0.3, 0.34, -40, 60))
    )


def thumbs_up() -> Mesh:
    fingers = (lump(0.36, y, 0.36, 0.15, SKIN) for y in (-0.66, -0.4, -0.14, 0.12))
    thumb = curve(SKIN, (-0.2, 0, 0.26), (-0.06, 0.5, 0.19), (-0.08, 0.86, 0.15)) + lump(
        -0.08, 0.86, 0.15, 0.14, SKIN
    ).inked(0)
    return group(
        limb(SKIN, (-1, -0.34, 0.28), (-0.3, -0.3, 0.32)),
        thumb,
        lump(-0.08, -0.26, 0.52, 0.52, SKIN),
        *fingers,
    )


def footprint() -> Mesh:
    toes = lumps(
        SKIN, (-0.26, 0.78, 0.18), (0.04, 0.82, 0.12), (0.26, 0.72, 0.1), (0.42, 0.56, 0.09)
    )
    sole = (
        (-0.4, 0.4), (-0.1, 0.56), (0.36, 0.36), (0.4, -0.1), (0.3, -0.8), (0.04, -1),
        (-0.22, -0.8), (-0.1, -0.2), (-0.38, 0.1),
    )  # fmt: skip
    return toes + facet(SKIN, *sole, peak=(0.1, 0), depth=0.15)


def bare_foot() -> Mesh:
    side = (
        (-0.6, 0.9), (0, 0.9), (0.04, 0.1), (0.8, -0.3), (1, -0.56), (-0.56, -0.6), (-0.74, -0.36),
        (-0.56, 0.1),
    )  # fmt: skip
    toes = lumps(SKIN, (0.56, -0.5, 0.1), (0.74, -0.49, 0.11), (0.95, -0.46, 0.14))
    return (
        facet(SKIN, *side, peak=(-0.2, -0.2), depth=0.3)
        + toes
        + limb(SNOW, (-0.3, 0.6, 0.42), (-0.3, 1.0, 0.44))
    )


def glaring_eyes() -> Mesh:
    white = patch(0xFFE860, (0.14, -0.14), (0.6, -0.24), (0.9, 0), (1, 0.34)).inked(OUTLINED)
    return (white + spot(0.6, -0.02, 0.06, 0.16, INK)).paired()


def grin() -> Mesh:
    lips = [(-1, 0.3), (0, -0.05), (1, 0.4), (0.6, -0.25), (0, -0.5), (-0.6, -0.3)]
    gaps = (
        stroke(INK, 0.04, (x, 0.28 * abs(x) - 0.02), (x, 0.36 * abs(x) - 0.48))
        for x in (-0.5, -0.17, 0.17, 0.5)
    )
    return group(plate(lips, rgb(SNOW)).luminous(0.8).inked(OUTLINED), *gaps)


def little_figure() -> Mesh:
    return spun(0x70E0A8, (0.6, -1), (0.5, -0.3), (0.2, 0.1)) + lump(0, 0.5, 0.44, 0.44, 0x70E0A8)
