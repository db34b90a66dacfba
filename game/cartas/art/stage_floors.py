"""The ground of a stage, the floor that its creatures stand on, and the sky behind it."""

from collections.abc import Callable, Iterator
from math import hypot, sin, tau
from random import Random

from game.cartas.art.entries import color_of
from game.cartas.art.landscape_parts import ground_color, is_wet
from game.clearing.ground import meadow_patch, noise
from game.engine.core.schema import Json
from game.engine.raster.color import WHITE, Color, dimmed, mixed, rgb
from game.engine.raster.mesh import Mesh, centre
from game.engine.raster.polygons import Point2, circle, rectangle, star
from game.engine.raster.solids import plate

# The floor is an ellipse.
HALF_WIDTH, HALF_DEPTH = 10.2, 7.2
HORIZON = -9.8

Tile = tuple[list[Point2], Color]
"""Corners as x and z."""


def from_floor(x: float, z: float) -> float:
    """0 at the floor's centre, and 1 at its edge."""
    return hypot(x / HALF_WIDTH, z / HALF_DEPTH)


def is_on_floor(style: Json, x: float, z: float) -> bool:
    is_square = style["floor"] in ("planks", "rug")
    return (max(abs(x) / HALF_WIDTH, abs(z) / HALF_DEPTH) if is_square else from_floor(x, z)) < 1.06


def flat(tile: Tile) -> Mesh:
    outline, color = tile
    return plate([(x, -z) for x, z in outline], color).pitched(-tau / 4)


def ground_patch(style: Json, column: int, row: int) -> Mesh:
    (part,) = meadow_patch(column, row).parts
    colors, ripples = [], Mesh()
    for number, face in enumerate(part.faces):
        x, _, z = centre([part.vertices[i] for i in face])
        luck = noise(column * 37 + number, row)
        if not is_wet(style, x, z):
            color = ground_color(style, 0.5 + 0.5 * sin(x * 0.5 + 2 * sin(z * 0.4)))
            colors.append(dimmed(color, 0.88 + 0.24 * luck))
            continue
        colors.append(dimmed(water := color_of(style["water"]), 0.94 + 0.12 * luck))
        if luck > 0.6:
            glint = [(x + u * (luck - 0.2), z + v * 0.06) for u, v in circle(1, 4)]
            ripples += flat((glint, mixed(water, WHITE, 0.4)))
    return (Mesh([part._replace(colors=colors)]) + ripples).layered()


def floor_tiles(style: Json) -> Iterator[Tile]:
    color, chance = color_of(style["floorColor"]), Random(7)
    if style["wetness"] > 0.8:
        water = color_of(style["water"])
        for reach, foam in ((1.16, 0.16), (1.13, 0.0), (1.07, 0.45), (1.055, 0.12)):
            yield _shore(reach), mixed(water, WHITE, foam)
    yield from _FLOORS[style["floor"]](color, chance)


def sky_tiles(style: Json) -> Iterator[Tile]:
    """The sky is painted on the ground beyond the horizon, which looks the same from here."""
    dusk, chance = mixed(color_of(style["fog"]), color_of(style["motes"]), 0.42), Random(3)
    night = dimmed(color_of(style["fog"]), 0.6)
    for i in range(28):
        near, far = HORIZON - 0.3 * i, HORIZON - 0.3 * i - (0.4 if i < 27 else 80)
        yield [(-80, near), (80, near), (80, far), (-80, far)], mixed(dusk, night, (i / 27) ** 0.7)
    for _ in range(150):
        x, z, size = (
            chance.uniform(-20, 20),
            HORIZON - chance.uniform(2.5, 20),
            chance.uniform(0.4, 1),
        )
        yield [(x + u * size, z + v * size * 1.8) for u, v in circle(0.07, 4)], rgb(0xFFF0E0)
    for share, high in ((0.3, 2.9), (0.55, 1.3)):
        for i in range(-6, 7):
            x, top, half = (
                i * 6.3 + chance.uniform(-2, 2),
                high * chance.uniform(0.5, 1),
                chance.uniform(0.6, 1.5),
            )
            side = (half, top), (half + 0.25, top * 0.55), (half + 3, 0.0)
            mesa = [*side, *((-u, v) for u, v in reversed(side))]
            yield [(x + u, HORIZON + 0.05 - v) for u, v in mesa], mixed(dusk, night, share)


def _shore(reach: float) -> list[Point2]:
    corners = enumerate(circle(reach, 56))
    ragged = ((x, z, 1 + 0.03 * sin(i * tau / 8) + 0.02 * sin(i * 1.9)) for i, (x, z) in corners)
    return [(x * HALF_WIDTH * k, z * HALF_DEPTH * k) for x, z, k in ragged]


def _cells(side: float, gap: float, reach: float) -> Iterator[tuple[list[Point2], Point2]]:
    """Uneven stones that fit together, each with its centre."""

    def corner(i: int, j: int) -> Point2:
        return (i / 2 + 0.36 * noise(i, j) - 0.18) * side, (
            j + 0.5 * noise(j + 9, i) - 0.25
        ) * side * 0.8

    for j in range(-int(HALF_DEPTH / side) - 3, int(HALF_DEPTH / side) + 3):
        for i in range(-2 * int(HALF_WIDTH / side) - 4 + j % 2, 2 * int(HALF_WIDTH / side) + 4, 2):
            corners = [corner(i + k, j) for k in range(3)] + [
                corner(i + k, j + 1) for k in (2, 1, 0)
            ]
            x, z = (sum(values) / 6 for values in zip(*corners, strict=True))
            if from_floor(x, z) < reach:
                yield [(u + (x - u) * gap, v + (z - v) * gap) for u, v in corners], (x, z)


