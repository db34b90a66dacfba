"""The backdrops within walls."""

from math import atan2, cos, hypot, sin, tau

from game.engine.raster.mesh import Mesh
from game.engine.raster.polygons import cog
from game.engine.raster.solids import box, ellipsoid, prism
from game.engine.raster.tubes import hoop
from game.jokenghost.art.catalog import HORIZON
from game.jokenghost.art.palette import (
    AZURE,
    BLOOD,
    BONE,
    EMBER,
    GOLD,
    NIGHT,
    ROSE,
    STONE,
    TEAL,
    VIOLET,
    WOOD,
    Ramp,
)
from tools.art.monsters import FIGURES
from tools.art.monsters.undead import bone
from tools.art.posing import Pose
from tools.art.scenery import buildings, elements, nature, props
from tools.art.scenery.canvas import Canvas, arch, oval, pictured, rect
from tools.art.scenery.elements import MIDDLE, SIDE


def _carpet(canvas: Canvas, cloth: Ramp) -> None:
    for half, ramp, tone in ((30, cloth, 1), (28, GOLD, 3), (26.5, cloth, 2.2)):
        far, near = half, half * 5.1
        canvas.fill(
            [
                (MIDDLE - far, HORIZON),
                (MIDDLE + far, HORIZON),
                (MIDDLE + near, SIDE),
                (MIDDLE - near, SIDE),
            ],
            ramp,
            tone,
        )
    for y in (218, 244, 282, 336, 410):
        for share, ramp, tone in ((0.2, GOLD, 2.7), (0.17, cloth, 2), (0.07, GOLD, 2.7)):
            r = (y - 140) * share
            canvas.fill(
                [
                    (MIDDLE - r, y),
                    (MIDDLE, y - r * y / 800),
                    (MIDDLE + r, y),
                    (MIDDLE, y + r * y / 800),
                ],
                ramp,
                tone,
            )


def _beam(canvas: Canvas, y: int, height: int, ramp: Ramp) -> None:
    canvas.fill(rect(0, y, SIDE, height), ramp, lambda _, row: 3 if row == y else 2)
    canvas.lighten(rect(0, y + height, SIDE, 3), -1)


def _stairs(canvas: Canvas, count: int, half: int, ramp: Ramp, cloth: Ramp) -> None:
    for step in range(count):
        y = HORIZON + 2 - 5 * (step + 1)
        for reach, paint in ((half - 3 * step, ramp), (26 - step, cloth)):
            canvas.fill(rect(MIDDLE - reach, y, 2 * reach, 5), paint, 2)
            canvas.fill(rect(MIDDLE - reach, y, 2 * reach, 2), paint, 3)


def _fires(canvas: Canvas, model: Mesh, fire: Ramp, height: int, *places: tuple[int, int]) -> None:
    picture = pictured(model)
    for x, y in places:
        canvas.glow(x, y - height, (height * 0.6 + 12, height * 0.6 + 12), 2.6, fire)
        elements.stand(canvas, picture, x, y, 0, fire)


