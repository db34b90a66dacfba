"""The cover: a game's picture with its title, at the size that itch.io asks for."""

from pygame import Surface

from game.engine.raster.color import rgb
from game.engine.ui import shapes, text
from game.engine.ui.compositor import Compositor, Picture, sprite
from game.engine.ui.glass_looks import centred_line
from game.engine.ui.text import Style

COVER_SIZE = 630, 500
_BAND_HEIGHT = 190


def cover(picture: Picture, title: str, line: str) -> Surface:
    """The words lie at the foot, over a shade."""
    width, height = COVER_SIZE
    shade = shapes.gradient((width, _BAND_HEIGHT), (4, 8, 22, 0), (4, 8, 22, 250))
    sprites = [*picture.sprites, sprite(shade, 0, height - _BAND_HEIGHT)]
    large = Style(76, rgb(0xEEF7FF), "Bold", 9, rgb(0x2C90E0))
    for words, style, y in ((title.upper(), large, 92), (line, Style(24, rgb(0xBCDAF8)), 36)):
        fit = min(1.0, (width - 56) / text.width_of(words, style, 1))
        sprites += centred_line(words, style, fit, width // 2, height - y)
    image = Surface(COVER_SIZE)
    Compositor().show(image, picture._replace(sprites=sprites))
    return image
