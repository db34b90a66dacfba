"""The monsters that float, and the things that they possess."""

from math import sin

from game.engine.raster.mesh import Mesh, detail, group
from game.engine.raster.solids import box, ellipsoid, lathe, plate, prism
from game.engine.raster.tubes import drape, hoop, tube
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
from tools.art.posing import Figure, Pose, eyes, mouth


def fantasma(pose: Pose) -> Mesh:
    cloth, lift = NIGHT[7], 3 * pose.swing - 7 * pose.strike
    profile = (19, 8), (17, 15), (16, 24), (16.5, 36), (15, 44), (11.5, 49.5), (6, 53), (0, 54)
    body = drape(cloth, *profile, hem=3.2, phase=pose.phase)
    trailing = body.mapped(lambda ps: [(x + max(0, 32 - y) ** 2 / 110, y, z) for x, y, z in ps])
    arm = tube(cloth, (12, 28, 3, 5.5), (20, 31 + lift / 2, 6, 4.5), (25, 36 + lift, 8, 3.2))
    curl = tube(cloth, (0, 50, 0, 5), (4, 55, 0, 2.8), (9, 56 + pose.sway, 0, 1))
    eye = ".###. #ww## #ww## ##### ##### ###n# .###."
    return group(
        trailing,
        arm.paired(),
        curl,
        eyes(pose, (6.5, 40, 14.5), eye, eye),
        detail((11, 34, 12), "pppp .pp.").paired(),
        mouth(
            pose,
            (0, 30, 16),
            "#.......# ######### .#######. .##PPP##. ..#PpP#.. ...PpP... ...PPP...",
            "..#####.. .#w###w#. ######### ######### ######### ###PPP### .#PPpPP#. ..#####..",
        ),
    ).moved(0, 1.2 * pose.sway)


def flame(ramp: Ramp, phase: float) -> Mesh:
    """About 52 tall, with its heart at a height of 16."""
    layers = []
    for tone, size, z in ((3, 1.0, 0), (4, 0.88, 8), (5, 0.72, 16), (7, 0.54, 24)):
        a, b, c = (2.5 * sin(phase + k + tone / 2) for k in (0, 2, 4))
        color = ramp[tone]
        layer = group(
            ellipsoid((0, 0, 0), (18, 16, 17), color),
            tube(color, (0, 4, 0, 14), (3 - a, 17, 0, 9), (a, 27, 0, 4.5), (6 + b, 37, 0, 0.4)),
            tube(color, (-10, 2, 0, 8), (-15, 12, 0, 4.5), (-13 + c, 24 + b, 0, 0.4)),
            tube(color, (10, 2, 0, 8), (16, 11, 0, 4), (18 + a, 22 + c, 0, 0.4)),
        )
        layers.append(layer.stretched(size**0.7, size**0.9, 0.1).moved(0, 13 + 3 * size, z / 8))
    return group(*layers).glowing()


def fogo_fatuo(pose: Pose) -> Mesh:
    spark = flame(AZURE, pose.phase + 2).scaled(0.24)
    return group(
        flame(AZURE, pose.phase).stretched(1, 1 + 0.08 * pose.strike, 1).moved(0, 4 + pose.sway),
        spark.moved(-25, 10 + 2 * pose.swing + 8 * pose.strike, 4),
        spark.moved(26, 30 - 2 * pose.swing, 4),
        group(
            eyes(pose, (5.5, 23, 5), "#.... ###.. ##### #w### ##### .###."),
            mouth(
                pose,
                (0, 15, 5),
                "#.....# .#####. .#w##.. ..##...",
                ".#####. #w###w# ####### ##AAA## .#####.",
            ),
        ).moved(-2, pose.sway),
    )


