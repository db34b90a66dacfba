"""Models of what stands about in the backdrops. Each stands on the origin."""

from math import pi, tau
from random import Random

from game.engine.raster.color import Color
from game.engine.raster.mesh import Mesh, detail, group
from game.engine.raster.solids import ball, box, ellipsoid, lathe, plate, prism
from game.engine.raster.tubes import drape, hoop, tube
from game.jokenghost.art.palette import (
    BLOOD,
    BONE,
    EMBER,
    GOLD,
    MOSS,
    NIGHT,
    STONE,
    TEAL,
    VIOLET,
    WOOD,
    Ramp,
)
from tools.art.monsters.spirits import flame
from tools.art.scenery.canvas import arch


def _arched(half: float, height: float, point: float = 1.0) -> list[tuple[float, float]]:
    return list(dict.fromkeys((x, -y) for x, y in arch(0, 0, half, height, point)))


def pine(color: Color) -> Mesh:
    tiers = (
        drape(
            color,
            (17 - 3.3 * i, 7 + 10 * i),
            (9 - 1.9 * i, 14 + 10 * i),
            (0, 25 + 9 * i),
            folds=6,
            hem=1.5,
            phase=i,
        )
        for i in range(5)
    )
    return group(tube(WOOD[2], (0, 0, 0, 2.4), (0, 10, 0, 2)), *tiers)


def rock(seed: int) -> Mesh:
    return ball(7, STONE[3]).roughened(Random(seed), 1.6).stretched(1.3, 0.8, 1).moved(0, 2)


def mushrooms(ramp: Ramp) -> Mesh:
    one = (
        tube(BONE[5], (0, 0, 0, 1.3), (0, 6, 0, 1))
        + lathe([(5.5, 5.5), (4.4, 8.5), (0, 10)], 16, ramp[5]).glowing()
    )
    return one + detail((-1, 8, 5), "w... ...w") + one.scaled(0.6).rolled(-0.3).moved(7, 0, 2)


def pumpkin() -> Mesh:
    lobes = (ellipsoid((0, 7, 4.5), (4.6, 7, 5), EMBER[4]).turned(tau * i / 7) for i in range(7))
    face = detail((0, 7, 9), ".y.....y. yyy...yyy ......... y.yyyyy.y .yyy.yyy.")
    return group(*lobes, face, tube(MOSS[3], (0, 13, 0, 1.4), (2, 17, 0, 0.9)))


def gravestone(kind: int) -> Mesh:
    stone = STONE[4]
    shapes = (
        prism(_arched(8, 23), 5, stone)
        + detail((0, 14, 3), "DD..D.DD. D.D.D.D.D DD..D.DD. D.D.D.D.. ......... DDDDDDDD."),
        box(5, 30, 4, stone).moved(0, 15, 0) + box(17, 5, 4, stone).moved(0, 21, 0),
        prism([(-7, 0), (7, 0), (8, 17), (0, 24), (-8, 17)], 6, stone)
        + detail((0, 13, 3), "..D.. DDDDD ..D.. ..D.. ..D.."),
    )
    upright = shapes[kind % 3].rolled(0.12 * (kind % 4 - 1.5)) + box(19, 4, 9, STONE[3]).moved(
        0, 1, 0
    )
    return upright.turned(0.35)


def column(color: Color, height: float) -> Mesh:
    foot = (13, 0), (13, 5), (10, 7), (11, 10), (8, 13)
    return lathe([*foot, *((r, height - y) for r, y in reversed(foot))], 10, color)


def candles(fire: Ramp) -> Mesh:
    def candle(height: float) -> Mesh:
        light = tube(fire[6], (0, height + 3, 0, 1.6), (0, height + 7, 0, 0.3)).glowing()
        return lathe([(2.4, 0), (1.6, 1.5), (1.6, height)], 6, BONE[6]) + light

    return candle(11) + candle(6).moved(-5, 0, 2) + candle(4).moved(5, 0, 3)


