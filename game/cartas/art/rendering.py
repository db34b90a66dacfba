"""From an entry of the catalogue to a picture."""

from math import ceil, degrees, floor, inf

import pygame
from pygame import Rect, Surface

from game.cartas.art.entries import Entry
from game.cartas.art.mesh_composition import BROKEN, Piece, composed, whole_body
from game.cartas.art.models.common import INK
from game.cartas.art.picture_backdrops import backdrop
from game.cartas.art.stances import REST, Stance
from game.engine.core.incremental_work import Work, batches
from game.engine.raster.camera import Camera
from game.engine.raster.color import rgb
from game.engine.raster.depth_drawing import drawn, facets_of
from game.engine.raster.images import OVER, Size, transparent_surface
from game.engine.raster.mesh import ORIGIN, Mesh, Part
from game.engine.raster.model_files.errors import ModelError
from game.engine.raster.painter import paint
from game.engine.raster.pipeline import Bounds, Polygon, project
from game.engine.raster.poses import Pose
from game.engine.raster.shading import Lamp, Light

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
_VERTICES_IN_A_STEP, _POLYGONS_IN_A_STEP, _MEASURED_IN_A_STEP = 90, 110, 1500
_MOST_PIXELS_FOR_THREE_SAMPLES = 32_000
_SAMPLES_IN_A_STEP = 100_000


def drawable(entry: Entry) -> Entry:
    """The entry, or a question mark if its image cannot be read."""
    try:
        if entry.image:
            entry.image.read()
    except ModelError:
        return entry._replace(layers=(BROKEN,), image=None)
    return entry


def extent_at_rest(entry: Entry) -> Work[Bounds]:
    if (entry := drawable(entry)).image:
        half = entry.image.read().width / entry.image.read().height
        return -half, -1, half, 1
    return (yield from extent((yield from composed(entry))))


def extent(pieces: list[Piece]) -> Work[Bounds]:
    """What the camera sees of them, in view space."""
    left, top, right, bottom = inf, inf, -inf, -inf
    points = [point for mesh, _ in pieces for part in mesh.parts for point in part.vertices]
    for some in batches(points, _MEASURED_IN_A_STEP):
        xs, ys, _ = zip(*CAMERA.to_view(list(some)), strict=True)
        left, top, right, bottom = min(left, *xs), min(top, *ys), max(right, *xs), max(bottom, *ys)
        yield
    return left, top, max(right, left + 1e-6), max(bottom, top + 1e-6)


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


def painted(pieces: list[Piece], camera: Camera, area: Rect, ink: float) -> Work[Surface]:
    """A picture of `area` with smooth edges, transparent around the pieces. `ink` is in pixels."""
    ink /= camera.pixels_per_unit
    images = []
    for mesh, needs_depth in pieces:
        if needs_depth:
            facets = yield from facets_of(mesh, CAMERA, LIGHT, ink)
            images.append((yield from drawn(facets, camera, area, 2, OUTLINE)))
        else:
            images.append((yield from _smoothed((yield from projected(mesh, ink)), camera, area)))
        if len(images) > 1:
            # pygame's own blend, since SDL's darkens the edges over a transparent picture.
            images[0].blit(images.pop(), (0, 0))
            yield
    return images[0]


def posed(entry: Entry, stance: Stance, camera: Camera, window: Rect, ink: float) -> Work[Pose]:
    """A creature as this camera sees it, cut off where it leaves the window."""
    if (entry := drawable(entry)).image:
        return _posed_image(entry.image.read(), stance, camera)
    pieces = yield from composed(entry, stance)
    left, top, right, bottom = yield from extent(pieces)
    _, zoom, (x, y) = camera
    x0, y0 = max(window.left, x + left * zoom), max(window.top, y + top * zoom)
    x1, y1 = min(window.right, x + right * zoom), min(window.bottom, y + bottom * zoom)
    area = Rect(0, 0, 0, 0)
    if x0 < x1 and y0 < y1:
        area = Rect(floor(x0), floor(y0), ceil(x1) - floor(x0), ceil(y1) - floor(y0))
    area.inflate_ip(2 * (margin := ceil(2.5 * ink) + 1), 2 * margin)
    return (yield from painted(pieces, camera, area, ink)), area.x, area.y


