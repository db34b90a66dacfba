"""Water, weather and the sky."""

from math import cos, sin

from game.cartas.art.models.common import SNOW, hoop, lumps, puffs, spiral, spots
from game.engine.raster.color import rgb
from game.engine.raster.mesh import Mesh, joined
from game.engine.raster.polygons import arc, circle
from game.engine.raster.reliefs import (
    OUTLINED,
    crescent,
    curve,
    facet,
    limb,
    lump,
    patch,
    spot,
)
from game.engine.raster.solids import plate


def wave() -> Mesh:
    crest = curve(
        0x38A8F0,
        (-0.5, -0.75, 0.5),
        (-0.45, 0, 0.4),
        (0, 0.55, 0.3),
        (0.55, 0.5, 0.18),
        (0.7, 0.1, 0.04),
    )
    base = facet(
        0x2880D8, (-1.2, -0.8), (1.1, -0.8), (0.3, -0.5), (-0.1, 0), (-0.7, -0.1), peak=(-0.3, -0.5)
    )
    foam = puffs(
        SNOW,
        (-0.15, 0.74, 0.16),
        (0.15, 0.82, 0.17),
        (0.46, 0.72, 0.17),
        (0.7, 0.48, 0.14),
        (0.78, 0.22, 0.1),
    )
    return (base + crest).luminous(0.3) + foam.luminous(0.5)


def full_moon() -> Mesh:
    craters = spots(
        0xF0D8A8, (-0.35, 0.3, 0.22), (0.3, -0.25, 0.28), (0.36, 0.46, 0.12), (-0.36, -0.42, 0.11)
    )
    return patch(0xFFF4D0, *circle(1, 28)) + craters


def moon() -> Mesh:
    outer, inner = arc(0, 0, 1, 70, 330), arc(0.36, 0.24, 0.78, 305, 95)
    return plate([*outer, *inner], rgb(0xFFF0B0)).luminous(0.75).inked(OUTLINED)


def rain_cloud() -> Mesh:
    return puffs(
        0xD0E0F8,
        (0.1, 0.2, 0.48),
        (-0.42, 0.02, 0.38),
        (0.6, -0.05, 0.34),
        (-0.75, -0.15, 0.24),
        (0.1, -0.1, 0.32),
    )


def rain() -> Mesh:
    starts = ((x * 0.32 + 0.16 * (y % 2), y * 0.4) for x in range(-3, 3) for y in range(-1, 2))
    return joined(
        patch(0x98D8FF, (x, y + 0.16), (x - 0.1, y - 0.16), (x - 0.04, y - 0.18)) for x, y in starts
    )


def smoke() -> Mesh:
    return (
        curve(
            0xD8D8F0,
            (0, -1, 0.02),
            (-0.25, -0.5, 0.12),
            (0.25, 0.05, 0.17),
            (-0.2, 0.6, 0.14),
            (0.15, 1, 0),
        )
        .luminous(0.6)
        .inked(0)
    )


def motes() -> Mesh:
    places = ((0.24 * i**0.5, 2.4 * i) for i in range(1, 17))
    return joined(
        lump(r * cos(a), r * sin(a), 0.05 + 0.025 * (i % 3), 0.05 + 0.025 * (i % 3), 0xFFE860)
        .luminous(0.9)
        .inked(0)
        for i, (r, a) in enumerate(places)
    )


def splat() -> Mesh:
    """A pool of mud, and the splash of something that fell in."""
    mud, wet = 0x986838, 0xB88450
    pool = lump(-0.5, -0.42, 0.55, 0.17, mud) + lump(0.45, -0.46, 0.6, 0.19, mud)
    pool += lump(0, -0.36, 0.78, 0.26, mud)
    jets = (-0.74, 0.14), (-0.34, 0.42), (0.12, 0.52), (0.62, 0.26)
    splash = joined(
        curve(wet, (x * 0.3, -0.34, 0.17), (x * 0.6, y * 0.6 - 0.1, 0.08), (x, y, 0.05))
        + lump(x, y, 0.1, 0.1, wet)
        for x, y in jets
    )
    drops = lumps(wet, (-0.62, 0.56, 0.06), (0.48, 0.68, 0.07), (0.92, 0.1, 0.05))
    shine = spot(-0.6, -0.42, 0.14, 0.03, 0xE0BC90) + spot(0.6, -0.46, 0.18, 0.03, 0xE0BC90)
    return pool + pool.inked(0) + splash + splash.inked(0) + drops + shine


def halo() -> Mesh:
    return hoop(0xFFE878, 0, 0, 1, 1, 0.06).luminous(0.85).inked(0)


def swirl() -> Mesh:
    return crescent(0xD8F4FF, 0.11, spiral(0, 0, 1, 2)).luminous(0.6)


def trail() -> Mesh:
    """The path of a kick, most of the way round."""
    path = arc(0, 0, 1, -150, 130)
    return (
        limb(0xFFF0C0, *((x, y * 0.55, 0.12 * i / len(path)) for i, (x, y) in enumerate(path)))
        .luminous(0.8)
        .inked(0)
    )


def pebble() -> Mesh:
    stones = lump(0, -0.5, 0.86, 0.36, 0x7890B8) + lump(0.06, 0.02, 0.62, 0.3, 0xA8B8D0, -0.12)
    return (
        stones + lump(-0.04, 0.48, 0.38, 0.24, 0x68B0E8, 0.2) + spot(-0.18, 0.56, 0.1, 0.05, SNOW)
    )


def hill() -> Mesh:
    return facet(0x388858, (-1, -0.3), (1, -0.3), (0.6, 0.05), (0.15, 0.3), (-0.3, 0.22), depth=0.4)