def brazier(fire: Ramp) -> Mesh:
    stand = lathe([(8, 0), (7, 3), (2.5, 6), (2, 22), (4, 24), (10, 30), (11, 33)], 10, STONE[4])
    return stand + flame(fire, 1).scaled(0.5).moved(0, 30, -2)


def chandelier() -> Mesh:
    arm = tube(GOLD[4], (0, 4, 0, 1), (12, -2, 0, 1), (23, 0, 0, 1), (26, 7, 0, 1.4))
    candle = (
        tube(BONE[6], (26, 8, 0, 1.2), (26, 13, 0, 1.2))
        + tube(EMBER[7], (26, 16, 0, 1.5), (26, 20, 0, 0.3)).glowing()
    )
    stem = lathe([(0, -10), (4, -4), (1.5, 2), (4, 9), (0.8, 16), (0.8, 150)], 8, GOLD[4])
    return group(stem, *((arm + candle).turned(tau * i / 8 + 0.2) for i in range(8)))


def throne() -> Mesh:
    post = tube(GOLD[4], (19, 0, 0, 2.4), (19, 54, 0, 2), (19, 68, 0, 0.3), steps=1)
    return group(
        prism(_arched(18, 74, 2.4), 3, GOLD[4]),
        prism(_arched(14, 66, 2.4), 3, BLOOD[3]).moved(0, 0, 2),
        box(32, 6, 18, BLOOD[4]).moved(0, 16, 10),
        box(36, 13, 18, GOLD[3]).moved(0, 6, 10),
        (
            post + box(6, 28, 16, GOLD[4]).moved(19, 14, 12) + ellipsoid((19, 31, 19), 4, BONE[6])
        ).paired(),
    )


def coffin(trim: Color) -> Mesh:
    outline = (-7, 0), (7, 0), (12, 34), (7, 46), (-7, 46), (-12, 34)
    cross = box(2.4, 20, 1, trim).moved(0, 27, 6) + box(11, 2.4, 1, trim).moved(0, 31, 6)
    return (
        prism(outline, 8, WOOD[3]) + prism(outline, 3, WOOD[4]).scaled(0.84).moved(0, 4, 4) + cross
    )


def treasure() -> Mesh:
    chance = Random(4)
    coins = (
        ellipsoid((chance.uniform(-28, 28), chance.uniform(0, 5), 16), (2, 1.2, 2), GOLD[6])
        for _ in range(18)
    )
    chest = group(
        box(24, 12, 12, WOOD[4]).moved(0, 12, 0),
        prism(_arched(12, 13), 3, WOOD[3]).moved(0, 18, -6),
        box(2.5, 12.6, 12.6, GOLD[5]).moved(9, 12, 0).paired(),
        ellipsoid((0, 18, 0), (10, 4, 5), GOLD[6]),
        detail((0, 14, 6), "yyy y#y yyy"),
    )
    return group(
        lathe([(29, 0), (17, 5), (0, 10)], 16, GOLD[5]).stretched(1, 1, 0.5),
        chest.turned(0.3).moved(0, 2),
        *coins,
    )


def lamp_post() -> Mesh:
    return group(
        lathe([(4, 0), (3, 7), (1.4, 10), (1.2, 44), (4, 46)], 8, STONE[2]),
        lathe([(3, 46), (5, 55)], 6, EMBER[7]).glowing(),
        lathe([(7, 55), (1, 60), (0, 64)], 6, STONE[2]),
    )


def bell() -> Mesh:
    return lathe(
        [(20, 0), (16, 5), (12.5, 16), (11, 26), (6, 32), (1.5, 33), (1.5, 120)], 16, GOLD[4]
    ) + ellipsoid((0, -3, 0), 4, GOLD[3])


def mausoleum() -> Mesh:
    return group(
        box(46, 38, 20, STONE[3]).moved(0, 19, 0),
        prism([(-30, 38), (30, 38), (30, 41), (0, 56), (-30, 41)], 28, STONE[4]),
        box(58, 4, 28, STONE[4]).moved(0, 2, 4),
        column(STONE[5], 100).scaled(0.36).moved(20, 3, 13).paired(),
        plate(_arched(9, 28), TEAL[5]).two_sided().moved(dz=10.4).moved(0, 4).glowing(),
        *(box(1.2, 27, 1, STONE[1]).moved(x, 17, 11) for x in (-5, 0, 5)),
        gravestone(1).scaled(0.6).moved(0, 55, 6),
    )


