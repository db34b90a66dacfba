"""Models of what grows and lies around the clearing. Each stands on the origin."""

from math import tau
from random import Random

from game.clearing.world import INK_WIDTH, brought_forward
from game.engine.raster.color import BLACK, Color, dimmed, mixed, rgb
from game.engine.raster.mesh import Face, Mesh, Point3, joined, solid
from game.engine.raster.polygons import circle
from game.engine.raster.solids import ball, disc, lathe, plate, rod

BARK = rgb(0xA8705A)
LEAVES = (rgb(0x3FB884), rgb(0x2C9C8A), rgb(0x58C27E), rgb(0x2A8C96))
NEEDLES = (rgb(0x23867C), rgb(0x1F7884), rgb(0x2A9478))
STONE = rgb(0x6F7FB4)
GRASS = rgb(0x2F9080)
PETALS = (rgb(0x8FB8FF), rgb(0xD09CFF), rgb(0xBFF0FF))


def tree(variant: int) -> Mesh:
    chance = Random(variant)
    leaf = LEAVES[variant % len(LEAVES)]
    side = 1 if variant % 2 else -1
    trunk = lathe([(0.46, 0), (0.27, 0.35), (0.2, 1.3), (0.19, 2.3)], 6, _bark_in_shade())
    limbs = joined(
        rod((x * 0.1, y - 0.1, -0.32), (x, y + 1.0, -0.34), (0.11, 0.07), 5, dimmed(BARK, 0.6))
        for x, y in ((side * 0.95, 1.15), (-side * 0.85, 1.45))
    )
    # Right, up, forward and radius; each clump stands well before the one that it overlaps.
    clumps = (
        (side * 1.1, 2.75, 0.0, 0.92, 0.78),
        (-side * 1.05, 2.95, 0.0, 0.98, 0.84),
        (side * 0.05, 3.5, 0.6, 1.28, 1.0),
        (-side * 0.55, 2.62, 2.3, 0.72, 0.92),
        (side * 0.42, 3.95, 1.7, 0.7, 1.14),
    )
    crown = joined(
        brought_forward(_clump(chance, radius, dimmed(leaf, tone)).moved(x, y), forward)
        for x, y, forward, radius, tone in clumps
    )
    return ((limbs + trunk).layered((0, 0, 0)) + crown).inked(INK_WIDTH)


def pine(variant: int) -> Mesh:
    chance = Random(100 + variant)
    needle = NEEDLES[variant % len(NEEDLES)]
    trunk = lathe([(0.3, 0), (0.2, 0.3), (0.17, 1.2)], 6, dimmed(BARK, 0.55))
    tiers = (
        _tier(1.5 - 0.26 * i, 1.6 - 0.09 * i, dimmed(needle, 0.8 + 0.13 * i), is_top=i == 4)
        .turned(chance.uniform(0, tau))
        .moved(0, 0.85 + 0.74 * i, 0)
        for i in range(5)
    )
    return (trunk + joined(tiers)).inked(INK_WIDTH)


def bush(variant: int) -> Mesh:
    chance = Random(200 + variant)
    leaf = dimmed(LEAVES[variant % len(LEAVES)], 0.85)
    clumps = ((-0.48, 0.2, 0.0, 0.4), (0.05, 0.32, 0.42, 0.55), (0.55, 0.05, 0.95, 0.36))
    return joined(
        brought_forward(_clump(chance, radius, leaf, detail=0).moved(x, y), forward)
        for x, y, forward, radius in clumps
    ).inked(INK_WIDTH)


def rock(variant: int) -> Mesh:
    chance = Random(300 + variant)
    stone = _clump(chance, 0.42, STONE, detail=0).stretched(1.25, 0.85, 1).moved(0, 0.2, 0)
    pebble = _clump(chance, 0.19, STONE, detail=0).moved(0.5 if variant % 2 else -0.5, 0.1, 0.42)
    return (stone + pebble).inked(INK_WIDTH)


def tuft(variant: int) -> Mesh:
    chance = Random(400 + variant)
    blades = []
    for i in range(4):
        root, height = (i - 1.5) * 0.07, chance.uniform(0.26, 0.52)
        outline = [(root - 0.04, 0.0), (root + 0.04, 0.0), (root * 2.8, height)]
        blades.append(plate(outline, dimmed(GRASS, chance.uniform(0.8, 1.25))))
    return joined(blades).layered().pitched(-0.3)


def flowers(variant: int) -> Mesh:
    petal = PETALS[variant % len(PETALS)]
    blooms = []
    for x, height, z in ((-0.2, 0.3, -0.1), (0.04, 0.44, 0.0), (0.24, 0.24, 0.14)):
        stem = plate([(-0.015, 0), (0.015, 0), (0.01, height), (-0.01, height)], GRASS)
        head = disc(0.085, 5, dimmed(petal, 0.5)).glowing(dimmed(petal, 0.55)).pitched(0.6)
        blooms.append((stem + head.moved(0, height, 0.06)).layered().moved(x, 0, z))
    return joined(blooms)


def mushrooms(variant: int) -> Mesh:
    light = rgb(0x2EC4E8) if variant % 2 else rgb(0x5B8CFF)
    stalk = lathe([(0.07, 0), (0.05, 0.3)], 5, rgb(0xD8E4FF)).glowing(dimmed(light, 0.25))
    cap = lathe([(0.23, 0.27), (0.16, 0.4), (0, 0.46)], 7, dimmed(light, 0.6))
    one = stalk + cap.glowing(dimmed(light, 0.72)).inked(INK_WIDTH * 0.7)
    return one + one.scaled(0.62).moved(0.32, 0, 0.22) + one.scaled(0.45).moved(-0.24, 0, 0.3)


def _bark_in_shade() -> list[Color]:
    return [BARK, BARK, mixed(BARK, BLACK, 0.3)]


def _clump(chance: Random, radius: float, color: Color, detail: int = 1) -> Mesh:
    lump = ball(radius, color, detail).roughened(chance, radius * (0.085 if detail else 0.11))
    lump = lump.pitched(chance.uniform(0, tau)).turned(chance.uniform(0, tau))
    return lump.stretched(1, 0.88, 1).mottled(chance, 0.045)


def _tier(radius: float, height: float, color: Color, is_top: bool) -> Mesh:
    """A skirt of boughs with a jagged hem, darker where the next one shades it."""
    count = 14
    hem: list[Point3] = []
    waist: list[Point3] = []
    for i, (x, z) in enumerate(circle(radius, count)):
        reach, drop = (0.86, 0.1) if i % 2 else (1.0, -0.08)
        hem.append((x * reach, drop, -z * reach))
        waist.append((x * reach * 0.66, drop + (height - drop) * 0.34, -z * reach * 0.66))
    faces: list[Face] = []
    for i in range(count):
        j = (i + 1) % count
        faces += [(i, j, count + j, count + i), (count + i, count + j, 2 * count)]
    shade = color if is_top else dimmed(color, 0.7)
    return solid([*hem, *waist, (0, height, 0)], faces, [color, shade] * count)
