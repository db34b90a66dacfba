"""The monsters that climbed out of a grave."""

from game.engine.raster.mesh import Mesh, detail, group
from game.engine.raster.solids import ellipsoid, lathe, plate
from game.engine.raster.tubes import drape, hoop, tube
from game.jokenghost.art.palette import (
    AZURE,
    BLOOD,
    BONE,
    GOLD,
    MOSS,
    NIGHT,
    ROSE,
    STONE,
    VIOLET,
    WOOD,
)
from tools.art.posing import Figure, Mood, Pose, eyes, mouth


def zumbi(pose: Pose) -> Mesh:
    skin, shirt, s = MOSS[5], NIGHT[4], pose.sway
    head = group(
        ellipsoid((0, 0, 0), (11.5, 10.5, 10), skin),
        ellipsoid((0, -7, 3), (7.5, 5, 6.5), skin),
        ellipsoid((11.5, -1, 0), (2, 3, 2), skin).paired(),
        *(ellipsoid(at, 3.8, ROSE[5]) for at in ((2, 9, 3), (7, 7.5, 3), (5, 10, -2), (9, 6, -2))),
        *(tube(STONE[2], (x, 8, 2, 2.4), (x * 1.5 - 1, 14 + x / 3, 3, 0.3)) for x in (-8, -5, -2)),
        eyes(
            pose,
            (5, 1, 9),
            "..###.. .#www#. #wwwww# #w##ww# #w##ww# .#www#. ..###..",
            "GGGGG ##### #y#y# .###. .GGG.",
        ),
        detail((0, -3, 10), "G.G"),
        mouth(
            pose,
            (0, -7.5, 9),
            "..######. .#ii#i### ######i#. .###..t.. ......t..",
            ".#######. #ii#i#ii# ######### ##RRRR### .#i##i##.",
        ),
    )

    def arm(x: float, lift: float) -> Mesh:
        fingers = (
            tube(skin, (i, 0, 19, 1.2), (1.5 * i, -2, 23, 1), (1.5 * i, -5, 23.5, 0.7))
            for i in (-2, 0, 2)
        )
        limb = group(
            tube(shirt, (0, 0, 0, 3.8), (0, 0, 7, 3.8)),
            tube(skin, (0, 0, 6, 2.2), (0.1, 0, 19, 2.4)),
            *fingers,
        )
        return limb.pitched(-lift + 0.4 * pose.strike).turned(-0.65).moved(x, 29, 2)

    return (
        group(
            tube(WOOD[3], (-4, 16, 0, 4), (-6, 9, 3, 3.4), (-6, 4, 2, 3)),
            ellipsoid((-7, 2, 4), (4, 2.6, 6), STONE[3]),
            tube(WOOD[3], (4, 16, 0, 4), (7, 10, -1, 3.6)),
            tube(skin, (7, 10, -1, 2), (13, 4, -3, 1.8), (12, 1.5, 2, 2.4)),
            drape(shirt, (9.5, 15), (9, 24), (9, 30), (4, 34), hem=2.5, folds=6).stretched(
                1, 1, 0.8
            ),
            detail((4, 20, 7), ".ggg. giiig gGGGg .iig."),
            arm(-8, 0.12 + 0.08 * s),
            arm(7, -0.3 - 0.08 * s).moved(0, 0, 4),
            head.turned(0.15).rolled(-0.14 + 0.06 * pose.swing).moved(0, 43, 1),
        )
        .rolled(0.03 * s)
        .moved(7)
    )


def bone(length: float, radius: float = 1.3) -> Mesh:
    """Standing on the origin."""
    knobs = (ellipsoid((radius, y, 0), radius * 1.35, BONE[6]).paired() for y in (0, length))
    return group(tube(BONE[6], (0, 0, 0, radius), (0, length, 0, radius)), *knobs)


def skull(pose: Pose) -> Mesh:
    drop = 0.5 + 0.5 * pose.sway if pose.mood is Mood.CALM else 3
    return group(
        ellipsoid((0, 1, 0), (11, 9.5, 9), BONE[6]),
        ellipsoid((0, -6, 3.5), (6.5, 4, 5), BONE[6]),
        ellipsoid((0, -10.5 - drop, 3), (6, 2.2, 5), BONE[6]),
        eyes(pose, (4.8, 0, 8.5), ".###.. ###### ###r## ##rw## ###### .####."),
        detail((0, -4, 9), ".#. ###"),
        detail((0, -8, 8), "w#w#w#w#w w#w#w#w#w"),
        detail((4, 7.5, 6), "..I .I. .II I.."),
    )


