"""What is behind a card's subject: rays of one colour, a skyline, and a few sparks."""

from collections.abc import Callable, Iterator
from math import cos, pi, sin, tau
from random import Random

import pygame
from pygame import Surface

from game.clearing.world import NIGHT
from game.engine.raster.color import WHITE, Color, dimmed, mixed
from game.engine.raster.images import ADD, OVER, Size, broad, glow, opaque_surface
from game.engine.raster.polygons import Point2, star
from game.engine.ui.compositor import centred
from game.engine.ui.shapes import gradient

_Shapes = Iterator[list[Point2]]
"""Outlines about 1 high that stand on the origin, with y up."""


def backdrop(size: Size, color: Color, horizon: str) -> Surface:
    width, height = size
    chance, reach = Random(sum(color)), width + height
    image = opaque_surface(size)
    sky = (*mixed(color, NIGHT, 0.72), 255), (*mixed(color, NIGHT, 0.42), 255)
    image.blit(gradient(size, *sky), (0, 0), special_flags=OVER)
    rays, turn = opaque_surface(size), chance.random()
    for i in range(9):
        edges = (turn + tau * (i + side) / 9 for side in (0, 0.45))
        tips = [(width / 2 + reach * cos(a), height / 2 + reach * sin(a)) for a in edges]
        pygame.draw.polygon(rays, dimmed(color, 0.07), [(width / 2, height / 2), *tips])
    image.blit(rays, (0, 0), special_flags=ADD)
    heart = glow((width * 1.1, height * 1.4), dimmed(color, 0.55), broad)
    image.blit(*centred(heart, width / 2, height / 2, ADD))
    for depth, tall in ((0.66, 0.52), (0.84, 0.3)):
        shade = mixed(color, NIGHT, depth)
        for i in range(8):
            x = width * (i + chance.uniform(-0.3, 0.3)) / 7
            top = min(size) * tall * (0.3 + abs(i - 3.5) / 3.5) * chance.uniform(0.8, 1.1)
            for outline in _HORIZONS[horizon](i):
                # An outline with a negative height hangs from the top, like a stalactite.
                base = height if outline[0][1] >= 0 else 0
                corners = [(x + u * top, base - v * top) for u, v in outline]
                pygame.draw.aalines(image, shade, True, corners)
                pygame.draw.polygon(image, shade, corners)
    spark = glow((min(size) / 12,) * 2, mixed(color, WHITE, 0.5))
    for _ in range(22 if horizon == "stars" else 7):
        image.blit(*centred(spark, chance.random() * width, chance.random() * height * 0.7, ADD))
    return image


def _pines(_: int) -> _Shapes:
    for tier in (1.0, 0.72, 0.45):
        half = 0.52 - 0.3 * tier
        yield [(0, tier), (half, tier - 0.5), (-half, tier - 0.5)]


def _jungle(i: int) -> _Shapes:
    if i % 2:
        yield [(-0.04, 0), (0.04, 0), (0.1, 1.0), (0.05, 1.0)]
    x, y = (0.07, 1.0) if i % 2 else (0, 0)
    for angle in (-0.3, 0.4, 1.1, 2.0, 2.7, 3.4) if i % 2 else (0.5, 1.0, 1.57, 2.1, 2.6):
        c, s = (v * (0.46 if i % 2 else 0.85) for v in (cos(angle), sin(angle)))
        blade = (0, 0), (0.55, -0.16), (1, 0), (0.55, 0.16)
        yield [(x + u * c - v * s, y + u * s + v * c) for u, v in blade]


def _reeds(i: int) -> _Shapes:
    for x, y in ((-0.34, 0.6), (-0.14, 0.86), (0.3, 0.7), (0.44, 0.4)):
        yield [(x / 3 - 0.05, 0), (x / 3 + 0.05, 0), (x, y)]
    yield [(0, 0), (0.03, 0), (0.08, 1.1), (0.06, 1.1)]
    if i % 2:
        yield [(0.02, 0.74), (0.1, 0.74), (0.11, 1.0), (0.03, 1.0)]


def _waves(_: int) -> _Shapes:
    yield [
        (-1.2, 0),
        (-0.5, 0.2),
        (-0.2, 0.46),
        (0.06, 0.56),
        (0.28, 0.44),
        (0.1, 0.4),
        (0.12, 0.24),
        (1.2, 0),
    ]


def _cacti(i: int) -> _Shapes:
    yield [(-1, 0), (-0.3, 0.14), (0.4, 0.12), (1, 0)]
    if i % 3 != 1:
        yield [(-0.06, 0), (0.06, 0), (0.06, 0.94), (0, 1), (-0.06, 0.94)]
        for side, y in ((1, 0.3), (-1, 0.46)):
            arm = (
                (0, 0),
                (0.2, 0.02),
                (0.26, 0.1),
                (0.26, 0.36),
                (0.17, 0.36),
                (0.16, 0.12),
                (0, 0.1),
            )
            yield [(side * u, y + v) for u, v in arm]


def _mesas(i: int) -> _Shapes:
    yield [(-1.4, 0), (0, 0.2), (1.4, 0)]
    if i % 3 != 1:
        yield [(-0.9, 0), (-0.3, 0.36), (-0.2, 0.72), (0.14, 0.72), (0.24, 0.42), (0.9, 0)]


def _village(i: int) -> _Shapes:
    yield [(-0.4, 0), (-0.4, 0.4), (-0.48, 0.4), (0, 0.72), (0.48, 0.4), (0.4, 0.4), (0.4, 0)]
    if i % 6 == 0:
        yield [(-0.11, 0), (-0.11, 0.9), (0, 1.2), (0.11, 0.9), (0.11, 0)]


def _cave(i: int) -> _Shapes:
    yield [(-0.5, 0), (-0.16, 0.24), (0, 0.5 + i % 2 * 0.3), (0.14, 0.2), (0.5, 0)]
    yield [(-0.6, -0.001), (-0.14, -0.2), (0, -0.8 + i % 2 * 0.3), (0.16, -0.18), (0.6, 0)]


def _stars(i: int) -> _Shapes:
    yield [(1.3 * cos(pi * k / 8), 0.3 * sin(pi * k / 8) + 1e-9) for k in range(9)]
    if i in (0, 7):
        yield [(x + 0.3 - i / 12, y - 0.5) for x, y in star(0.1, 0.035, 4)]


_HORIZONS: dict[str, Callable[[int], _Shapes]] = {
    shapes.__name__[1:]: shapes
    for shapes in (_pines, _jungle, _reeds, _waves, _cacti, _mesas, _village, _cave, _stars)
}
