"""The backdrops under the open sky."""

from math import atan2, hypot, sin

from game.engine.raster.mesh import Mesh
from game.engine.raster.solids import ellipsoid, lathe, prism
from game.jokenghost.art.palette import (
    AZURE,
    BONE,
    EMBER,
    GOLD,
    MOSS,
    NIGHT,
    ROSE,
    STONE,
    TEAL,
    VIOLET,
    WOOD,
)
from tools.art.monsters.beasts import gargula
from tools.art.posing import Pose
from tools.art.scenery import buildings, elements, nature, props
from tools.art.scenery.canvas import Canvas, oval, pictured, rect
from tools.art.scenery.elements import MIDDLE, SIDE


def floresta(canvas: Canvas) -> None:
    nature.sky(canvas, NIGHT, 4.2)
    nature.moon(canvas, 196, 140, 21, NIGHT)
    nature.cloud(canvas, 240, 150, 70, NIGHT, 3)
    nature.cloud(canvas, 250, 62, 110, NIGHT, 1)
    nature.ridge(canvas, 160, 22, NIGHT, 3)
    canvas.put(pictured(props.mansion().scaled(0.26), 0, False), 262, 182, -1)
    nature.treeline(canvas, 34, TEAL, 3)
    nature.treeline(canvas, 58, TEAL, 2, 44)
    nature.meadow(canvas, TEAL, NIGHT)
    nature.mist(canvas, 199, 15, 1.5)
    for x, y, size in (
        (150, 205, 1.0),
        (312, 206, 1.15),
        (116, 210, 1.4),
        (350, 211, 1.5),
        (30, 214, 1.7),
        (420, 216, 1.6),
    ):
        elements.stand(canvas, pictured(props.pine(TEAL[3]).scaled(size)), x, y, -0.2)
    nature.dead_tree(canvas, (84, 232), 215, 0.16, NIGHT, 0)
    nature.dead_tree(canvas, (376, 238), 230, -0.2, NIGHT, 0)
    for x, y in ((136, 172), (330, 186), (100, 190)):
        canvas.fill(rect(x, y, 2, 1), GOLD, 6)
        canvas.fill(rect(x + 5, y, 2, 1), GOLD, 6)
    for i, (x, y) in enumerate(
        ((170, 216), (330, 276), (60, 300), (150, 352), (310, 410), (410, 330))
    ):
        elements.stand(canvas, pictured(props.rock(i).scaled(y / 260)), x, y, -1)
    for x, y, ramp in (
        (116, 236, AZURE),
        (352, 250, ROSE),
        (300, 330, AZURE),
        (134, 396, ROSE),
        (36, 262, AZURE),
    ):
        elements.stand(canvas, pictured(props.mushrooms(ramp).scaled(y / 240)), x, y, 0, ramp)
    elements.vignette(canvas, 0.9)
    elements.motes(canvas, 46, 150, 400, MOSS)


def patio(canvas: Canvas) -> None:
    nature.sky(canvas, VIOLET, 3.8)
    nature.moon(canvas, 330, 128, 20, BONE)
    for x, y in ((110, 112), (350, 132), (210, 40)):
        nature.cloud(canvas, x, y, 100, VIOLET, 2)
    nature.treeline(canvas, 50, VIOLET, 2)
    buildings.tiles(canvas, STONE)
    canvas.put(pictured(props.mansion().scaled(1.12), 0.06), MIDDLE, 198)
    canvas.glow(MIDDLE, 206, (46, 12), 2.4, EMBER)
    nature.dead_tree(canvas, (48, 204), 130, 0.1, NIGHT, 0)
    nature.dead_tree(canvas, (404, 204), 120, -0.1, NIGHT, 0)
    hedge = pictured(
        ellipsoid((0, 5, 0), (13, 10, 8), MOSS[2]) + ellipsoid((7, 3, 6), (7, 6, 6), MOSS[3])
    )
    for x in range(0, SIDE + 1, 19):
        if abs(x - MIDDLE) > 40:
            canvas.put(hedge, x, 204 + x % 3)
    buildings.fence(canvas, 212, 30, 104)
    statue = gargula(Pose()).scaled(0.55).moved(0, 30) + lathe(
        [(13, 0), (13, 4), (10, 6), (10, 27), (13, 30)], 4, STONE[5]
    ).turned(0.6)
    for x in (112, 336):
        canvas.put(pictured(statue), x, 216, -2, STONE)
    for x, y in ((150, 216), (298, 216), (76, 290), (372, 290)):
        size = y / 230
        canvas.glow(x, y - 51 * size, (17 * size, 17 * size), 3, EMBER)
        elements.stand(canvas, pictured(props.lamp_post().scaled(size)), x, y, 0, EMBER)
    for x, y in ((92, 234), (356, 240), (140, 370), (318, 404)):
        elements.stand(canvas, pictured(props.pumpkin().scaled(0.6 + y / 600)), x, y, 0, EMBER)
    for x, y in canvas.scatter(70, 215, SIDE):
        canvas.fill([(x, y), (x + 3, y - 1), (x + 4, y + 1), (x + 1, y + 2)], EMBER, 2 + x % 2)
    nature.bats(canvas, (290, 104), (316, 118), (160, 70), (130, 128))
    elements.vignette(canvas, 1.1)


