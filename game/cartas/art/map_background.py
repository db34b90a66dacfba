"""The picture under the map: ground that darkens toward the boss, trails and plants."""

from collections.abc import Iterator
from itertools import product
from math import dist
from random import Random
from typing import NamedTuple

import pygame
from pygame import Surface

from game.cartas.art.catalogue import FALLBACK, load_catalogue
from game.cartas.art.entries import color_of
from game.cartas.art.landscape_parts import ground_color, is_wet, light_of, standing
from game.clearing.ground import noise
from game.clearing.world import ELEVATION, INK, MOONLIGHT, NIGHT, UNIT_CAMERA
from game.engine.core.incremental_work import batches
from game.engine.core.schema import Json
from game.engine.raster.camera import Camera
from game.engine.raster.color import WHITE, Color, dimmed, mixed, rgb
from game.engine.raster.images import (
    ADD,
    OVER,
    Size,
    broad,
    glow,
    opaque_surface,
    soft_shadow,
    tinted,
)
from game.engine.raster.mesh import Mesh
from game.engine.raster.painter import footprint, paint_smooth
from game.engine.raster.pipeline import project
from game.engine.raster.polygons import Point2, circle
from game.engine.raster.poses import Pose
from game.engine.raster.shading import Light
from game.engine.raster.solids import lathe
from game.engine.ui.compositor import centred
from game.engine.ui.tween import between, ease_in_out

_TINTS = (235, 245, 230), (215, 225, 230), (205, 200, 240), (225, 170, 240), (240, 145, 220)
_LIGHT = MOONLIGHT._replace(ambient=(0.32, 0.3, 0.52), key=(0.8, 0.62, 0.56), lamp=None, fog=None)

Trail = tuple[Point2, Point2]


class MapGeometry(NamedTuple):
    """In pixels. `pace` is the distance from one row of the map to the next."""

    size: Size
    pace: float
    is_upright: bool
    start: Point2
    goal: Point2
    trails: tuple[Trail, ...]

    def along(self, trail: Trail, share: float) -> Point2:
        """A trail leaves and arrives in the direction of travel, and bends between."""
        (ax, ay), (bx, by) = trail
        bend = (share + ease_in_out(share)) / 2
        across, down = (bend, share) if self.is_upright else (share, bend)
        return between(ax, bx, across), between(ay, by, down)

    def stones(self, trail: Trail) -> list[Point2]:
        count = max(2, round(dist(*trail) / (self.scale * 0.11)))
        return [self.along(trail, (i + 0.5) / count) for i in range(count)]

    @property
    def scale(self) -> float:
        """The size of plants and stones, kept in proportion to the window."""
        return min(max(self.pace, max(self.size) / 15), max(self.size) / 11)

    def depth(self, x: float, y: float) -> float:
        """From 0 at the start to 1 at the goal."""
        axis = int(self.is_upright)
        span = self.goal[axis] - self.start[axis] or 1
        return min(1.0, max(0.0, ((x, y)[axis] - self.start[axis]) / span))


