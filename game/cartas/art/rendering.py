"""From an entry of the catalogue to a mesh, and from a mesh to a picture."""

from collections.abc import Generator
from functools import lru_cache
from math import cos, sin, tau
from random import Random
from typing import TypeVar

import pygame
from pygame import Rect, Surface

from game.cartas.art.catalogue import Entry
from game.cartas.art.models import MODELS
from game.cartas.art.models.common import (
    INK,
)
from game.clearing.setting import NIGHT
from game.engine.raster.camera import Camera
from game.engine.raster.color import WHITE, Color, dimmed, mixed, rgb
from game.engine.raster.images import ADD, OVER, Size, blank, broad, clear, glow
from game.engine.raster.mesh import ORIGIN, Mesh, Part
from game.engine.raster.painter import paint
from game.engine.raster.pipeline import Bounds, Polygon, project
from game.engine.raster.shading import Lamp, Light
from game.engine.ui.compositor import centred
from game.engine.ui.shapes import gradient

T = TypeVar("T")
Work = Generator[None, None, T]
"""A job in steps of a few milliseconds."""

# Lower than the clearing's, so that faces are seen rather than scalps.
CAMERA = Camera(0.2)
OUTLINE = rgb(INK)
# Warm from above, with the blue of the ring from the other side.
LIGHT = Light(
    ambient=(0.5, 0.48, 0.66),
    key=(0.6, 0.6, 0.42),
    toward_key=(-0.5, 0.66, 0.56),
    steps=(0.0,) * 7 + (0.06, 0.16, 0.3, 0.44, 0.58, 0.72, 0.84, 0.95, 1.05),
    lamp=Lamp((6.0, -1.0, -3.0), (0.05, 0.3, 0.5), 40.0),
    ink=OUTLINE,
)
_VERTICES_IN_A_STEP, _POLYGONS_IN_A_STEP, _SAMPLES_IN_A_STEP = 90, 110, 100_000
_MOST_PIXELS_FOR_THREE_SAMPLES = 32_000


def finished(work: Work[T]) -> T:
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result


def composed(entry: Entry, sway: float = 0.0) -> Work[Mesh]:
    whole = Mesh()
    for layer in entry.layers:
        x, y, radius = _frame_of(layer.mesh)
        model = MODELS[layer.mesh](sway) if sway else _at_rest(layer.mesh)
        yield
        mesh = model.placed(-x / radius, -y / radius, 1 / radius)
        if layer.flip:
            yield
            mesh = mesh.mirrored()
        if layer.tint:
            yield
            mesh = mesh.dyed(layer.tint)
        if (layer.x, layer.y, layer.size, layer.roll) != (0, 0, 1, 0):
            mesh = mesh.placed(layer.x, layer.y, layer.size, layer.roll)
        whole += mesh
        yield
    return whole


@lru_cache(maxsize=32)
def extent_at_rest(entry: Entry) -> Bounds:
    return extent(finished(composed(entry)))