def cemiterio(canvas: Canvas) -> None:
    nature.sky(canvas, TEAL, 4)
    nature.moon(canvas, 246, 146, 38, MOSS)
    for x, y in ((170, 136), (330, 118), (120, 60), (300, 40)):
        nature.cloud(canvas, x, y, 100, TEAL, 2 if y > 100 else 1)
    nature.ridge(canvas, 172, 18, TEAL, 2)
    for i, x in enumerate(range(14, SIDE, 23)):
        canvas.put(
            pictured(Mesh(props.gravestone(i).parts).scaled(0.5), 0, False),
            x,
            191 + i % 3 * 2,
            -2.2,
            TEAL,
        )
    nature.meadow(canvas, MOSS, STONE)
    buildings.fence(canvas, 203, 20, 26)
    nature.mist(canvas, 204, 13, 1.6)
    elements.stand(canvas, pictured(props.mausoleum().turned(0.3)), 150, 206, -0.8)
    canvas.glow(154, 212, (34, 10), 2, TEAL)
    nature.dead_tree(canvas, (330, 210), 135, -0.2, NIGHT, 0)
    nature.dead_tree(canvas, (44, 218), 160, 0.1, NIGHT, 0)
    graves = (
        (292, 210),
        (100, 220),
        (362, 226),
        (76, 250),
        (392, 266),
        (20, 280),
        (340, 316),
        (116, 340),
        (420, 370),
        (304, 412),
        (50, 410),
    )
    for i, (x, y) in enumerate(graves):
        elements.stand(canvas, pictured(props.gravestone(i).scaled((y - 60) / 190)), x, y, -0.8)
    for x, y in ((114, 226), (374, 272), (140, 350)):
        elements.stand(canvas, pictured(props.candles(TEAL)), x, y, 0, TEAL)
    nature.mist(canvas, 296, 18, 0.8)
    nature.bats(canvas, (226, 156), (290, 130))
    elements.vignette(canvas, 1)
    elements.motes(canvas, 26, 160, 380, TEAL)


