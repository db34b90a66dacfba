"""The hunter: his model, and his animations.

Skins swap ramps, so on the hunter only the coat and hat are WOOD, and only the scarf is BLOOD.
"""

from collections.abc import Callable, Iterable
from math import tau
from typing import NamedTuple

from game.engine.raster.color import Color
from game.engine.raster.mesh import Mesh, Point3, detail, group
from game.engine.raster.pixel_art import Pixels
from game.engine.raster.polygons import star
from game.engine.raster.solids import box, ellipsoid, lathe, plate
from game.engine.raster.tubes import drape, tube
from game.jokenghost.art.palette import (
    BLOOD,
    BONE,
    GOLD,
    SKIN,
    STONE,
    TEAL,
    WOOD,
)
from tools.art.emblems import cruz, estaca, nozzle
from tools.art.pixels import flashed
from tools.art.posing import Figure, Mood, Pose, eyes, mouth, sprite

_STAKE_WOOD = (*GOLD[:2], *GOLD[1:4], *BONE[5:])
_AT_REST = -16.0, 24.0, 6.0
_FROM_FRONT, _FROM_BEHIND = -0.4, 2.55


def _face(pose: Pose) -> Mesh:
    return group(
        eyes(pose, (4, 0.2, 8), "####. ..... .w##. .w##. .w##.", ".#### ..... .##w. .##w. .##w."),
        mouth(pose, (0, -5.4, 8), "....m .mmm.", "mmmmm mwwwm .mmm."),
    )


def _head(pose: Pose, has_face: bool) -> Mesh:
    hat = lathe(
        [(15.5, 0), (14.5, 1.4), (8.6, 1.8), (8.2, 4.4), (7, 10), (0, 9.5)],
        16,
        [WOOD[4], WOOD[4], BLOOD[4], WOOD[4], WOOD[4]],
    )
    feather = tube(BONE[7], (8, 4, 1, 0.8), (11, 9, -2, 1.9), (13 + pose.sway / 2, 13, -6, 0.3))
    return group(
        ellipsoid((0, 0, 1), (9.4, 9, 8), SKIN[6]),
        *(
            tube(STONE[3], (x, 5.5, z, 2), (x * 1.1 - 1, low, z + 0.6, 0.4))
            for x, z, low in ((-7.5, 5, 0), (0, 8, 2.6), (8.5, 4, -2))
        ),
        ellipsoid((0, 1, -2), (9.6, 8, 8), STONE[3]),
        ellipsoid((9.2, -1, 1), (1.6, 2.2, 1.6), SKIN[5]).paired(),
        *(tube(STONE[3], (x, 0, -6, 3), (x * 1.3, -7, -9, 0.4)) for x in (-5, 0, 5)),
        (hat + feather + detail((0, 3, 9), "yyy y#y yyy", 3))
        .pitched(-0.2 if has_face else 0.2)
        .rolled(0.08)
        .moved(0, 6),
        _face(pose) if has_face else Mesh(),
    )


def _body(pose: Pose, hand: Point3) -> Mesh:
    s = pose.sway
    x, y, z = hand
    tank = group(
        lathe(
            [(4, 17), (5.5, 18), (5.5, 20), (5.5, 27), (5.5, 29), (4, 32), (0, 33)],
            16,
            [STONE[4], GOLD[5], TEAL[5], GOLD[5], STONE[5], STONE[5]],
        ),
        detail((-3, 24, -5), ".www. w#w#w wwwww w.w.w", 3),
    )
    return group(
        drape(
            WOOD[4], (13, 9), (10.5, 16), (8.5, 22), (9, 30), (4, 34), hem=1.2, phase=pose.phase
        ).stretched(1, 1, 0.8),
        drape(WOOD[5], (12.5, 27), (10.5, 32), (4, 35), hem=1).stretched(1, 1, 0.75),
        box(5, 18, 2.5, STONE[2]).moved(0, 17, 7.4),
        lathe([(9.9, 18.5), (9.4, 21)], 16, STONE[2]).stretched(1, 1, 0.85),
        detail((0, 20, 8.6), "yyyy y##y yyyy", 3),
        tank.moved(0, -1, -10),
        tube(
            [STONE[5], STONE[3]], (-3, 17, -10, 1.5), (-10, 13, -8, 1.5), (-11, 19, 0, 1.5), steps=4
        ),
        lathe([(6, 32), (8, 34), (7, 36.5)], 16, BLOOD[4]),
        tube(
            BLOOD[4],
            (5, 34, -3, 2),
            (13, 35 + s, -5, 2.4),
            (18, 33 - s, -6, 2.2),
            (23, 36 + 2 * s, -7, 0.8),
        ),
        tube(WOOD[4], (9, 29, 0, 3.2), (14, 23, 0, 2.9), (13.5, 19, 3, 2.7)),
        ellipsoid((13.5, 16.5, 4), 2.4, SKIN[6]),
        tube(
            WOOD[4],
            (-9, 29, 0, 3.2),
            ((x - 12) / 2, (y + 25) / 2, z / 3, 2.9),
            (x * 0.95, y - 0.5, z * 0.85, 2.6),
        ),
        ellipsoid(hand, 2.8, SKIN[6]),
    )


