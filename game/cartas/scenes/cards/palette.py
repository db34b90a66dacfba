"""The colours in which a card's numbers are compared."""

from typing import NamedTuple

from game.engine.raster.color import WHITE, Color, rgb


class Palette(NamedTuple):
    """How a number compares with the layer beneath it."""

    neutral: Color
    lower: Color
    higher: Color


TINTS: dict[str, tuple[str, Color]] = {
    "white": ("Branco", WHITE),
    "red": ("Vermelho", rgb(0xFF7070)),
    "blue": ("Azul", rgb(0x62B8FF)),
    "orange": ("Laranja", rgb(0xFFA640)),
    "yellow": ("Amarelo", rgb(0xFFE866)),
    "green": ("Verde", rgb(0x6FE896)),
    "violet": ("Violeta", rgb(0xDA9BFF)),
}
