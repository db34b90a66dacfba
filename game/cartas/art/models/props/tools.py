"""Tools of the field and the house."""

from math import pi

from game.cartas.art.models.common import (
    BLOOD,
    BONE,
    BROWN,
    FIRE,
    GOLD,
    LEAF,
    STEEL,
    STRAW,
    VENOM,
    WOOD,
    blade,
    fan,
    hoop,
    spike,
    spots,
)
from game.cartas.art.models.props.elements import flame
from game.cartas.art.models.props.gear import hammer
from game.cartas.art.models.props.symbols import amber
from game.engine.raster.mesh import Mesh, group, joined
from game.engine.raster.polygons import arc
from game.engine.raster.reliefs import curve, facet, limb, lump, rope, slab, spot, spun, stroke


def machete() -> Mesh:
    edge = facet(
        STEEL,
        (-0.14, -0.4),
        (0.14, -0.4),
        (0.3, 0.6),
        (0.16, 0.95),
        (-0.14, 1.15),
        peak=(0, 0.5),
        depth=0.1,
    )
    grip = limb(BROWN, (0, -0.4, 0.11), (0, -0.9, 0.1), (0.08, -1.02, 0.14)) + spots(
        GOLD, (0, -0.6, 0.035), (0, -0.8, 0.035)
    )
    return (
        edge
        + stroke(0x8898C8, 0.04, (-0.06, -0.3), (-0.06, 0.8))
        + grip
        + limb(GOLD, (-0.2, -0.4, 0.06), (0.2, -0.4, 0.06))
    )


def hoe() -> Mesh:
    iron = facet(0xA8B8D8, (0.15, 0.95), (0.15, 0.72), (0.95, 0.25), (1.08, 0.8), peak=(0.6, 0.72))
    return (
        limb(WOOD, (0, -1.1, 0.07), (0, 1.02, 0.07))
        + iron
        + limb(0x687898, (0, 0.72, 0.14), (0, 0.98, 0.14))
    )


def shovel() -> Mesh:
    iron = facet(
        0xA8B8D8, (-0.34, -0.3), (0.34, -0.3), (0.32, -0.8), (0, -1.1), (-0.32, -0.8), depth=0.2
    )
    return (
        iron + limb(WOOD, (0, -0.45, 0.07), (0, 0.8, 0.06)) + hoop(WOOD, 0, 0.95, 0.2, 0.16, 0.05)
    )


def axe() -> Mesh:
    bit = facet(
        STEEL,
        (-0.2, 0.45),
        (0.25, 0.42),
        (0.72, 0.14),
        (0.86, 0.6),
        (0.72, 1.05),
        (0.25, 0.82),
        (-0.2, 0.82),
        peak=(0.4, 0.62),
    )
    return curve(WOOD, (0.08, -1, 0.1), (-0.04, -0.2, 0.08), (0, 0.95, 0.09)) + bit


def stone_axe() -> Mesh:
    stone = facet(
        0x7888A8,
        (-0.9, 0.2),
        (-0.9, -0.2),
        (0.5, -0.55),
        (0.95, -0.3),
        (1, 0.3),
        (0.5, 0.55),
        depth=0.4,
    )
    return stone + joined(
        limb(STRAW, (x, -0.42, 0.06), (x + 0.14, 0.42, 0.06)) for x in (-0.55, -0.38, -0.21)
    )


def broom() -> Mesh:
    straws = fan(blade(STRAW, 0, 0, pi, 0.95, 0.12), 0, -0.15, -0.42, 0.42, 6)
    return (
        limb(WOOD, (0, -0.2, 0.06), (0, 1.1, 0.05))
        + straws
        + limb(BLOOD, (0, -0.34, 0.16), (0, -0.16, 0.12))
    )


def slingshot() -> Mesh:
    fork = curve(WOOD, (0, -0.1, 0.13), (0.4, 0.25, 0.11), (0.48, 0.9, 0.09)).paired() + limb(
        WOOD, (0, -1, 0.14), (0, 0, 0.14)
    )
    straps = joined(rope(BLOOD, 0.04, [(x, 0.72), (-1.15, 0.3)]) for x in (0.48, -0.48))
    return fork + straps + lump(-1.15, 0.3, 0.2, 0.22, STRAW)


def dart() -> Mesh:
    vanes = fan(blade(BLOOD, 0, 0, pi, 0.6, 0.13), 0, -0.45, -0.45, 0.45, 3)
    return (
        vanes
        + limb(STRAW, (0, -0.6, 0.06), (0, 0.5, 0.05))
        + spike(VENOM, 0, 0.45, 0, 0.6, 0.1).luminous(0.4)
    )


def razor() -> Mesh:
    edge = facet(
        STEEL,
        (0, 0),
        (0.3, 0.12),
        (0.5, 0.02),
        (1.15, 0.62),
        (0.92, 0.9),
        (0.2, 0.26),
        peak=(0.6, 0.4),
        depth=0.06,
    )
    return (
        edge
        + curve(0xC03040, (0.1, 0.14, 0.1), (-0.45, -0.05, 0.15), (-1.05, -0.5, 0.1))
        + spots(GOLD, (0, 0.1, 0.05), (-0.9, -0.38, 0.05))
    )


