"""Drawing a mesh that cuts through itself, in steps, with the painter's cel shading and ink.

`depth_buffer` keeps a depth for each pixel, and visits them all in Python. This one keeps runs of
pixels and finds where two polygons cross, so it draws the same picture at a cost per row.
"""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise
from math import ceil, hypot, inf, isfinite
from operator import itemgetter

import pygame
from pygame import Rect, Surface

from game.engine.core.incremental_work import Work, batches
from game.engine.raster.camera import Camera
from game.engine.raster.color import Color
from game.engine.raster.images import Size, transparent_surface, with_alpha
from game.engine.raster.mesh import ORIGIN, Mesh, Part, Point3
from game.engine.raster.shading import Light, Shader

# Ink lies this many of its widths behind its edge, so that it never covers the surface beside it.
_INK_SET_BACK = 3
_VERTICES_IN_A_STEP, _FACES_IN_A_STEP, _ROWS_IN_A_STEP, _STRIP_ROWS = 1200, 200, 500, 20

Facet = tuple[float, Sequence[Point3], Color]
"""How near a flat, convex polygon is, its corners in view space, and its shaded colour."""


_Plane = tuple[float, float, float, bytes]
"""A polygon's nearness at the first pixel, its steps across and down, and its colour as RGBA."""


class SpanBuffer:
    """Each row is cut into runs of pixels, and each run belongs to the nearest polygon there."""

    def __init__(self, size: Size, fringe: Color) -> None:
        self.width, self.height = size
        self._nothing: _Plane = (-inf, 0.0, 0.0, bytes((*fringe, 0)))
        self._cuts = [[0, self.width] for _ in range(self.height)]
        self._owners = [[self._nothing] for _ in range(self.height)]

    def strip(self, top: int, rows: int) -> Surface:
        """A picture of some rows. Where nothing was drawn it is transparent."""
        runs = [
            owner[3] * (after - first)
            for cuts, owners in zip(
                self._cuts[top : top + rows], self._owners[top : top + rows], strict=True
            )
            for owner, (first, after) in zip(owners, pairwise(cuts), strict=True)
        ]
        return pygame.image.frombuffer(b"".join(runs), (self.width, rows), "RGBA")

    def fill(self, corners: Sequence[Point3], color: Color) -> int:
        """Draws a convex polygon given in pixels, by the top-left rule. Returns its rows."""
        (ax, ay, az), (bx, by, bz), (cx, cy, cz) = corners[:3]
        area = (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)
        if -1e-6 < area < 1e-6:
            return 0
        across = ((bz - az) * (cy - ay) - (cz - az) * (by - ay)) / area
        down = ((cz - az) * (bx - ax) - (bz - az) * (cx - ax)) / area
        origin = az + (0.5 - ax) * across + (0.5 - ay) * down
        plane = origin, across, down, bytes((*color, 255))
        row, firsts, afters = self._columns(corners, area > 0)
        width, nothing, all_cuts, all_owners = self.width, self._nothing, self._cuts, self._owners
        for x, after in zip(firsts, afters, strict=True):
            cuts, owners = all_cuts[row], all_owners[row]
            if x < 0:
                x = 0
            if after > width:
                after = width
            i = bisect_right(cuts, x) - 1
            while x < after:
                other, end = owners[i], cuts[i + 1]
                if end > after:
                    end = after
                if other is not nothing:
                    # How much nearer this polygon is changes evenly along the run.
                    lead, gain = origin - other[0] + (down - other[2]) * row, across - other[1]
                    if lead + gain * (end - 1) < 0:
                        if lead + gain * x < 0:
                            x, i = end, i + 1
                            continue
                        end = max(x + 1, min(end - 1, ceil(-lead / gain)))
                    elif lead + gain * x < 0:
                        x = max(x + 1, min(end - 1, ceil(-lead / gain)))
                if x > cuts[i]:
                    i += 1
                    cuts.insert(i, x)
                    owners.insert(i, other)
                if end < cuts[i + 1]:
                    cuts.insert(i + 1, end)
                    owners.insert(i + 1, other)
                owners[i] = plane
                x, i = end, i + 1
            row += 1
        return len(firsts)

    def _columns(
        self, corners: Sequence[Point3], is_clockwise: bool
    ) -> tuple[int, list[int], list[int]]:
        """The first row, and for each row the first column and the one after the last."""
        sides: tuple[list[tuple[int, list[int]]], ...] = [], []
        ax, ay, _ = corners[-1]
        for bx, by, _ in corners:
            # Always from the upper end, so that both owners of an edge compute the same crossing.
            x, y, end_x, end_y = (ax, ay, bx, by) if ay < by else (bx, by, ax, ay)
            first, after = max(0, ceil(y - 0.5)), min(self.height, ceil(end_y - 0.5))
            if first < after:
                slope = (end_x - x) / (end_y - y)
                x += (0.5 - y) * slope - 0.5
                columns = [ceil(x + row * slope) for row in range(first, after)]
                sides[(ay < by) == is_clockwise].append((first, columns))
            ax, ay = bx, by
        left, right = sides
        if not left:
            return 0, [], []
        return min(left)[0], _in_order(left), _in_order(right)


