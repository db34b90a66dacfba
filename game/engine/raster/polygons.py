"""Flat outlines, as lists of corners, and cutting them into triangles."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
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


def spline(points: Sequence[Sequence[float]], steps: int) -> list[Sequence[float]]:
    """A Catmull-Rom curve through points of any dimension, in so many steps between each two."""
    padded = [points[0], *points, points[-1]]
    path: list[Sequence[float]] = [
        [
            b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
            for a, b, c, d in zip(*padded[i : i + 4], strict=True)
        ]
        for i in range(len(points) - 1)
        for t in (step / steps for step in range(steps))
    ]
    return [*path, points[-1]]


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


def triangulated(outline: Sequence[Point2]) -> Iterator[Triangle]:
    """Triangles that cover a counter-clockwise outline, found by clipping ears.

    There are always two fewer than corners, even if the outline crosses itself.
    """
    left = len(outline)
    before, after = [left - 1, *range(left - 1)], [*range(1, left), 0]

    def turn_at(i: int) -> float:
        return _turn(outline[before[i]], outline[i], outline[after[i]])

    def is_ear(i: int) -> bool:
        if (turn := turn_at(i)) <= 0:
            return turn == 0
        a, b, c = corners = outline[before[i]], outline[i], outline[after[i]]
        near = dents[bisect_left(dents, min(corners)) : bisect_left(dents, max(corners))]
        # A corner that is met twice, as on the way to a hole and back, is not inside.
        return not any(
            _turn(a, b, p) >= 0 and _turn(b, c, p) >= 0 and _turn(c, a, p) >= 0 and p not in corners
            for p in near
        )

    # If any corner lies inside a triangle then a concave one does, so only those are tested.
    dents = sorted(outline[i] for i in range(left) if turn_at(i) <= 0)
    corner, misses, is_self_crossing = 0, 0, False
    while left > 2:
        a, c = before[corner], after[corner]
        is_self_crossing = is_self_crossing or misses > left
        if is_self_crossing or is_ear(corner):
            yield a, corner, c
            after[a], before[c] = c, a
            corner, misses, left = after[c], 0, left - 1
        else:
            corner, misses = c, misses + 1


def _turn(a: Point2, b: Point2, c: Point2) -> float:
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