def portal(canvas: Canvas) -> None:
    def whirl(x: int, y: int) -> float:
        return sin(3 * atan2(y - 146, x - MIDDLE) + hypot(x - MIDDLE, y - 146) ** 0.5 * 2.2)

    canvas.fill(
        elements.ABOVE,
        VIOLET,
        lambda x, y: 3.5 - hypot(x - MIDDLE, y - 146) / 80 + 0.55 * whirl(x, y),
    )
    nature.ridge(canvas, 140, 55, ROSE, 1.9, 13)
    nature.ridge(canvas, 172, 26, VIOLET, 1, 9)
    buildings.tiles(canvas, VIOLET, length=1.5)
    canvas.glow(MIDDLE, 204, (150, 60), 2, ROSE)
    canvas.fill(
        oval(MIDDLE, 146, 50, 50),
        ROSE,
        lambda x, y: hypot(x - MIDDLE, y - 146) / 9.5 + 1.3 * whirl(x, y) - 0.6,
    )
    canvas.put(pictured(props.gateway(), 0), MIDDLE, 204, -0.2)
    for step in range(3):
        canvas.fill(rect(178 - 9 * step, 198 + 4 * step, 92 + 18 * step, 4), VIOLET, 2)
        canvas.fill(rect(178 - 9 * step, 198 + 4 * step, 92 + 18 * step, 1), ROSE, 4)
    island = lathe([(0, -24), (7, -13), (15, -4), (17, 0)], 5, STONE[3]) + props.gravestone(
        1
    ).scaled(0.6)
    for x, y, size in (
        (116, 140, 1.0),
        (338, 128, 0.8),
        (150, 60, 0.6),
        (300, 44, 1.1),
        (50, 90, 1.2),
        (404, 150, 0.6),
    ):
        canvas.put(pictured(island.turned(x).rolled(sin(x) / 4).scaled(size)), x, y, -0.8, VIOLET)
    for angle in (-1.3, -0.95, -0.3, 0.4, 1.0, 1.35):
        start = MIDDLE + 50 * angle, 216.0
        for step in range(12):
            end = (
                start[0] + 15 * angle + canvas.chance.uniform(-11, 11),
                start[1] + (3 + 2.4 * step) * (1.5 - abs(angle)),
            )
            canvas.stroke(start, end, (0.6 + step / 14, 0.6 + step / 14), ROSE, 4)
            start = end
    shard = prism([(-3, 0), (3, 0), (5, 20), (0, 30), (-5, 20)], 5, ROSE[4]).turned(0.6)
    crystals = (
        shard
        + shard.scaled(0.65).rolled(0.6).moved(-3, 0, 4)
        + shard.scaled(0.5).rolled(-0.7).moved(3, 0, 4)
    )
    for x, y in ((92, 228), (366, 240), (30, 300), (322, 380), (130, 410)):
        elements.stand(canvas, pictured(crystals.scaled(y / 250)), x, y, 0, ROSE)
    for x in (142, 306):
        elements.stand(canvas, pictured(props.brazier(TEAL)), x, 212)
    elements.vignette(canvas, 0.9)
    elements.motes(canvas, 50, 20, 330, ROSE)


def menu(canvas: Canvas) -> None:
    nature.sky(canvas, NIGHT, 4.2)
    nature.moon(canvas, 262, 146, 42, GOLD)
    for x, y, tone in ((128, 142, 3), (338, 164, 3), (330, 76, 2), (130, 50, 1)):
        nature.cloud(canvas, x, y, 110, NIGHT, tone)
    nature.ridge(canvas, 166, 26, NIGHT, 3)
    nature.treeline(canvas, 36, NIGHT, 2)
    nature.meadow(canvas, TEAL, WOOD)
    nature.mist(canvas, 204, 14, 1.4)
    canvas.put(pictured(props.mansion().turned(-0.16).scaled(0.82), 0.08), MIDDLE, 222)
    canvas.glow(MIDDLE - 4, 232, (40, 12), 2.6, EMBER)
    buildings.fence(canvas, 240, 17, 30)
    for x in (190, 258):
        elements.stand(canvas, pictured(props.lamp_post().scaled(0.55)), x, 243, 0, EMBER)
    nature.dead_tree(canvas, (72, 268), 190, -0.05, NIGHT, 0)
    nature.dead_tree(canvas, (388, 274), 170, 0.1, NIGHT, 0)
    for i, (x, y) in enumerate(((122, 262), (330, 266), (40, 330), (360, 350), (110, 400))):
        elements.stand(canvas, pictured(props.gravestone(i).scaled(y / 320)), x, y, -0.8)
    for x, y in ((148, 276), (304, 284), (140, 350), (312, 410)):
        elements.stand(canvas, pictured(props.pumpkin().scaled(0.5 + y / 700)), x, y, 0, EMBER)
    nature.bats(canvas, (262, 106), (282, 122), (244, 98), (150, 108), (316, 96))
    elements.vignette(canvas, 0.9)
    elements.motes(canvas, 30, 210, 420, MOSS)