def cutout(entry: Entry, size: Size, fill: float = 1.0, stance: Stance = REST) -> Work[Surface]:
    """The entry alone on a transparent picture, of which it takes the share `fill`."""
    if (entry := drawable(entry)).image:
        image, source = transparent_surface(size), entry.image.read()
        yield
        scaled = _scaled(source, fill * min(size[0] / source.width, size[1] / source.height))
        image.blit(scaled, scaled.get_rect(center=image.get_rect().center))
        return image
    return (yield from fitted((yield from composed(entry, stance)), size, fill))


def fitted(pieces: list[Piece], size: Size, fill: float = 1.0) -> Work[Surface]:
    left, top, right, bottom = yield from extent(pieces)
    ink = 0.55 + min(size) / 130
    room = [max(1.0, side * fill - 3 * ink) for side in size]
    zoom = min(room[0] / (right - left), room[1] / (bottom - top))
    origin = (size[0] - (left + right) * zoom) / 2, (size[1] - (top + bottom) * zoom) / 2
    return (
        yield from painted(pieces, Camera(CAMERA.elevation, zoom, origin), Rect((0, 0), size), ink)
    )


def picture(entry: Entry, size: Size) -> Work[Surface]:
    """Opaque: the subject before a backdrop, or an image without holes, cut to fill it."""
    if (entry := drawable(entry)).image and not entry.image.is_cut_out:
        source = entry.image.read()
        yield
        subject = _scaled(source, max(size[0] / source.width, size[1] / source.height), size)
    else:
        subject = yield from cutout(entry, size, 0.9)
    image = backdrop(size, entry.backdrop, entry.horizon)
    image.blit(subject, (0, 0), special_flags=OVER)
    return image


def _smoothed(polygons: list[Polygon], camera: Camera, area: Rect) -> Work[Surface]:
    samples = 3 if area.w * area.h < _MOST_PIXELS_FOR_THREE_SAMPLES else 2
    fine = transparent_surface((area.w * samples, area.h * samples), OUTLINE)
    yield
    for some in batches(polygons, _POLYGONS_IN_A_STEP):
        paint(fine, list(some), camera.zoomed(samples, area.topleft))
        yield
    image, rows = (
        transparent_surface(area.size),
        max(1, _SAMPLES_IN_A_STEP // (fine.width * samples)),
    )
    for top in range(0, area.h, rows):
        strip = image.subsurface(0, top, area.w, min(rows, area.h - top))
        source = fine.subsurface(0, top * samples, fine.width, strip.height * samples)
        pygame.transform.smoothscale(source, strip.get_size(), strip)
        yield
    return image


def _scaled(image: Surface, factor: float, size: Size | None = None) -> Surface:
    """With a `size`, only so much of its middle."""
    if size:
        middle = Rect(0, 0, max(1, round(size[0] / factor)), max(1, round(size[1] / factor)))
        middle.center = image.get_rect().center
        image = image.subsurface(middle.clip(image.get_rect()))
    size = size or (max(1, round(image.width * factor)), max(1, round(image.height * factor)))
    # Pixel art stays crisp.
    crisp = pygame.transform.scale_by(image, floor(factor)) if factor >= 2 else image
    return pygame.transform.smoothscale(crisp, size)


def _posed_image(source: Surface, stance: Stance, camera: Camera) -> Pose:
    lean, height = whole_body(stance)
    image = _scaled(source, 2 * camera.pixels_per_unit / source.height)
    image = pygame.transform.smoothscale(image, (image.width, max(1, round(image.height * height))))
    x, y = pygame.Vector2(0, -image.height / 2).rotate_rad(-lean)
    if lean:
        image = pygame.transform.rotozoom(image, degrees(lean), 1)
    x, y = x + camera.origin[0], y + camera.origin[1] + camera.pixels_per_unit
    return image, round(x - image.width / 2), round(y - image.height / 2)