def mansion() -> Mesh:
    """About 170 wide and 130 tall."""
    wall, roof = [NIGHT[3], NIGHT[3], NIGHT[3], NIGHT[2]], [VIOLET[3], VIOLET[3], VIOLET[2]]

    def storeys(paint: list[Color], low: float, high: float, height: float, sides: int = 4) -> Mesh:
        count = int(height / 1.3)
        profile = [
            (high + (low - high) * (1 - i / count) ** 1.5, height * i / count)
            for i in range(count + 1)
        ]
        return lathe(profile, sides, paint).turned(pi / sides)

    def window(x: float, y: float, z: float, is_lit: bool = True) -> Mesh:
        bars = box(1, 11, 0.4, NIGHT[1]).moved(0, 5, 1) + box(7, 1, 0.4, NIGHT[1]).moved(0, 5, 1)
        glass = plate(_arched(3.5, 12), EMBER[6] if is_lit else NIGHT[1]).two_sided().moved(dz=0.5)
        sill = box(10, 1.2, 2, NIGHT[5]).moved(0, -0.6, 1)
        return ((glass + bars).glowing() + sill).moved(x, y, z)

    def tower(height: float) -> Mesh:
        spire = storeys(roof, 17, 0.3, 38, 8).moved(0, height)
        lights = (window(0, y, 11.5, y != 32) for y in range(10, int(height) - 14, 22))
        return group(storeys(wall, 12, 12, height, 8), spire, *lights)

    return group(
        storeys(wall, 85, 85, 46).stretched(1, 1, 0.25),
        storeys(roof, 92, 68, 22).stretched(1, 1, 0.25).moved(0, 46),
        storeys(wall, 28, 28, 84).moved(0, 0, 3),
        storeys(roof, 36, 1, 40).moved(0, 84, 3),
        tube(NIGHT[2], (0, 122, 3, 0.8), (0, 133, 3, 0.5)),
        tower(74).rolled(0.03).moved(-68, 0, 10),
        tower(54).rolled(-0.04).moved(68, 0, 10),
        box(7, 20, 7, NIGHT[2]).moved(40, 70, 0),
        *(window(x, y, 15.4, (x + y) % 3 != 0) for x in (-46, -31, 31, 46) for y in (8, 28)),
        *(window(x, 42, 23.2) for x in (-9, 9)),
        ellipsoid((0, 70, 23), (6, 6, 1), TEAL[6]).glowing(),
        hoop(NIGHT[5], 7, 1).moved(0, 70, 24),
        detail((0, 70, 24), "##.## ##.## ..... .###."),
        plate(_arched(8, 24, 1.5), EMBER[5]).two_sided().moved(dz=23.5).glowing(),
        plate([(-8, 0), (-1, 0), (-1, 23), (-8, 14)], WOOD[2]).two_sided().moved(dz=24),
        prism([(-17, 26), (17, 26), (0, 38)], 10, VIOLET[3]).moved(0, 0, 27),
        box(2.4, 26, 2.4, NIGHT[5]).moved(13, 13, 30).paired(),
        box(36, 3, 12, STONE[3]).moved(0, 0, 30),
    )


def gateway() -> Mesh:
    """The ring of the portal, centred 58 above the ground."""
    stone = box(17, 13, 12, STONE[3]).moved(0, 54, 0) + detail((0, 54, 6), "p.p .p. ppp .p.")
    thorn = tube(VIOLET[2], (0, 58, -2, 5), (0, 78, -2, 0.4))
    ring = (stone.rolled(tau * i / 18) for i in range(18))
    return group(*ring, *(thorn.rolled(0.7 * i) for i in range(-2, 3))).moved(0, 58)