def interior(canvas: Canvas) -> None:
    def wallpaper(x: int, y: int) -> float:
        return (
            1.2
            if x % 16 < 2
            else 1.9 + 0.8 * (abs(x % 16 - 8.5) + abs((y + x // 16 * 10) % 20 - 10) * 0.7 < 3)
        )

    canvas.fill(elements.ABOVE, VIOLET, wallpaper)
    canvas.fill(
        rect(0, 174, SIDE, 26), WOOD, lambda x, y: 1 if x % 22 < 3 or y in (180, 194) else 2
    )
    _beam(canvas, 172, 4, WOOD)
    _beam(canvas, 62, 7, WOOD)
    for x in range(2, SIDE, 9):
        canvas.fill(rect(x, 42, 3, 20), WOOD, 2)
    _beam(canvas, 38, 4, WOOD)
    buildings.tiles(canvas, STONE, NIGHT, is_staggered=False)
    _carpet(canvas, BLOOD)
    for x in (96, 352):
        buildings.window(canvas, x, 166, 15, 76, AZURE)
        for side in (-1, 1):
            drape = (3, 82), (26, 82), (26, 186), (15, 186), (21, 150), (12, 122)
            canvas.fill([(x + side * u, y) for u, y in drape], BLOOD, lambda u, _: 2 + (u % 5 < 2))
        canvas.fill(rect(x - 29, 80, 58, 3), GOLD, 4)
    canvas.fill(arch(MIDDLE, 168, 27, 62, 1), WOOD, 3)
    canvas.fill(arch(MIDDLE, 168, 23, 58, 1), TEAL, lambda _, y: (y - 118) / 15)
    _stairs(canvas, 7, 56, WOOD, BLOOD)
    for side in (-1, 1):
        for step in range(7):
            canvas.fill(rect(MIDDLE + side * (55 - 3.4 * step) - 1, 184 - 5 * step, 2, 15), WOOD, 4)
        canvas.stroke((MIDDLE + side * 57, 185), (MIDDLE + side * 33, 151), (1.5, 1.5), WOOD, 4)
    for x, name in ((156, "kastle"), (292, "boneca")):
        for inset, ramp, tone in ((0, GOLD, 1), (1, GOLD, 4), (3, GOLD, 2), (4, TEAL, 1)):
            canvas.fill(oval(x, 136, 18 - inset, 23 - inset), ramp, tone)
        sitter = pictured(FIGURES[name].model(Pose()).moved(0, -39).scaled(0.8))
        canvas.put(
            {(u, v): c for (u, v), c in sitter.items() if hypot(u / 13.5, v / 18.5) < 1},
            x,
            136,
            -2,
            WOOD,
        )
    canvas.glow(MIDDLE, 98, (66, 44), 2.4, EMBER)
    canvas.put(pictured(props.chandelier()), MIDDLE, 108)
    table = (
        box(24, 3, 12, WOOD[3]).moved(0, 20, 0)
        + box(2.5, 20, 2.5, WOOD[2]).moved(9, 10, 3).paired()
    )
    _fires(
        canvas,
        table + props.candles(EMBER).moved(0, 22),
        EMBER,
        33,
        (140, 208),
        (308, 208),
        (30, 212),
        (418, 212),
    )
    buildings.cobweb(canvas, 0, 70, 44)
    buildings.cobweb(canvas, SIDE, 70, -44)
    elements.vignette(canvas)


def camara(canvas: Canvas) -> None:
    buildings.bricks(canvas, elements.ABOVE, ROSE)
    buildings.tiles(canvas, STONE, length=1.4)
    _carpet(canvas, VIOLET)
    canvas.glow(MIDDLE, 124, (100, 100), 2, BLOOD)

    def rosette(x: int, y: int) -> float:
        reach, angle = hypot(x - MIDDLE, y - 124), atan2(y - 124, x - MIDDLE)
        petal = 20 + 16 * abs(cos(6 * angle)) ** 0.6
        is_lead = abs(cos(6 * angle)) * reach < 5 or abs(reach - petal) < 1 or 11 < reach < 13
        return 0 if is_lead else 2 if reach > petal else 7 - reach / 10

    for radius, tone in ((45, 0), (44, 3), (40, 0)):
        canvas.fill(oval(MIDDLE, 124, radius, radius), STONE, tone)
    canvas.fill(oval(MIDDLE, 124, 38, 38), BLOOD, rosette)
    _stairs(canvas, 3, 62, STONE, VIOLET)
    canvas.put(pictured(props.throne().scaled(0.8)), MIDDLE, 185, -0.2)
    for x in (104, 344):
        for half, ramp, tone in ((15, GOLD, 3), (13, VIOLET, 3)):
            corners = (
                (-half, 70),
                (half, 70),
                (half, 150 + half),
                (0, 140 + half),
                (-half, 150 + half),
            )
            canvas.fill([(x + u, y) for u, y in corners], ramp, tone)
        canvas.put(elements.SKULL, x, 128)
        canvas.fill(
            [
                (x + u, 122 + v)
                for u, v in ((-5, 0), (5, 0), (6, -8), (2, -4), (0, -9), (-2, -4), (-6, -8))
            ],
            GOLD,
            5,
        )
    pillar = pictured(props.column(STONE[3], 230))
    for x in (62, 146, 302, 386):
        elements.stand(canvas, pillar, x, 205, -0.8)
    _fires(canvas, props.brazier(TEAL), TEAL, 41, (164, 212), (284, 212), (84, 262), (364, 262))
    _fires(canvas, props.candles(EMBER), EMBER, 12, (116, 222), (336, 226), (128, 350), (322, 392))
    nature.bats(canvas, (186, 70), (262, 52))
    elements.vignette(canvas, 1.5)
    elements.motes(canvas, 24, 60, 300, BLOOD)


def catacumbas(canvas: Canvas) -> None:
    buildings.bricks(canvas, elements.ABOVE, WOOD, 16, 8)
    buildings.tiles(canvas, BONE, length=0.8)
    for depth in range(5):
        k = 0.74**depth
        canvas.fill(
            arch(MIDDLE, HORIZON, 48 * k, 100 * k, 1),
            BONE if depth == 0 else TEAL,
            3 if depth == 0 else depth / 2 + 1,
        )
        canvas.fill(arch(MIDDLE, HORIZON, 41 * k, 92 * k, 1), TEAL, 0 if depth < 3 else depth + 1)
    for i in range(11):
        canvas.put(
            elements.SKULL,
            MIDDLE + round(45 * cos(i * tau / 20)),
            148 - round(45 * sin(i * tau / 20)),
            -1,
        )
    canvas.glow(MIDDLE, 203, (50, 14), 2, TEAL)
    for x in (24, 76, 128, 320, 372, 424):
        for y in (66, 108, 150, 190):
            canvas.fill(arch(x, y + 2, 20, 32, 1), WOOD, 3)
            canvas.fill(arch(x, y, 18, 28, 1), WOOD, 0)
            for u, v in ((-11, 3), (-3, 3), (5, 3), (-7, 9), (12, 3), (1, 9), (-3, 15))[
                : 2 + (x + y) % 7
            ]:
                canvas.put(elements.SKULL, x + u, y - v, -2)
    _beam(canvas, 22, 8, WOOD)
    elements.stand(canvas, pictured(props.coffin(BONE[5]).turned(0.4).rolled(-0.12)), 96, 212, -0.8)
    elements.stand(
        canvas, pictured(props.coffin(BONE[5]).pitched(-1.57).turned(1.2), 0.4), 388, 244, -0.8
    )
    _fires(canvas, props.brazier(EMBER), EMBER, 41, (162, 208), (286, 208))
    for x, y in canvas.scatter(22, 222, SIDE):
        canvas.put(
            pictured(bone(y / 30, 0.9).rolled(1.2 + x % 5 / 5)) if x % 3 else elements.SKULL,
            x,
            y,
            -2,
        )
    _fires(canvas, props.candles(EMBER), EMBER, 12, (74, 240), (350, 224), (140, 380), (330, 330))
    buildings.cobweb(canvas, 0, 30, 50)
    buildings.cobweb(canvas, SIDE, 30, -50)
    elements.vignette(canvas, 1.5)


def torre(canvas: Canvas) -> None:
    buildings.bricks(canvas, elements.ABOVE, NIGHT)
    buildings.tiles(canvas, WOOD, length=0.5, is_staggered=False)
    canvas.glow(MIDDLE, 132, (130, 120), 2)
    for x, y, radius, ramp in (
        (122, 104, 36, GOLD),
        (84, 162, 32, EMBER),
        (138, 178, 20, STONE),
        (334, 150, 40, GOLD),
        (310, 84, 26, STONE),
        (398, 104, 34, EMBER),
        (34, 96, 40, STONE),
    ):
        spokes = [
            box(radius * 1.5, radius / 6, 3, ramp[3]).moved(0, 0, 0).rolled(i * tau / 6 + x)
            for i in range(3)
        ]
        wheel = (
            prism(cog(radius, radius // 3 + 2, 5), 4, ramp[3]).moved(0, 0, -6)
            + ellipsoid((0, 0, -3), (radius * 0.66, radius * 0.66, 0.5), NIGHT[1]).glowing()
        )
        canvas.put(
            pictured(
                sum(
                    spokes,
                    wheel
                    + hoop(ramp[4], radius * 0.7, 1.6)
                    + ellipsoid((0, 0, 3), radius / 5, ramp[4]),
                ),
                0,
            ),
            x,
            y,
            -0.2,
        )
    canvas.fill(oval(MIDDLE, 132, 60, 60), AZURE, lambda x, y: 6.6 - hypot(x - 206, y - 114) / 34)
    canvas.put(
        pictured(
            hoop(GOLD[4], 61, 3.6) + hoop(NIGHT[2], 40, 0.8) + hoop(NIGHT[2], 55, 0.7), 0, False
        ),
        MIDDLE,
        132,
    )
    for hour in range(12):
        strokes = 1 + hour % 3
        for i in range(strokes):
            angle = (hour + 1) * tau / 12 + (i - (strokes - 1) / 2) * 0.075
            u, v = sin(angle), -cos(angle)
            canvas.stroke(
                (MIDDLE + 43 * u, 132 + 43 * v), (MIDDLE + 53 * u, 132 + 53 * v), (0.9, 1), NIGHT, 1
            )
    for u, v in ((-19, -40), (2, -29)):
        canvas.stroke((MIDDLE - u / 4, 132 - v / 4), (MIDDLE + u, 132 + v), (3, 0.7), NIGHT, 0)
    canvas.fill(oval(MIDDLE, 132, 4, 4), GOLD, 4)
    canvas.put(pictured(props.bell()), MIDDLE, 52)
    for x in (52, 384):
        canvas.fill(rect(x, 0, 13, 206), WOOD, lambda u, _: 2 + (u % 4 == 0) * 0.7)
    _beam(canvas, 6, 11, WOOD)
    _beam(canvas, 195, 6, WOOD)
    canvas.glow(MIDDLE, 240, (120, 42), 2, NIGHT)
    _fires(canvas, props.candles(EMBER), EMBER, 12, (96, 224), (360, 232), (310, 380))
    for x, y in ((60, 290), (396, 310), (140, 400)):
        canvas.put(
            pictured(
                prism(cog(14, 8, 4), 3, GOLD[3]).pitched(-1.57)
                + ellipsoid((0, 2, 0), (4, 1, 4), GOLD[1]),
                0.5,
            ),
            x,
            y,
        )
    buildings.cobweb(canvas, 65, 18, 36)
    nature.bats(canvas, (250, 108))
    elements.vignette(canvas)
    elements.motes(canvas, 24, 100, 280, AZURE)


def cripta(canvas: Canvas) -> None:
    buildings.bricks(canvas, elements.ABOVE, TEAL, 30, 14)
    buildings.tiles(canvas, TEAL, NIGHT, is_staggered=False)
    for x in (112, MIDDLE, 336, 0, SIDE):
        height = 116 if x == MIDDLE else 92
        canvas.fill(arch(x, HORIZON, 40, height + 7), GOLD, lambda u, v: 2 + (u // 4 + v // 4) % 2)
        canvas.fill(arch(x, HORIZON, 35, height), NIGHT, lambda _, y: (y - 110) / 60)
    buildings.window(canvas, MIDDLE, 68, 13, 52, GOLD)
    canvas.glow(MIDDLE, 164, (42, 56), 3.6, GOLD)
    _stairs(canvas, 3, 48, STONE, GOLD)
    canvas.put(pictured(props.coffin(GOLD[7]).scaled(1.3)), MIDDLE, 186, 1, GOLD)
    for x in (112, 336):
        guard = FIGURES["armadura"].model(Pose()).turned((MIDDLE - x) / 400)
        canvas.put(pictured(guard), x, 197, -2, TEAL)
    pillar = pictured(props.column(TEAL[3], 230))
    for x in (56, 168, 280, 392):
        elements.stand(canvas, pillar, x, 205, -0.2)
    hoard = pictured(props.treasure())
    for x, y in ((88, 236), (366, 246), (136, 396), (400, 370)):
        canvas.glow(x, y - 4, (56, 26), 2, GOLD)
        canvas.put(hoard, x, y, -0.8)
    _fires(canvas, props.brazier(AZURE), AZURE, 41, (148, 214), (300, 214))
    for x, y in canvas.scatter(50, 215, SIDE):
        canvas.fill(oval(x, y, 2, 1.1), GOLD, 4 + x % 2)
    elements.vignette(canvas, 1.4)
    elements.motes(canvas, 30, 80, 280, GOLD)
