"""Opaque plates with smooth corners, for what is drawn once and then moved about."""

from collections.abc import Iterable

from pygame import Surface

from game.engine.raster.color import Color
from game.engine.raster.images import OVER, Size
from game.engine.ui import shapes
from game.engine.ui.compositor import Sprite
from game.engine.ui.shapes import Paint


def plate(size: Size, top: Color, bottom: Color) -> Surface:
    """An opaque background. Draw on it, and then pass it to `rimmed`."""
    return shapes.gradient(size, (*top, 255), (*bottom, 255))


def stamp(image: Surface, sprites: Iterable[Sprite]) -> None:
    for sprite in sprites:
        image.blit(*sprite)


def rimmed(image: Surface, radius: float, width: float, edge: Paint) -> Surface:
    """The same image, with a border and round corners."""
    rim = shapes.border(image.get_size(), round(radius), max(1.0, width), edge)
    image.blit(rim, (0, 0), special_flags=OVER)
    shapes.round_off(image, round(radius))
    return image
