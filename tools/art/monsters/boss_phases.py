"""What Kastle and Morgana turn into as they lose their life."""

from math import sin

from game.engine.raster.color import Color
from game.engine.raster.mesh import Mesh, detail, group
from game.engine.raster.solids import ellipsoid, lathe, plate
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
)
from tools.art.monsters.spirits import flame
from tools.art.posing import Figure, Pose, eyes, mouth


def _crown(radius: float, height: float, color: Color = GOLD[5]) -> Mesh:
    points = (
        tube(color, (x * radius, 2, radius * (1 - x * x / 2), 1.8), (x * radius * 1.3, top, 5, 0.3))
        for x, top in ((-0.8, 0.8 * height), (0, height), (0.8, 0.8 * height))
    )
    return group(lathe([(radius, 0), (radius + 0.5, 2.6)], 16, color), *points)


def _claw(color: Color) -> Mesh:
    nails = (tube(color, (0, 1, 0, 1.3), (x, 7 - abs(x) / 2, 1, 0.3)) for x in (-3.5, 0, 3.5))
    return group(ellipsoid((0, 0, 0), 2.8, color), *nails)


def kastle_winged(pose: Pose) -> Mesh:
    """His cape has spread into wings, his bells into horns, and his sceptre burns."""
    skin, s = ROSE[7], pose.sway
    lift = 2 * s + 4 * pose.strike
    tips = (30, 50 + lift), (30, 30 + lift), (25, 15 + lift)
    wing = group(
        plate(
            [(4, 30), (19, 44), tips[0], (26, 39), tips[1], (23, 27), tips[2], (16, 21), (6, 16)],
            EMBER[4],
        )
        .two_sided()
        .moved(dz=-6),
        tube(VIOLET[2], (5, 30, -4, 2), (19, 43, -4, 1.6), steps=1),
        *(tube(VIOLET[2], (19, 43, -4, 1.2), (*tip, -4, 0.5)) for tip in tips),
    )
    head = group(
        ellipsoid((0, 0, 0), (9.5, 9, 8.5), skin),
        tube(skin, (0, -5, 4, 4), (0, -11, 6, 0.8)),
        tube(BLOOD[4], (6, 6, 0, 3.8), (12, 11, 0, 2.8), (12, 18, 0, 0.5)).paired(),
        _crown(6.5, 8).rolled(0.3).moved(-1, 7, 2),
        eyes(pose, (4.3, 1, 8), "##... .#### #yR#. .##..", ".Y#Y. Yw#RY YR##Y .Y.Y. ....Y"),
        mouth(
            pose,
            (0, -4.5, 8),
            ".mmmmmmm. mwwwwwwwm mw#####wm .mmmmmmm.",
            ".mmmmmmm. mwwwwwwwm mw#####wm m##RRR##m .mmmmmmm.",
        ),
    )
    sceptre = group(
        tube(GOLD[5], (0, -10, 0, 0.9), (0, 7, 0, 1.1)),
        flame(EMBER, pose.phase).scaled(0.3).moved(0, 7, 2),
        ellipsoid((0, 0, 1), 2.6, BONE[7]),
    )
    return group(
        wing.paired(),
        tube(EMBER[5], (0, 17, 0, 6), (-1, 9, 0, 4.5), (-7, 3, 0, 2.6), (-13 + s, 5, 0, 0.4)),
        drape(BLOOD[3], (10, 13), (7, 20), (10, 28), (3, 32), folds=5, hem=4),
        detail((0, 20, 8), "y.y ... y.y ... y.y"),
        *(ellipsoid((x, 29, 7 - abs(x) / 2), 2.8, STONE[3]) for x in (-7, -3.5, 0, 3.5, 7)),
        tube(BLOOD[3], (8, 27, 0, 3), (14, 22, 3, 2.6), (19, 24 + lift / 2, 5, 2.4)).paired(),
        _claw(BONE[7]).rolled(-0.5).moved(21, 26 + lift / 2, 6),
        sceptre.rolled(0.15 + 0.6 * pose.strike).moved(-20, 24 + lift / 2, 8),
        head.rolled(0.06 * pose.swing).moved(0, 40, 3),
    ).moved(0, 0.8 * s)


def kastle_wraith(pose: Pose) -> Mesh:
    """Nothing is left of the lord but a crowned skull, in rags and ghostly fire."""
    s = pose.sway
    lift = 1.5 * pose.swing + 5 * pose.strike
    rags = [(0, 30), (13, 30), (22, 20), (24, 5 + s), (18, 12), (15, 1 - s), (10, 9), (0, 14)]
    skull = group(
        ellipsoid((0, 1, 0), (11, 10, 9), BONE[7]),
        ellipsoid((0, -8, 3), (7, 5.5, 6), BONE[7]),
        eyes(pose, (5, 0, 9), "##.... ####.. ###### ##rr## ##ry## .####."),
        detail((0, -4, 10), ".#. ###"),
        detail((4, 7, 8), "..# .#. ##. .#."),
        mouth(
            pose,
            (0, -9, 9),
            "#.#.#.#.# ######### .#.#.#.#.",
            "#.#.#.#.# ######### ###rrr### ######### .#.#.#.#.",
        ),
    )
    ribs = (hoop(BONE[6], r, 1).pitched(1.3).moved(0, y, 2) for r, y in ((7, 22), (6, 18), (4, 14)))
    return group(
        flame(TEAL, pose.phase).stretched(1.25, 1.08, 1).moved(0, 3, -14),
        plate(rags, VIOLET[2]).two_sided().moved(dz=-5).paired(),
        tube(BONE[5], (0, 26, 0, 1.6), (0, 11, 0, 1.4), (4 + s, 4, 0, 0.5)),
        *ribs,
        _claw(BONE[7]).scaled(1.35).rolled(-0.4).moved(24, 27 + lift, 6).paired(),
        skull.rolled(0.08 * pose.swing).moved(0, 37, 4),
        _crown(7, 8).rolled(-0.25).moved(3, 49 + s, 4),
    ).moved(0, 0.8 * s)


