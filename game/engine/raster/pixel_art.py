"""Posed mesh → depth buffer → palette ramps → outline.

A face's colour names a place on a ramp, and light only moves along that ramp, so a picture never
leaves its palette. This is for generators: it is far too slow for a frame.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.engine.raster.camera import Camera
from game.engine.raster.color import BLACK, Color
from game.engine.raster.depth_buffer import DepthBuffer
from game.engine.raster.mesh import Mesh, Point3
from game.engine.raster.pipeline import Polygon, view

Pixel = tuple[int, int]
Pixels = dict[Pixel, Color]
"""A picture, transparent wherever it has no entry."""

SIDES = ((0, -1), (-1, 0), (1, 0), (0, 1))


class Palette:
    """Ramps that run from dark to light. No colour may be on two of them."""

    def __init__(self, ramps: Iterable[Sequence[Color]]) -> None:
        self.ramps = tuple(ramps)
        self.colors = [color for ramp in self.ramps for color in ramp]
        self.places = {c: (ramp, tone) for ramp in self.ramps for tone, c in enumerate(ramp)}
        if len(self.places) != len(self.colors):
            raise ValueError("a colour appears twice in the palette")

    def shifted(self, color: Color, steps: int) -> Color:
        """So many tones lighter, stopping at the ends of its ramp."""
        ramp, tone = self.places[color]
        return ramp[max(0, min(len(ramp) - 1, tone + steps))]

    def darkest(self, color: Color) -> Color:
        return self.places[color][0][0]


class Style(NamedTuple):
    """`bands` are the cosines to the light at which a tone goes from -2 to -1, to 0 and to +1.

    `gap` is the step in depth, in world units, across which one part gets a line against another.
    """

    toward_light: Point3 = (-0.5, 0.66, 0.56)
    bands: tuple[float, ...] = (-0.22, 0.3, 0.86)
    gap: float = 2.2
    has_rim: bool = True


class Decal(NamedTuple):
    """Pixels pinned to a point of a model. What is nearer by more than `reach` hides them."""

    at: Point3
    pixels: Pixels
    reach: float = 5.0


class _Sample(NamedTuple):
    part: int
    color: Color
    nearness: float
    light: float
    glows: bool


DEFAULT_STYLE = Style()


def rasterized(
    mesh: Mesh,
    camera: Camera,
    size: tuple[int, int],
    palette: Palette,
    decals: Iterable[Decal] = (),
    style: Style = DEFAULT_STYLE,
) -> Pixels:
    """The shaded picture, without its outline. A glowing part keeps its own colour."""
    samples = _sampled(mesh, camera, size, style.toward_light)
    picture = {
        pixel: palette.shifted(sample.color, _tone(pixel, samples, style))
        for pixel, sample in samples.items()
    }
    for at, pixels, reach in decals:
        x, y = camera.to_screen(at)
        limit = camera.to_view([at])[0][2] + reach
        for (dx, dy), color in pixels.items():
            pixel = round(x) + dx, round(y) + dy
            if pixel in samples and samples[pixel].nearness <= limit:
                picture[pixel] = color
    return picture


def outlined(picture: Pixels, palette: Palette) -> Pixels:
    """With a line one pixel wide around it, in the darkest tone of what it touches."""
    line = {
        (x + dx, y + dy): palette.darkest(color)
        for (x, y), color in picture.items()
        for dx, dy in SIDES
    }
    return line | picture


def _sampled(
    mesh: Mesh, camera: Camera, size: tuple[int, int], toward_light: Point3
) -> dict[Pixel, _Sample]:
    lx, ly, lz = toward_light
    polygons = []
    facts = {}
    for number, part in enumerate(view(mesh, camera)):
        for points, color, (x, y, z) in part.facets:
            polygons.append(Polygon(part.order, points, color, part.bounds))
            facts[id(polygons[-1])] = number, x * lx + y * ly + z * lz, part.glow != BLACK
    buffer = DepthBuffer(size)
    buffer.draw(polygons, camera)
    samples = {}
    for i, owner in enumerate(buffer.owners):
        if owner is not None:
            number, light, glows = facts[id(owner)]
            sample = _Sample(number, owner.color, buffer.nearness[i], light, glows)
            samples[i % size[0], i // size[0]] = sample
    return samples


def _tone(pixel: Pixel, samples: dict[Pixel, _Sample], style: Style) -> int:
    part, _, nearness, light, glows = samples[pixel]
    if glows:
        return 0
    x, y = pixel
    count = 1
    for dx, dy in SIDES:
        if (other := samples.get((x + dx, y + dy))) is None:
            continue
        if other.part == part:
            # Averaging rounds the facets off, so that bands of light have clean borders.
            light += other.light
            count += 1
        elif other.nearness > nearness + style.gap and not other.glows:
            return -3
    tone = sum(light / count > band for band in style.bands) - 2
    above = samples.get((x - 1, y - 2))
    if above and above.part != part and above.nearness > nearness + style.gap and not above.glows:
        return max(-2, min(tone, 0) - 1)
    if style.has_rim and tone < 0 and (x + 1, y) not in samples and (x - 2, y) in samples:
        return tone + 1
    return tone