def esqueleto(pose: Pose) -> Mesh:
    white, s = BONE[6], pose.sway
    ribs = (
        hoop(white, radius, 1).pitched(1.75).stretched(1, 1, 0.7).moved(0, y, 1)
        for radius, y in ((7, 30), (7.5, 26.2), (5.8, 22.4))
    )
    leg = group(
        tube(white, (4, 15, 0, 1.4), (11, 10, 2, 1.3), (8, 2, 0, 1.2), steps=1),
        ellipsoid((11, 10, 2), 2.2, white),
        ellipsoid((10.5, 1.5, 2), (4.2, 1.7, 3), white),
        ellipsoid((3.4, 16, 0), (3.6, 2.6, 2.5), white),
    )
    upper = group(
        ellipsoid((0, 26, -1), (6, 6, 3), STONE[1]).glowing(),
        *ribs,
        tube(white, (0, 15, 0, 1.3), (0, 35, 0, 1.3)),
        tube(white, (0, 23, 5.5, 0.9), (0, 29, 6, 1.1)),
        tube(white, (-7, 31, 0, 1.6), (-15, 26, 2, 1.3), (-20, 32, 5, 1.2), steps=1),
        tube(white, (7, 31, 0, 1.6), (16, 28, 0, 1.3), (21, 21 + s, 3, 1.2), steps=1),
        *(
            tube(white, (21, 21 + s, 3, 1.2), (22 + i, 15.5 + s + i / 3, 4, 0.6))
            for i in (-3, 0, 3)
        ),
        ellipsoid((-20, 32, 7), 2.6, white),
        bone(22, 1.9).moved(0, -4).rolled(0.15 + 0.1 * s + 0.7 * pose.strike).moved(-20, 32, 5),
        plate([(3, 35), (13, 38 + s), (19, 35 - s), (12, 33), (3, 32)], VIOLET[4])
        .two_sided()
        .moved(dz=-3),
        skull(pose).rolled(0.07 * pose.swing).moved(0, 46, 2),
    )
    return leg.paired() + upper.moved(0, 0.7 * s)


def mumia(pose: Pose) -> Mesh:
    linen, s = [BONE[6], BONE[6], BONE[4], BONE[5], BONE[6], BONE[4]], pose.sway
    lappet = lathe(
        [
            *(
                (r, -13 + 2.2 * i)
                for i, r in enumerate((11, 14, 16, 16, 15.4, 14.6, 13.6, 12.4, 11, 9.4, 7, 0))
            )
        ],
        16,
        [GOLD[5], AZURE[3]],
    )
    head = group(
        lappet.stretched(1, 1, 0.4).moved(0, 1, -3),
        ellipsoid((0, 0, 0), (9.5, 10, 9), linen, 18).rolled(0.22).moved(0, -1, 2),
        ellipsoid((0, 0, 0), (8.6, 4.4, 5), STONE[1]).rolled(-0.12).moved(0, 0.3, 7.2).glowing(),
        tube(GOLD[5], (-8, 5, 4, 1.4), (0, 6.5, 9, 1.4), (8, 5, 4, 1.4)),
        tube(GOLD[6], (0, 7, 10, 1), (0, 11, 10, 2)),
        eyes(pose, (3.6, 0.3, 11.5), ".yy. ywyy yyyy .yy.", "yyy .y.", ink="y"),
        mouth(pose, (0, -6.5, 9), "####.", ".###. ##### .###."),
    )

    def arm(lift: float) -> Mesh:
        hand = 23, 22 + lift, 9
        x, y, z = hand
        loose = (
            (x - 4, y + 1),
            (x - 1, y),
            (x + s, y - 8),
            (x - 1 - s, y - 15),
            (x - 4 - s, y - 13),
            (x - 3 + s, y - 8),
        )
        return group(
            tube(linen, (10, 29, 0, 4.6), (17, 25 + lift / 2, 4, 4), (*hand, 4), steps=5),
            plate(loose, BONE[5]).two_sided().moved(dz=z - 2),
        )

    return group(
        tube(linen, (5, 16, 0, 5), (6.5, 4, 0, 4.2), steps=8).paired(),
        ellipsoid((7, 2, 3), (4.8, 2.6, 6), BONE[5]).paired(),
        ellipsoid((0, 0, 0), (12, 13, 9), linen, 22).rolled(-0.25).moved(0, 23),
        ellipsoid((0, 27, 8.5), (3.4, 3.4, 1.5), GOLD[5]),
        ellipsoid((0, 27, 9.6), 1.8, BLOOD[4]),
        arm(1.5 * pose.swing - 3 * pose.strike),
        arm(9 - s - 8 * pose.strike).mirrored(),
        head.moved(0, 44 + 0.6 * s, 2),
    )


FIGURES = {
    "zumbi": Figure(zumbi, (7, 42, 5), 0.45),
    "esqueleto": Figure(esqueleto, (0, 42, 6), 0.3),
    "mumia": Figure(mumia, (0, 42, 6), 0.3),
}