def extent(mesh: Mesh) -> Bounds:
    """What the camera sees of it, in view space."""
    xs, ys, _ = zip(*CAMERA.to_view([p for part in mesh.parts for p in part.vertices]), strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def projected(mesh: Mesh, ink: float) -> Work[list[Polygon]]:
    """In the order of its parts, with outlines `ink` units wide."""
    polygons: list[Polygon] = []
    batch: list[Part] = []
    for part in mesh.parts:
        batch.append(part._replace(anchor=ORIGIN, ink=part.ink and ink))
        if sum(len(each.vertices) for each in batch) >= _VERTICES_IN_A_STEP:
            polygons += project(Mesh(batch), CAMERA, LIGHT)
            batch = []
            yield
    return polygons + project(Mesh(batch), CAMERA, LIGHT)


def smoothed(polygons: list[Polygon], camera: Camera, area: Rect) -> Work[Surface]:
    """A picture of `area`, with smooth edges and transparent around the polygons."""
    samples = 3 if area.w * area.h < _MOST_PIXELS_FOR_THREE_SAMPLES else 2
    fine = clear((area.w * samples, area.h * samples), OUTLINE)
    yield
    for first in range(0, len(polygons), _POLYGONS_IN_A_STEP):
        some = polygons[first : first + _POLYGONS_IN_A_STEP]
        paint(fine, some, camera.zoomed(samples, area.topleft))
        yield
    image, rows = clear(area.size), max(1, _SAMPLES_IN_A_STEP // (fine.width * samples))
    for top in range(0, area.h, rows):
        strip = image.subsurface(0, top, area.w, min(rows, area.h - top))
        source = fine.subsurface(0, top * samples, fine.width, strip.height * samples)
        pygame.transform.smoothscale(source, strip.get_size(), strip)
        yield
    return image


def cutout(entry: Entry, size: Size, fill: float = 1.0) -> Work[Surface]:
    """The entry alone on a transparent picture, of which it takes the share `fill`."""
    mesh = yield from composed(entry)
    left, top, right, bottom = extent(mesh)
    ink = 0.55 + min(size) / 130
    room = [max(1.0, side * fill - 3 * ink) for side in size]
    zoom = min(room[0] / (right - left), room[1] / (bottom - top))
    origin = (size[0] - (left + right) * zoom) / 2, (size[1] - (top + bottom) * zoom) / 2
    polygons = yield from projected(mesh, ink / zoom)
    camera = Camera(CAMERA.elevation, zoom, origin)
    return (yield from smoothed(polygons, camera, Rect((0, 0), size)))


def picture(entry: Entry, size: Size) -> Work[Surface]:
    subject = yield from cutout(entry, size, 0.9)
    image = _glade(size, entry.backdrop)
    image.blit(subject, (0, 0), special_flags=OVER)
    return image


def _glade(size: Size, color: Color) -> Surface:
    """Rays of one colour behind a row of pines."""
    width, height = size
    chance, reach = Random(sum(color)), width + height
    image = blank(size)
    sky = (*mixed(color, NIGHT, 0.72), 255), (*mixed(color, NIGHT, 0.42), 255)
    image.blit(gradient(size, *sky), (0, 0), special_flags=OVER)
    rays, turn = blank(size), chance.random()
    for i in range(9):
        edges = (turn + tau * (i + side) / 9 for side in (0, 0.45))
        tips = [(width / 2 + reach * cos(a), height / 2 + reach * sin(a)) for a in edges]
        pygame.draw.polygon(rays, dimmed(color, 0.07), [(width / 2, height / 2), *tips])
    image.blit(rays, (0, 0), special_flags=ADD)
    heart = glow((width * 1.1, height * 1.4), dimmed(color, 0.55), broad)
    image.blit(*centred(heart, width / 2, height / 2, ADD))
    for depth, tall in ((0.66, 0.52), (0.84, 0.3)):
        for i in range(8):
            x = width * (i + chance.uniform(-0.3, 0.3)) / 7
            top = min(size) * tall * (0.3 + abs(i - 3.5) / 3.5) * chance.uniform(0.8, 1.1)
            for tier in (1.0, 0.72, 0.45):
                apex, half = height - top * tier, top * (0.52 - 0.3 * tier)
                corners = [(x, apex), (x + half, apex + top / 2), (x - half, apex + top / 2)]
                pygame.draw.polygon(image, mixed(color, NIGHT, depth), corners)
    spark = glow((min(size) / 12,) * 2, mixed(color, WHITE, 0.5))
    for _ in range(7):
        image.blit(*centred(spark, chance.random() * width, chance.random() * height * 0.7, ADD))
    return image


@lru_cache(maxsize=16)
def _at_rest(name: str) -> Mesh:
    return MODELS[name](0.0)


@lru_cache(maxsize=256)
def _frame_of(name: str) -> tuple[float, float, float]:
    """The centre of a model at rest, and half its longer side."""
    xs, ys, _ = zip(*(p for part in _at_rest(name).parts for p in part.vertices), strict=True)
    radius = max(max(xs) - min(xs), max(ys) - min(ys)) / 2
    return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2, radius
