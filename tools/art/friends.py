"""Luna and Bento, as busts for their portraits."""

from game.engine.raster.mesh import Mesh, detail, group
from game.engine.raster.solids import box, ellipsoid, plate
from game.engine.raster.tubes import hoop, tube
from game.jokenghost.art.palette import AZURE, BONE, GOLD, NIGHT, ROSE, SKIN, STONE, TEAL, VIOLET
from tools.art.posing import Figure, Pose, eyes


def luna_head(pose: Pose) -> Mesh:
    hair = VIOLET[4]
    lens = hoop(GOLD[5], 3, 1).moved(4, 8, 8) + ellipsoid((4, 8, 8), (2.6, 2.6, 1), AZURE[6])
    return group(
        ellipsoid((0, -0.5, 1), (9, 9.2, 8), SKIN[4]),
        ellipsoid((0, 4, -2), (10.5, 8.5, 9), hair),
        *(
            ellipsoid(at, r, hair).paired()
            for at, r in (((10, 9, -3), 4.6), ((10, 1, -2), 3.2), ((9.5, -4, -2), 2.6))
        ),
        lens.paired(),
        hoop(GOLD[6], 1.5, 0.5).moved(8.6, -5, 3).paired(),
        eyes(pose, (4, 0, 8), "#.... .###. w#w#. w###."),
        detail((0, -5, 8), "m.....m .mwwwm. ..mmm.."),
    )


def bento_head(pose: Pose) -> Mesh:
    rim = hoop(GOLD[4], 3.2, 0.5).moved(4, 1, 9.6)
    return group(
        ellipsoid((0, 2, 1), (9.5, 10, 8), SKIN[6]),
        ellipsoid((0, -4, 2), (9.8, 6, 7), SKIN[6]),
        *(ellipsoid(at, 3, BONE[7]).paired() for at in ((9.5, 4, 0), (10, 0.5, -1))),
        tube(BONE[7], (-8, 1, -4, 2.6), (0, 0, -7, 2.8), (8, 1, -4, 2.6)),
        rim.paired(),
        ellipsoid((0, -1.5, 10), 2, ROSE[6]),
        tube(BONE[7], (1, -4, 10, 1.5), (4, -5, 9, 1.5), (7, -4, 8, 0.5)).paired(),
        tube(BONE[7], (2, 6, 8.5, 1), (6, 5.6, 7, 1)).paired(),
        eyes(pose, (4, 1, 9), ".#. #.#"),
        detail((0, -7, 8), "mmm"),
    )


def _luna(pose: Pose) -> Mesh:
    return group(
        ellipsoid((0, -18, 0), (14, 10, 7), BONE[7]),
        plate([(-4, -9), (4, -9), (0, -19)], TEAL[4]).two_sided().moved(dz=7.5),
        plate([(3, -8), (8, -11), (2, -18)], STONE[6]).two_sided().moved(dz=8).paired(),
        luna_head(pose),
    )


def _bento(pose: Pose) -> Mesh:
    return group(
        ellipsoid((0, -18, 0), (15, 11, 8), NIGHT[2]),
        tube(VIOLET[4], (7, -9, 4, 2), (7.5, -20, 8, 2.2)).paired(),
        box(3.4, 2.6, 1, STONE[7]).moved(0, -11.5, 8).glowing(),
        bento_head(pose),
    )


FIGURES = {"luna": Figure(_luna, (0, -1, 4)), "bento": Figure(_bento, (0, -1, 4))}
