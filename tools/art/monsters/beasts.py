"""The monsters with wings or fur."""

from game.engine.raster.color import Color
from game.engine.raster.mesh import Mesh, detail, group
from game.engine.raster.solids import box, ellipsoid, lathe, plate
from game.engine.raster.tubes import tube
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


def wing(skin: Color, bone: Color) -> Mesh:
    """Reaching to the right from the origin."""
    tips = (24, 3), (18, -8), (9, -12)
    edge = tips[0], (18.5, 0), (17, -3), tips[1], (13, -5), (10, -7), tips[2], (5, -7), (0, -8)
    return group(
        plate([(0, 2), (9, 14), (18, 11), *edge], skin).two_sided(),
        tube(bone, (0, 1, 0.5, 2), (9, 14, 0.5, 1.4)),
        tube(bone, (9, 14, 0.5, 1.4), (18, 11, 0.5, 1.1), (24, 3, 0.5, 0.6)),
        *(tube(bone, (9, 14, 0.5, 0.8), (x, y, 0.5, 0.5)) for x, y in tips[1:]),
        tube(BONE[6], (9, 14, 0.5, 1.2), (8, 18, 0.5, 0.3)),
    )


def claws(color: Color, length: float = 5) -> Mesh:
    """Three, fanning downward."""
    return group(
        *(tube(color, (x, 0, 0, 1.2), (x * 1.6, -length, 1, 0.35)) for x in (-2.4, 0, 2.4))
    )


def morcego(pose: Pose) -> Mesh:
    fur = VIOLET[4]
    ear = tube(fur, (6, 41, 0, 4), (9.5, 48, 0, 4), (12, 57, 0, 0.4))
    inner = plate([(7, 44), (11, 45), (11, 53)], ROSE[5]).two_sided().moved(dz=4.2)
    flap = (
        wing(ROSE[3], fur)
        .stretched(1, 1.2, 1)
        .rolled(0.1 + 0.3 * pose.swing - 0.1 * pose.sway - 0.3 * pose.strike)
    )
    foot = tube(VIOLET[3], (3, 19, 0, 2), (4, 13, 1, 1.2)) + claws(BONE[6], 3).scaled(0.7).moved(
        4, 13, 1
    )
    return group(
        (flap.moved(7, 30, -3) + ear + inner + foot).paired(),
        ellipsoid((0, 24, 0), (8, 8.5, 7), fur),
        ellipsoid((0, 36.5, 2), (11.5, 10, 9), VIOLET[5]),
        plate([(0, 24), (4.5, 26), (4.5, 21.5)], BLOOD[5]).two_sided().moved(dz=10.5).paired(),
        eyes(pose, (5, 40, 10), "##.... #y###. #yy#y# #yy#y# .####.", ink="w"),
        detail((0, 36.5, 11), "pPp .P."),
        mouth(
            pose,
            (0, 33, 10),
            "#.......# .#######. .ww...ww. .ww...ww. .w.....w.",
            "######### #ww###ww# #ww###ww# #w#RRR#w# .#RRRRR#. ..#####..",
        ),
    ).moved(0, -2 - 1.5 * pose.swing)


