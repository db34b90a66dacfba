"""Sparks and the shake. Both are functions of time, and neither makes a picture."""

from functools import lru_cache
from math import cos, sin, tau
from random import Random

from pygame import Rect, Surface

from game.engine.ui.compositor import Sprite, box_of
from game.engine.ui.tween import ease_out
from game.jokenghost.art.palette import Ramp
from game.jokenghost.scenes.pixel_skin.plates import fill_sprite

SPARK_SECONDS = 0.42
# Each jolt redraws the whole field, so there are few, and each is held for several frames.
_JOLTS = (1.0, -0.5), (-0.7, 0.4), (0.35, 0.0)
_JOLT_SECONDS = 0.06
SHAKE_SECONDS = len(_JOLTS) * _JOLT_SECONDS


def shake_offset(elapsed: float, strength: int) -> tuple[int, int]:
    """In pixels of the art, of which `strength` is the most."""
    if not 0 <= elapsed < SHAKE_SECONDS:
        return 0, 0
    across, down = _JOLTS[min(len(_JOLTS) - 1, int(elapsed / _JOLT_SECONDS))]
    return round(across * strength), round(down * strength)


def shaken(backdrop: Surface, rows: int, offset: tuple[int, int]) -> Sprite:
    """The backdrop's top rows, moved by so many pixels. Its own edge shows in the gap."""
    field = Rect(0, 0, backdrop.width, rows)
    place = field.move(offset).clip(field)
    return backdrop, box_of(place), box_of(place.move(-offset[0], -offset[1])), 0


def spark_sprites(
    centre: tuple[int, int], scale: int, ramp: Ramp, is_large: bool, elapsed: float
) -> list[Sprite]:
    """Squares that fly out, fall, shrink and cool down the ramp."""
    share = min(elapsed / SPARK_SECONDS, 0.99)
    spread, fall = ease_out(share), 14 * share * share
    color, sprites = ramp[6 - int(2 * share)], []
    for across, down, size in _paths(is_large):
        x = centre[0] + round(across * spread) * scale
        y = centre[1] + round(down * spread + fall) * scale
        side = (1 + int(size * (1 - share))) * scale
        sprites.append(fill_sprite((x, y, side, side), color))
    return sprites


@lru_cache(maxsize=2)
def _paths(is_large: bool) -> list[tuple[float, float, float]]:
    count, radius = (16, 62) if is_large else (10, 48)
    chance, paths = Random(count), []
    for i in range(count):
        angle, reach = tau * (i + chance.random()) / count, radius * chance.uniform(0.65, 1)
        paths.append((reach * cos(angle), reach * sin(angle) * 0.8 - 6, chance.uniform(2.5, 4.5)))
    return paths
