"""Flat outlines, as lists of corners, and cutting them into triangles."""

from collections.abc import Sequence
from math import cos, pi, radians, sin, tau

Point2 = tuple[float, float]
Triangle = tuple[int, int, int]


def circle(radius: float, sides: int, start: float = 0.0) -> list[Point2]:
    """The corners of a regular polygon, counter-clockwise."""
    angles = (start + tau * i / sides for i in range(sides))
    return [(radius * cos(angle), radius * sin(angle)) for angle in angles]


def rectangle(width: float, height: float) -> list[Point2]:
    x, y = width / 2, height / 2
    return [(-x, -y), (x, -y), (x, y), (-x, y)]


def arc(x: float, y: float, radius: float, start: float, end: float) -> list[Point2]:
    """Points along a circle, between two angles in degrees."""
    steps = max(3, round(abs(end - start) / 22))
    angles = (radians(start + (end - start) * i / steps) for i in range(steps + 1))
    return [(x + radius * cos(angle), y + radius * sin(angle)) for angle in angles]


def star(outer: float, inner: float, rays: int) -> list[Point2]:
    """With one ray pointing up."""
    tips, dents = circle(outer, rays, pi / 2), circle(inner, rays, pi / 2 + pi / rays)
    return [corner for pair in zip(tips, dents, strict=True) for corner in pair]


def cog(radius: float, teeth: int, depth: float) -> list[Point2]:
    reaches = (radius, radius, radius - depth, radius - depth)
    corners = enumerate(circle(1, 4 * teeth))
    return [(x * reaches[i % 4], y * reaches[i % 4]) for i, (x, y) in corners]


def signed_area(outline: Sequence[Point2]) -> float:
    """Positive if the outline runs counter-clockwise."""
    return (
        sum(outline[i - 1][0] * y - x * outline[i - 1][1] for i, (x, y) in enumerate(outline)) / 2
    )


def counter_clockwise(outline: Sequence[Point2]) -> list[Point2]:
    return list(outline if signed_area(outline) >= 0 else reversed(outline))


def is_convex(outline: Sequence[Point2]) -> bool:
    """Whether a counter-clockwise outline turns left at every corner."""
    return all(_turn(outline[i - 2], outline[i - 1], end) > 0 for i, end in enumerate(outline))


def triangulated(outline: Sequence[Point2]) -> list[Triangle]:
    """Triangles that cover a counter-clockwise outline, found by clipping ears.

    There are always two fewer than corners, even if the outline crosses itself.
    """
    count = len(outline)
    before, after = [(i - 1) % count for i in range(count)], [(i + 1) % count for i in range(count)]

    def turn_at(i: int) -> float:
        return _turn(outline[before[i]], outline[i], outline[after[i]])

    def is_ear(i: int) -> bool:
        a, b, c = corners = outline[before[i]], outline[i], outline[after[i]]
        # Only a dent can lie inside an ear. A corner met twice, as on the way to a hole, is none.
        return i not in dents and not any(
            _turn(a, b, p) >= 0 and _turn(b, c, p) >= 0 and _turn(c, a, p) >= 0
            for p in map(outline.__getitem__, dents)
            if p not in corners
        )

    dents = {i for i in range(count) if turn_at(i) <= 0}
    triangles: list[Triangle] = []
    corner = misses = 0
    while len(triangles) < count - 2:
        a, c = before[corner], after[corner]
        if misses > count - len(triangles) or is_ear(corner):
            triangles.append((a, corner, c))
            after[a], before[c] = c, a
            dents -= {corner, a, c}
            dents |= {i for i in (a, c) if turn_at(i) <= 0}
            # An outline with no ear is broken, and is not searched all over again.
            misses = misses if misses > count - len(triangles) + 1 else 0
            corner = after[c]
        else:
            corner, misses = c, misses + 1
    return triangles


def _turn(a: Point2, b: Point2, c: Point2) -> float:
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