def gargula(pose: Pose) -> Mesh:
    stone, s, up = STONE[5], pose.sway, 12 * max(0, pose.strike)
    head = group(
        ellipsoid((0, 0, 0), (9.5, 8.5, 8), stone),
        ellipsoid((0, -4, 5), (7, 4.5, 5), stone),
        tube(STONE[6], (5, 5, 1, 2.6), (9, 10, 1, 2.1), (6.5, 16, 2, 0.4)).paired(),
        tube(stone, (8, 0, 0, 2.6), (15, 4, -1, 0.3)).paired(),
        tube(STONE[6], (1.5, 2.5, 8, 1.3), (7, 5, 6, 1.5)).paired(),
        eyes(pose, (4.5, 1, 7.5), "###.. #yy## #oyy# .###."),
        detail((0, -2, 10), "#.#"),
        mouth(
            pose,
            (0, -5, 9.5),
            ".w.......w. .ww.....ww. .ww#####ww. ##.......##",
            ".#########. #w#w#w#w#w# ##ooooooo## #w#ooooo#w# .ww#####ww.",
        ),
    )
    arm = tube(stone, (9, 29, 3, 4.5), (11, 20 + up / 2, 7, 3.2), (6 + up, 12 + up, 9, 3))
    side = group(
        wing(STONE[3], STONE[5])
        .stretched(1, 1.05, 1)
        .rolled(0.62 + 0.07 * pose.swing - 0.2 * pose.strike)
        .moved(11, 35, -5),
        ellipsoid((12, 16, 0), (5.5, 7, 7), stone),
        ellipsoid((14, 9.5, 4), (4, 2, 5), stone),
        arm,
        claws(STONE[7], 4).moved(6 + up, 11 + up, 11.5),
    )
    return group(
        box(32, 3, 18, STONE[4]).moved(0, 6.5, 0),
        box(26, 5, 15, STONE[3]).moved(0, 2.5, 0),
        detail((-8, 6, 9), "gGgggG .G.gG. ...G.."),
        ellipsoid((14, 7.5, 8), (3, 1.6, 2), MOSS[4]),
        tube(stone, (8, 12, -6, 2.4), (21, 7, -6, 1.8), (25, 14 + s, -6, 1.2)),
        plate([(21.5, 14 + s), (28.5, 14 + s), (25, 21 + s)], stone).two_sided().moved(dz=-5),
        ellipsoid((0, 23, 0), (10, 12, 8), stone),
        side.paired(),
        head.moved(0, 35 + 0.6 * s, 7),
    )


def corvo(pose: Pose) -> Mesh:
    """Modelled in profile, which is how a bird is known."""
    black, s = NIGHT[3], pose.sway
    gape = 0.08 if pose.mood is Mood.CALM else 0.45
    head = group(
        ellipsoid((0, 0, 0), (10, 9, 8), black),
        tube(GOLD[5], (0, 1, 0, 3.8), (-7, 0.6, 0, 2.9), (-14, -3, 0, 0.3))
        .rolled(-gape / 2)
        .moved(-7, 0, 3),
        tube(GOLD[4], (0, 0, 0, 2.4), (-11, -1.5, 0, 0.3)).rolled(gape).moved(-7, -3, 3),
        *(tube(black, (i, 6, 0, 3), (5 + 2 * i, 13 - i + s / 2, 0, 0.3)) for i in (0, 2.5, 5)),
        detail(
            (-2, 2, 8),
            ".....## ..####. ###www# #w#Rww# #wRRww# .#www#. ..###.."
            if pose.mood in (Mood.CALM, Mood.FIERCE)
            else "w...w .w.w. ..w.. .w.w. w...w",
        ),
    )
    feathers = group(
        *(
            tube(color, (0, 0, 0, 4), (11, 0, 0, 3.2), (23 - 2 * i, 0, 0, 0.4))
            .stretched(1, 1, 0.4)
            .rolled(-0.22 * i)
            .moved(0, 0, 1.6 * i)
            for i, color in enumerate((NIGHT[3], AZURE[3], NIGHT[3], NIGHT[4]))
        )
    )
    tail = (
        tube(black, (10, 24, -1, 3.5), (20, 18 - i, -1, 2.6), (29 - i, 16 - 2.2 * i + s, -1, 0.5))
        for i in (0, 2, 4)
    )
    skull = group(
        ellipsoid((0, 7, 0), (8.5, 6.5, 7), BONE[6]),
        box(9, 4, 6, BONE[6]).moved(-1, 1.5, 3),
        detail((-1.5, 5, 7), ".##...##. ####.#### .##...##. ....#.... ......... ..#.#.#.."),
    )
    return group(
        skull,
        *(
            tube(GOLD[4], (x + 2, 22, 2, 1.3), (x, 14, 3, 0.9), (x - 3, 12, 5, 0.9), steps=1)
            for x in (-2, 4)
        ),
        *tail,
        ellipsoid((0, 0, 0), (14, 10.5, 9), black).rolled(-0.65).moved(2, 29),
        *(tube(NIGHT[4], (x, 37, 5, 3), (x - 1, 28 + abs(x + 6) / 2, 7, 0.4)) for x in (-10, -6)),
        feathers.rolled(-0.12 + 0.08 * s + abs(pose.strike)).moved(1, 33, 9),
        head.rolled(0.06 * pose.swing).moved(-7 - 2 * pose.strike, 44 + s / 2, 2),
    )


