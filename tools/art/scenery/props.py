"""Models of what stands about in the backdrops. Each stands on the origin."""

from math import pi, tau
from random import Random

from game.engine.raster.color import Color
from game.engine.raster.solids import ball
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
from tools.art.model import Model, detail, group
from tools.art.monsters.spirits import flame
from tools.art.scenery.canvas import arch
from tools.art.shapes import block, egg, hoop, robe, sheet, slab, spun, tube


def _arched(half: float, height: float, point: float = 1.0) -> list[tuple[float, float]]:
    return list(dict.fromkeys((x, -y) for x, y in arch(0, 0, half, height, point)))


def pine(color: Color) -> Model:
    tiers = (
        robe(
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


def rock(seed: int) -> Model:
    return Model(ball(7, STONE[3]).roughened(Random(seed), 1.6)).stretched(1.3, 0.8, 1).at(0, 2)


def mushrooms(ramp: Ramp) -> Model:
    one = (
        tube(BONE[5], (0, 0, 0, 1.3), (0, 6, 0, 1))
        + spun(ramp[5], (5.5, 5.5), (4.4, 8.5), (0, 10)).glowing()
    )
    return one + detail((-1, 8, 5), "w... ...w") + one.scaled(0.6).rolled(-0.3).at(7, 0, 2)


def pumpkin() -> Model:
    lobes = (egg(EMBER[4], (0, 7, 4.5), (4.6, 7, 5)).turned(tau * i / 7) for i in range(7))
    face = detail((0, 7, 9), ".y.....y. yyy...yyy ......... y.yyyyy.y .yyy.yyy.")
    return group(*lobes, face, tube(MOSS[3], (0, 13, 0, 1.4), (2, 17, 0, 0.9)))


def gravestone(kind: int) -> Model:
    stone = STONE[4]
    shapes = (
        slab(stone, 5, *_arched(8, 23))
        + detail((0, 14, 3), "DD..D.DD. D.D.D.D.D DD..D.DD. D.D.D.D.. ......... DDDDDDDD."),
        block(stone, (0, 15, 0), (5, 30, 4)) + block(stone, (0, 21, 0), (17, 5, 4)),
        slab(stone, 6, (-7, 0), (7, 0), (8, 17), (0, 24), (-8, 17))
        + detail((0, 13, 3), "..D.. DDDDD ..D.. ..D.. ..D.."),
    )
    upright = shapes[kind % 3].rolled(0.12 * (kind % 4 - 1.5)) + block(
        STONE[3], (0, 1, 0), (19, 4, 9)
    )
    return upright.turned(0.35)


def column(color: Color, height: float) -> Model:
    foot = (13, 0), (13, 5), (10, 7), (11, 10), (8, 13)
    return spun(color, *foot, *((r, height - y) for r, y in reversed(foot)), sides=10)


def candles(fire: Ramp) -> Model:
    def candle(height: float) -> Model:
        light = tube(fire[6], (0, height + 3, 0, 1.6), (0, height + 7, 0, 0.3)).glowing()
        return spun(BONE[6], (2.4, 0), (1.6, 1.5), (1.6, height), sides=6) + light

    return candle(11) + candle(6).at(-5, 0, 2) + candle(4).at(5, 0, 3)


def brazier(fire: Ramp) -> Model:
    stand = spun(STONE[4], (8, 0), (7, 3), (2.5, 6), (2, 22), (4, 24), (10, 30), (11, 33), sides=10)
    return stand + flame(fire, 1).scaled(0.5).at(0, 30, -2)


def chandelier() -> Model:
    arm = tube(GOLD[4], (0, 4, 0, 1), (12, -2, 0, 1), (23, 0, 0, 1), (26, 7, 0, 1.4))
    candle = (
        tube(BONE[6], (26, 8, 0, 1.2), (26, 13, 0, 1.2))
        + tube(EMBER[7], (26, 16, 0, 1.5), (26, 20, 0, 0.3)).glowing()
    )
    stem = spun(GOLD[4], (0, -10), (4, -4), (1.5, 2), (4, 9), (0.8, 16), (0.8, 150), sides=8)
    return group(stem, *((arm + candle).turned(tau * i / 8 + 0.2) for i in range(8)))


def throne() -> Model:
    post = tube(GOLD[4], (19, 0, 0, 2.4), (19, 54, 0, 2), (19, 68, 0, 0.3), steps=1)
    return group(
        slab(GOLD[4], 3, *_arched(18, 74, 2.4)),
        slab(BLOOD[3], 3, *_arched(14, 66, 2.4)).at(0, 0, 2),
        block(BLOOD[4], (0, 16, 10), (32, 6, 18)),
        block(GOLD[3], (0, 6, 10), (36, 13, 18)),
        (post + block(GOLD[4], (19, 14, 12), (6, 28, 16)) + egg(BONE[6], (19, 31, 19), 4)).paired(),
    )


def coffin(trim: Color) -> Model:
    outline = (-7, 0), (7, 0), (12, 34), (7, 46), (-7, 46), (-12, 34)
    cross = block(trim, (0, 27, 6), (2.4, 20, 1)) + block(trim, (0, 31, 6), (11, 2.4, 1))
    return slab(WOOD[3], 8, *outline) + slab(WOOD[4], 3, *outline).scaled(0.84).at(0, 4, 4) + cross


def treasure() -> Model:
    chance = Random(4)
    coins = (
        egg(GOLD[6], (chance.uniform(-28, 28), chance.uniform(0, 5), 16), (2, 1.2, 2))
        for _ in range(18)
    )
    chest = group(
        block(WOOD[4], (0, 12, 0), (24, 12, 12)),
        slab(WOOD[3], 3, *_arched(12, 13)).at(0, 18, -6),
        block(GOLD[5], (9, 12, 0), (2.5, 12.6, 12.6)).paired(),
        egg(GOLD[6], (0, 18, 0), (10, 4, 5)),
        detail((0, 14, 6), "yyy y#y yyy"),
    )
    return group(
        spun(GOLD[5], (29, 0), (17, 5), (0, 10)).stretched(1, 1, 0.5),
        chest.turned(0.3).at(0, 2),
        *coins,
    )


def lamp_post() -> Model:
    return group(
        spun(STONE[2], (4, 0), (3, 7), (1.4, 10), (1.2, 44), (4, 46), sides=8),
        spun(EMBER[7], (3, 46), (5, 55), sides=6).glowing(),
        spun(STONE[2], (7, 55), (1, 60), (0, 64), sides=6),
    )


def bell() -> Model:
    return spun(
        GOLD[4], (20, 0), (16, 5), (12.5, 16), (11, 26), (6, 32), (1.5, 33), (1.5, 120)
    ) + egg(GOLD[3], (0, -3, 0), 4)


def mausoleum() -> Model:
    return group(
        block(STONE[3], (0, 19, 0), (46, 38, 20)),
        slab(STONE[4], 28, (-30, 38), (30, 38), (30, 41), (0, 56), (-30, 41)),
        block(STONE[4], (0, 2, 4), (58, 4, 28)),
        column(STONE[5], 100).scaled(0.36).at(20, 3, 13).paired(),
        sheet(TEAL[5], *_arched(9, 28), z=10.4).at(0, 4).glowing(),
        *(block(STONE[1], (x, 17, 11), (1.2, 27, 1)) for x in (-5, 0, 5)),
        gravestone(1).scaled(0.6).at(0, 55, 6),
    )


def mansion() -> Model:
    """About 170 wide and 130 tall."""
    wall, roof = [NIGHT[3], NIGHT[3], NIGHT[3], NIGHT[2]], [VIOLET[3], VIOLET[3], VIOLET[2]]

    def storeys(
        paint: list[Color], low: float, high: float, height: float, sides: int = 4
    ) -> Model:
        count = int(height / 1.3)
        profile = [
            (high + (low - high) * (1 - i / count) ** 1.5, height * i / count)
            for i in range(count + 1)
        ]
        return spun(paint, *profile, sides=sides).turned(pi / sides)

    def window(x: float, y: float, z: float, is_lit: bool = True) -> Model:
        bars = block(NIGHT[1], (0, 5, 1), (1, 11, 0.4)) + block(NIGHT[1], (0, 5, 1), (7, 1, 0.4))
        glass = sheet(EMBER[6] if is_lit else NIGHT[1], *_arched(3.5, 12), z=0.5)
        sill = block(NIGHT[5], (0, -0.6, 1), (10, 1.2, 2))
        return ((glass + bars).glowing() + sill).at(x, y, z)

    def tower(height: float) -> Model:
        spire = storeys(roof, 17, 0.3, 38, 8).at(0, height)
        lights = (window(0, y, 11.5, y != 32) for y in range(10, int(height) - 14, 22))
        return group(storeys(wall, 12, 12, height, 8), spire, *lights)

    return group(
        storeys(wall, 85, 85, 46).stretched(1, 1, 0.25),
        storeys(roof, 92, 68, 22).stretched(1, 1, 0.25).at(0, 46),
        storeys(wall, 28, 28, 84).at(0, 0, 3),
        storeys(roof, 36, 1, 40).at(0, 84, 3),
        tube(NIGHT[2], (0, 122, 3, 0.8), (0, 133, 3, 0.5)),
        tower(74).rolled(0.03).at(-68, 0, 10),
        tower(54).rolled(-0.04).at(68, 0, 10),
        block(NIGHT[2], (40, 70, 0), (7, 20, 7)),
        *(window(x, y, 15.4, (x + y) % 3 != 0) for x in (-46, -31, 31, 46) for y in (8, 28)),
        *(window(x, 42, 23.2) for x in (-9, 9)),
        egg(TEAL[6], (0, 70, 23), (6, 6, 1)).glowing(),
        hoop(NIGHT[5], 7, 1).at(0, 70, 24),
        detail((0, 70, 24), "##.## ##.## ..... .###."),
        sheet(EMBER[5], *_arched(8, 24, 1.5), z=23.5).glowing(),
        sheet(WOOD[2], (-8, 0), (-1, 0), (-1, 23), (-8, 14), z=24),
        slab(VIOLET[3], 10, (-17, 26), (17, 26), (0, 38)).at(0, 0, 27),
        block(NIGHT[5], (13, 13, 30), (2.4, 26, 2.4)).paired(),
        block(STONE[3], (0, 0, 30), (36, 3, 12)),
    )


def gateway() -> Model:
    """The ring of the portal, centred 58 above the ground."""
    stone = block(STONE[3], (0, 54, 0), (17, 13, 12)) + detail((0, 54, 6), "p.p .p. ppp .p.")
    thorn = tube(VIOLET[2], (0, 58, -2, 5), (0, 78, -2, 0.4))
    ring = (stone.rolled(tau * i / 18) for i in range(18))
    return group(*ring, *(thorn.rolled(0.7 * i) for i in range(-2, 3))).at(0, 58)
