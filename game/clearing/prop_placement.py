"""Where everything stands: fixed places around the arena, and seeded woods beyond them."""

from collections.abc import Callable
from functools import cache
from math import cos, dist, hypot, sin, tau
from random import Random
from typing import NamedTuple

from game.clearing import house, plants
from game.clearing.ground import is_on_path
from game.clearing.world import (
    ARENA_RADIUS,
    HEARTHLIGHT,
    HOUSE_PLACE,
    HOUSE_SIZE,
    LANTERN_PLACE,
    MOONLIGHT,
)
from game.engine.raster.mesh import Mesh, Point3
from game.engine.raster.shading import Light

# Past this the fog is solid, so nothing is planted.
WORLD_RADIUS = 36.0


class PropKind(NamedTuple):
    """A kind that `is_detail` is too small for the quick first pass, and casts no shadow."""

    build: Callable[[int], Mesh]
    variants: int
    is_detail: bool = False
    light: Light = MOONLIGHT


class Prop(NamedTuple):
    kind: PropKind
    variant: int
    place: Point3
    size: float


TREE = PropKind(plants.tree, 4)
PINE = PropKind(plants.pine, 3)
BUSH = PropKind(plants.bush, 3)
ROCK = PropKind(plants.rock, 3)
TUFT = PropKind(plants.tuft, 4, is_detail=True)
FLOWERS = PropKind(plants.flowers, 3, is_detail=True)
MUSHROOMS = PropKind(plants.mushrooms, 2, is_detail=True)
HOUSE = PropKind(lambda _: house.house(), 1, light=HEARTHLIGHT)
LANTERN = PropKind(lambda _: house.lantern(), 1, light=HEARTHLIGHT)
FENCE = PropKind(lambda _: house.fence(), 1, light=HEARTHLIGHT)

# x, z and size.
_FIXED_PLACES: dict[PropKind, tuple[tuple[float, float, float], ...]] = {
    TREE: (
        (-10.9, -2.2, 0.98),
        (-13.7, 1.6, 1.05),
        (-11.0, 5.6, 0.84),
        (-13.4, -6.2, 1.05),
        (-13.6, 9.8, 0.98),
        (-10.2, 15.4, 0.95),
        (-6.6, 21.6, 0.95),
    ),
    PINE: (
        (7.0, -9.3, 0.86),
        (-0.6, -14.6, 0.62),
        (2.0, -13.8, 0.7),
        (4.6, -14.2, 0.66),
        (9.8, -7.0, 1.0),
        (13.3, -5.4, 1.15),
        (11.2, -1.4, 1.02),
        (13.9, 2.6, 1.16),
        (11.0, 5.6, 0.85),
        (13.3, 10.0, 1.02),
        (10.0, 15.6, 0.98),
        (6.5, 21.8, 0.95),
    ),
    BUSH: (
        (-9.3, -5.6, 1.0),
        (0.4, -10.5, 0.9),
        (4.0, -9.9, 1.05),
        (9.7, -3.6, 0.8),
        (-8.1, 7.2, 1.0),
        (7.9, 7.5, 1.0),
        (-10.2, 1.6, 0.8),
        (-5.0, 15.6, 1.1),
        (7.9, 12.2, 1.0),
    ),
    ROCK: (
        (2.2, -10.2, 1.0),
        (5.5, -8.5, 0.75),
        (-8.0, -6.6, 0.7),
        (9.9, 2.2, 1.0),
        (-6.7, 8.2, 0.9),
        (6.5, 8.6, 0.8),
        (9.6, 9.4, 1.3),
        (-9.9, 9.9, 1.2),
        (3.0, 16.4, 1.1),
    ),
    MUSHROOMS: (
        (-9.6, 4.1, 1.0),
        (9.1, 5.3, 0.9),
        (-0.9, -10.0, 0.9),
        (8.2, -5.9, 0.85),
        (-8.6, 9.6, 1.1),
        (11.2, 9.0, 1.1),
        (-11.7, 8.0, 0.9),
        (-3.0, 16.6, 1.1),
    ),
}


@cache
def props() -> list[Prop]:
    """Every prop in the world, farthest first."""
    placed = [
        Prop(HOUSE, 0, HOUSE_PLACE, HOUSE_SIZE),
        Prop(LANTERN, 0, LANTERN_PLACE, 1.0),
        Prop(FENCE, 0, (-2.3, 0.0, -12.0), 0.9),
        Prop(FENCE, 0, (-9.2, 0.0, -8.6), 0.9),
    ]
    for kind, places in _FIXED_PLACES.items():
        for i, (x, z, size) in enumerate(places):
            placed.append(Prop(kind, i % kind.variants, (x, 0.0, z), size))
    chance = Random(11)
    placed += _woods(chance, [prop.place for prop in placed if prop.kind in (TREE, PINE, HOUSE)])
    placed += _undergrowth(chance)
    return sorted(placed, key=lambda prop: prop.place[2])


def _woods(chance: Random, taken: list[Point3]) -> list[Prop]:
    """Broad leaves on the left and pines on the right."""
    woods = []
    for row in range(-9, 10):
        for column in range(-11, 12):
            x = (column + row % 2 / 2 + chance.uniform(-0.22, 0.22)) * 3.2
            z = (row + chance.uniform(-0.25, 0.25)) * 4.0
            # A tree in front hides what is behind it, so the woods keep farther back on that side.
            is_open = hypot(x / 14.5, z / (23.0 if z > 0 else 13.2)) < 1 or is_on_path(x, z, 2.6)
            if is_open or hypot(x, z) > WORLD_RADIUS:
                continue
            if all(dist((x, 0, z), place) > 3.0 for place in taken):
                kind = TREE if x < -2 else PINE
                size = chance.uniform(0.7, 0.92) if z < -10 else chance.uniform(0.85, 1.12)
                woods.append(Prop(kind, chance.randrange(kind.variants), (x, 0.0, z), size))
    return woods


def _undergrowth(chance: Random) -> list[Prop]:
    growth = []
    for i in range(250):
        radius, angle = ARENA_RADIUS + 0.25 + 13 * chance.random() ** 1.8, chance.uniform(0, tau)
        place = radius * cos(angle), 0.0, radius * sin(angle)
        if dist(place, HOUSE_PLACE) > 2.4 and not is_on_path(place[0], place[2], 0.9):
            kind = FLOWERS if i % 7 == 0 else TUFT
            growth.append(Prop(kind, i % kind.variants, place, chance.uniform(0.7, 1.15)))
    return growth
