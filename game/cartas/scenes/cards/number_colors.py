"""The colours of a card's unchanged, lowered and raised numbers."""

from typing import NamedTuple

from game.engine.raster.color import WHITE, Color, rgb
from game.engine.text import msg


class Palette(NamedTuple):
    """How a number compares with the layer beneath it."""

    neutral: Color
    lower: Color
    higher: Color


TINTS: dict[str, tuple[str, Color]] = {
    "white": (msg("Branco"), WHITE),
    "red": (msg("Vermelho"), rgb(0xFF7070)),
    "blue": (msg("Azul"), rgb(0x62B8FF)),
    "orange": (msg("Laranja"), rgb(0xFFA640)),
    "yellow": (msg("Amarelo"), rgb(0xFFE866)),
    "green": (msg("Verde"), rgb(0x6FE896)),
    "violet": (msg("Violeta"), rgb(0xDA9BFF)),
}
