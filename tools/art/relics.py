"""The relics of the runs, as emblems. Each model is centred on the origin."""

from collections.abc import Callable
from math import cos, pi, sin, tau

from game.engine.raster.mesh import Mesh, detail, group
from game.engine.raster.polygons import circle, star
from game.engine.raster.solids import box, ellipsoid, lathe, plate, prism
from game.engine.raster.tubes import hoop, tube
from game.jokenghost.art.palette import (
    AZURE,
    BLOOD,
    BONE,
    EMBER,
    GOLD,
    MOSS,
    NIGHT,
    ROSE,
    SKIN,
    STONE,
    TEAL,
    VIOLET,
    WOOD,
)
from tools.art.cards import spark
from tools.art.monsters.spirits import flame


def _amolador() -> Mesh:
    blade = prism([(0, -4), (26, -4), (36, 4), (0, 4)], 1.5, STONE[7])
    knife = blade + tube(BLOOD[4], (-14, 1, 0, 3.2), (-1, 1, 0, 3.2))
    block = box(46, 11, 16, AZURE[4]).moved(0, 8) + box(52, 6, 20, WOOD[4])
    return group(
        block.turned(-0.4).pitched(0.25).moved(0, -20),
        knife.rolled(pi + 0.55).moved(14, 13, 14),
        *(spark(*each) for each in ((-20, 10, 7), (-9, 20, 5), (-27, -1, 4))),
    )


def _aroeira() -> Mesh:
    splinter = [(-7, -29), (-2, -22), (3, -28), (8, -20), (7, 4), (1, 31), (-3, 12), (-8, 6)]
    leaf = ellipsoid((0, 9, 0), (4, 9, 1), MOSS[5])
    return group(
        prism(splinter, 7, EMBER[3]).turned(0.4).rolled(-0.5),
        tube(EMBER[5], (-9, -17, 6, 1), (9, 16, 5, 0.8)),
        *(leaf.rolled(angle).moved(-5, 3, 4) for angle in (0.2, 1.1, 2)),
        *(ellipsoid((x, y, 9), 3.4, BLOOD[5]) for x, y in ((-4, 3), (2, 0), (-4, -4), (3, -7))),
    )


def _redemoinho() -> Mesh:
    """The Saci's red cap, on top of his whirlwind."""
    rings = (
        hoop(TEAL[5 + i % 2], 3 + 4.6 * i, 2.6).pitched(1.4).moved(4 * sin(1.3 * i), 7.5 * i - 26)
        for i in range(5)
    )
    cap = tube(BLOOD[4], (0, 12, 0, 9), (3, 21, 0, 6), (11, 26, 0, 3.4), (18, 21, 0, 1.6))
    return group(*rings, cap.moved(-3), hoop(BLOOD[5], 9, 2.4).pitched(1.5).moved(-3, 11))


def _rosario() -> Mesh:
    beads = (
        ellipsoid((20 * cos(a), 13 + 13 * sin(a), 0), 3.3, BONE[7] if i % 3 == 0 else ROSE[5])
        for i, a in ((i, tau * i / 15 - pi / 2) for i in range(15))
    )
    cross = box(5.5, 24, 4, WOOD[5]).moved(0, -16) + box(18, 5.5, 4, WOOD[5]).moved(0, -12, 0.5)
    return group(*beads, cross)


def _coracao() -> Mesh:
    horn = tube(BONE[6], (12, 9, -2, 5), (23, 13, -2, 4), (27, 21, -2, 2.6), (23, 28, -2, 0.4))
    lobe = ellipsoid((9, 3, 0), (12, 12, 9), BLOOD[4])
    return group(
        horn.paired(),
        lobe.paired(),
        lathe([(0, -27), (11, -16), (19.5, -3), (12, 4)], 16, BLOOD[4]).stretched(1, 1, 0.45),
        detail((-12, 6, 9), "..ww .ww. ww.. ww..", 8),
    )


def _calice() -> Mesh:
    profile = [(14, -28), (12, -25), (3, -21), (3, -8), (12, -2), (17, 8), (18, 19)]
    wing = plate([(14, 14), (29, 24), (28, 6), (24, 9), (21, 0), (12, 2)], VIOLET[4]).two_sided()
    return group(
        lathe(profile, 16, STONE[6]),
        wing.paired(),
        ellipsoid((0, 19, 0), (16, 4, 16), BLOOD[4]),
        tube(BLOOD[4], (-7, 19, 16, 2.6), (-7, 8, 17, 2)),
        tube(BLOOD[4], (1, 19, 18, 2.2), (1, 14, 18, 1.8)),
        ellipsoid((0, -14, 0), 5, BLOOD[5]),
    )


