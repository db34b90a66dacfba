"""Outlines of a part: the line around what is seen of it, and the shadow that it casts."""

from math import hypot

from game.engine.raster.mesh import Face, Point3

# Where two edges meet in a spike, the ink reaches at most about twice its width.
_BLUNTEST_CORNER = 0.45


def silhouettes(faces: list[Face]) -> list[Face]:
    """The closed loops of edges that only one of these faces has."""
    edges = [(face[i - 1], face[i]) for face in faces for i in range(len(face))]
    present = set(edges)
    onward: dict[int, list[int]] = {}
    for a, b in edges:
        if (b, a) not in present:
            onward.setdefault(a, []).append(b)
    loops = []
    for start in onward:
        loop, corner = [], start
        while onward.get(corner):
            loop.append(corner)
            corner = onward[corner].pop()
        if len(loop) > 2:
            loops.append(tuple(loop))
    return loops


def widened(view_loop: list[Point3], width: float, nearness: float) -> list[Point3]:
    """A front-facing loop pushed outward by `width`, lying flat at one nearness."""
    normals = []
    for (ax, ay, _), (bx, by, _) in zip(view_loop, view_loop[1:] + view_loop[:1], strict=True):
        length = hypot(bx - ax, by - ay) or 1.0
        normals.append(((ay - by) / length, (bx - ax) / length))
    wider = []
    for i, (x, y, _) in enumerate(view_loop):
        (ax, ay), (bx, by) = normals[i - 1], normals[i]
        reach = width / max(_BLUNTEST_CORNER, 1 + ax * bx + ay * by)
        wider.append((x + (ax + bx) * reach, y + (ay + by) * reach, nearness))
    return wider


def convex_hull(points: list[tuple[float, float]]) -> list[tuple[float, float]]:
    ordered = sorted(points)
    hull: list[tuple[float, float]] = []
    for sweep in (ordered, ordered[::-1]):
        chain: list[tuple[float, float]] = []
        for x, y in sweep:
            while len(chain) > 1:
                (ax, ay), (bx, by) = chain[-2], chain[-1]
                if (bx - ax) * (y - ay) > (by - ay) * (x - ax):
                    break
                chain.pop()
            chain.append((x, y))
        hull += chain[:-1]
    return hull