def facets_of(mesh: Mesh, camera: Camera, light: Light, ink: float) -> Work[list[Facet]]:
    """What the camera sees, nearest first. Outlined parts get lines `ink` world units wide."""
    facets: list[Facet] = []
    lines: list[Facet] = []
    shader = light.shader(ORIGIN)
    for part in mesh.parts:
        points: list[Point3] = []
        for some in batches(part.vertices, _VERTICES_IN_A_STEP):
            points += camera.to_view(list(some))
            yield
        if not isfinite(sum(map(sum, points))):
            continue
        edges = yield from _add_seen(facets, part, points, shader)
        for some_edges in batches(list(edges) if part.ink and ink else [], _FACES_IN_A_STEP):
            lines += [_line(points[a], points[b], ink, light.ink) for a, b in some_edges]
            yield
    facets.sort(key=itemgetter(0), reverse=True)
    return facets + lines


def drawn(
    facets: list[Facet], camera: Camera, area: Rect, samples: int, fringe: Color
) -> Work[Surface]:
    """A picture of `area`, transparent around the facets, from `samples`² points to a pixel."""
    buffer, rows = SpanBuffer((area.w * samples, area.h * samples), fringe), 0
    _, zoom, (ox, oy) = camera.zoomed(samples, area.topleft)
    for _, corners, color in facets:
        rows += 6 + buffer.fill([(x * zoom + ox, y * zoom + oy, z) for x, y, z in corners], color)
        if rows > _ROWS_IN_A_STEP:
            rows = 0
            yield
    image = transparent_surface(area.size)
    for top in range(0, area.h, _STRIP_ROWS):
        strip = image.subsurface(0, top, area.w, min(_STRIP_ROWS, area.h - top))
        fine = with_alpha(buffer.strip(top * samples, strip.height * samples))
        pygame.transform.smoothscale(fine, strip.get_size(), strip)
        yield
    return image


def _add_seen(
    facets: list[Facet], part: Part, points: list[Point3], shader: Shader
) -> Work[set[tuple[int, int]]]:
    """Returns the edges that only one seen face has, which are the part's outline."""
    world, edges = part.vertices, set[tuple[int, int]]()
    for number, (face, color) in enumerate(zip(part.faces, part.colors, strict=True)):
        if number % _FACES_IN_A_STEP == 0:
            yield
        for corner in range(2, len(face)):
            i, j, k = face[0], face[corner - 1], face[corner]
            a, b, c = points[i], points[j], points[k]
            if (b[0] - a[0]) * (c[1] - a[1]) >= (b[1] - a[1]) * (c[0] - a[0]):
                continue
            (x, y, z), p, q = world[i], world[j], world[k]
            ux, uy, uz, vx, vy, vz = p[0] - x, p[1] - y, p[2] - z, q[0] - x, q[1] - y, q[2] - z
            nx, ny, nz = uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx
            if not 0 < (area := hypot(nx, ny, nz)) < inf:
                continue
            shaded = shader(color, part.glow, (nx / area, ny / area, nz / area))
            facets.append((a[2] + b[2] + c[2], (a, b, c), shaded))
            for start, end in ((i, j), (j, k), (k, i)):
                if (end, start) in edges:
                    edges.remove((end, start))
                else:
                    edges.add((start, end))
    return edges


def _line(a: Point3, b: Point3, width: float, color: Color) -> Facet:
    """Ink on the outer side of an edge, a little longer than it, so that corners close."""
    (ax, ay, az), (bx, by, bz) = a, b
    reach = width / (hypot(bx - ax, by - ay) or 1.0)
    dx, dy = (bx - ax) * reach, (by - ay) * reach
    ax, ay, bx, by = ax - dx / 2, ay - dy / 2, bx + dx / 2, by + dy / 2
    az, bz = az - _INK_SET_BACK * width, bz - _INK_SET_BACK * width
    inner = (bx + dy / 2, by - dx / 2, bz), (ax + dy / 2, ay - dx / 2, az)
    return az, ((ax - dy, ay + dx, az), (bx - dy, by + dx, bz), *inner), color


def _in_order(edges: list[tuple[int, list[int]]]) -> list[int]:
    if len(edges) == 1:
        return edges[0][1]
    return [column for _, columns in sorted(edges) for column in columns]
