"""Drawing a mesh that cuts through itself, in steps, with the painter's cel shading and ink.

`depth_buffer` is exact and visits every pixel in Python. Here depths are whole numbers, so that a
run of pixels is compared and filled by a few calls into C, and the cost goes by rows.
"""

from array import array
from collections.abc import Sequence
from math import ceil, hypot, inf, isfinite
from operator import itemgetter

import pygame
from pygame import Rect, Surface

from game.engine.core.steps import Work, batches
from game.engine.raster.camera import Camera
from game.engine.raster.color import Color
from game.engine.raster.images import Size, with_alpha
from game.engine.raster.mesh import ORIGIN, Mesh, Part, Point3
from game.engine.raster.shading import Light, Shader

_FAR = -(2**31)
_DEPTHS_IN_A_PIXEL, _DEEPEST = 4096, 2**29
# Ink lies this many of its widths behind its edge, so that it never covers the surface beside it.
_INK_SET_BACK = 3
_VERTICES_IN_A_STEP, _FACES_IN_A_STEP, _ROWS_IN_A_STEP, _SAMPLES_IN_A_STEP = 1200, 200, 400, 100_000

Facet = tuple[float, Sequence[Point3], Color]
"""How near a flat, convex polygon is, its corners in view space, and its shaded colour."""


class DepthCanvas:
    """Pixels with a whole-number depth each. It starts transparent, with the colour `fringe`."""

    def __init__(self, size: Size, fringe: Color) -> None:
        self.width, self.height = size
        self._depths = array("i", [_FAR]) * (self.width * self.height)
        self._pixels = array("I", bytes((*fringe, 0))) * (self.width * self.height)

    def image(self) -> Surface:
        """It shares the canvas' memory."""
        data = memoryview(self._pixels).cast("B")
        return pygame.image.frombuffer(data, (self.width, self.height), "RGBA")

    def fill(self, corners: Sequence[Point3], color: Color) -> int:
        """Draws a polygon given in pixels and depths, by the top-left rule. Returns its rows."""
        (ax, ay, az), (bx, by, bz), (cx, cy, cz) = corners[:3]
        area = (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)
        if -1e-6 < area < 1e-6:
            return 0
        across = ((bz - az) * (cy - ay) - (cz - az) * (by - ay)) / area
        down = ((cz - az) * (bx - ax) - (bz - az) * (cx - ax)) / area
        origin = az + (0.5 - ax) * across + (0.5 - ay) * down
        top, firsts, afters = self._columns(corners, area > 0)
        width, depths, pixels = self.width, self._depths, self._pixels
        paint, step = array("I", bytes((*color, 255))), round(across) or 1
        value, row = paint[0], top - 1
        for first, after in zip(firsts, afters, strict=True):
            row += 1
            if first < 0:
                first = 0
            if after > width:
                after = width
            if first >= after:
                continue
            count, start = after - first, row * width + first
            depth = int(origin + across * first + down * row)
            if count > 4:
                end, last = start + count, depth + step * (count - 1)
                there = depths[start:end]
                if (depth if step > 0 else last) >= max(there):
                    depths[start:end] = array("i", range(depth, last + step, step))
                    pixels[start:end] = paint * count
                    continue
                if (last if step > 0 else depth) < min(there):
                    continue
            for i in range(start, start + count):
                if depth >= depths[i]:
                    depths[i], pixels[i] = depth, value
                depth += step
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
    canvas = DepthCanvas((area.w * samples, area.h * samples), fringe)
    _, zoom, (ox, oy) = camera.zoomed(samples, area.topleft)
    near, far = -inf, inf
    for some in batches(facets, 5 * _FACES_IN_A_STEP):
        depths = [z for _, corners, _ in some for _, _, z in corners]
        near, far = max(near, *depths), min(far, *depths)
        yield
    scale = min(_DEPTHS_IN_A_PIXEL * zoom, _DEEPEST / max(near - far, 1e-9))
    rows = 0
    for _, corners, color in facets:
        placed = [(x * zoom + ox, y * zoom + oy, (z - far) * scale) for x, y, z in corners]
        rows += 6 + canvas.fill(placed, color)
        if rows > _ROWS_IN_A_STEP:
            rows = 0
            yield
    return with_alpha((yield from reduced(canvas.image(), samples)))


def reduced(fine: Surface, samples: int) -> Work[Surface]:
    """Scaled down smoothly by a whole factor, a strip at a time."""
    size = fine.width // samples, fine.height // samples
    image = Surface(size, pygame.SRCALPHA, 32, fine.get_masks())
    rows = max(1, _SAMPLES_IN_A_STEP // (fine.width * samples))
    for top in range(0, image.height, rows):
        strip = image.subsurface(0, top, image.width, min(rows, image.height - top))
        source = fine.subsurface(0, top * samples, fine.width, strip.height * samples)
        pygame.transform.smoothscale(source, strip.get_size(), strip)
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
