"""A creature on the stage: a loop of pictures as it idles, and a few for each of its actions."""

import zlib
from collections.abc import Iterator
from math import ceil
from time import perf_counter
from typing import NamedTuple

from pygame import Rect

from game.cartas.art import rendering
from game.cartas.art.entries import Entry
from game.cartas.art.stances import KEY_STANCES, REST, Action, Stance, idle_loop, steps_of
from game.engine.core.incremental_work import Work, finished
from game.engine.raster.camera import Camera
from game.engine.raster.color import rgb
from game.engine.raster.images import (
    ADD,
    Size,
    faded,
    opaque_surface,
    soft_shadow,
    transparent_surface,
)
from game.engine.raster.pipeline import Bounds
from game.engine.raster.poses import Pose
from game.engine.ui.compositor import Sprite, centred, sprite

LOOP_SECONDS = 1.7
MAX_IDLE_POSES = 13
MAX_IDLE_BYTES = 3 * 2**20
_FLASH_LEVELS = 3
_PACKED_IN_A_STEP = 2**16
# So much of each frame goes to a model file's first picture, until there is one to show.
_FIRST_PICTURE_SECONDS = 0.008


class _Packed(NamedTuple):
    """A pose, compressed to about a tenth. An action shows each of its poses only for a moment."""

    data: bytes
    area: Rect

    def unpacked(self) -> Pose:
        image = transparent_surface(self.area.size)
        image.get_buffer().write(zlib.decompress(self.data))
        return image, self.area.x, self.area.y


