"""The pictures of the Arena's cards. Models are about 60 wide, and are drawn at half size."""

from collections.abc import Callable
from math import pi, tau

from game.engine.raster.color import Color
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
from tools.art.model import Model, detail, group
from tools.art.monsters.spirits import flame
from tools.art.shapes import block, egg, hoop, sheet, slab, spun, star, tube

_BOLT = (4, 28), (-14, -3), (-3, -3), (-7, -28), (14, 7), (3, 7), (13, 28)


def spark(x: float, y: float, size: float, color: Color = GOLD[7]) -> Model:
    return sheet(color, *star(size, size / 3, 4), z=16).at(x, y).glowing()


def heart(color: Color) -> Model:
    """With its point on the origin."""
    half = (0, 0), (10, 11), (12, 17), (9, 22), (4, 22)
    return slab(color, 3, *half, (0, 18), *((-x, y) for x, y in half[:0:-1]))


def wing(color: Color) -> Model:
    tips = (24, 22), (25, 9), (21, -2), (14, -11)
    return group(
        *(
            tube(color, (0, 0, -i, 4), (x * 0.6, y * 0.4, -i, 5), (x, y, -i, 1.5))
            for i, (x, y) in enumerate(tips)
        )
    )


def _balsamo() -> Model:
    plus = block(BONE[7], (0, -8, 21), (20, 7, 1)) + block(BONE[7], (0, -8, 21), (7, 20, 1))
    return group(
        spun(MOSS[5], (15, -26), (22, -20), (23, 2), (17, 10)),
        spun(WOOD[5], (19, 10), (20, 12), (20, 18), (0, 20)),
        plus.at(0, 0, 3).glowing(),
        spark(-22, 22, 8, MOSS[7]),
    )


def _golpe_duplo() -> Model:
    sword = group(
        slab(STONE[6], 3, (-5, -14), (5, -14), (5, 28), (0, 38), (-5, 28)),
        block(GOLD[5], (0, -15, 0), (22, 5, 6)),
        tube(BLOOD[4], (0, -18, 0, 3), (0, -28, 0, 3)),
        egg(GOLD[5], (0, -31, 0), 4.4),
    )
    return sword.rolled(pi / 4) + sword.rolled(-pi / 4).at(0, 0, 8)


def _trevo() -> Model:
    leaves = (
        heart(MOSS[5 + i % 2]).scaled(1.15).at(0, 2, 4 * (i % 2)).rolled(pi / 4 + i * pi / 2)
        for i in range(4)
    )
    return group(tube(MOSS[4], (0, 0, -5, 2), (1, -20, -5, 2), (8, -31, -5, 2)), *leaves)


def _estaca_prata() -> Model:
    silver = estaca((*NIGHT[:2], *STONE[4:], STONE[7], STONE[7])).stretched(1.2, 1.1, 1.2)
    return silver.rolled(-pi / 4) + spark(-14, 16, 11, AZURE[7]) + spark(18, -12, 8, AZURE[6])


def _aspirador_turbo() -> Model:
    bolt = slab(GOLD[6], 2, *_BOLT).scaled(0.62).at(-19, 15, 22).glowing()
    return Model(aspirador().mesh) + bolt


def _cruz_flamejante() -> Model:
    fire = flame((*BLOOD[:5], EMBER[4], EMBER[5], EMBER[5]), 1).stretched(1.45, 1.25, 1)
    cross = block(BONE[7], (0, -5, 9), (8, 44, 1)) + block(BONE[7], (0, 4, 9), (30, 8, 1))
    rim = block(BLOOD[1], (0, -5, 6), (12, 48, 1)) + block(BLOOD[1], (0, 4, 6), (34, 12, 1))
    return fire.at(0, -28, -12) + (rim + cross).glowing()


def _empate_forte() -> Model:
    """A pair of scales, level."""
    pan = group(
        spun(GOLD[6], (0, -13), (8, -11), (11, -5)),
        tube(STONE[6], (-9, -5, 0, 0.9), (0, 17, 0, 0.9)).paired(),
    )
    return group(
        spun(GOLD[5], (14, -28), (12, -24), (3, -21), (2.6, 20)),
        tube(GOLD[5], (-20, 18, 0, 2.4), (20, 18, 0, 2.4)),
        egg(BLOOD[5], (0, 22, 2), 5.5),
        pan.at(19).paired(),
    )


def _espinhos() -> Model:
    thorn = tube(BONE[6], (0, 17, 0, 4.6), (2, 31, 0, 0.4))
    petals = (egg(ROSE[4], (0, 6, 4), (6, 6, 3)).rolled(tau * i / 5) for i in range(5))
    return group(
        hoop(MOSS[4], 17, 3.6).at(0, 0, 2),
        *(thorn.rolled(tau * i / 9) for i in range(9)),
        *petals,
        egg(BLOOD[5], (0, 0, 8), 4),
    )


