"""The clearing as a scene uses it: a backdrop that follows the window, and its fireflies."""

from collections.abc import Iterator

from pygame import Surface

from game.clearing.backdrop import Backdrop
from game.clearing.fireflies import Fireflies
from game.clearing.landscape import RING, Landscape
from game.engine.host.viewport import Viewport
from game.engine.raster.camera import Camera
from game.engine.ui.compositor import Picture, Sprite

# Small pixels need fewer samples to look smooth, and there are far more of them.
_MOST_PIXELS_FOR_THREE_SAMPLES = 1_300_000


class Clearing:
    def __init__(self) -> None:
        self.samples = 3
        self.landscape = RING
        self._backdrop: Backdrop | None = None
        self._thumbnail: tuple[Surface, Camera] | None = None
        self._viewport: Viewport | None = None
        self._painting: Iterator[None] = iter(())

    @property
    def has_first_pass(self) -> bool:
        return self._backdrop is not None and self._backdrop.has_first_pass

    @property
    def is_finished(self) -> bool:
        return self._backdrop is not None and self._backdrop.is_finished

    def set_view(self, camera: Camera, viewport: Viewport, landscape: Landscape = RING) -> None:
        """Starts painting this camera's view. The previous picture is shown meanwhile."""
        is_same = landscape is self.landscape
        if (
            is_same
            and self._backdrop
            and (self._backdrop.camera, self._viewport) == (camera, viewport)
        ):
            return
        self._viewport, self.landscape = viewport, landscape
        self.release_memory()
        self.samples = (
            3 if viewport.width * viewport.height <= _MOST_PIXELS_FOR_THREE_SAMPLES else 2
        )
        self._backdrop = Backdrop(camera, viewport.size, self.samples, landscape)
        if self._thumbnail and is_same:
            self._backdrop.show_placeholder(*self._thumbnail)
        self._painting = self._backdrop.painting()
        self._fireflies = Fireflies(camera, viewport.size, landscape.fireflies)

    def release_memory(self) -> None:
        """Frees the picture, keeping only a small placeholder for the next."""
        if self._backdrop:
            self._thumbnail = self._backdrop.thumbnail()
        self._backdrop, self._painting = None, iter(())

    def work(self) -> bool:
        """Paint one step, and say whether there was one."""
        return next(self._painting, False) is None

    def picture(self, seconds: float, sprites: list[Sprite]) -> Picture:
        backdrop = self._backdrop
        assert backdrop is not None
        repainted, backdrop.changed = backdrop.changed, []
        sprites = sprites + self._fireflies.sprites(seconds)
        backdrop_version = backdrop.has_first_pass + backdrop.is_finished
        return Picture(backdrop.image, sprites, repainted, backdrop_version)
