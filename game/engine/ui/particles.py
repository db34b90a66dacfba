"""Points of light. Each is a function of time, so none has state and any frame rate suits them."""

from math import cos, sin, tau
from random import Random

from pygame import Surface
from pygame.transform import smoothscale

from game.engine.raster.color import WHITE, Color, dimmed, mixed
from game.engine.raster.images import ADD, glow, opaque_surface
from game.engine.ui.compositor import Sprite
from game.engine.ui.tween import ease_out

_LEVELS = 8


class Particle:
    """One kind of particle, drawn at half-pixel places so that a slow drift looks even."""

    def __init__(self, color: Color, diameter: float) -> None:
        self._color = color
        self._side = max(4, round(diameter))
        self._images: dict[int, Surface] = {}

    def at(self, x: float, y: float, brightness: float) -> Sprite:
        side = self._side
        column, row = int(2 * x) - side, int(2 * y) - side
        key = int(brightness * _LEVELS) * 4 + (column & 1) * 2 + (row & 1)
        image = self._images.get(key) or self._painted(key)
        return image, (column >> 1, row >> 1, side, side), None, ADD

    def _painted(self, key: int) -> Surface:
        side, strength = self._side, min(1.0, (key // 4 + 0.5) / _LEVELS)
        fine = opaque_surface((2 * side, 2 * side))
        x, y = key >> 1 & 1, key & 1
        fine.blit(glow((2 * side - 1,) * 2, dimmed(self._color, strength)), (x, y))
        core = glow((side - 1,) * 2, dimmed(mixed(self._color, WHITE, 0.7), strength))
        fine.blit(core, (x + side // 2, y + side // 2), special_flags=ADD)
        image = self._images[key] = smoothscale(fine, (side, side))
        return image


class Burst:
    """Particles that fly out from a point, rise a little and die away."""

    def __init__(self, particle: Particle, count: int, radius: float, rise: float) -> None:
        chance = Random(count)
        self._particle = particle
        self._paths = []
        for i in range(count):
            angle, reach = tau * (i + chance.random()) / count, radius * chance.uniform(0.4, 1)
            lift = rise * chance.uniform(0.2, 1)
            self._paths.append((reach * cos(angle), reach * sin(angle) * 0.6, lift))

    def sprites(self, x: float, y: float, share: float) -> list[Sprite]:
        """`share` runs from 0 to 1 over the burst's life."""
        progress, brightness, at = ease_out(share), 1 - share * share, self._particle.at
        return [
            at(x + dx * progress, y + dy * progress - lift * share, brightness)
            for dx, dy, lift in self._paths
        ]
