"""Cel shading: light falls on a face in a few steps, and fog takes over with distance."""

from collections.abc import Callable
from math import hypot
from typing import NamedTuple

from game.engine.raster.color import BLACK, Color, mixed
from game.engine.raster.mesh import Point3

Strength = tuple[float, float, float]
Shader = Callable[[Color, Color, Point3], Color]
DARK: Strength = (0.0, 0.0, 0.0)


class Lamp(NamedTuple):
    """A point of light that fades to nothing at `reach`."""

    position: Point3
    strength: Strength
    reach: float


class Fog(NamedTuple):
    """Thickens along the ground, from `start` to `end` units away from the origin."""

    color: Color
    start: float
    end: float

    def share_at(self, position: Point3) -> float:
        depth = (hypot(position[0], position[2]) - self.start) / (self.end - self.start)
        # Quick at first, so that each row of trees stands out from the row behind it.
        return 1 - (1 - min(1.0, max(0.0, depth))) ** 2


class Light(NamedTuple):
    """`steps` are the shares of the key light, from a face turned away to one that faces it."""

    ambient: Strength = (1.0, 1.0, 1.0)
    key: Strength = DARK
    toward_key: Point3 = (0.0, 1.0, 0.0)
    steps: tuple[float, ...] = (0.0, 0.0, 0.0, 0.08, 0.25, 0.48, 0.74, 1.0)
    lamp: Lamp | None = None
    fog: Fog | None = None
    ink: Color = BLACK

    def shader(self, position: Point3) -> Shader:
        """For a model at one place: (colour, glow, unit normal) to the colour that is seen."""
        haze = self.fog.share_at(position) if self.fog else 0.0
        clear = 1 - haze
        fog_r, fog_g, fog_b = (c * haze for c in (self.fog.color if self.fog else BLACK))
        ambient_r, ambient_g, ambient_b = (c * clear for c in self.ambient)
        key_r, key_g, key_b = (c * clear for c in self.key)
        kx, ky, kz = _unit(self.toward_key)
        (lx, ly, lz), (lamp_r, lamp_g, lamp_b) = self._lamp_at(position, clear)
        steps = self.steps
        half = len(steps) * 0.4999

        def shade(color: Color, glow: Color, normal: Point3) -> Color:
            x, y, z = normal
            key = steps[int((x * kx + y * ky + z * kz + 1) * half)]
            lamp = steps[int((x * lx + y * ly + z * lz + 1) * half)]
            r = int(color[0] * (ambient_r + key_r * key + lamp_r * lamp) + glow[0] + fog_r)
            g = int(color[1] * (ambient_g + key_g * key + lamp_g * lamp) + glow[1] + fog_g)
            b = int(color[2] * (ambient_b + key_b * key + lamp_b * lamp) + glow[2] + fog_b)
            return r if r < 255 else 255, g if g < 255 else 255, b if b < 255 else 255

        return shade

    def ink_at(self, position: Point3) -> Color:
        if self.fog is None:
            return self.ink
        return mixed(self.ink, self.fog.color, self.fog.share_at(position))

    def _lamp_at(self, position: Point3, clear: float) -> tuple[Point3, Strength]:
        if self.lamp is None:
            return (0.0, 1.0, 0.0), DARK
        x, y, z = (a - b for a, b in zip(self.lamp.position, position, strict=True))
        share = max(0.0, 1 - hypot(x, y, z) / self.lamp.reach) * clear
        red, green, blue = self.lamp.strength
        return _unit((x, y, z)), (red * share, green * share, blue * share)


UNLIT = Light()


def _unit(vector: Point3) -> Point3:
    length = hypot(*vector) or 1.0
    return vector[0] / length, vector[1] / length, vector[2] / length
