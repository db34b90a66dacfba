"""The four bosses."""

from math import sin

from game.engine.raster.mesh import Mesh, detail, group
from game.engine.raster.polygons import circle, cog
from game.engine.raster.solids import box, ellipsoid, lathe, plate, prism
from game.engine.raster.tubes import drape, hoop, tube
from game.jokenghost.art.palette import (
    BLOOD,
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
    Ramp,
)
from tools.art.monsters.spirits import flame
from tools.art.posing import Figure, Pose, eyes, mouth


def kastle(pose: Pose) -> Mesh:
    """A lord, but for the bells on his crown."""
    skin, s = TEAL[7], pose.sway
    lift = s + 4 * pose.strike
    edge = (28, 30 + lift), (29, 12 + lift), (23, 16), (20, 6 + s), (14, 12), (8, 7), (0, 14)
    cape = group(
        plate([(0, 35), (14, 35), *edge], VIOLET[3])
        .two_sided()
        .moved(dz=-6)
        .stretched(1.05, 1.05, 1)
        .moved(0, -1),
        plate([(0, 33), (14, 32), *edge], BLOOD[3])
        .two_sided()
        .moved(dz=-5)
        .stretched(0.96, 0.94, 1)
        .moved(0, 1),
        plate([(0, 30), (9, 31), (17, 45), (6, 41)], BLOOD[4]).two_sided().moved(dz=-4),
    )

    def horn(cloth: Ramp, nod: float) -> Mesh:
        point = tube(
            cloth[4], (3, 8, 0, 4.5), (9, 15, 0, 3.4), (16, 15, 0, 2), (19, 11 + nod, 0, 0.7)
        )
        return point + ellipsoid((19.5, 9 + nod, 0), 2.2, GOLD[6])

    head = group(
        ellipsoid((0, 0, 0), (9.5, 9, 8.5), skin),
        tube(skin, (0, -5, 4, 4), (0, -11, 6, 0.8)),
        horn(VIOLET, s),
        horn(BLOOD, -s).mirrored(),
        lathe([(8.2, 5.5), (8.8, 8.5)], 16, GOLD[5]),
        *(
            tube(GOLD[5], (x, 8, z, 1.9), (x * 1.1, 14, z, 0.3))
            for x, z in ((-6, 5.5), (0, 8), (6, 5.5))
        ),
        detail((0, 7, 9), "rr RR"),
        eyes(pose, (4.3, 1, 8), "##... .#### #wR#. .##.. .V...", ".YYY. Yw#wY Yw#wY .YYY. ....Y"),
        mouth(
            pose,
            (0, -4.5, 8),
            "m.......m .mmmmmmm. .mwwwwwm. ..mmmmm..",
            "m.......m .mmmmmmm. .mwwwwwm. .mmRRRmm. ..mmmmm..",
        ),
    )
    sceptre = group(
        tube(GOLD[5], (0, -10, 0, 0.9), (0, 10, 0, 1.1)),
        ellipsoid((0, 13, 0), 3.8, TEAL[5]),
        detail((-1, 14, 4), "ww w."),
        ellipsoid((0, 0, 1), 2.6, BONE[7]),
    )
    return group(
        cape.paired(),
        tube(TEAL[5], (0, 17, 0, 6), (1, 9, 0, 4.5), (7, 3, 0, 2.6), (13 + s, 4, 0, 0.4)),
        drape(VIOLET[4], (9, 14), (7, 20), (9, 28), (3, 32), folds=5),
        detail((0, 19, 8), "y.y ... y.y ... y.y"),
        *(
            ellipsoid((x, 29 + abs(x) / 4, 7 - abs(x) / 2), 2.8, BONE[7])
            for x in (-7, -3.5, 0, 3.5, 7)
        ),
        tube(VIOLET[4], (8, 27, 0, 3), (15, 23, 3, 2.6), (21, 27 + lift, 4, 2.6)).paired(),
        ellipsoid((23, 29 + lift, 5), 2.8, BONE[7]),
        sceptre.rolled(0.2 + 0.6 * pose.strike).moved(-22, 27 + lift, 6),
        head.rolled(0.06 * pose.swing).moved(0, 40, 3),
    ).moved(0, 0.8 * s)


