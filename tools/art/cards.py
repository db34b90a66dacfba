"""The pictures of the Arena's cards. Models are about 60 wide, and are drawn at half size."""

from collections.abc import Callable
from math import pi, tau

from game.engine.raster.color import Color
from game.engine.raster.mesh import Mesh, detail, group
from game.engine.raster.polygons import star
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
    VIOLET,
    WOOD,
)
from tools.art.emblems import aspirador, estaca, shield
from tools.art.monsters.spirits import flame

_BOLT = (4, 28), (-14, -3), (-3, -3), (-7, -28), (14, 7), (3, 7), (13, 28)


def spark(x: float, y: float, size: float, color: Color = GOLD[7]) -> Mesh:
    return plate(star(size, size / 3, 4), color).two_sided().moved(dz=16).moved(x, y).glowing()


def heart(color: Color) -> Mesh:
    """With its point on the origin."""
    half = (0, 0), (10, 11), (12, 17), (9, 22), (4, 22)
    return prism([*half, (0, 18), *((-x, y) for x, y in half[:0:-1])], 3, color)


def wing(color: Color) -> Mesh:
    tips = (24, 22), (25, 9), (21, -2), (14, -11)
    return group(
        *(
            tube(color, (0, 0, -i, 4), (x * 0.6, y * 0.4, -i, 5), (x, y, -i, 1.5))
            for i, (x, y) in enumerate(tips)
        )
    )


def _balsamo() -> Mesh:
    plus = box(20, 7, 1, BONE[7]).moved(0, -8, 21) + box(7, 20, 1, BONE[7]).moved(0, -8, 21)
    return group(
        lathe([(15, -26), (22, -20), (23, 2), (17, 10)], 16, MOSS[5]),
        lathe([(19, 10), (20, 12), (20, 18), (0, 20)], 16, WOOD[5]),
        plus.moved(0, 0, 3).glowing(),
        spark(-22, 22, 8, MOSS[7]),
    )


def _golpe_duplo() -> Mesh:
    sword = group(
        prism([(-5, -14), (5, -14), (5, 28), (0, 38), (-5, 28)], 3, STONE[6]),
        box(22, 5, 6, GOLD[5]).moved(0, -15, 0),
        tube(BLOOD[4], (0, -18, 0, 3), (0, -28, 0, 3)),
        ellipsoid((0, -31, 0), 4.4, GOLD[5]),
    )
    return sword.rolled(pi / 4) + sword.rolled(-pi / 4).moved(0, 0, 8)


def _trevo() -> Mesh:
    leaves = (
        heart(MOSS[5 + i % 2]).scaled(1.15).moved(0, 2, 4 * (i % 2)).rolled(pi / 4 + i * pi / 2)
        for i in range(4)
    )
    return group(tube(MOSS[4], (0, 0, -5, 2), (1, -20, -5, 2), (8, -31, -5, 2)), *leaves)


def _estaca_prata() -> Mesh:
    silver = estaca((*NIGHT[:2], *STONE[4:], STONE[7], STONE[7])).stretched(1.2, 1.1, 1.2)
    return silver.rolled(-pi / 4) + spark(-14, 16, 11, AZURE[7]) + spark(18, -12, 8, AZURE[6])


def _aspirador_turbo() -> Mesh:
    bolt = prism(_BOLT, 2, GOLD[6]).scaled(0.62).moved(-19, 15, 22).glowing()
    return Mesh(aspirador().parts) + bolt


def _cruz_flamejante() -> Mesh:
    fire = flame((*BLOOD[:5], EMBER[4], EMBER[5], EMBER[5]), 1).stretched(1.45, 1.25, 1)
    cross = box(8, 44, 1, BONE[7]).moved(0, -5, 9) + box(30, 8, 1, BONE[7]).moved(0, 4, 9)
    rim = box(12, 48, 1, BLOOD[1]).moved(0, -5, 6) + box(34, 12, 1, BLOOD[1]).moved(0, 4, 6)
    return fire.moved(0, -28, -12) + (rim + cross).glowing()


def _empate_forte() -> Mesh:
    """A pair of scales, level."""
    pan = group(
        lathe([(0, -13), (8, -11), (11, -5)], 16, GOLD[6]),
        tube(STONE[6], (-9, -5, 0, 0.9), (0, 17, 0, 0.9)).paired(),
    )
    return group(
        lathe([(14, -28), (12, -24), (3, -21), (2.6, 20)], 16, GOLD[5]),
        tube(GOLD[5], (-20, 18, 0, 2.4), (20, 18, 0, 2.4)),
        ellipsoid((0, 22, 2), 5.5, BLOOD[5]),
        pan.moved(19).paired(),
    )


def _espinhos() -> Mesh:
    thorn = tube(BONE[6], (0, 17, 0, 4.6), (2, 31, 0, 0.4))
    petals = (ellipsoid((0, 6, 4), (6, 6, 3), ROSE[4]).rolled(tau * i / 5) for i in range(5))
    return group(
        hoop(MOSS[4], 17, 3.6).moved(0, 0, 2),
        *(thorn.rolled(tau * i / 9) for i in range(9)),
        *petals,
        ellipsoid((0, 0, 8), 4, BLOOD[5]),
    )