def _mandacaru() -> Mesh:
    green = MOSS[5]
    thorns = ((-6, -18), (6, -10), (-6, 4), (6, 12), (-23, 4), (-23, -4), (23, 12), (23, 4))
    return group(
        tube(green, (0, -22, 0, 7), (0, 14, 0, 6.5)),
        tube(green, (0, -11, 0, 4.5), (-14, -10, 0, 4.5), (-18, -3, 0, 4.5), (-18, 8, 0, 4.5)),
        tube(green, (0, -3, 0, 4.5), (14, -2, 0, 4.5), (18, 5, 0, 4.5), (18, 16, 0, 4.5)),
        tube(MOSS[3], (0, -22, 7, 0.7), (0, 14, 6.5, 0.7)),
        *(tube(BONE[7], (x, y, 3, 1.1), (x + 5 * x / abs(x), y + 2, 4, 0.3)) for x, y in thorns),
        plate(star(8, 4, 6), ROSE[7]).two_sided().moved(0, 22, 8),
        ellipsoid((0, 22, 9), 2.4, GOLD[6]),
    )


def _minerva() -> Mesh:
    """Scales, tipped by one vote."""

    def pan(x: float, y: float) -> Mesh:
        cords = (tube(BONE[6], (0, 0, 0, 0.6), (side, -17, 0, 0.6)) for side in (-8, 8))
        return group(*cords, lathe([(3, -23), (8, -20), (10, -17)], 16, GOLD[5])).moved(x, y)

    return group(
        lathe([(13, -28), (11, -25), (2.4, -22), (2.2, 20)], 16, GOLD[5]),
        ellipsoid((0, 23, 0), 4, GOLD[6]),
        tube(GOLD[6], (-20, 12, 3, 1.8), (20, 22, 3, 1.8)),
        pan(-20, 12),
        pan(20, 22),
        ellipsoid((-20, -1, 2), 5, AZURE[5]),
    )


def _rastilho() -> Mesh:
    turns = [(i * 0.7, 4 + 1.15 * i) for i in range(18)]
    coil = [(r * cos(a + 1.3) - 3, 0.85 * r * sin(a + 1.3) - 8, 0.0, 2.4) for a, r in turns]
    x, y, *_ = coil[-1]
    return group(
        tube([WOOD[6], WOOD[4]], *coil, steps=2),
        plate(star(15, 6, 8), EMBER[5]).two_sided().moved(x, y + 7, 5).glowing(),
        plate(star(8, 4, 8), GOLD[7]).two_sided().moved(x, y + 7, 6).glowing(),
    )


def _carranca() -> Mesh:
    """A river boat's figurehead."""
    eye = ellipsoid((8, 11, 11), (5.5, 5, 3), BONE[7]) + ellipsoid((7, 10, 14), 2.2, NIGHT[0])
    return group(
        ellipsoid((0, 5, -6), (24, 24, 7), TEAL[4]),
        lathe([(13, -28), (11, -14)], 16, WOOD[4]),
        ellipsoid((0, 2, 0), (17, 21, 13), BLOOD[4]),
        (eye + tube(STONE[1], (2, 14, 14, 1.6), (14, 19, 10, 1.8))).paired(),
        tube(GOLD[6], (14, 17, 0, 4), (21, 26, 0, 1)).paired(),
        ellipsoid((0, 3, 14), (5, 3.4, 4), BLOOD[5]),
        ellipsoid((0, -9, 10), (13, 8, 5), GOLD[5]),
        ellipsoid((0, -9, 14), (11, 6, 2), NIGHT[0]).glowing(),
        tube(BONE[7], (7, -5, 17, 2.4), (6, -13, 18, 0.4)).paired(),
        tube(BONE[7], (2, -4, 17, 1.8), (2, -7, 18, 1)).paired(),
    )


def _rede() -> Mesh:
    stripes = (
        tube(color, (-24, 12, 0, 1), (-13, y + 5, z, 3), (0, y, z, 3.4), (13, y + 5, z, 3), end)
        for end in [(24, 12, 0, 1)]
        for color, y, z in ((BLOOD[5], -1, 0), (GOLD[6], -6, 2), (TEAL[5], -11, 4))
    )
    fringe = (
        tube(BONE[7], (x, x * x / 30 - 13, 5, 0.9), (x, x * x / 30 - 20, 5, 0.7))
        for x in range(-15, 16, 5)
    )
    post = tube(WOOD[4], (27, -26, -3, 2.6), (26, 18, -3, 2.2))
    snore = plate([(-5, 5), (5, 5), (5, 3), (-1, -3), (5, -3), (5, -5), (-5, -5), (-5, -3), (1, 3),
                   (-5, 3)], AZURE[6]).two_sided().glowing()  # fmt: skip
    return group(*stripes, *fringe, post.paired(), snore.moved(-5, 14), snore.placed(8, 22, 1.2))


