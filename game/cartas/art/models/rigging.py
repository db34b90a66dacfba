"""Joints and limbs that follow a creature's stance.

A positive angle leans the top of a part to the left, toward the foe. So it lowers a head that is to
the left of its neck, and opens a jaw.
"""

from math import cos, hypot, sin

from game.cartas.art.models.common import BONE, GULLET, bead_eye, blade, fan
from game.cartas.art.stances import REST, Stance
from game.engine.raster.mesh import Mesh, group, joined
from game.engine.raster.polygons import Point2, arc
from game.engine.raster.reliefs import limb, lump, patch, spot

Change = tuple[float, float, float]
"""To the right, up, and an angle."""

STILL: Change = (0, 0, 0)


class Joint:
    """Turns a part about a pivot, given its angle at the peak of each movement."""

    def __init__(
        self,
        s: Stance,
        pivot: Point2,
        sway: Change,
        wind: Change,
        strike: Change,
        flinch: Change,
        fall: Change,
    ) -> None:
        changes = zip(sway, wind, strike, flinch, fall, strict=True)
        dx, dy, self._angle = (s.mix(*each) for each in changes)
        (x, y), self._cos, self._sin = pivot, cos(self._angle), sin(self._angle)
        self._x = x + dx - x * self._cos + y * self._sin
        self._y = y + dy - x * self._sin - y * self._cos

    def __call__(self, *meshes: Mesh) -> Mesh:
        return joined(meshes).placed(self._x, self._y, 1, self._angle)

    def at(self, x: float, y: float) -> Point2:
        """Where it takes a point, such as a hip that a leg must reach."""
        return self._x + x * self._cos - y * self._sin, self._y + x * self._sin + y * self._cos


def bent(color: int, root: Point2, tip: Point2, bend: float, thick: float, thin: float) -> Mesh:
    """An arm or a leg. If it hangs down, a positive `bend` puts its elbow to the right."""
    (ax, ay), (bx, by) = root, tip
    reach = bend / (hypot(bx - ax, by - ay) or 1.0)
    elbow = (ax + bx) / 2 - (by - ay) * reach, (ay + by) / 2 + (bx - ax) * reach
    return limb(color, (ax, ay, thick), (*elbow, thick * 0.35 + thin * 0.65), (bx, by, thin))


def leg(color: int, hip: Point2, foot: Point2, bend: float, thick: float, paw: int = 0) -> Mesh:
    """With a paw, in its own colour if one is given."""
    sole = lump(foot[0] - thick * 0.3, foot[1], thick * 0.85, thick * 0.46, paw or color)
    return bent(color, hip, foot, bend, thick, thick * 0.45) + sole


def talons(at: Point2, angle: float, size: float, color: int = BONE, count: int = 3) -> Mesh:
    """Hooked claws that point up at an `angle` of 0."""
    claw = limb(
        color, (0, 0, size * 0.17), (0.04 * size, size * 0.6, size * 0.11), (-0.14 * size, size, 0)
    )
    return fan(claw, *at, angle - 0.5, angle + 0.5, count)


def wing(dark: int, light: int, spread: float, count: int = 5) -> Mesh:
    """A feathered wing that reaches right from the origin. At a `spread` of 0 it is folded."""
    feathers = (
        blade(dark, 0.24, 0.08, -1.35 - spread * (0.34 * i - 0.5), 1.3 - 0.1 * i, 0.16)
        for i in range(count)
    )
    return group(*feathers, lump(0.36, 0.08, 0.5, 0.16 + 0.14 * spread, light, 0.1 + 0.3 * spread))


def child_face(skin: int, s: Stance = REST, blush: int = 0xF88878) -> Mesh:
    """A round head of radius 0.4 on the origin, that looks to the left."""
    mouth = patch(0xA03040, *arc(-0.08, -0.17, 0.07, 180, 360))
    if s.strike + s.flinch + s.fall > 0.4:
        mouth = spot(-0.08, -0.21, 0.07, 0.075, GULLET)
    return group(
        lump(0, 0, 0.4, 0.38, skin).luminous(0.5),
        spot(0.22, -0.15, 0.07, 0.04, blush),
        bead_eye(-0.22, -0.02, 0.052, s),
        bead_eye(0.09, -0.02, 0.052, s),
        mouth,
    )
