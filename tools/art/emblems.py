"""The weapons, moves, signs and items. Each model is centred on the origin."""

from collections.abc import Callable
from math import cos, pi, sin, tau
from random import Random

from game.engine.raster.color import Color
from game.engine.raster.mesh import Mesh, detail, group
from game.engine.raster.pixel_art import Pixels
from game.engine.raster.polygons import star
from game.engine.raster.solids import ball, box, ellipsoid, lathe, plate, prism
from game.engine.raster.tubes import drape, hoop, tube
from game.jokenghost.art.palette import (
    AZURE,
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
from tools.art.monsters.spirits import flame, scissors
from tools.art.posing import sprite


def estaca(wood: Ramp = WOOD) -> Mesh:
    """The hunter's is of another ramp, which his skins leave alone."""
    grain = ((-2.5, -9, 3), (2, -4, 7), (0, -27, -22))
    return group(
        lathe(
            [(6, -32), (8.5, -30), (8, -26), (6, -24), (5.5, 9)],
            6,
            [wood[3], wood[4], wood[4], wood[4]],
        ),
        lathe([(5.5, 9), (0, 35)], 5, wood[6]),
        *(tube(wood[2], (x, low, 5, 0.6), (x, high, 5, 0.6)) for x, low, high in grain),
        tube(wood[4], (4, -2, 0, 2.2), (9, 3, 0, 1.6)),
        *(hoop(BONE[6], 6, 1.3).pitched(1.7).moved(0, y) for y in (-20, -17, -14)),
    )


def cruz() -> Mesh:
    arm = prism(
        [(-3.6, 0), (3.6, 0), (3.6, 13), (6.5, 19), (0, 22), (-6.5, 19), (-3.6, 13)], 5, GOLD[5]
    )
    return group(
        hoop(GOLD[4], 11.5, 1.5),
        *(arm.rolled(angle) for angle in (0, pi / 2, -pi / 2)),
        arm.stretched(1, 1.65, 1).rolled(pi),
        ellipsoid((0, 0, 3), 4.2, AZURE[5]),
    ).moved(0, 7)


def nozzle() -> Mesh:
    return lathe(
        [(4, -24), (4.5, 6), (11, 20), (12.5, 21), (12.5, 25), (0, 22)],
        16,
        [STONE[5], STONE[6], GOLD[5], GOLD[5], TEAL[2]],
    )


def aspirador() -> Mesh:
    return group(
        ellipsoid((-11, -13, 0), (17, 12, 10), BLOOD[4]),
        hoop(STONE[5], 7, 1.6, pi).moved(-13, -3),
        ellipsoid((-6, -11, 9), (5, 5, 2), TEAL[5]),
        detail((-6, -11, 11), ".www. w#w#w wwwww w.w.w"),
        *(
            ellipsoid((x, -23, 8), (5, 5, 2), STONE[3]) + ellipsoid((x, -23, 10), 1.8, STONE[6])
            for x in (-20, -1)
        ),
        tube(
            [STONE[5], STONE[3]],
            (5, -13, 0, 3),
            (18, -14, 0, 3),
            (20, -3, 0, 3),
            (3, 7, 0, 3),
            (2, 15, 0, 3),
            steps=6,
        ),
        nozzle().scaled(0.8).stretched(1.15, 0.65, 1).rolled(-1.25).moved(14, 19),
    )


def _rock(radius: float, color: Color, seed: int) -> Mesh:
    return ball(radius, color, 1).roughened(Random(seed), radius * 0.13).stretched(1.1, 0.9, 1)


def _possessao() -> Mesh:
    """A clenched fist, which is the rock."""
    return group(
        flame(VIOLET, 1).stretched(1.4, 1.1, 1).moved(0, -28, -14),
        tube(VIOLET[5], (0, -22, 0, 8), (0, -10, 0, 10)),
        ellipsoid((0, -5, 0), (16, 13, 8), VIOLET[5]),
        *(
            tube(VIOLET[7], (x, 9 - abs(x) / 4, 5, 3.9), (x, -2, 10, 3.5))
            for x in (-12.6, -4.2, 4.2, 12.6)
        ),
        tube(VIOLET[7], (-15, -6, 6, 4.5), (-10, -12, 12, 4.4), (3, -9, 15, 3.6)),
    )


def _assombracao() -> Mesh:
    """A spread sheet, which is the paper."""
    cloth = drape(TEAL[6], (24, -21), (19, -8), (16, 6), (14, 16), (8, 23), (0, 25), hem=4)
    wing = plate([(8, 12), (20, 13), (29, 21), (27, 4), (22, -14), (8, -14)], TEAL[5]).two_sided()
    eye = "##..... ####... ####### ####### .#####. ..###.."
    return group(
        cloth.stretched(1, 1, 0.5),
        wing.paired(),
        detail((-7, 11, 8), eye).paired(),
        detail((0, -1, 9), ".#####. ####### ####### ####### ####### ####### ##.#.## #.....#"),
    )


def _maldicao() -> Mesh:
    """Crossed sickles, which are the scissors."""
    blade = prism(
        [(-2, -6), (6, -2), (17, 6), (23, 17), (21, 30), (16, 18), (9, 10), (-3, 4)], 2, ROSE[5]
    )
    sickle = (
        blade
        + tube(VIOLET[3], (0, -2, 0, 2.6), (-17, -23, 0, 2.2))
        + ellipsoid((-18, -24, 0), 3.4, GOLD[5])
    )
    return group(
        sickle,
        sickle.mirrored().moved(0, 0, 3),
        ellipsoid((0, 1, 6), (8.5, 7.5, 5), BONE[6]),
        box(9, 5, 4, BONE[6]).moved(0, -7, 7),
        detail(
            (0, -2, 10),
            "####...#### #rr#...#rr# .###...###. .....#..... "
            " ....###.... ........... ...#.#.#... ...#.#.#...",
        ),
    )


def _papel() -> Mesh:
    lines = (
        box(28 - w, 1.6, 0.2, NIGHT[6]).moved(-1 - w / 2, y, 1).glowing()
        for y, w in ((13, 10), (6, 0), (-1, 0), (-8, 0), (-15, 12))
    )
    return group(
        prism([(-20, -25), (20, -25), (20, 13), (8, 25), (-20, 25)], 1.5, BONE[7]),
        plate([(20, 13), (8, 25), (8, 13)], BONE[5]).two_sided().moved(dz=3.4),
        *lines,
    ).rolled(-0.16)


def _flask(liquid: Color, *profile: tuple[float, float]) -> Mesh:
    top = profile[-1][1]
    return group(
        lathe(profile, 16, liquid),
        lathe(
            [profile[-1], (5.5, top + 6), (5, top + 13), (7.5, top + 14), (7.5, top + 16)],
            16,
            AZURE[6],
        ),
        lathe([(4, top + 16), (5, top + 23)], 16, WOOD[5]),
        detail((-9, top - 7, 16), "..ww .ww. ww.. ww.. .... ww..", 12),
    )


def _pocao() -> Mesh:
    flask = _flask(BLOOD[4], (9, -26), (16, -21), (19, -12), (18, -4), (14, 2))
    return flask + detail((1, -11, 19), ".ww.ww. wwwwwww wwwwwww .wwwww. ..www.. ...w...")


def _elixir() -> Mesh:
    return group(
        _flask(MOSS[5], (10, -28), (6, -23), (14, -15), (18, -4), (14, 5)),
        lathe([(12, -29), (7.5, -23)], 16, GOLD[5]),
        hoop(GOLD[5], 8, 1.8).moved(18, 0, -2).paired(),
        (
            box(14, 4.4, 1, BONE[7]).moved(0, -6, 18) + box(4.4, 14, 1, BONE[7]).moved(0, -6, 18)
        ).glowing(),
    )


def _olho() -> Mesh:
    lid = tube(
        VIOLET[4], (-27, 0, 0, 1), (-13, 12, 3, 3), (0, 15, 4, 3.4), (13, 12, 3, 3), (27, 0, 0, 1)
    )
    rays = (
        tube(GOLD[5], (0, 19, 0, 2), (0, 28, 0, 0.4)).rolled(a) for a in (-0.8, -0.4, 0, 0.4, 0.8)
    )
    return group(
        ellipsoid((0, 0, 0), (23, 13.5, 4), STONE[7]),
        lid,
        lid.rolled(pi),
        *rays,
        ellipsoid((0, 0, 4), (11, 11, 3), TEAL[5]),
        ellipsoid((0, 0, 7), (4.5, 7, 1), NIGHT[0]).glowing(),
        detail((-4, 5, 8), ".ww. wwww wwww .ww."),
    )


def shield() -> Mesh:
    outline = (-18, 16), (0, 21), (18, 16), (17, -3), (11, -15), (0, -23), (-11, -15), (-17, -3)
    return group(
        prism(outline, 4, GOLD[5]),
        prism(outline, 4, AZURE[4]).scaled(0.78).moved(0, 0, 3),
        plate(star(10, 4, 5), AZURE[7]).two_sided().moved(dz=7),
    )


def _amuleto() -> Mesh:
    beads = (
        ellipsoid((15 * cos(tau * i / 16), 18 + 10 * sin(tau * i / 16), -4), 2.3, GOLD[5])
        for i in range(16)
    )
    return group(*beads, shield().scaled(0.9).moved(0, -8))


def _polvora() -> Mesh:
    return group(
        drape(WOOD[5], (10, -26), (19, -21), (20, -11), (15, -1), (8, 5), (14, 12), hem=1),
        lathe([(9.6, 3.5), (9.6, 7)], 16, BLOOD[4]),
        lathe([(12, 12), (0, 21)], 16, GOLD[6]),
        detail(
            (0, -11, 20),
            "......mmmm. .....mm..mm mm.mm....mm .mmm....mm. .mmm...mm.. mm.mm.mm... ......mmmmm",
        ),
        *(
            plate(star(r, r / 3, 4), GOLD[7]).two_sided().moved(x, y).glowing()
            for x, y, r in ((-18, 20, 7), (17, 24, 6), (23, 8, 4))
        ),
    )


def _bomba() -> Mesh:
    clove = tube(BONE[7], (0, -21, 6, 6), (0, -12, 10, 10), (0, 0, 6, 6.5), (0, 11, 0, 2.2))
    return group(
        *(clove.turned(tau * i / 6) for i in range(6)),
        *(
            tube(
                VIOLET[5],
                (x * 0.8, -23, 14, 0.5),
                (x * 1.3, -12, 19, 0.8),
                (x, -1, 14, 0.7),
                (x / 4, 8, 8, 0.4),
            )
            for x in (-10, -3.5, 3.5, 10)
        ),
        *(tube(WOOD[6], (x, -25, 6, 1), (2 * x, -28, 8, 0.5)) for x in (-3, 0, 3)),
        lathe([(5, 8), (5, 13)], 16, STONE[3]),
        tube(WOOD[5], (0, 12, 0, 1.5), (3, 20, 0, 1.5), (11, 20, 0, 1.5)),
        plate(star(9, 4, 7), EMBER[5]).two_sided().moved(dz=2).moved(15, 21).glowing(),
        plate(star(5, 2.5, 7), GOLD[7]).two_sided().moved(dz=3).moved(15, 21).glowing(),
    )


MODELS: dict[str, Callable[[], Mesh]] = {
    "estaca": lambda: estaca().rolled(-pi / 4),
    "aspirador": aspirador,
    "cruz": lambda: cruz().turned(-0.3),
    "possessao": _possessao,
    "assombracao": _assombracao,
    "maldicao": _maldicao,
    "pedra": lambda: _rock(22, STONE[5], 3) + _rock(7, STONE[4], 5).moved(20, -14, 16),
    "papel": _papel,
    "tesoura": lambda: scissors(0.42).rolled(-0.6).moved(-1, -1),
    "pocao": _pocao,
    "elixir": _elixir,
    "olho": _olho,
    "amuleto": _amuleto,
    "polvora": _polvora,
    "bomba": _bomba,
}


def emblem(model: Mesh) -> Pixels:
    return sprite(model.moved(0, 28.5))