class MapBackground:
    """Each call of `work` paints more of `image`, and sets `is_fresh`."""

    geometry: MapGeometry
    _style: Json

    def __init__(self) -> None:
        self.image = opaque_surface((0, 0))
        self.is_fresh, self.is_finished = False, True

    def frame(self, geometry: MapGeometry, style: Json | None = None) -> None:
        """Starts painting over the previous picture, so that only one is ever in memory.

        `style` is one of the catalogue's maps, and by default the first world's.
        """
        style = style or load_catalogue().landscape("maps", FALLBACK)
        if self.image.size != geometry.size:
            self._painting: Iterator[None] = iter(())
            del self.image
            self.image = opaque_surface(geometry.size)
        elif geometry == self.geometry and style == self._style:
            return
        self._style = style
        self.image.fill(ground_color(style, 0.5))
        self.geometry, self._painting = geometry, self._painted()
        self.is_fresh, self.is_finished = True, False

    def work(self) -> bool:
        if self.is_finished:
            return False
        self.is_fresh = True
        self.is_finished = next(self._painting, False) is not None
        return True

    def _painted(self) -> Iterator[None]:
        geometry, image, scale = self.geometry, self.image, self.geometry.scale
        yield from self._meadow()
        for place, width, code in ((geometry.start, 4, 0x584818), (geometry.goal, 5, 0x581848)):
            image.blit(*centred(glow((width * scale,) * 2, rgb(code), broad), *place, ADD))
            yield
        earth = soft_shadow((scale * 0.34, scale * 0.32), color_of(self._style["trail"]), 0.55)
        glade = glow((scale * 1.5, scale * 1.25), rgb(0x0C2830), broad)
        trodden: list[Point2] = []
        for trail in geometry.trails:
            trodden += (stones := geometry.stones(trail))
            for point in stones:
                image.blit(*centred(earth, *point))
            yield
        for place in dict.fromkeys(end for trail in geometry.trails for end in trail):
            image.blit(*centred(glade, *place, ADD))
        stone = stepping_stone(scale * 0.03, mixed(color_of(self._style["trail"]), WHITE, 0.55))
        for point in trodden:
            image.blit(*centred(stone, *point))
        yield
        yield from self._planted(trodden)

    def _meadow(self) -> Iterator[None]:
        (width, height), side = self.geometry.size, self.geometry.scale * 0.8

        def corner(i: int, j: int) -> Point2:
            return (i + 0.6 * noise(i, j) - 0.6) * side, (j + 0.6 * noise(j + 91, i) - 0.6) * side

        pools: list[tuple[float, float, Color]] = []
        for j in range(int(height / side) + 2):
            for i in range(int(width / side) + 2):
                a, b, c, d = corner(i, j), corner(i + 1, j), corner(i + 1, j + 1), corner(i, j + 1)
                color = ground_color(self._style, self.geometry.depth(*a))
                if is_wet(self._style, 2.2 * i, 2.2 * j):
                    pools.append((*corner(i + 1, j + 1), color))
                for k, points in enumerate(((a, b, c), (a, c, d))):
                    tone = 0.88 + 0.24 * noise(2 * i + k, j + 7)
                    pygame.draw.polygon(self.image, dimmed(color, tone), points)
            yield
        yield from self._flooded(pools, side)

    def _flooded(self, pools: list[tuple[float, float, Color]], side: float) -> Iterator[None]:
        """Paints overlapping pools. Shores come first, so that none is drawn over water."""
        water = color_of(self._style["water"])
        for reach, foam in ((0.98, 0.22), (0.93, 0.0)):
            for some in batches(pools, 16):
                for x, y, ground in some:
                    color = mixed(mixed(water, ground, 0.35), WHITE, foam)
                    shore = [(x + u, y + 0.85 * v) for u, v in circle(side * reach, 9, x)]
                    pygame.draw.polygon(self.image, color, shore)
                yield
        for x, y, _ in pools[::2]:
            ripple = [(x + u * side * 0.22, y + v * side * 0.015) for u, v in circle(1, 4)]
            pygame.draw.polygon(self.image, mixed(water, WHITE, 0.2), ripple)

    def _planted(self, trodden: list[Point2]) -> Iterator[None]:
        geometry, scale, chance = self.geometry, self.geometry.scale, Random(5)
        # The woods are tested against the trails on a coarse grid.
        cell = scale / 5
        taken = {(int(x / cell), int(y / cell)) for x, y in trodden}
        for x, y in dict.fromkeys(end for trail in geometry.trails for end in trail):
            reach = 4 if (x, y) == geometry.goal else 2 if (x, y) == geometry.start else 1
            around = product(range(-reach, reach + 1), repeat=2)
            taken.update((int(x / cell) + i, int(y / cell) + j) for i, j in around)
        tall: list[list[Pose]] = []
        low: list[list[Pose]] = []
        for stamps, kind, zoom in ((tall, "woods", 0.18), (low, "undergrowth", 0.22)):
            for plant in self._style[kind]:
                mesh = standing(plant)
                yield
                # A tree is 4 tall, and nothing on a map is over twice as large.
                size = min(2, plant["size"])
                stamps.append(_shades(_stamp(mesh, scale * zoom * size, light_of(self._style))))
                yield
        shadow = soft_shadow((scale * 0.8, scale * 0.34), NIGHT, 0.7)

        def is_free(x: float, y: float, high: int) -> bool:
            column, row = int(x / cell), int(y / cell)
            cells = product(range(column - 1, column + 2), range(row - high, row + 2))
            return taken.isdisjoint(cells)

        for row in range(int(geometry.size[1] / (scale * 0.36)) + 4):
            for column in range(int(geometry.size[0] / (scale * 0.56)) + 2):
                x = (column - row % 2 / 2 + chance.uniform(-0.3, 0.3)) * scale * 0.56
                y = (row + chance.uniform(-0.3, 0.3)) * scale * 0.36
                depth = geometry.depth(x, y) + chance.uniform(-0.08, 0.08)
                if tall and is_free(x, y, 4) and chance.random() < self._style["density"]:
                    shades = chance.choice(tall)
                    self.image.blit(*centred(shadow, x + cell / 2, y))
                elif low and is_free(x, y, 1) and chance.random() < 0.7:
                    shades = chance.choice(low)
                else:
                    continue
                stamp, dx, dy = shades[round(min(1, max(0, depth)) * (len(_TINTS) - 1))]
                self.image.blit(stamp, (x + dx, y + dy), special_flags=OVER)
            yield


def stepping_stone(radius: float, color: Color) -> Surface:
    return _stamp(lathe([(1.2, 0), (1, 0.5)], 6, color).stretched(1, 1, 1.5), radius)[0]


def _stamp(mesh: Mesh, zoom: float, light: Light = _LIGHT) -> Pose:
    camera = Camera(ELEVATION, zoom)
    polygons = project(mesh, UNIT_CAMERA, light)
    area = footprint(polygons, camera)
    return paint_smooth(polygons, camera, area, 3, INK), area.x, area.y


def _shades(pose: Pose) -> list[Pose]:
    image, dx, dy = pose
    return [(tinted(image, tint), dx, dy) for tint in _TINTS]