def _provocacao() -> Model:
    """A face that sticks its tongue out."""
    return group(
        egg(EMBER[6], (0, 3, 0), (27, 26, 12)),
        detail((-10, 11, 11), "##... .###. ...## .###. ##...", 9),
        detail((11, 11, 11), ".www. ww##w ww##w wwwww .www.", 9),
        detail((0, -4, 12), "#...........# .###########. ..#########..", 9),
        tube(ROSE[5], (2, -13, 14, 6.5), (3, -23, 16, 6.5)),
        detail((2, -15, 20), "m m m m", 9),
    )


def _vampirismo() -> Model:
    fang = tube(STONE[7], (13, 10, 12, 5), (12, -13, 12, 0.6))
    return group(
        egg(BLOOD[1], (0, 6, 0), (25, 14, 3)).glowing(),
        tube(BLOOD[4], (0, 19, 16, 4), (10, 21, 16, 5), (28, 10, 6, 1.5)).paired(),
        tube(BLOOD[4], (-28, 9, 2, 1.5), (-14, -7, 3, 4.5), (14, -7, 3, 4.5), (28, 9, 2, 1.5)),
        block(STONE[7], (0, 13, 7), (18, 8, 2)),
        fang.paired(),
        tube(BLOOD[5], (12, -18, 12, 0.6), (12, -28, 12, 5)),
    )


def _disfarce() -> Model:
    """Glasses, a nose and a moustache."""
    lens = (
        hoop(STONE[4], 11, 2.2)
        + egg(AZURE[6], (0, 0, -1), (10, 10, 1))
        + detail((-3, 3, 1), "..w .w. w..")
    )
    whisker = tube(WOOD[4], (3, -14, 6, 4), (13, -19, 6, 5.5), (23, -18, 6, 3), (28, -11, 6, 0.8))
    brow = tube(WOOD[4], (5, 23, 4, 2.6), (15, 26, 4, 3.6), (25, 22, 4, 2))
    return group(
        lens.at(15, 8).paired(),
        brow.paired(),
        whisker.paired(),
        tube(SKIN[5], (0, 7, 8, 3), (0, -6, 14, 7.5)),
    )


def _furia() -> Model:
    face = (
        "###.......### .#####.#####. ..##w#.#w##.. ............. "
        "..#########.. ..#w#w#w#w#.. ..#########.."
    )
    return flame(BLOOD, 2).scaled(1.3) + detail((0, 21, 6), face, 9)


def _visao() -> Model:
    """A crystal ball with an eye in it."""
    eye = (
        "....#####.... ..##wwtww##.. .#wwwt#twww#. #wwwtt#ttwww# "
        ".#wwwt#twww#. ..##wwtww##.. ....#####...."
    )
    return group(
        spun(GOLD[5], (21, -30), (18, -25), (12, -22), (16, -15)),
        egg(VIOLET[5], (0, 5, 0), 24),
        detail((0, 6, 24), eye, 9),
        spark(22, 23, 8, VIOLET[7]),
    )


def _escudo_sagrado() -> Model:
    outline = (-15, 14), (0, 18), (15, 14), (14, -4), (9, -16), (0, -24), (-9, -16), (-14, -4)
    cross = block(GOLD[5], (0, -2, 7), (5, 26, 1)) + block(GOLD[5], (0, 3, 7), (17, 5, 1))
    return group(
        wing(AZURE[7]).scaled(0.8).at(11, 2, -8).paired(),
        slab(GOLD[6], 4, *outline),
        slab(BONE[7], 4, *outline).scaled(0.76).at(0, 0, 2).glowing(),
        cross.glowing(),
        hoop(GOLD[7], 11, 1.6).pitched(1.2).at(0, 27).glowing(),
    )


def _juizo_final() -> Model:
    """A judge's gavel, coming down."""
    head = spun(
        [GOLD[5], GOLD[5], WOOD[4], GOLD[5], GOLD[5]],
        (9, -17), (12, -15), (11, -9), (11, 9), (12, 15), (9, 17),
    )  # fmt: skip
    gavel = head + tube(WOOD[5], (8, 0, 0, 3), (40, 0, 0, 3.8))
    return group(
        sheet(BLOOD[4], *star(25, 13, 9), z=-16).at(-6, -8).glowing(),
        sheet(EMBER[6], *star(18, 10, 9), z=-15).at(-6, -10).glowing(),
        gavel.rolled(0.6).at(-8, 0),
    )


MODELS: dict[str, Callable[[], Model]] = {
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
