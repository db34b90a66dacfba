"""The tools of sewing and lace."""

from game.cartas.art.models.common import BLOOD, GOLD, SNOW, STEEL, WOOD, hoop
from game.engine.raster.mesh import Mesh, group, joined
from game.engine.raster.polygons import circle
from game.engine.raster.reliefs import curve, limb, raised_star, spot, spun, stroke


def needle() -> Mesh:
    thread = curve(
        BLOOD,
        (0, 0.8, 0.035),
        (0.6, 0.7, 0.035),
        (0.4, 0.1, 0.035),
        (0.8, -0.3, 0.035),
        (0.45, -0.7, 0.035),
    )
    return (
        thread
        + limb(GOLD, (0, -1.1, 0), (0, -0.4, 0.07), (0, 0.6, 0.08))
        + hoop(GOLD, 0, 0.8, 0.1, 0.22, 0.05)
    )


def thimble() -> Mesh:
    dimples = (
        spot(x * 0.26, y * 0.26, 0.05, 0.05, 0x7888B8)
        for x in (-1.5, -0.5, 0.5, 1.5)
        for y in (-1, 0, 1, 2)
    )
    return group(
        spun(
            [GOLD, STEEL, STEEL, STEEL],
            (0.74, -0.8),
            (0.72, -0.55),
            (0.56, 0.6),
            (0.36, 0.85),
            (0, 0.9),
            sides=12,
        ),
        *dimples,
    )


def spool() -> Mesh:
    flange = spun(WOOD, (0.7, -0.12), (0.7, 0.08), sides=12)
    turns = spun([SNOW, 0xB8C8F0], *((0.52, y * 0.16) for y in range(-4, 5)))
    return (
        flange.moved(0, -0.72)
        + turns
        + flange.moved(0, 0.74)
        + stroke(SNOW, 0.05, (0.5, 0.1), (0.9, -0.1), (0.85, -0.5), (1.15, -0.8))
    )


def bobbin() -> Mesh:
    return spun(
        [WOOD, WOOD, WOOD, 0xD89858, SNOW, WOOD],
        (0, -1),
        (0.3, -0.8),
        (0.3, -0.55),
        (0.08, -0.3),
        (0.13, 0.3),
        (0.13, 0.8),
        (0.18, 1),
        sides=8,
    )


def lace() -> Mesh:
    loops = joined(hoop(SNOW, x, y, 0.24, 0.24, 0.045).inked(0) for x, y in circle(0.72, 9))
    return (
        loops
        + hoop(SNOW, 0, 0, 0.44, 0.44, 0.045).inked(0)
        + raised_star(0, 0, 0.42, 0.16, 6, SNOW).inked(0)
    ).luminous()
