"""Affine transforms and quaternions, as plain tuples."""

from collections.abc import Sequence
from math import acos, hypot, sin

from game.engine.raster.mesh import Point3

Numbers = tuple[float, ...]
Matrix = Numbers
"""The top three rows of a 4×4 matrix, row by row."""

IDENTITY: Matrix = (1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0)


def from_columns(numbers: Sequence[float]) -> Matrix:
    """From the 16 numbers that glTF stores, column by column."""
    return (*numbers[0::4], *numbers[1::4], *numbers[2::4])


def from_parts(translation: Numbers, rotation: Numbers, scale: Numbers) -> Matrix:
    """Scales, then rotates by the quaternion (x, y, z, w), then translates."""
    (tx, ty, tz), (x, y, z, w), (sx, sy, sz) = translation, normalised(rotation), scale
    return (
        (1 - 2 * (y * y + z * z)) * sx, 2 * (x * y - z * w) * sy, 2 * (x * z + y * w) * sz, tx,
        2 * (x * y + z * w) * sx, (1 - 2 * (x * x + z * z)) * sy, 2 * (y * z - x * w) * sz, ty,
        2 * (x * z - y * w) * sx, 2 * (y * z + x * w) * sy, (1 - 2 * (x * x + y * y)) * sz, tz,
    )  # fmt: skip


def product(outer: Matrix, inner: Matrix) -> Matrix:
    """Does `inner` first."""
    a, b, c, d, e, f, g, h, i, j, k, m = inner
    rows: list[float] = []
    for x, y, z, w in (outer[:4], outer[4:8], outer[8:]):
        rows += x * a + y * e + z * i, x * b + y * f + z * j, x * c + y * g + z * k
        rows.append(x * d + y * h + z * m + w)
    return tuple(rows)


def transformed(matrix: Matrix, points: Sequence[Point3]) -> list[Point3]:
    a, b, c, d, e, f, g, h, i, j, k, m = matrix
    return [
        (a * x + b * y + c * z + d, e * x + f * y + g * z + h, i * x + j * y + k * z + m)
        for x, y, z in points
    ]


def is_mirror(matrix: Matrix) -> bool:
    a, b, c, _, e, f, g, _, i, j, k, _ = matrix
    return a * (f * k - g * j) - b * (e * k - g * i) + c * (e * j - f * i) < 0


def normalised(quaternion: Numbers) -> Numbers:
    length = hypot(*quaternion)
    return tuple(part / length for part in quaternion) if length else (0, 0, 0, 1)


def slerp(start: Numbers, end: Numbers, share: float) -> Numbers:
    """Between two rotations, by the shorter way and at an even pace."""
    start, end = normalised(start), normalised(end)
    cosine = sum(a * b for a, b in zip(start, end, strict=True))
    angle = acos(min(1.0, abs(cosine)))
    first, second = 1 - share, share
    if angle > 1e-4:
        first, second = sin(first * angle) / sin(angle), sin(second * angle) / sin(angle)
    second = -second if cosine < 0 else second
    return tuple(a * first + b * second for a, b in zip(start, end, strict=True))