def toolbox() -> Mesh:
    handle = rope(BROWN, 0.07, [(-0.8, 0), (-0.7, 0.7), (0.7, 0.7), (0.8, 0)])
    tools = hammer().placed(-0.3, 0.2, 0.55, 0.3) + machete().placed(0.35, 0.25, 0.6, -0.35)
    return (
        handle
        + tools
        + slab(0xC88448, (-1, -0.7), (1, -0.7), (1, 0.1), (-1, 0.1))
        + stroke(BROWN, 0.04, (-1, -0.32), (0.9, -0.32))
    )


def balance() -> Mesh:
    cords = stroke(BONE, 0.03, (-0.3, -0.7), (0, 0)) + stroke(BONE, 0.03, (0.3, -0.7), (0, 0))
    pan = cords + facet(GOLD, *arc(0, -0.68, 0.36, 180, 360), depth=0.2)
    post = spun(0xD89828, (0.42, -1), (0.1, -0.82), (0.06, 0.75), (0.14, 0.85), (0, 1), sides=8)
    return group(
        post,
        limb(GOLD, (-0.8, 0.55, 0.05), (0.8, 0.75, 0.05)),
        amber().placed(-0.78, 0, 0.2),
        pan.moved(-0.78, 0.55),
        pan.moved(0.78, 0.75),
    )


def watering_can() -> Mesh:
    spout = limb(0x88B8C8, (-0.3, -0.45, 0.13), (-1.0, 0.35, 0.07)) + lump(
        -1.04, 0.4, 0.22, 0.11, STEEL, 0.8
    )
    tin = spun([0x88B8C8, LEAF, 0x88B8C8], (0.58, -0.7), (0.54, -0.2), (0.52, 0), (0.48, 0.45))
    return group(
        spout,
        rope(0x6898B0, 0.07, arc(0.5, -0.05, 0.42, -90, 100)),
        tin,
        spot(0, 0.46, 0.36, 0.07, 0x204870),
    )


def sieve() -> Mesh:
    chords = ((x, (0.81 - x * x) ** 0.5) for x in (-0.66, -0.44, -0.22, 0.22, 0.44, 0.66))
    wires = joined(stroke(STRAW, 0.035, (x, -y), (x, y)) for x, y in chords)
    bar = limb(BLOOD, (0, -0.9, 0.06), (0, 0.9, 0.06))
    return group(
        wires, wires.rolled(pi / 2), bar, bar.rolled(pi / 2), hoop(WOOD, 0, 0, 0.92, 0.92, 0.1)
    )


def straw_fan() -> Mesh:
    weave = joined(
        stroke(0xB88038, 0.035, (-0.5 + x, -0.1 - x * 0.5), (0.15 + x, 0.7 - x * 0.5))
        for x in (-0.1, 0.12, 0.34)
    )
    sheet = facet(
        STRAW, (0, -0.5), (0.75, 0), (0.6, 0.7), (0, 1), (-0.6, 0.7), (-0.75, 0), depth=0.15
    )
    return sheet + weave.paired() + limb(BLOOD, (0, -1.05, 0.09), (0, -0.35, 0.11))


def firebrand() -> Mesh:
    return (
        limb(BROWN, (0, -1.1, 0.09), (0.06, -0.2, 0.11), (0, 0.4, 0.12))
        + limb(FIRE, (0, 0.25, 0.14), (0, 0.62, 0.11)).luminous(0.85)
        + flame().placed(0, 0.85, 0.36)
    )


def gold_pan() -> Mesh:
    nuggets = joined(
        amber().placed(x, y, size, x)
        for x, y, size in ((-0.3, 0.08, 0.2), (0.3, 0.05, 0.17), (0, 0.1, 0.28))
    )
    return lump(0, -0.1, 1, 0.42, 0x886048) + spot(0, 0.02, 0.86, 0.26, 0x50B0D8) + nuggets


def horseshoe() -> Mesh:
    path = [(-0.5, 0.85), *arc(0, -0.1, 0.7, 155, 385), (0.5, 0.85)]
    return rope(FIRE, 0.2, path).luminous(0.6) + joined(
        spot(x, y, 0.05, 0.05, 0xFFF0A0) for x, y in path[1::2]
    )


def nail() -> Mesh:
    return limb(STEEL, (0, -1, 0), (0, -0.6, 0.1), (0, 0.85, 0.1)) + lump(
        0, 0.88, 0.32, 0.12, STEEL
    )


def iron_gate() -> Mesh:
    bars = joined(
        limb(0x686888, (x, -1, 0.035), (x, 0.95 - x * x * 0.4, 0.035))
        + spike(0x9898B8, x, 0.92 - x * x * 0.4, 0, 0.2, 0.07)
        for x in (-0.9, -0.6, -0.3, 0, 0.3, 0.6, 0.9)
    )
    return bars + joined(limb(0x686888, (-1, y, 0.04), (1, y, 0.04)) for y in (-0.75, 0.4))
