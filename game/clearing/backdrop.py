"""The still picture behind a scene, painted a little in each frame."""

from collections.abc import Generator, Iterator
from math import ceil, sqrt

from pygame import Rect, Surface
from pygame.transform import scale, scale_by, smoothscale

from game.clearing import scenery
from game.clearing.landscape import RING, Landscape
from game.clearing.scenery import SceneryPiece
from game.clearing.world import NIGHT
from game.engine.raster.camera import Camera
from game.engine.raster.images import ADD, MULTIPLY, Size, opaque_surface

_SOFT_PIXELS_PER_UNIT = 11
_FIRST_PASS_PIXELS = 240_000
# Supersampled pixels in one strip: 4 MB, whatever the window.
_STRIP_PIXELS = 1_000_000


class Backdrop:
    """`image` goes from black to a rough first pass to finished, as `painting` is run.

    `changed` collects the areas that were painted since the compositor last took them.
    """

    def __init__(
        self, camera: Camera, size: Size, samples: int, landscape: Landscape = RING
    ) -> None:
        self.camera = camera
        self.landscape = landscape
        self.image = opaque_surface(size)
        self.changed: list[Rect] = []
        self.has_first_pass = False
        self.is_finished = False
        self._samples = samples
        self._floor: list[SceneryPiece] = []

    def show_placeholder(self, thumbnail: Surface, its_camera: Camera) -> None:
        """Show a picture from an earlier window size until this one's is painted."""
        factor = self.camera.pixels_per_unit / its_camera.pixels_per_unit
        if factor < 1:
            thumbnail = scale_by(thumbnail, factor)
            factor, its_camera = 1.0, its_camera.zoomed(factor)
        (x, y), (old_x, old_y) = self.camera.origin, its_camera.origin
        # Cut and framed while it is small, so that the large picture is written only once.
        framed = opaque_surface(
            (ceil(self.image.width / factor), ceil(self.image.height / factor)), NIGHT
        )
        framed.blit(thumbnail, (x / factor - old_x, y / factor - old_y))
        scale(framed, self.image.get_size(), self.image)

    def thumbnail(self) -> tuple[Surface, Camera]:
        """A small copy for `show_placeholder`, so that the large one can be freed first."""
        size, camera = self._reduced(_FIRST_PASS_PIXELS)
        return scale(self.image, size), camera

    def painting(self) -> Iterator[None]:
        """The work, in steps of a few milliseconds."""
        size, landscape = self.image.get_size(), self.landscape
        window = scenery.window_of(self.camera, size)
        near = scenery.props_near(landscape.props(), window)
        for piece in landscape.floor(self.camera, size):
            self._floor.append(piece)
            yield
        shadows, bodies = [], []
        for prop in near:
            if not prop.kind.is_detail:
                shadows += landscape.shadow(prop)
                if landscape.is_seen(prop, window):
                    bodies.append(landscape.body(prop))
                yield
        zoom = _SOFT_PIXELS_PER_UNIT / self.camera.pixels_per_unit
        soft_size, soft_camera = self._reduced(
            min(_FIRST_PASS_PIXELS, size[0] * size[1] * zoom * zoom)
        )
        light = landscape.ground_light(soft_camera, soft_size, shadows, near)
        yield
        air = landscape.air_light(soft_camera, soft_size, near)
        yield

        rough_size, rough_camera = self._reduced(_FIRST_PASS_PIXELS)
        rough = yield from self._strip(rough_camera, rough_size, 1, bodies, light, air)
        yield
        smoothscale(rough, size, self.image)
        self.changed.append(self.image.get_rect())
        self.has_first_pass = True
        yield

        bodies = []
        for prop in near:
            if landscape.is_seen(prop, window):
                bodies.append(landscape.body(prop))
                yield
        yield from self._refining(bodies, light, air)
        self.is_finished = True

    def _refining(self, bodies: list[SceneryPiece], light: Surface, air: Surface) -> Iterator[None]:
        width, height = self.image.get_size()
        # Stretched to full height first, so that each strip takes exact rows and shows no seam.
        light, air = (smoothscale(soft, (soft.width, height)) for soft in (light, air))
        rows = max(8, _STRIP_PIXELS // (width * self._samples**2))
        for top in range(0, height, rows):
            area = Rect(0, top, width, min(rows, height - top))
            slices = (soft.subsurface(0, top, soft.width, area.h) for soft in (light, air))
            camera = self.camera.zoomed(1, area.topleft)
            strip = yield from self._strip(camera, area.size, self._samples, bodies, *slices)
            self.changed.append(self.image.blit(strip, area))
            yield

    def _strip(
        self,
        camera: Camera,
        size: Size,
        samples: int,
        bodies: list[SceneryPiece],
        light: Surface,
        air: Surface,
    ) -> Generator[None, None, Surface]:
        window = scenery.window_of(camera, size)
        fine = opaque_surface((size[0] * samples, size[1] * samples), self.landscape.ground_color)
        camera = camera.zoomed(samples)

        def pieces(listed: list[SceneryPiece]) -> Iterator[None]:
            for piece in listed:
                if scenery.overlaps(piece.bounds, window):
                    piece.paint(fine, camera)
                    yield

        yield from pieces(self._floor)
        fine.blit(scale(smoothscale(light, size), fine.get_size()), (0, 0), special_flags=MULTIPLY)
        yield
        yield from pieces([*self.landscape.unlit(), *bodies])
        strip = smoothscale(fine, size)
        yield
        strip.blit(smoothscale(air, size), (0, 0), special_flags=ADD)
        return strip

    def _reduced(self, pixels: float) -> tuple[Size, Camera]:
        """The size and camera of the same picture in about so many pixels."""
        width, height = self.image.get_size()
        small_width = max(4, round(width * min(1.0, sqrt(pixels / (width * height)))))
        factor = small_width / width
        return (small_width, max(4, round(height * factor))), self.camera.zoomed(factor)
