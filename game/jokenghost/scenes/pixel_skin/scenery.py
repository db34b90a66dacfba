"""What is drawn over a backdrop: idle figures, drifting sparks, and the shade under a dialog."""

from math import sin
from random import Random

from pygame import Surface

from game.engine.host.picture_caches import picture_cache
from game.engine.raster.images import transparent_surface
from game.engine.ui.compositor import Sprite, sprite
from game.jokenghost import art
from game.jokenghost.art.catalog import GROUND_ROW, SPRITE_SIZE
from game.jokenghost.art.palette import GOLD, INK, TEAL
from game.jokenghost.art.sheets import enlarged
from game.jokenghost.scenes.pixel_skin.grid import Grid
from game.jokenghost.scenes.pixel_skin.plates import fill_sprite

IDLE_FRAMES_A_SECOND = 5
_SPARKS = 12
# Sparks all move on the same few frames, which leaves the others with nothing to draw.
_SPARK_STEPS_A_SECOND = 10
_SHADE_ROWS = 128


def standing(image: Surface, x: int, feet: int) -> Sprite:
    """A 64×64 figure with its feet at that pixel."""
    return sprite(image, x - image.width // 2, feet - image.height * GROUND_ROW // SPRITE_SIZE)


def idle_frame(name: str, scale: int, idle: float, skin: str = "classico") -> Surface:
    frames = art.frames(name, "idle", scale, skin)
    return frames[(int(idle * IDLE_FRAMES_A_SECOND) + len(name)) % len(frames)]


def shadow(x: int, feet: int, scale: int) -> Sprite:
    image = _shadow(scale)
    return sprite(image, x - image.width // 2, feet - image.height // 2 - scale)


def sparks(grid: Grid, idle: float) -> tuple[Sprite, ...]:
    return _sparks(grid, int(idle * _SPARK_STEPS_A_SECOND))


def shade(grid: Grid, top: int, bottom: int) -> list[Sprite]:
    """Dims the screen from one row of pixels to, at least, another."""
    return [sprite(_shade_band(grid.pixels[0]), 0, y) for y in range(top, bottom, _SHADE_ROWS)]


@picture_cache(1)
def _sparks(grid: Grid, step: int) -> tuple[Sprite, ...]:
    zoom, seconds = grid.zoom, step / _SPARK_STEPS_A_SECOND
    width, height = grid.pixels[0] // zoom, grid.pixels[1] // zoom
    sprites = []
    for index, (across, down, pace) in enumerate(_spark_paths()):
        glow = sin(seconds * pace + index * 2.4)
        if glow > -0.3:
            x = int(across * width + 7 * sin(seconds * pace * 0.6 + index))
            y = int(down * height - seconds * 4 * pace) % max(1, height)
            color = (GOLD, TEAL)[index % 2][7 if glow > 0.6 else 5]
            sprites.append(fill_sprite((x * zoom, y * zoom, zoom, zoom), color))
    return tuple(sprites)


@picture_cache(1)
def _spark_paths() -> list[tuple[float, float, float]]:
    chance = Random(_SPARKS)
    return [
        ((index + chance.random()) / _SPARKS, chance.random(), chance.uniform(0.7, 1.5))
        for index in range(_SPARKS)
    ]


@picture_cache(4)
def _shadow(scale: int) -> Surface:
    image = transparent_surface((38, 7))
    for row, inset in enumerate((9, 3, 1, 0, 1, 3, 9)):
        image.fill((*INK, 110), (inset, row, 38 - 2 * inset, 1))
    return enlarged(image, scale)


@picture_cache(1)
def _shade_band(width: int) -> Surface:
    band = transparent_surface((width, _SHADE_ROWS))
    band.fill((*INK, 165))
    return band