def lobisomem(pose: Pose) -> Mesh:
    fur, pale, s = WOOD[4], WOOD[6], pose.sway
    gape = 0.42 if pose.mood is Mood.CALM else 0.75
    jaw = group(
        tube(pale, (0, 0, 0, 3.6), (0, 0, 10, 2.2)),
        ellipsoid((0, 2, 5), (2.8, 1.6, 5), BLOOD[4]),
        tube(BONE[7], (2, 1, 10, 0.9), (2, 4.5, 10, 0.3)).paired(),
    )
    head = group(
        ellipsoid((0, 0, 0), (9.5, 8.5, 8.5), fur),
        tube(WOOD[5], (0, -2, 6, 3.8), (0, -1.5, 14, 2.8)),
        ellipsoid((0, 0, 16.5), (2.6, 2, 2), STONE[1]),
        jaw.pitched(gape).moved(0, -5.5, 4),
        tube(BONE[7], (2.4, -4, 12.5, 0.9), (2.4, -7, 12.5, 0.3)).paired(),
        tube(fur, (6, 5, -1, 3.8), (8.5, 15.5, -2, 0.4)).paired(),
        plate([(5, 8), (8.5, 7.5), (8, 13)], ROSE[3]).two_sided().moved(dz=2.4).paired(),
        *(tube(pale, (7, y, 1, 3), (14, 2 * y, 0, 0.3)).paired() for y in (-1, -4)),
        eyes(pose, (4.5, 3.5, 7), "##... #y### #yy#y .####"),
    )
    up = 1.2 * pose.swing - 7 * pose.strike
    arm = group(
        tube(fur, (10, 34, 0, 5.5), (19, 27 + up / 2, 2, 4), (23, 32 + up, 6, 3.8)),
        tube(fur, (19, 27 + up / 2, 0, 3), (22, 20 + up / 2, -2, 0.3)),
        claws(BONE[7], 7).rolled(2.9).moved(23.5, 35 + up, 7),
    )
    leg = group(
        tube(NIGHT[3], (4, 18, 0, 5.5), (10, 12, 3, 4.6)),
        tube(fur, (10, 11, 2, 3.2), (10, 6, -2, 2.4), (12, 2, 3, 3)),
        claws(BONE[7], 4).pitched(-1.2).moved(12, 2, 5),
    )
    upper = group(
        ellipsoid((0, 30, 0), (13, 12, 9), fur),
        ellipsoid((0, 28, 5), (7.5, 8.5, 5), WOOD[3]),
        plate([(0, 34), (2.8, 22), (0, 18), (-2.8, 22)], BLOOD[5]).two_sided().moved(dz=10.6),
        arm.paired(),
        head.scaled(1.12).turned(-0.2).moved(0, 42, 6),
    )
    tail = tube(fur, (3, 16, -6, 2), (16, 11, -10, 4.4), (24, 15 + 2 * s, -10, 0.5))
    return group(
        leg.paired(), tail, lathe([(8, 15), (8, 20)], 16, NIGHT[3]), upper.moved(0, 0.7 * s)
    )


FIGURES = {
    "morcego": Figure(morcego, (0, 36, 6), 0.25),
    "gargula": Figure(gargula, (0, 37, 10), 0.28),
    "corvo": Figure(corvo, (-12, 43, 5), 0.0),
    "lobisomem": Figure(lobisomem, (-2, 43, 10)),
}
