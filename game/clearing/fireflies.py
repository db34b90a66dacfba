"""The fireflies that drift around the arena."""

from itertools import chain
from math import hypot, sin, tau
from random import Random

from game.clearing.world import ARENA_RADIUS
from game.engine.raster.camera import Camera
from game.engine.raster.color import Color
from game.engine.raster.images import Size
from game.engine.ui.compositor import Sprite
from game.engine.ui.particles import Particle

COUNT = 30
# They drift a few pixels a second, so they are moved a group at a time, each group this often.
_GROUPS, _MOVES_A_SECOND = 3, 20


class Fireflies:
    """The same number in any window, scattered over what it shows."""

    def __init__(self, camera: Camera, size: Size, colors: tuple[Color, ...]) -> None:
        chance = Random(21)
        zoom = camera.pixels_per_unit
        particles = [Particle(color, 0.3 * zoom) for color in colors]
        self._sway = 0.55 * zoom
        self._flies: list[tuple[Particle, float, float, float, float]] = []
        for _ in range(COUNT * 20):
            x, y = chance.uniform(0, size[0]), chance.uniform(0.06, 0.92) * size[1]
            if len(self._flies) < COUNT and hypot(*camera.to_ground((x, y))) > ARENA_RADIUS:
                pace, phase = chance.uniform(0.16, 0.34), chance.uniform(0, tau)
                self._flies.append(
                    (particles[len(self._flies) % len(particles)], x, y, pace, phase)
                )
        self._moves: list[int | None] = [None] * _GROUPS
        self._groups: list[list[Sprite]] = [[] for _ in range(_GROUPS)]

    def sprites(self, seconds: float) -> list[Sprite]:
        for group in range(_GROUPS):
            if (move := int(seconds * _MOVES_A_SECOND + group / _GROUPS)) != self._moves[group]:
                self._moves[group] = move
                self._groups[group] = self._placed(group, move / _MOVES_A_SECOND)
        return [*chain(*self._groups)]

    def _placed(self, group: int, seconds: float) -> list[Sprite]:
        sway = self._sway
        sprites = []
        for particle, x, y, pace, phase in self._flies[group::_GROUPS]:
            angle = seconds * pace + phase
            brightness = 0.62 + 0.37 * sin(4.3 * angle)
            sprites.append(
                particle.at(x + sway * sin(angle), y + sway / 2 * sin(1.7 * angle), brightness)
            )
        return sprites