def banshee(pose: Pose) -> Mesh:
    skin, hair, s = TEAL[7], VIOLET[6], pose.sway
    locks = (
        tube(
            hair if i % 2 else VIOLET[5],
            (2, 50 - 3.5 * i, -4, 6),
            (13, 53 - 6 * i + wave, -6, 4.6),
            (21, 50 - 6.5 * i - wave, -7, 3.2),
            (29 - i, 56 - 8 * i + wave, -8, 0.4),
        )
        for i, wave in ((i, 1.6 * sin(pose.phase + i)) for i in range(4))
    )
    out = 9 * max(0, pose.strike)
    arm = tube(TEAL[5], (5, 31, 0, 2.4), (13, 26 + out / 2, 5, 3), (11 + out, 33, 7, 2), steps=1)
    hand = tube(skin, (11 + out, 34, 7, 2), (10 + out * 1.3, 41, 6, 1.4))
    tail = tube(
        TEAL[5],
        (0, 22, 0, 6),
        (-1, 14, 0, 8),
        (7, 6, 0, 5),
        (15, 6 + s, 0, 2.5),
        (21, 11 + 2 * s, 0, 0.4),
    )
    cry = group(*(hoop(TEAL[6], r + pose.swing, 0.7, 1.2).rolled(2.65) for r in (16, 22)))
    return group(
        *locks,
        tail,
        drape(TEAL[5], (12, 14), (8, 21), (4.5, 27), (6, 31), (2, 35), hem=3, phase=pose.phase),
        (arm + hand).paired(),
        ellipsoid((0, 47, -2), (11.5, 10.5, 10), hair),
        tube(hair, (1, 55, 5, 3), (-8, 51, 5, 3.2), (-12, 42, 0, 2.5), (-13, 32, -3, 0.6)),
        tube(hair, (1, 55, 5, 3), (8, 51, 5, 3), (11, 44, 1, 2)),
        ellipsoid((0, 43, 3), (9, 11, 8), skin),
        cry.moved(-2, 39, 6).glowing(),
        eyes(pose, (4, 46, 10), "...## .#### ##w## ##### .###. .T... .T..."),
        mouth(
            pose,
            (0, 38, 10),
            ".###. ##### ##### ##### ##V## .###.",
            "..###.. .#www#. ####### ####### ####### ##VVV## .#VVV#. ..###..",
        ),
    ).moved(0, s)


def scissors(gape: float) -> Mesh:
    """Pointing up, with the screw at the origin."""
    half = group(
        prism([(-3, -2), (2.5, -3), (3.4, 9), (2, 21), (-0.6, 29)], 1.6, STONE[6]),
        tube(BLOOD[4], (0, -2, 0, 2), (-1, -10, 0, 1.8)),
        hoop(BLOOD[4], 6, 2).moved(-2, -17),
    ).rolled(-gape)
    return half + half.mirrored().moved(0, 0, 2.5) + ellipsoid((0, 0, 4), 2.2, GOLD[5])


def boneca(pose: Pose) -> Mesh:
    china, hair, s = BONE[7], EMBER[5], pose.sway
    tail = tube(hair, (11, 6, -1, 2), (17, 6, -1, 4), (20, -1, -1, 4), (18 + s, -9, -1, 1))
    bow = plate([(0, 0), (8, 5), (9, -3)], BLOOD[4]).two_sided().paired() + ellipsoid(
        (0, 0, 1), 2, BLOOD[5]
    )
    head = group(
        ellipsoid((0, 0, 1), (12, 10.5, 10), china),
        ellipsoid((0, 3, -2), (13, 10, 10.5), hair),
        *(
            ellipsoid((x, 8.5 - abs(x) / 4, 7.5 - abs(x) / 4), (3.4, 3.6, 3), hair)
            for x in (-8, -3, 3, 8)
        ),
        (tail + ellipsoid((12.5, 7, 1), 2.4, BLOOD[4])).paired(),
        bow.rolled(-0.2).moved(2, 14, 3),
        eyes(
            pose,
            (5.5, 0, 10),
            "..###.. .#NNN#. #NnNnN# #NNNNN# #NnNnN# .#NNN#. ..###..",
            "#.#.# .###. #www# #wRw# #wRw# .###.",
        ),
        detail((8.5, -4.5, 8), "pPp").paired(),
        mouth(
            pose,
            (0, -5.4, 9.5),
            "m.....m .mmmmm. ..m.m..",
            "######### #w#w#w#w# .#mmmmm#. ..#####..",
        ),
    )
    leg = tube([china, STONE[3]], (4, 14, 0, 2.2), (5, 3, 1, 2), steps=4)
    hand = -17, 24 + 5 * pose.strike, 8
    return group(
        (leg + ellipsoid((5, 2, 2), (3.2, 2.2, 4), BLOOD[3])).paired(),
        drape(china, (15, 10.5), (10, 18), folds=9, hem=1),
        drape(ROSE[4], (14.5, 13), (12, 18), (5.5, 24), (5, 30), hem=1, phase=pose.phase),
        ellipsoid((7, 27, 0), 3.6, ROSE[5]).paired(),
        detail((0, 19, 10), "ww.ww wwwww .www. ..w.."),
        tube(china, (8, 26, 0, 1.8), (16, 21 + s, 2, 2.1)),
        tube(china, (-8, 26, 0, 1.8), (*hand, 2.1)),
        scissors(0.3 + 0.12 * s)
        .scaled(0.42)
        .moved(0, 6)
        .rolled(0.7 + 0.6 * pose.strike)
        .moved(*hand),
        head.rolled(0.12 + 0.07 * s).moved(0, 40, 0),
    )


