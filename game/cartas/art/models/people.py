"""Bodies that several heroes, enemies and pictures share."""

from collections.abc import Sequence
from math import atan2, cos, hypot, sin
from typing import NamedTuple

from game.cartas.art.models.common import BLOOD, GOLD, SNOW, puffs
from game.cartas.art.models.rigging import bent, child_face
from game.cartas.art.stances import REST, Stance
from game.engine.raster.mesh import Mesh, group, joined
from game.engine.raster.polygons import Point2
from game.engine.raster.reliefs import curve, limb, lump, rope, spun


class Skeleton(NamedTuple):
    """Each pair is the far limb, and then the near one. `tilt` is the head's."""

    hip: Point2
    neck: Point2
    hands: tuple[Point2, Point2]
    feet: tuple[Point2, Point2]
    tilt: float = 0.0


def capoeira_player(bones: Skeleton, s: Stance = REST) -> Mesh:
    skin, far_skin = 0x9C5C38, 0x7C4428
    (hx, hy), (nx, ny) = hip, neck = bones.hip, bones.neck
    lean = atan2(hx - nx, ny - hy)

    def arm(hand: Point2, color: int, bend: float) -> Mesh:
        shoulder = nx + (hx - nx) * 0.16 + bend * 0.6 * cos(lean), ny + (hy - ny) * 0.16
        return bent(color, shoulder, hand, abs(bend) * 0.8, 0.115, 0.075) + lump(
            *hand, 0.115, 0.115, color
        )

    def trouser(foot: Point2, cloth: int, color: int) -> Mesh:
        (x, y), reach = foot, hypot(foot[0] - hx, foot[1] - hy)
        ankle = x + (hx - x) * 0.12, y + (hy - y) * 0.12
        angle = 0 if y < 0.15 else atan2(x - hx, hy - y)
        sole = lump(-0.07, 0, 0.19, 0.095, color).placed(x, y, 1, angle)
        return sole + bent(cloth, hip, ankle, -max(0.03, 0.75 - reach * 0.66), 0.2, 0.15)

    head = group(
        puffs(0x30203C, (0.02, 0.24, 0.3), (0.28, 0.08, 0.2), (-0.24, 0.26, 0.19)),
        child_face(skin, s, 0xC06040).scaled(0.92),
        lump(0.04, 0.3, 0.32, 0.14, 0x30203C, -0.15).inked(0),
        rope(GOLD, 0.04, [(-0.35, 0.19), (0, 0.2), (0.38, 0.1)]),
        lump(0.34, -0.05, 0.07, 0.09, skin),
    )
    cord = group(
        limb(BLOOD, (-0.24, 0.1, 0.05), (0.24, 0.1, 0.05)),
        *(
            curve(
                BLOOD,
                (0.16, 0.1, 0.04),
                (0.3 + dx, -0.1, 0.035),
                (0.34 + 2 * dx + 0.05 * s.sway, -0.34, 0.05),
            )
            for dx in (0, 0.1)
        ),
    )
    return group(
        arm(bones.hands[0], far_skin, -0.2),
        trouser(bones.feet[0], 0xC8D0E8, far_skin),
        limb(
            0xFFD030,
            (*hip, 0.2),
            ((hx + nx) / 2, (hy + ny) / 2, 0.23),
            (nx * 0.85 + hx * 0.15, ny * 0.85 + hy * 0.15, 0.26),
            (*neck, 0.12),
        ),
        lump(hx, hy, 0.22, 0.18, SNOW, lean),
        trouser(bones.feet[1], SNOW, skin),
        cord.placed(hx, hy, 1, lean),
        head.placed(nx - 0.3 * sin(lean), ny + 0.3 * cos(lean), 1, bones.tilt),
        arm(bones.hands[1], skin, 0.2),
    )


def villager(
    head: Mesh,
    skin: int,
    top: int,
    bottom: int,
    hands: tuple[Point2, Point2],
    held: Mesh | None = None,
    skirt: bool = False,
    legs: Sequence[float] = (-0.18, 0.2),
    toes: float = -0.07,
) -> Mesh:
    """Someone 2 tall, whose far hand holds `held`. A positive `toes` turns the feet backward."""
    far, near = hands
    shins = (
        limb(skin, (x * 0.8, 0.6, 0.1), (x, 0.1, 0.075)) + lump(x + toes, 0.07, 0.19, 0.09, skin)
        for x in legs
    )
    shorts = joined(limb(bottom, (x * 0.5, 0.75, 0.18), (x, 0.36, 0.15)) for x in legs)
    return group(
        *shins,
        bent(skin, (-0.2, 1.12), far, 0.1, 0.09, 0.065),
        spun(bottom, (0.5, 0.22), (0.4, 0.55), (0.26, 0.8)) if skirt else shorts,
        spun(top, (0.3, 0.68), (0.28, 0.9), (0.3, 1.12), (0.14, 1.28)),
        head.moved(-0.03, 1.58),
        (held or Mesh()).moved(*far),
        lump(*far, 0.1, 0.1, skin),
        bent(skin, (0.24, 1.12), near, 0.12, 0.09, 0.065) + lump(*near, 0.1, 0.1, skin),
    )


def fringe(color: int) -> Mesh:
    """Hair for the top of a `child_face`."""
    return lump(0.16, 0.26, 0.32, 0.16, color, -0.6) + lump(-0.2, 0.28, 0.24, 0.13, color, 0.6)