def _provocacao() -> Mesh:
    """A face that sticks its tongue out."""
    return group(
        ellipsoid((0, 3, 0), (27, 26, 12), EMBER[6]),
        detail((-10, 11, 11), "##... .###. ...## .###. ##...", 9),
        detail((11, 11, 11), ".www. ww##w ww##w wwwww .www.", 9),
        detail((0, -4, 12), "#...........# .###########. ..#########..", 9),
        tube(ROSE[5], (2, -13, 14, 6.5), (3, -23, 16, 6.5)),
        detail((2, -15, 20), "m m m m", 9),
    )


def _vampirismo() -> Mesh:
    fang = tube(STONE[7], (13, 10, 12, 5), (12, -13, 12, 0.6))
    return group(
        ellipsoid((0, 6, 0), (25, 14, 3), BLOOD[1]).glowing(),
        tube(BLOOD[4], (0, 19, 16, 4), (10, 21, 16, 5), (28, 10, 6, 1.5)).paired(),
        tube(BLOOD[4], (-28, 9, 2, 1.5), (-14, -7, 3, 4.5), (14, -7, 3, 4.5), (28, 9, 2, 1.5)),
        box(18, 8, 2, STONE[7]).moved(0, 13, 7),
        fang.paired(),
        tube(BLOOD[5], (12, -18, 12, 0.6), (12, -28, 12, 5)),
    )


def _disfarce() -> Mesh:
    """Glasses, a nose and a moustache."""
    lens = (
        hoop(STONE[4], 11, 2.2)
        + ellipsoid((0, 0, -1), (10, 10, 1), AZURE[6])
        + detail((-3, 3, 1), "..w .w. w..")
    )
    whisker = tube(WOOD[4], (3, -14, 6, 4), (13, -19, 6, 5.5), (23, -18, 6, 3), (28, -11, 6, 0.8))
    brow = tube(WOOD[4], (5, 23, 4, 2.6), (15, 26, 4, 3.6), (25, 22, 4, 2))
    return group(
        lens.moved(15, 8).paired(),
        brow.paired(),
        whisker.paired(),
        tube(SKIN[5], (0, 7, 8, 3), (0, -6, 14, 7.5)),
    )


def _furia() -> Mesh:
    face = (
        "###.......### .#####.#####. ..##w#.#w##.. ............. "
        "..#########.. ..#w#w#w#w#.. ..#########.."
    )
    return flame(BLOOD, 2).scaled(1.3) + detail((0, 21, 6), face, 9)


def _visao() -> Mesh:
    """A crystal ball with an eye in it."""
    eye = (
        "....#####.... ..##wwtww##.. .#wwwt#twww#. #wwwtt#ttwww# "
        ".#wwwt#twww#. ..##wwtww##.. ....#####...."
    )
    return group(
        lathe([(21, -30), (18, -25), (12, -22), (16, -15)], 16, GOLD[5]),
        ellipsoid((0, 5, 0), 24, VIOLET[5]),
        detail((0, 6, 24), eye, 9),
        spark(22, 23, 8, VIOLET[7]),
    )


def _escudo_sagrado() -> Mesh:
    outline = (-15, 14), (0, 18), (15, 14), (14, -4), (9, -16), (0, -24), (-9, -16), (-14, -4)
    cross = box(5, 26, 1, GOLD[5]).moved(0, -2, 7) + box(17, 5, 1, GOLD[5]).moved(0, 3, 7)
    return group(
        wing(AZURE[7]).scaled(0.8).moved(11, 2, -8).paired(),
        prism(outline, 4, GOLD[6]),
        prism(outline, 4, BONE[7]).scaled(0.76).moved(0, 0, 2).glowing(),
        cross.glowing(),
        hoop(GOLD[7], 11, 1.6).pitched(1.2).moved(0, 27).glowing(),
    )


def _juizo_final() -> Mesh:
    """A judge's gavel, coming down."""
    head = lathe(
        [(9, -17), (12, -15), (11, -9), (11, 9), (12, 15), (9, 17)],
        16,
        [GOLD[5], GOLD[5], WOOD[4], GOLD[5], GOLD[5]],
    )
    gavel = head + tube(WOOD[5], (8, 0, 0, 3), (40, 0, 0, 3.8))
    return group(
        plate(star(25, 13, 9), BLOOD[4]).two_sided().moved(dz=-16).moved(-6, -8).glowing(),
        plate(star(18, 10, 9), EMBER[6]).two_sided().moved(dz=-15).moved(-6, -10).glowing(),
        gavel.rolled(0.6).moved(-8, 0),
    )


MODELS: dict[str, Callable[[], Mesh]] = {
    "escudo": lambda: shield().scaled(1.3),
    "balsamo": _balsamo,
    "golpe_duplo": _golpe_duplo,
    "trevo": _trevo,
    "estaca_prata": _estaca_prata,
    "aspirador_turbo": _aspirador_turbo,
    "cruz_flamejante": _cruz_flamejante,
    "empate_forte": _empate_forte,
    "espinhos": _espinhos,
    "provocacao": _provocacao,
    "vampirismo": _vampirismo,
    "disfarce": _disfarce,
    "furia": _furia,
    "visao": _visao,
    "escudo_sagrado": _escudo_sagrado,
    "juizo_final": _juizo_final,
}