def armadura(pose: Pose) -> Mesh:
    steel, dark, s = STONE[5], STONE[3], pose.sway
    helm = group(
        lathe([(7.5, -8), (8.5, -6), (8.5, 3), (6.5, 7.5), (0, 10)], 16, steel),
        lathe([(8.9, -1.6), (8.9, 2)], 16, STONE[0]).glowing(),
        lathe([(9.3, 2), (9, 3.6)], 16, GOLD[5]),
        tube(GOLD[5], (0, 2, 9, 0.9), (0, -7, 9, 0.9)),
        tube(BLOOD[4], (0, 9, 0, 1.5), (4, 13, -2, 3.2), (11, 12, -4, 3.4), (15 + s, 4, -5, 0.6)),
        detail((4, 0, 8), "ttw .tt" if pose.strike >= 0 else "rrw .rr").paired(),
        detail((4, -4.5, 8), "#.# #.#").paired(),
    )
    sword = group(
        prism([(-2.4, 4), (2.4, 4), (2.4, 28), (0, 33), (-2.4, 28)], 1.5, STONE[6]),
        box(0.9, 22, 1, STONE[4]).moved(0, 16, 0.6),
        tube(GOLD[5], (-5.5, 4, 0, 1.3), (5.5, 4, 0, 1.3)),
        tube(WOOD[3], (0, 4, 0, 1.2), (0, -5, 0, 1.4)),
        ellipsoid((0, 0, 0), 3.2, steel),
    )
    outline = (-9, 10), (0, 12), (9, 10), (8.5, -2), (5, -9), (0, -14), (-5, -9), (-8.5, -2)
    shield = group(
        prism(outline, 2, GOLD[5]),
        prism(outline, 2, NIGHT[4]).scaled(0.8).moved(0, 0, 1),
        detail((0, 0, 2), "..yy.. ..yy.. yyyyyy YYyyYY ..yy.. ..yy.. ..yy.. ..YY.."),
    )
    leg = group(
        tube(dark, (5, 18, 0, 3), (7, 4, 0, 2.5)),
        ellipsoid((6.5, 10.5, 2), 3.4, steel),
        lathe([(3, 3), (3.8, 8)], 10, steel).moved(7),
        ellipsoid((7.5, 2, 2), (4.2, 2.8, 6), steel),
    )
    upper = group(
        lathe([(10, 14), (9, 17), (8, 20), (6.5, 22)], 16, [steel, STONE[4]]),
        lathe([(7.8, 20), (7.8, 22)], 16, GOLD[4]),
        ellipsoid((0, 28, 0), (10, 8, 8), steel),
        (
            ellipsoid((12, 33, 0), (6.5, 4.8, 6), steel)
            + ellipsoid((12.5, 31, 0), (6.6, 2, 6.2), GOLD[5])
        ).paired(),
        tube(dark, (-13, 30, 0, 2.5), (-17, 23, 3, 2.5), (-20, 23, 7, 2.5)),
        sword.rolled(0.1 + 0.55 * pose.strike).moved(-20, 23 + pose.swing, 8),
        shield.turned(0.4).moved(18, 20, 8),
        ellipsoid((0, 36, 0), (5, 3, 5), TEAL[5]).glowing(),
        helm.moved(0, 45 + 0.7 * s, 1),
    )
    return leg.paired() + upper.moved(0, 0.6 * s)


FIGURES = {
    "fantasma": Figure(fantasma, (0, 39, 8)),
    "fogo_fatuo": Figure(fogo_fatuo, (-1, 23, 3), 0.1),
    "banshee": Figure(banshee, (1, 44, 5)),
    "boneca": Figure(boneca, (0, 41, 5), 0.28),
    "armadura": Figure(armadura, (0, 44, 4)),
}