def _queen(pose: Pose, skin: Color, hair: Color, eye: str, lips: str) -> Mesh:
    """Morgana's head, without her long hair and her crown."""
    wail = ".mmm. m###m m###m m#R#m .mmm."
    return group(
        ellipsoid((0, 43, -1), (10, 9, 8), hair),
        ellipsoid((0, 40, 3), (8, 8.5, 7), skin),
        tube(hair, (0.5, 48, 7, 2), (6.5, 45, 7, 2), (9, 38, 4, 1.9), (8, 31, 5, 0.5)).paired(),
        eyes(pose, (3.8, 41, 9), eye),
        mouth(pose, (0, 35, 9), lips, wail),
    )


def morgana_storm(pose: Pose) -> Mesh:
    """She sings, with her hair on end and her arms raised."""
    s, lift = pose.sway, pose.swing + 4 * pose.strike
    locks = (
        tube(
            AZURE[6 - i % 2],
            (3, 44 - 2 * i, -4, 4.5),
            (8 + 4 * i, 48 - 5 * i, -6, 3.8),
            (9 + 6 * i + wave, 54 - 4 * i, -7, 2.6),
            (13 + 7 * i - wave, 60 - 4 * i, -8, 0.4),
        )
        for i, wave in ((i, 1.5 * sin(pose.phase + 2 * i)) for i in range(3))
    )
    arm = group(
        tube(TEAL[3], (6, 29, 1, 2.8), (15, 27, 4, 2), (22, 32 + lift, 6, 2)),
        plate([(9, 26), (22, 32 + lift), (27 + s, 14), (20, 19), (17, 12)], TEAL[5])
        .two_sided()
        .moved(dz=2),
        ellipsoid((24, 33 + lift, 7), 2, NIGHT[7]),
        flame(GOLD, pose.phase).scaled(0.26).moved(25, 35 + lift, 8),
    )
    gown = (4, 3), (13, 8), (11, 15), (4, 23), (6, 29), (2, 33)
    return group(
        group(*locks, arm).paired(),
        drape(TEAL[3], *gown, folds=6, hem=4, phase=pose.phase).stretched(1, 1, 0.7),
        hoop(AZURE[6], 19 + s, 0.9).pitched(1.45).moved(0, 10).glowing(),
        tube(GOLD[5], (-4.5, 23, 2, 1), (0, 21, 5, 1.2), (4.5, 23, 2, 1)),
        tube(GOLD[5], (5, 30, 1, 2.2), (13, 35, 1, 0.3)).paired(),
        detail((0, 28, 5), ".y. ywy .y."),
        _queen(pose, NIGHT[7], AZURE[6], "##... ##### .#yw# ..##. ..A..", ".mmm. m###m .mmm."),
        _crown(7.4, 11).moved(0, 47.5, 1),
    ).moved(0, 0.9 * s)


def morgana_eclipse(pose: Pose) -> Mesh:
    """Her last scream: black wings, before a red moon."""
    s, lift = pose.sway, pose.swing + 5 * pose.strike
    feathers = (
        tube(
            STONE[3 - i % 2],
            (4, 28, -5, 3),
            (17, 33 - 4 * i, -6 - i, 4),
            (30 - i * i / 2, 44 - 9.5 * i + 1.5 * s, -7 - i, 0.5),
        )
        for i in range(5)
    )
    arm = group(
        tube(BLOOD[3], (6, 29, 1, 2.6), (12, 23, 5, 1.8), (18, 23 + lift, 8, 1.6)),
        _claw(STONE[7]).scaled(0.9).rolled(-0.7).moved(20, 24 + lift, 9),
    )
    gown = (17, 5), (14, 10), (9, 17), (4, 23), (6, 29), (2, 33)
    return group(
        ellipsoid((0, 42, -18), (19, 19, 1), BLOOD[5]).glowing(),
        ellipsoid((0, 42, -16), (16, 16, 1), BLOOD[2]).glowing(),
        group(*feathers, arm).paired(),
        drape(BLOOD[4], *gown, folds=8, hem=5, phase=pose.phase).stretched(1, 1, 0.65),
        tube(STONE[1], (-4.5, 23, 2, 1), (0, 21, 5, 1.2), (4.5, 23, 2, 1)),
        detail((0, 28, 5), ".y. ywy .y."),
        _queen(
            pose, STONE[7], STONE[2], "##... ##### .#rr# .###. ..R.. ..R..", "m...m .mmm. ..R.."
        ),
        _crown(7.4, 11, EMBER[5]).moved(0, 48 + s / 2, 1),
    ).moved(0, 0.6 * s)


FIGURES = {
    "kastle_2": Figure(kastle_winged, (0, 42, 7), 0.25),
    "kastle_3": Figure(kastle_wraith, (0, 40, 7), 0.25),
    "morgana_2": Figure(morgana_storm, (0, 43, 6), 0.22),
    "morgana_3": Figure(morgana_eclipse, (0, 43, 6), 0.22),
}
