"""The floor of the clearing, in daylight colours: the light map darkens it afterwards."""

from math import hypot, sin, tau
from random import Random

from game.clearing.world import ARENA_RADIUS, RING_RADIUS
from game.engine.raster.color import BLACK, dimmed, mixed, rgb
from game.engine.raster.mesh import Face, Mesh, Point3, joined, solid
from game.engine.raster.solids import band, disc, lathe

MEADOW = rgb(0x2F8CA0)
MOSS = rgb(0x37A098)
FLAGSTONE = rgb(0x2A3A78)
MORTAR = rgb(0x141C48)
KERB = rgb(0x4C62A8)
PATCH = 6.0
_FACETS = 4


def meadow_patch(column: int, row: int) -> Mesh:
    """One square of the endless faceted meadow. Its edges meet those of its neighbours."""
    side = _FACETS + 1
    corners = [(column * _FACETS + i, row * _FACETS + j) for j in range(side) for i in range(side)]
    vertices = [_meadow_vertex(i, j) for i, j in corners]
    faces: list[Face] = []
    for a in (j * side + i for j in range(_FACETS) for i in range(_FACETS)):
        b, c, d = a + side, a + side + 1, a + 1
        faces += [(a, b, c), (a, c, d)] if a % 2 else [(a, b, d), (b, c, d)]
    colors = []
    for n, face in enumerate(faces):
        x, _, z = vertices[face[0]]
        green = mixed(MEADOW, MOSS, 0.5 + 0.5 * sin(x * 0.5 + 2 * sin(z * 0.4)))
        colors.append(dimmed(green, 0.86 + 0.28 * noise(column * 37 + n, row)))
    return solid(vertices, faces, colors)


def arena() -> Mesh:
    """A dark round pavement inside a kerb."""
    chance = Random(7)
    floor = disc(ARENA_RADIUS + 0.06, 96, MORTAR) + disc(1.25, 24, FLAGSTONE)
    courses = ((1.3, 2.75, 8), (2.8, 4.2, 14), (4.25, 5.5, 20), (5.55, 7.85, 18), (7.9, 8.75, 36))
    for course, (inner, outer, count) in enumerate(courses):
        for i in range(count):
            color = dimmed(FLAGSTONE, chance.uniform(0.84, 1.16))
            slab = band(inner, outer, 72 // count + 1, color, tau / count - 0.05 / outer)
            floor += slab.turned((i + course / 2) * tau / count)
    for i in range(44):
        color = dimmed(KERB, chance.uniform(0.75, 1.1))
        floor += band(8.82, ARENA_RADIUS, 2, color, tau / 44 - 0.007).turned(i * tau / 44)
    return floor.layered()


def path() -> Mesh:
    """Stepping stones behind the arena and before it."""
    chance = Random(3)
    places = [(-4.75, -8.55, 0.3), (-3.9, -9.0, 0.26)]
    places += [(1.1 * sin(i * 0.55) + 0.3 * (i % 2), 10.1 + 1.15 * i, 0.5) for i in range(22)]
    return joined(
        lathe(
            [(size, 0), (size * 0.9, 0.07)], 6, [dimmed(rgb(0x88B8E8), chance.uniform(0.85, 1.1))]
        )
        .turned(chance.uniform(0, tau))
        .stretched(1.25, 1, 0.9)
        .moved(x, 0, z)
        for x, z, size in places
    )


def ring() -> Mesh:
    """The blue ring that bounds the clearing, and the runes in its middle. They glow, unshaded."""

    def line(radius: float, width: float, sides: int, code: int, arc: float = tau) -> Mesh:
        return band(radius - width / 2, radius + width / 2, sides, BLACK, arc).glowing(rgb(code))

    lines = line(RING_RADIUS, 0.22, 128, 0x2A72F5) + line(RING_RADIUS, 0.09, 128, 0x8AD2FF)
    lines += line(2.12, 0.04, 64, 0x3F9AE0) + line(1.28, 0.035, 48, 0x4FB0F0)
    lines += line(2.06, 0.04, 6, 0x3888D0)
    lines += joined(line(2.42, 0.11, 3, 0x3684D8, 0.3).turned(i * tau / 12) for i in range(12))
    lines += joined(line(8.22, 0.2, 1, 0x2459C0, 0.012).turned(i * tau / 72) for i in range(72))
    return lines.layered()


def is_on_path(x: float, z: float, margin: float) -> bool:
    return z > 0 and abs(x - 1.1 * sin((z - 10.1) * 0.48)) < margin


def is_under_arena(column: int, row: int) -> bool:
    far_x, far_z = max(abs(column), abs(column + 1)), max(abs(row), abs(row + 1))
    return hypot(far_x, far_z) * PATCH < ARENA_RADIUS - 0.7


def noise(i: int, j: int) -> float:
    """From 0 to 1, and always the same for a pair."""
    mix = (i * 374761393 + j * 668265263) & 0xFFFFFFFF
    mix = ((mix ^ mix >> 13) * 1274126177) & 0xFFFFFFFF
    return (mix ^ mix >> 16) / 0xFFFFFFFF


def _meadow_vertex(i: int, j: int) -> Point3:
    step = PATCH / _FACETS
    return (i + 0.6 * noise(i, j) - 0.3) * step, 0.0, (j + 0.6 * noise(j + 91, i) - 0.3) * step