def _embornal() -> Mesh:
    flap = [(-21, 3), (21, 3), (21, -7), (11, -14), (-11, -14), (-21, -7)]
    return group(
        hoop(WOOD[3], 19, 2, pi).stretched(1, 1.35, 1).moved(0, 1),
        prism([(-20, 2), (20, 2), (22, -20), (16, -27), (-16, -27), (-22, -20)], 12, WOOD[6]),
        prism(flap, 3, WOOD[4]).moved(dz=8),
        box(7, 9, 2, GOLD[6]).moved(0, -13, 11),
        plate(star(5, 2.2, 6), BONE[7]).two_sided().moved(-12, -4, 11).paired(),
    )


def _figa() -> Mesh:
    """A fist with its thumb between two fingers."""
    wood = WOOD[5]
    return group(
        tube(wood, (0, -16, 0, 6.5), (0, 0, 0, 8.5)),
        ellipsoid((0, 7, 0), (14, 12, 8), wood),
        *(tube(WOOD[6], (x, 17 - abs(x) / 5, 4, 3.3), (x, 7, 9, 3)) for x in (-11, 0, 6, 12)),
        tube(WOOD[6], (-13, -1, 6, 4.4), (-10, 3, 13, 3.8)),
        ellipsoid((-5.5, 15, 13), (3.4, 5, 4), SKIN[7]),
        lathe([(5, -23), (8.5, -21), (8.5, -13)], 16, GOLD[5]),
        hoop(GOLD[5], 3.5, 1.2).moved(0, -26),
        spark(21, 22, 6),
        spark(-22, -8, 5),
    )


def _pataca() -> Mesh:
    coin = group(
        prism(circle(22, 24), 5, STONE[6]),
        hoop(STONE[7], 21, 1.8).moved(dz=3),
        hoop(VIOLET[5], 12, 1.4).moved(dz=3),
        prism(star(17, 5, 4), 3, VIOLET[6]).moved(dz=4),
    )
    return group(coin.turned(-0.4).moved(0, -2), spark(21, 20, 8), spark(-22, -19, 6))


def _pacto() -> Mesh:
    lines = (tube(STONE[3], (-11, y, 2, 0.7), (11 - y % 5, y, 2, 0.7)) for y in (12, 6, 1))
    roll = tube(BONE[5], (-18, 0, 2, 4), (18, 0, 2, 4))
    return group(
        flame(VIOLET, 2).stretched(1.35, 1.05, 1).moved(0, -27, -12),
        group(box(33, 38, 2, BONE[6]), roll.moved(0, 20), roll.moved(0, -20), *lines).rolled(0.1),
        prism(star(9, 7.5, 10), 3, BLOOD[4]).moved(5, -11, 8),
        detail((5, -11, 10), ".mmmmm. mmmmmmm m.mmm.m mmmmmmm .mm.mm. .m.m.m."),
    )


def _patua() -> Mesh:
    """A stitched pouch on a cord, with a sprig of rue."""
    stitches = [(x, y) for x in (-13, 13) for y in range(-20, 4, 5)]
    stitches += [(x, y) for y in (-22, 3) for x in range(-8, 9, 5)]
    return group(
        hoop(BONE[5], 11, 1.2).moved(0, 17, -3),
        *(ellipsoid((0, 8, 0), (3, 8, 1), MOSS[5]).rolled(a).moved(12, 5) for a in (-0.3, -1.1)),
        prism([(-18, 8), (0, 6), (18, 8), (16, -9), (18, -27), (0, -25), (-18, -27), (-16, -9)],
              6, BLOOD[4]),
        *(detail((x, y, 4), "ii") for x, y in stitches),
        prism(star(10, 4.4, 5), 2, GOLD[6]).moved(0, -10, 5),
    )  # fmt: skip


def _buzios() -> Mesh:
    """Cowries on their tray."""
    shell = group(
        ellipsoid((0, 0, 0), (7, 10.5, 4), BONE[7]),
        tube(WOOD[2], (0, -7, 3, 0.7), (0.6, 0, 4, 1.2), (0, 7, 3, 0.7)),
        *(tube(SKIN[4], (-2.6, y, 4, 0.5), (2.6, y, 4, 0.5)) for y in (-4, 0, 4)),
    )
    return group(
        prism(circle(26, 24), 2, NIGHT[3]),
        hoop(GOLD[4], 26, 2.4),
        *(shell.placed(x, y, 1, a).moved(dz=4) for x, y, a in ((-11, 6, 0.4), (10, 9, -0.6))),
        shell.placed(1, -12, 1, 1.3).moved(dz=4),
    )


MODELS: dict[str, Callable[[], Mesh]] = {
    model.__name__.lstrip("_"): model
    for model in (
        *(_amolador, _aroeira, _redemoinho, _rosario, _coracao, _calice, _mandacaru, _minerva),
        *(_rastilho, _carranca, _rede, _embornal, _figa, _pataca, _pacto, _patua, _buzios),
    )
}
