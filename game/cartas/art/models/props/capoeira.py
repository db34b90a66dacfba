"""The moves of capoeira, each held at its height."""

from math import pi

from game.cartas.art.models.common import BLOOD, GOLD, ICE, LEAF, SNOW, hoop
from game.cartas.art.models.people import Skeleton, capoeira_player
from game.engine.raster.mesh import Mesh, group
from game.engine.raster.polygons import Point2, circle
from game.engine.raster.reliefs import lump, rope, spun


def _player(
    hip: Point2,
    neck: Point2,
    far_hand: Point2,
    near_hand: Point2,
    far_foot: Point2,
    near_foot: Point2,
    tilt: float = 0.0,
) -> Mesh:
    """Turned to the right, as the hero is."""
    return capoeira_player(
        Skeleton(hip, neck, (far_hand, near_hand), (far_foot, near_foot), tilt)
    ).mirrored()


def ginga_step() -> Mesh:
    return _player(
        (0.1, 0.6), (-0.25, 1.15), (-0.85, 1.2), (0.65, 0.95), (-0.55, 0.08), (0.95, 0.08), 0.1
    )


def high_kick() -> Mesh:
    return _player((0, 0.95), (0.5, 1.35), (0.1, 1.7), (1.1, 1.1), (0.1, 0.08), (-0.85, 1.8), -0.3)


def snap_kick() -> Mesh:
    return _player(
        (0.05, 0.85), (0.2, 1.48), (-0.35, 1.45), (0.7, 1.15), (0.15, 0.08), (-1.0, 0.65)
    )


def side_kick() -> Mesh:
    return _player((0, 0.9), (0.62, 1.1), (0.4, 1.5), (1.0, 0.6), (0.15, 0.08), (-1.15, 1.15), -0.5)


def push_kick() -> Mesh:
    return _player((0, 0.8), (0.42, 1.3), (0.95, 1.7), (1.05, 1.0), (0.3, 0.08), (-1.1, 1.0), -0.2)


def cartwheel() -> Mesh:
    return _player((0, 1.35), (0, 0.72), (0.6, 0.1), (-0.6, 0.1), (-0.85, 2.0), (0.85, 2.0), pi)


def leg_sweep() -> Mesh:
    return _player(
        (0.2, 0.36), (0.55, 0.9), (0.05, 1.05), (1.0, 0.1), (0.3, 0.08), (-1.0, 0.1), -0.1
    )


def crouch() -> Mesh:
    return _player(
        (0.15, 0.33), (-0.05, 0.88), (-0.6, 1.3), (0.6, 0.1), (-0.3, 0.08), (0.2, 0.08), 0.15
    )


def headbutt() -> Mesh:
    return _player(
        (0.3, 0.8), (-0.35, 0.9), (0.1, 1.35), (0.3, 1.3), (-0.2, 0.08), (1.15, 0.2), 1.1
    )


def heel_kick() -> Mesh:
    return _player((0, 0.95), (0.5, 0.58), (0.35, 0.08), (1.0, 0.08), (0, 0.08), (-0.95, 1.6), -1.6)


def spinning_kick() -> Mesh:
    return _player(
        (0, 0.9), (0.15, 1.52), (-0.55, 1.75), (0.9, 1.6), (0.05, 0.08), (-1.15, 1.1), -0.15
    )


def low_guard() -> Mesh:
    return _player(
        (0, 0.25), (0.6, 0.5), (0.3, 0.95), (0.95, 0.06), (-1.15, 0.1), (-0.3, 0.08), -0.6
    )


def tumble() -> Mesh:
    return _player(
        (0.3, 0.9), (-0.2, 0.55), (-0.5, 0.05), (0.2, 0.05), (0.75, 0.4), (0.85, 0.8), 1.9
    )


def scissor_kick() -> Mesh:
    return _player(
        (0, 0.6), (0.64, 0.62), (0.75, 0.05), (1.1, 0.1), (-1.1, 0.2), (-1.0, 1.15), -0.8
    )


def leap() -> Mesh:
    return _player((0, 0.9), (0.12, 1.52), (-0.6, 1.9), (0.85, 1.85), (0.55, 0.5), (-1.05, 0.6))


def ring_of_players() -> Mesh:
    def player(x: float, y: float, color: int) -> Mesh:
        arms = rope(0x9C5C38, 0.045, [(x - 0.24, y + 0.42), (x, y + 0.26), (x + 0.24, y + 0.42)])
        body = spun([SNOW, color], (0.13, 0), (0.11, 0.17), (0.1, 0.36), sides=6).moved(x, y)
        return arms + body + lump(x, y + 0.48, 0.12, 0.12, 0x9C5C38)

    places = sorted(circle(1, 8, 0.2), key=lambda place: -place[1])
    players = (
        player(x, y * 0.45, (GOLD, BLOOD, LEAF, ICE)[i % 4]) for i, (x, y) in enumerate(places)
    )
    return group(hoop(GOLD, 0, 0, 1, 0.45, 0.04).luminous(), *players)
