"""The Arena's other hunters. They are dressed over the Caçador's poses."""

from functools import partial

from game.engine.raster.color import Color
from game.engine.raster.mesh import Mesh, Point3, detail, group
from game.engine.raster.polygons import star
from game.engine.raster.solids import box, ellipsoid, lathe, plate, prism
from game.engine.raster.tubes import drape, tube
from game.jokenghost.art.palette import (
    AZURE,
    BLOOD,
    BONE,
    EMBER,
    GOLD,
    MOSS,
    NIGHT,
    SKIN,
    STONE,
    TEAL,
    VIOLET,
    WOOD,
)
from tools.art.friends import bento_head, luna_head
from tools.art.hunter import Outfit, hunter
from tools.art.posing import Figure, Pose, eyes, mouth

# Half of the Caçador's frames, to keep the page light.
KEPT_FRAMES = 1, 3, 4, 5, 7, 8, 10, 11, 14, 17, 19


def _arms(sleeve: Color, skin: Color, hand: Point3, girth: float = 1.0) -> Mesh:
    x, y, z = hand
    elbow = (x - 12) / 2, (y + 25) / 2, z / 3, 2.9 * girth
    wrist = x * 0.95, y - 0.5, z * 0.85, 2.6 * girth
    idle = tube(sleeve, (9, 29, 0, 3.2 * girth), (14, 23, 0, 2.9 * girth), (13.5, 19, 3, 2.7))
    return group(
        (idle + ellipsoid((13.5, 16.5, 4), 2.4 * girth, skin)).moved(8 * (girth - 1)),
        tube(sleeve, (-9, 29, 0, 3.2 * girth), elbow, wrist),
        ellipsoid(hand, 2.8 * girth, skin),
    )


def _luna(pose: Pose, hand: Point3) -> Mesh:
    flask = lathe(
        [(3.4, 16), (3.4, 18), (3.4, 28), (3.4, 30), (0, 32)],
        16,
        [GOLD[5], MOSS[6], GOLD[5], STONE[5]],
    )
    coat = drape(BONE[7], (12, 9), (9, 17), (7, 23), (8.5, 30), (4, 34), hem=1, phase=pose.phase)
    return group(
        coat.stretched(1, 1, 0.8),
        box(5, 22, 3, TEAL[4]).moved(0, 22, 6.4),
        plate([(2, 33), (7, 31), (2.5, 23)], STONE[6]).two_sided().moved(dz=8.4).paired(),
        detail((6, 16, 7), "r.A SSS S.S SSS", 3),
        flask.moved(3.8, 0, -9).paired(),
        _arms(BONE[7], AZURE[4], hand, 0.9),
    )


def _bento(pose: Pose, hand: Point3) -> Mesh:
    cassock = drape(NIGHT[3], (13.5, 4), (13.5, 14), (13, 22), (10, 30), (4, 35), hem=0.8)
    stole = tube(VIOLET[4], (5, 33, 3, 2), (6, 25, 10, 2), (6.5, 11 + pose.sway, 11, 2.2))
    return group(
        cassock.stretched(1, 1, 0.85),
        (stole + detail((6.5, 13, 13), ".y. yyy .y.", 3)).paired(),
        tube(VIOLET[4], (-6, 32, -4, 2), (0, 30, -8, 2), (6, 32, -4, 2)),
        detail((0, 21, -11), "..y.. ..y.. yyyyy ..y.. ..y.. ..y.. ..y..", 3),
        box(3.4, 2.6, 2, STONE[7]).moved(0, 31.5, 7).glowing(),
        _arms(NIGHT[3], SKIN[6], hand, 1.15),
    )


def _helga_head(pose: Pose, _: bool) -> Mesh:
    hair = EMBER[5]
    braid = (
        ellipsoid((9 + i + pose.sway * i / 4, -4 - 4 * i, 2 - i), 3.2 - i / 4, hair)
        for i in range(4)
    )
    edge = (-14, 0.5), (-9, 4.4), (0, 6), (9, 4.4), (14, 0.5)
    flap = prism(edge, 1.4, STONE[2]) + tube(GOLD[5], *((x, y, 0, 0.7) for x, y in edge))
    tricorn = group(
        ellipsoid((0, 3, 0), (8, 6, 8), STONE[2]),
        *(flap.moved(0, 0, 8).turned(angle) for angle in (1.05, -1.05, 3.14)),
        tube(BLOOD[5], (5, 5, -2, 1), (10, 11, -4, 2.2), (16, 11 + pose.sway, -7, 0.4)),
    )
    return group(
        ellipsoid((0, 0, 1), (8.8, 9, 8), SKIN[7]),
        ellipsoid((0, 1, -2), (10, 9, 8.4), hair),
        tube(hair, (2, 6, 7, 2), (-6, 4, 6.5, 2.2), (-9, -4, 4, 1)),
        group(*braid).paired(),
        tricorn.pitched(-0.2).moved(0, 6),
        eyes(pose, (4, 0, 8), "#.... .#### wwG#. .wGG.", "....## .####. ####.. ####.. .##..."),
        mouth(pose, (0, -5.4, 8), "RRRR .RR.", "RRRRR RwwwR .RRR."),
    )