def _flagstones(color: Color, chance: Random) -> Iterator[Tile]:
    yield _shore(0.98), dimmed(mixed(color, rgb(0x30A070), 0.6), 0.6)
    for outline, (x, z) in _cells(1.9, 0.1, 1.02):
        if from_floor(x, z) < 0.8 or chance.random() < 0.72:
            stone = dimmed(
                mixed(color, rgb(0x58B878), chance.random() ** 3 * 0.6), chance.uniform(0.85, 1.12)
            )
            yield [(u, v + 0.12) for u, v in outline], dimmed(stone, 0.5)
            yield outline, stone


def _earth(color: Color, chance: Random) -> Iterator[Tile]:
    yield [(x, z + 0.3) for x, z in _shore(1)], dimmed(color, 0.55)
    yield _shore(1), dimmed(color, 0.84)
    yield _shore(0.93), color
    for outline, _ in _cells(1.6, 0, 0.8):
        yield outline, dimmed(color, chance.uniform(0.95, 1.07))
    for _ in range(46):
        x, z, size = (
            chance.uniform(-9.5, 9.5),
            chance.uniform(-6.5, 6.5),
            chance.uniform(0.06, 0.18),
        )
        if from_floor(x, z) < 0.92:
            pebble = [(x + u * 1.3, z + v) for u, v in circle(size, 5, x)]
            yield [(u, v + 0.07) for u, v in pebble], dimmed(color, 0.6)
            yield pebble, dimmed(color, 1.3)


def _cracked(color: Color, chance: Random) -> Iterator[Tile]:
    yield _shore(0.9), dimmed(color, 0.5)
    for outline, (x, z) in _cells(1.35, 0.07, 1.04):
        yield outline, dimmed(color, chance.uniform(0.92, 1.08) - 0.25 * from_floor(x, z) ** 4)


def _planks(color: Color, chance: Random) -> Iterator[Tile]:
    yield rectangle(2 * HALF_WIDTH - 1, 2 * HALF_DEPTH - 0.2), dimmed(color, 0.35)
    for row in range(16):
        z, x = row * 0.9 - HALF_DEPTH, -HALF_WIDTH + chance.uniform(0, 0.5)
        while x < HALF_WIDTH - 0.6:
            end = min(HALF_WIDTH - chance.uniform(0, 0.5), x + chance.uniform(3, 6))
            yield (
                [(x, z), (end, z), (end, z + 0.82), (x, z + 0.82)],
                dimmed(color, chance.uniform(0.82, 1.12)),
            )
            yield [(x + 0.25 + u, z + 0.4 + v) for u, v in circle(0.06, 4)], dimmed(color, 0.45)
            x = end + 0.06


def _tiles(color: Color, chance: Random) -> Iterator[Tile]:
    yield [(x * HALF_WIDTH, z * HALF_DEPTH) for x, z in circle(1, 32)], dimmed(color, 0.4)
    for inner, outer, count in ((0.2, 0.4, 8), (0.4, 0.62, 16), (0.62, 0.84, 16), (0.84, 0.99, 32)):
        spokes = circle(1, 2 * count)
        for i in range(0, 2 * count, 2):
            rim = [spokes[(i + k) % len(spokes)] for k in range(3)]
            ring = [(x * outer, z * outer) for x, z in rim] + [
                (x * inner, z * inner) for x, z in rim[::-1]
            ]
            u, v = (sum(values) / 6 for values in zip(*ring, strict=True))
            tone = chance.uniform(0.9, 1.05) * (1.1 if i % 4 else 0.8)
            yield (
                [
                    ((x * 0.95 + u * 0.05) * HALF_WIDTH, (z * 0.95 + v * 0.05) * HALF_DEPTH)
                    for x, z in ring
                ],
                dimmed(color, tone),
            )
    yield [(x * HALF_WIDTH, z * HALF_DEPTH) for x, z in star(0.19, 0.1, 8)], rgb(0xE8B848)


def _rug(color: Color, chance: Random) -> Iterator[Tile]:
    yield from _earth(rgb(0xA88060), chance)
    cream, gold = rgb(0xF0E0C0), rgb(0xF0B848)
    for i in range(-16, 17):
        yield [(x, z + i * 0.36) for x, z in rectangle(18.4, 0.14)], cream
    for inset, paint in (
        (0, dimmed(color, 0.6)),
        (0.5, gold),
        (0.8, rgb(0x286878)),
        (2.6, gold),
        (2.9, color),
    ):
        yield rectangle(17.4 - inset, 12 - inset), paint
    for i in range(-7, 8):
        for z in (-5.15, 5.15):
            yield [(i * 1.05 + u, z + v) for u, v in circle(0.34, 4)], cream
    for x in (-4.6, 0, 4.6):
        for size, paint in (
            (1, dimmed(color, 0.72)),
            (0.7, gold),
            (0.62, dimmed(color, 1.15)),
            (0.25, cream),
        ):
            yield [(x + u * 2.2, v * 4) for u, v in circle(size, 4)], paint


_FLOORS: dict[str, Callable[[Color, Random], Iterator[Tile]]] = {
    tiles.__name__[1:]: tiles for tiles in (_flagstones, _earth, _cracked, _planks, _tiles, _rug)
}