class Outfit(NamedTuple):
    """All that tells one hunter from another. `head` is told whether it is seen from the front."""

    head: Callable[[Pose, bool], Mesh]
    body: Callable[[Pose, Point3], Mesh]
    trousers: Color = STONE[2]
    boots: Color = STONE[3]


_CACADOR = Outfit(_head, _body)


def hunter(
    outfit: Outfit,
    pose: Pose,
    weapon: Mesh | None = None,
    hand: Point3 = _AT_REST,
    lean: float = 0,
    drop: float = 0,
    has_face: bool = True,
) -> Mesh:
    """`lean` bends him forward at the hips, and `drop` lowers them."""
    held = (weapon or _held(estaca(_STAKE_WOOD)).pitched(0.4).rolled(0.35)).moved(*hand)
    upper = outfit.body(pose, hand) + held + outfit.head(pose, has_face).moved(0, 43, 1)
    leg = tube(outfit.trousers, (4, 15 - drop, 0, 3.2), (6.5, 4, 0, 2.8)) + ellipsoid(
        (7, 2, 2), (3.6, 2.8, 5.4), outfit.boots
    )
    return leg.paired() + upper.moved(0, -14).pitched(lean).moved(0, 14 - drop + 0.6 * pose.sway)


def _held(weapon: Mesh) -> Mesh:
    return weapon.scaled(0.36).moved(0, 5)


def hunter_frames(
    is_from_behind: bool, outfit: Outfit = _CACADOR, kept: Iterable[int] | None = None
) -> list[Pixels]:
    """Idle, an attack with each weapon, hit, defeat and victory: all their frames, or `kept`."""

    def frame(
        pose: Pose,
        weapon: Mesh | None = None,
        hand: Point3 = _AT_REST,
        lean: float = 0,
        drop: float = 0,
    ) -> Callable[[], Pixels]:
        def draw() -> Pixels:
            model = hunter(outfit, pose, weapon, hand, lean, drop, not is_from_behind)
            return sprite(model.turned(_FROM_BEHIND if is_from_behind else _FROM_FRONT))

        return draw

    stake, horn, cross = (
        _held(estaca(_STAKE_WOOD)),
        _held(nozzle().scaled(1.15)),
        _held(cruz().scaled(1.15)),
    )
    cross = cross.turned(0.45)
    halo = (
        plate(star(13, 6, 8), GOLD[7])
        .two_sided()
        .moved(0, 8, 2 if is_from_behind else -2)
        .turned(0.45)
        .glowing()
    )
    ready, fierce, hurt = Pose(1), Pose(4, 1, Mood.FIERCE), Pose(2, 0, Mood.HURT)
    beaten = Pose(0, 0, Mood.BEATEN)
    flinch = frame(hurt, None, (-18, 30, 2), -0.25, 1)
    frames = [
        *(frame(Pose(tau * i / 4)) for i in range(4)),
        frame(ready, stake.pitched(0.6).rolled(0.3), (-19, 36, -6), -0.15, 1),
        frame(fierce, stake.pitched(0.9).rolled(0.5), (-13, 35, 13), 0.25, 2),
        frame(fierce, stake.pitched(1.2).rolled(0.6), (-13, 29, 11), 0.12, 1),
        frame(ready, horn.pitched(0.5).rolled(0.4), (-16, 24, 5), 0, 1),
        frame(fierce, horn.pitched(0.7).rolled(0.7), (-13, 29, 10), -0.12, 2),
        frame(
            Pose(2, 1, Mood.FIERCE),
            horn.scaled(1.1).pitched(0.7).rolled(0.6),
            (-13, 30, 9),
            -0.18,
            2,
        ),
        frame(ready, cross, (-17, 25, 7), 0.05, 2),
        frame(fierce, cross + halo, (-17, 36, 9), -0.05),
        frame(Pose(2, 1, Mood.FIERCE), cross, (-17, 35, 9)),
        lambda: flashed(flinch()),
        flinch,
        frame(hurt, None, (-16, 20, 6), 0.2, 3),
        frame(beaten, stake.pitched(2), (-15, 18, 5), 0.4, 6),
        frame(beaten, stake.rolled(1.7), (-14, 20, 7), 0.62, 9),
        frame(ready, None, (-17, 27, 6), 0.1, 3),
        frame(fierce, stake.rolled(0.15), (-19, 41, 4), -0.1, -1),
        frame(Pose(2, 1, Mood.FIERCE), stake.rolled(0.25), (-19, 39, 4), -0.05),
    ]
    return [frames[index]() for index in kept or range(len(frames))]


FIGURES = {"cacador": Figure(lambda pose: hunter(_CACADOR, pose, Mesh()), (0, 45, 6))}