def _helga(pose: Pose, hand: Point3) -> Mesh:
    tails = drape(BLOOD[3], (14, 7), (10, 15), (6.5, 22), hem=2, phase=pose.phase)
    stakes = (tube(WOOD[6], (x, 28, -9, 1.3), (x * 1.4, 38, -10, 0.4)) for x in (-2.5, 0, 2.5))
    quiver = group(tube(WOOD[3], (0, 17, -9, 3), (0, 28, -9, 3.8)), *stakes)
    return group(
        tails.stretched(1, 1, 0.65).moved(0, 0, -3),
        drape(BLOOD[4], (7.5, 15), (6.5, 22), (8.5, 29), (4, 34), hem=0).stretched(1, 1, 0.8),
        tube(BONE[7], (0, 33, 5, 2.4), (0, 27, 7, 1.2)),
        lathe([(7.8, 17.5), (7.4, 22)], 16, STONE[2]).stretched(1, 1, 0.85),
        detail((0, 20, 7), "s.s.s s.s.s b.b.b", 3),
        ellipsoid((9, 31, 0), (4, 1.8, 4), GOLD[5]).paired(),
        quiver.moved(0, -24).rolled(-0.5).moved(0, 24),
        _arms(BLOOD[4], STONE[3], hand, 0.9),
    )


def _ze_head(pose: Pose, _: bool) -> Mesh:
    """The half-moon leather hat of the sertão."""
    arc = (16, 2), (13.5, 8), (7, 12.5), (0, 14)
    rim = tube(GOLD[5], *((x, y, 0.6, 0.8) for x, y in arc)).paired()
    brim = prism([(0, 2.5), *arc, *((-x, y) for x, y in arc[2::-1])], 1.6, WOOD[3]) + rim
    places = (0, 8, 4), (8.5, 6.4, 2.4), (-8.5, 6.4, 2.4)
    stars = (
        plate(star(r, r / 2.2, 5), GOLD[7]).two_sided().moved(dz=1.2).moved(x, y)
        for x, y, r in places
    )
    return group(
        ellipsoid((0, 0, 1), (9.6, 9, 8), SKIN[4]),
        ellipsoid((0, 0, -2), (9.8, 6, 7.4), STONE[6]),
        ellipsoid((9.6, -1, 1), (1.6, 2.2, 1.6), SKIN[4]).paired(),
        ellipsoid((0, -7, 4), (7.6, 5, 5.6), BONE[7]),
        tube(BONE[7], (1, -3.4, 9.5, 1.4), (6, -4.6, 8, 1)).paired(),
        ellipsoid((0, -1.2, 9.4), (2.2, 1.6, 1.6), SKIN[5]),
        ellipsoid((0, 6, -1), (9.6, 6, 8.6), WOOD[4]),
        (brim + group(*stars).glowing()).pitched(-0.15).moved(0, 4, 6),
        detail((0, 5.6, 9), "RyRRyRRyRRyRRyR RRRRRRRRRRRRRRR"),
        eyes(pose, (4.4, 1.4, 8), "#### w##w w##w"),
        mouth(pose, (0, -6.6, 9.6), "mmm", "mmm mmm"),
    )


def _ze(pose: Pose, hand: Point3) -> Mesh:
    knot = tube(GOLD[6], (7, 17, 7, 1.6), (10 + pose.sway, 9, 8, 1.2))
    strap = tube(WOOD[3], (-9, 32, 5, 1.5), (0, 25, 10, 1.5), (10, 19, 6, 1.5))
    return group(
        ellipsoid((0, 25, 0), (12.5, 10.5, 9), MOSS[4]),
        ellipsoid((0, 14, 0), (10, 6, 7), BONE[7]),
        lathe([(10.4, 16), (11, 19)], 16, GOLD[6]).stretched(1, 1, 0.8),
        knot,
        strap.paired(),
        strap.paired().turned(3.14),
        _arms(SKIN[4], SKIN[4], hand, 1.3),
    )


def _sombra_head(pose: Pose, _: bool) -> Mesh:
    return group(
        ellipsoid((0, 1, -1), (11, 11, 9.6), VIOLET[3]),
        tube(VIOLET[3], (0, 7, -2, 6), (2, 13, -6, 3), (7 + pose.sway, 14, -11, 0.4)),
        ellipsoid((0, 0, 5), (8, 7.4, 5), NIGHT[0]).glowing(),
        ellipsoid((0, -6, 4), (8.6, 4, 7), TEAL[3]),
        eyes(pose, (3.8, 1, 10), "t.... ttt.. twwtt .tttt", ink="t"),
    )


def _sombra(pose: Pose, hand: Point3) -> Mesh:
    s = pose.sway
    cloak = drape(VIOLET[2], (14, 7), (10.5, 18), (9.5, 29), (4, 35), hem=4, phase=pose.phase)
    scarf = tube(
        TEAL[4], (4, 35, -4, 2), (13, 33 - s, -7, 2.2), (19, 37 + s, -8, 2), (25, 34, -9, 0.5)
    )
    return group(
        cloak.stretched(1, 1, 0.6).moved(0, 0, -3),
        ellipsoid((0, 23, 2), (7.5, 11, 6), NIGHT[2]),
        tube(STONE[4], (-6, 31, 5, 1), (0, 25, 8.4, 1), (6, 19, 6, 1)),
        detail((0, 30, 8), ".t. twt .t.", 3),
        detail((0, 22, -10), ".ttt. tt... tt... tt..t .ttt.", 3),
        scarf,
        _arms(VIOLET[3], STONE[4], hand, 0.85),
    )


OUTFITS = {
    "luna": Outfit(lambda pose, _: luna_head(pose), _luna, VIOLET[2], TEAL[3]),
    "bento": Outfit(lambda pose, _: bento_head(pose), _bento, NIGHT[2], WOOD[3]),
    "helga": Outfit(_helga_head, _helga, BONE[5], WOOD[2]),
    "ze": Outfit(_ze_head, _ze, BONE[7], WOOD[4]),
    "sombra": Outfit(_sombra_head, _sombra, NIGHT[2], NIGHT[2]),
}
FIGURES = {
    name: Figure(partial(hunter, outfit, weapon=Mesh()), (0, 45, 6))
    for name, outfit in OUTFITS.items()
}