def coveiro(pose: Pose) -> Mesh:
    coat, skin, s = MOSS[3], STONE[6], pose.sway
    hat = lathe(
        [(16, -1), (15, 0.6), (8.5, 1.5), (8.2, 4), (7, 11), (0, 12)],
        16,
        [STONE[3], STONE[3], VIOLET[4], STONE[3], STONE[3]],
    )
    head = group(
        ellipsoid((0, 0, 0), (9, 8.5, 8), skin),
        *(tube(BONE[6], (x, -6, 6, 3), (x * 0.8, -17 + abs(x), 9, 0.4)) for x in (-5, 5, 0)),
        tube(ROSE[6], (0, 0, 8, 1.6), (0, -2.5, 12, 2.2)),
        hat.pitched(-0.22).rolled(-0.14).moved(0, 6),
        eyes(pose, (4.5, 2, 7), "##### #yyy# #yw## .###.", "##### ##y## .###."),
        mouth(pose, (0, -6.5, 9), "####### .#y#w#.", "####### #y###w# ####### .#####."),
    )
    shovel = group(
        tube(WOOD[5], (0, -21, 0, 1.3), (0, 18, 0, 1.3)),
        prism(
            [(-6, 16), (6, 16), (6.5, 25), (4, 30), (0, 33), (-4, 30), (-6.5, 25)], 1.5, STONE[5]
        ),
        tube(STONE[4], (0, 14, 1, 1.7), (0, 24, 1, 0.7)),
        detail((0, 29, 1), "..BB.. .BBBBB BB.B.B"),
        ellipsoid((0, 0, 1), 3.4, skin),
    )
    lantern = group(
        hoop(STONE[4], 2.4, 0.7).moved(0, -2),
        lathe([(5, -7), (1, -3.5)], 8, STONE[3]),
        box(7, 8, 5, EMBER[6]).moved(0, -11, 0).glowing(),
        detail((0, -11, 3), "O..w..O O.www.O O.www.O O.www.O O..w..O"),
        lathe([(4.6, -16.5), (4.6, -15)], 8, STONE[3]),
    )
    return group(
        ellipsoid((7, 2, 5), (5, 3, 7), WOOD[2]).paired(),
        drape(coat, (16, 5), (15, 14), (15, 26), (11, 35), (0, 38), hem=2, phase=1).stretched(
            1, 1, 0.8
        ),
        ellipsoid((5, 34 + s / 2, -5), (14, 11, 9), coat),
        lathe([(15.8, 14), (15.8, 17)], 16, WOOD[4]).stretched(1, 1, 0.83),
        detail((0, 15.5, 13), "yyyyy y###y yyyyy"),
        detail((8, 9, 11), "b#b#b bbbbb #bbb# b#b#b"),
        tube(coat, (-11, 31, 0, 5), (-18, 24, 3, 4), (-20, 24, 7, 3.4)),
        tube(coat, (13, 32, 0, 5), (21, 27, 3, 4), (25, 28, 6, 3.4)),
        ellipsoid((26, 27, 9), 3, skin),
        lantern.rolled(0.14 * pose.swing).moved(26, 26, 9),
        shovel.rolled(0.04 + 0.5 * pose.strike).moved(-19, 24, 10),
        head.moved(0, 38 + 0.7 * s, 9),
    )


def relojoeiro(pose: Pose) -> Mesh:
    brass, s = GOLD[5], pose.sway
    ticks = (detail((x, y, 3), "B") for x, y in circle(10, 12))
    bell = ellipsoid((0, 15.5, 0), (5.5, 3.6, 4), brass) + ellipsoid((0, 19.5, 0), 1.3, brass)
    head = group(
        ellipsoid((0, 0, 0), (12.5, 12.5, 3), BONE[7]).glowing(),
        hoop(brass, 12.8, 1.8).moved(0, 0, 1.5),
        bell.rolled(-0.72 + 0.06 * s).paired(),
        lathe(
            [(7, 13.5), (7, 14.5), (4.2, 14.6), (4.2, 17), (5, 22)],
            16,
            [STONE[2], STONE[2], BLOOD[4], STONE[2]],
        ),
        *ticks,
        eyes(pose, (4.8, 3.5, 3), "##... .#### .#RR# .#Rw# ..##."),
        tube(STONE[1], (0, -1, 3.5, 1.1), (-6, -4 + s, 3.5, 1), (-9, -2 + s, 3.5, 0.4)),
        tube(STONE[1], (0, -1, 3.5, 1.1), (5, -4 - s, 3.5, 1), (8, -2 - s, 3.5, 0.4)),
        ellipsoid((0, -1, 4.5), 1.5, brass),
        mouth(pose, (0, -7, 3), "##### #w#w#", "##### #w#w# ##### .###."),
    )
    blade = prism(
        [(-0.9, 0), (0.9, 0), (0.9, 8), (3.4, 9), (0, 18), (-3.4, 9), (-0.9, 8)], 1, STONE[6]
    )
    pendulum = tube(brass, (0, 0, 0, 0.7), (0, -9, 0, 0.7)) + ellipsoid(
        (0, -10, 0), (2.8, 2.8, 1), GOLD[6]
    )
    side = group(
        tube(GOLD[4], (8, 24, 0, 1.6), (17, 20, 1, 1.3), (22, 26, 3, 1.3), steps=1),
        ellipsoid((22, 26, 4), 2.6, BONE[7]),
        blade.rolled(-0.3 + 0.1 * s + 0.5 * pose.strike).moved(22, 27, 3),
        tube(GOLD[4], (5, 10, 0, 1.5), (11, 7, 0, 1.2), (9, 1, 0, 1.2), steps=1),
        ellipsoid((11, 1, 2), (4.4, 1.8, 3), STONE[3]),
    )
    gear = prism(cog(8, 8, 2.4), 2, EMBER[4]) + detail((0, 0, 1), ".##. #### #### .##.")
    return group(
        gear.rolled(pose.phase / 8).moved(19, 12, -5),
        gear.scaled(0.8).rolled(-pose.phase / 8).moved(-19, 12, -5),
        side.paired(),
        prism(
            [(-9, 7), (9, 7), (7.5, 10), (7.5, 23), (10, 26), (-10, 26), (-7.5, 23), (-7.5, 10)],
            9,
            WOOD[4],
        ),
        box(10, 14, 0.4, NIGHT[1]).moved(0, 16, 4.5).glowing(),
        pendulum.rolled(0.3 * pose.swing).moved(0, 23, 5.5),
        head.rolled(0.05 * s).moved(0, 37, 4),
    )


