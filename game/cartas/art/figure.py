"""A creature on the stage. It sways to and fro, so a few poses make its whole loop."""

from collections.abc import Iterator
from math import asin, ceil, pi, sin, tau

from pygame import Rect, Surface

from game.cartas.art import rendering
from game.cartas.art.catalogue import Entry
from game.engine.raster.camera import Camera
from game.engine.raster.color import rgb
from game.engine.raster.images import ADD, Size, blank, blot, faded
from game.engine.raster.painter import footprint
from game.engine.raster.poses import Pose
from game.engine.ui.compositor import Sprite, centred, sprite

LOOP_SECONDS = 1.7
MAX_POSES = 13
MAX_BYTES = 4 * 2**20
_FLASH_LEVELS = 3


class Figure:
    """It stands still in its first pose until `rehearsal` has painted the others."""

    def __init__(self, entry: Entry, hero_height: float, room: Size | None = None) -> None:
        self._entry = entry
        left, top, right, bottom = rendering.extent_at_rest(entry)
        zoom = hero_height * entry.height / (bottom - top)
        bottom += (bottom - top) * entry.hovers / entry.height
        if room is not None:
            zoom = min(zoom, room[0] / (right - left), room[1] / (bottom - top))
        zoom = max(zoom, 1.0)
        self._ink = (0.55 + hero_height / 190) / zoom
        self._camera = Camera(
            rendering.CAMERA.elevation, zoom, (-(left + right) / 2 * zoom, -bottom * zoom)
        )
        self._size = ceil((right - left) * zoom), ceil((bottom - top) * zoom)
        affordable = MAX_BYTES // (4 * (self._size[0] + 8) * (self._size[1] + 8))
        self._reach = max(1, (min(MAX_POSES, affordable) - 1) // 2)
        self._poses: dict[int, Pose] = {}
        # Left for the first frame that shows it, since laying out a screen takes long enough.
        self._first = self._painted(0)
        self._shadow = blot((self._size[0] * 1.05, hero_height * 0.22), rgb(0x02030F), 0.75)
        self._flashed: tuple[int, Surface] | None = None

    @property
    def bytes(self) -> int:
        return sum(4 * image.width * image.height for image, _, _ in self._poses.values())

    def box(self, x: float, y: float) -> Rect:
        width, height = self._size
        return Rect(round(x - width / 2), round(y) - height, width, height)

    def sprites(
        self, x: float, y: float, seconds: float, flash: float = 0.0, opacity: float = 1.0
    ) -> list[Sprite]:
        if opacity <= 0:
            return []
        rendering.finished(self._first)
        # Evenly through the poses, which are themselves spaced as a pendulum's.
        step = round(asin(sin(tau * seconds / LOOP_SECONDS)) * 2 / pi * self._reach)
        level = round(min(1.0, flash) * _FLASH_LEVELS)
        while step not in self._poses:
            step -= 1 if step > 0 else -1
        image, dx, dy = self._poses[0 if level > 0 else step]
        shadow = self._shadow
        if level > 0:
            image = self._whitened(level)
        if opacity < 1:
            image, shadow = faded(image, opacity), faded(shadow, opacity)
        feet = centred(shadow, x, y - shadow.height * 0.12)
        return [feet, sprite(image, round(x) + dx, round(y) + dy)]

    def rehearsal(self) -> Iterator[None]:
        # Not `yield from`, which would close it if this rehearsal were dropped half done.
        while next(self._first, False) is None:
            yield
        for distance in range(1, self._reach + 1):
            for step in (distance, -distance):
                yield from self._painted(step)

    def _painted(self, step: int) -> rendering.Work[None]:
        mesh = yield from rendering.composed(self._entry, sin(pi / 2 * step / self._reach))
        polygons = yield from rendering.projected(mesh, self._ink)
        area = footprint(polygons, self._camera)
        image = yield from rendering.smoothed(polygons, self._camera, area)
        self._poses[step] = image, area.x, area.y

    def _whitened(self, level: int) -> Surface:
        if self._flashed is None or self._flashed[0] != level:
            image, light = self._poses[0][0].copy(), 200 * level // _FLASH_LEVELS
            image.blit(blank(image.get_size(), (light, light, light)), (0, 0), special_flags=ADD)
            self._flashed = level, image
        return self._flashed[1]