class Figure:
    """It stands still in its first pose until `painting` has made the others.

    Without an `extent`, as for a model file that was not read yet, its box is a square.
    """

    def __init__(
        self, entry: Entry, hero_height: float, room: Size | None, acts: bool, extent: Bounds | None
    ) -> None:
        self._entry, self._hero_height, self._room, self._acts = entry, hero_height, room, acts
        self._is_measured = extent is not None
        self._camera, self._size = self._framed(extent or (-1, -1, 1, 1))
        is_animated = bool(entry.model_files)
        affordable = MAX_IDLE_BYTES // (4 * (self._size[0] + 8) * (self._size[1] + 8))
        self._loop = idle_loop(max(3, min(MAX_IDLE_POSES, affordable)), is_animated)
        self._steps = {a: steps_of(a, is_animated) for a in Action if a is not Action.IDLE}
        self._idle: dict[Stance, Pose] = {}
        self._shown: list[Pose] = []
        self._packed: dict[Stance, _Packed] = {}
        self._latest: tuple[object, Pose] | None = None
        # Left for the first frame that shows it, since laying out a screen takes long enough.
        self._first = self._paint_idle(REST)
        self._shadow = soft_shadow((self._size[0] * 1.05, hero_height * 0.22), rgb(0x02030F), 0.75)

    @property
    def bytes(self) -> int:
        packed = sum(len(each.data) for each in self._packed.values())
        return packed + sum(4 * image.width * image.height for image, _, _ in self._idle.values())

    def box(self, x: float, y: float) -> Rect:
        width, height = self._size
        return Rect(round(x - width / 2), round(y) - height, width, height)

    def sprites(
        self,
        x: float,
        y: float,
        seconds: float,
        flash: float = 0.0,
        opacity: float = 1.0,
        action: Action = Action.IDLE,
        progress: float = 0.0,
    ) -> list[Sprite]:
        """`seconds` drives the idle loop, and `progress`, from 0 to 1, any other action.

        An attack winds up in its first half and lands at 0.5. A death stays on its last pose.
        """
        if opacity <= 0:
            return []
        self._hurry()
        shadow = faded(self._shadow, opacity) if opacity < 1 else self._shadow
        feet = centred(shadow, x, y - shadow.height * 0.12)
        if not self._shown:
            return [feet]
        level = round(min(1.0, flash) * _FLASH_LEVELS)
        stance = self._painted_step(action, progress)
        if stance is None and level <= 0:
            image, dx, dy = self._shown[
                round(seconds / LOOP_SECONDS * len(self._shown)) % len(self._shown)
            ]
            self._latest = None
        else:
            image, dx, dy = self._passing(stance, level)
        if opacity < 1:
            image = faded(image, opacity)
        return [feet, sprite(image, round(x) + dx, round(y) + dy)]

    def painting(self) -> Iterator[None]:
        """The work, in steps of a few milliseconds. The poses that matter most come first."""
        # Not `yield from`, which would close it if this work were dropped half done.
        while next(self._first, False) is None:
            yield
        steps = [step for steps in self._steps.values() for step in steps] if self._acts else []
        for key in KEY_STANCES:
            for step in [step for step in steps if step[:5] == key[:5]][-1:]:
                yield from self._paint_action(step)
        for stance in sorted(self._loop, key=lambda stance: abs(stance.sway)):
            if stance not in self._idle:
                yield from self._paint_idle(stance)
        for step in steps:
            if step not in self._packed:
                yield from self._paint_action(step)

    def _framed(self, extent: Bounds) -> tuple[Camera, Size]:
        entry, (left, top, right, bottom) = self._entry, extent
        zoom = self._hero_height * entry.height / (bottom - top)
        bottom += (bottom - top) * entry.hovers / entry.height
        # However flat it is, it is no wider than four heroes are tall.
        room = self._room or (4 * self._hero_height, 4 * self._hero_height)
        zoom = max(1.0, min(zoom, room[0] / (right - left), room[1] / (bottom - top)))
        camera = Camera(
            rendering.CAMERA.elevation, zoom, (-(left + right) / 2 * zoom, -bottom * zoom)
        )
        return camera, (ceil((right - left) * zoom), ceil((bottom - top) * zoom))

    def _hurry(self) -> None:
        if self._shown:
            return
        if not self._entry.model_files:
            finished(self._first)
        deadline = perf_counter() + _FIRST_PICTURE_SECONDS
        while next(self._first, False) is None and perf_counter() < deadline:
            pass

    def _painted_step(self, action: Action, progress: float) -> Stance | None:
        """The step of the action at this moment or, while that is not painted, the nearest."""
        if action is Action.IDLE:
            return None
        steps = self._steps[action]
        due = min(len(steps) - 1, int(progress * len(steps)))
        painted = [i for i, step in enumerate(steps) if step in self._packed]
        return steps[min(painted, key=lambda i: abs(i - due))] if painted else None

    def _passing(self, stance: Stance | None, level: int) -> Pose:
        """An action's pose, kept unpacked only while it is on screen."""
        if self._latest is None or self._latest[0] != (stance, level):
            image, dx, dy = self._packed[stance].unpacked() if stance else self._shown[0]
            if level > 0:
                image, light = image if stance else image.copy(), 200 * level // _FLASH_LEVELS
                image.blit(
                    opaque_surface(image.get_size(), (light,) * 3), (0, 0), special_flags=ADD
                )
            self._latest = (stance, level), (image, dx, dy)
        return self._latest[1]

    def _posed(self, stance: Stance) -> Work[Pose]:
        if not self._is_measured:
            self._camera, _ = self._framed((yield from rendering.extent_at_rest(self._entry)))
            self._is_measured = True
        # An animation may fling a model anywhere, but no picture is larger than this.
        reach = max(self._size)
        window = self.box(0, 0).inflate(2 * reach, 2 * reach)
        ink = 0.55 + self._hero_height / 190
        return (yield from rendering.posed(self._entry, stance, self._camera, window, ink))

    def _paint_idle(self, stance: Stance) -> Work[None]:
        self._idle[stance] = yield from self._posed(stance)

        def nearest(wanted: Stance) -> Stance:
            return min(
                self._idle, key=lambda s: abs(s.sway - wanted.sway) + abs(s.share - wanted.share)
            )

        self._shown = [self._idle[nearest(wanted)] for wanted in self._loop]

    def _paint_action(self, stance: Stance) -> Work[None]:
        image, dx, dy = yield from self._posed(stance)
        pixels, packer, packed = image.get_buffer().raw, zlib.compressobj(1), []
        for first in range(0, len(pixels), _PACKED_IN_A_STEP):
            packed.append(packer.compress(pixels[first : first + _PACKED_IN_A_STEP]))
            yield
        self._packed[stance] = _Packed(
            b"".join(packed) + packer.flush(), image.get_rect(x=dx, y=dy)
        )