def morgana(pose: Pose) -> Mesh:
    skin, hair, s = VIOLET[7], NIGHT[7], pose.sway
    locks = (
        tube(
            hair if i % 2 == 0 else NIGHT[6],
            (4, 46 - 3 * i, -4, 4.5),
            (13, 45 - 5 * i + wave, -6, 4),
            (20, 47 - 7 * i - wave, -7, 2.8),
            (26 - i, 55 - 9.5 * i + wave, -8, 0.4),
        )
        for i, wave in ((i, 1.3 * sin(pose.phase + 1.5 * i)) for i in range(3))
    )
    spikes = (
        tube(GOLD[5], (x, 48, 6 - abs(x) / 2, 1.7), (x * 1.4, 60 - abs(x) * 0.7, 5, 0.3))
        for x in (-6.5, -3.3, 0, 3.3, 6.5)
    )
    lift = pose.swing + 5 * pose.strike
    arm = group(
        tube(VIOLET[3], (6, 29, 1, 2.8), (13, 24, 4, 2), (20, 25 + lift, 6, 2)),
        plate([(11, 24), (20, 25 + lift), (19 + s, 12)], ROSE[3]).two_sided().moved(dz=5),
        ellipsoid((22, 26 + lift, 7), 2, skin),
        flame(TEAL, pose.phase).scaled(0.22).moved(24, 28.5 + lift, 8),
    )
    return group(
        group(*locks, arm).paired(),
        drape(
            VIOLET[3],
            (21, 4),
            (16, 9),
            (10, 16),
            (4, 23),
            (6, 29),
            (2, 33),
            folds=8,
            phase=pose.phase,
        ).stretched(1, 1, 0.65),
        plate([(0, 22), (7, 4), (0, 1.5), (-7, 4)], ROSE[4])
        .two_sided()
        .pitched(-0.45)
        .moved(0, 1, 15),
        tube(GOLD[5], (-4.5, 23, 2, 1), (0, 21, 5, 1.2), (4.5, 23, 2, 1)),
        tube(GOLD[5], (5, 30, 1, 2.2), (12, 33, 1, 0.3)).paired(),
        detail((0, 28, 5), ".t. twt .t."),
        ellipsoid((0, 43, -1), (10, 9, 8), hair),
        ellipsoid((0, 40, 3), (8, 8.5, 7), skin),
        tube(hair, (0.5, 48, 7, 2), (6.5, 45, 7, 2), (9, 38, 4, 1.9), (8, 31, 5, 0.5)).paired(),
        *spikes,
        lathe([(7.6, 47.5), (7.8, 50)], 16, GOLD[5]).moved(0, 0, 1),
        detail((0, 49.5, 9), "rr RR"),
        eyes(pose, (3.8, 41, 9), "#.... ##### .#tw# ..##. ..V.."),
        mouth(pose, (0, 35.5, 9), "m...m .mRm.", ".mmm. m###m m###m .mmm."),
    ).moved(0, 0.6 * s)


FIGURES = {
    "kastle": Figure(kastle, (0, 42, 7), 0.25),
    "coveiro": Figure(coveiro, (0, 38, 13), 0.28),
    "relojoeiro": Figure(relojoeiro, (0, 41, 6), 0.25),
    "morgana": Figure(morgana, (0, 43, 6), 0.22),
}
