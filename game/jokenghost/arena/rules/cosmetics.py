"""Frames, emotes and drawings: what a player can wear or show."""

from typing import NamedTuple, TypeGuard

from game.engine.text import msg

DRAWING_CELLS = 16 * 16
# A drawing stores indices into the art's list of paints.
PAINT_COUNT = 24


class Cosmetic(NamedTuple):
    """Everyone owns those of price 0. A price of None marks a season's reward."""

    id: str
    name: str
    price: int | None


FRAMES = {
    item.id: item
    for item in (
        Cosmetic("madeira", msg("Madeira"), 150),
        Cosmetic("ossos", msg("Ossos"), 200),
        Cosmetic("espinhos", msg("Espinhos"), 275),
        Cosmetic("chamas", msg("Chamas"), 350),
        Cosmetic("espectral", msg("Espectral"), 450),
        Cosmetic("prata", msg("Liga Prata"), None),
        Cosmetic("ouro", msg("Liga Ouro"), None),
        Cosmetic("platina", msg("Liga Platina"), None),
        Cosmetic("lenda", msg("Liga Lenda"), None),
    )
}
EMOTES = {
    item.id: item
    for item in (
        Cosmetic("ola", msg("Olá!"), 0),
        Cosmetic("boa", msg("Boa!"), 0),
        Cosmetic("rir", msg("Risada"), 0),
        Cosmetic("susto", msg("Susto"), 0),
        Cosmetic("raiva", msg("Raiva"), 100),
        Cosmetic("choro", msg("Choro"), 100),
        Cosmetic("amor", msg("Amor"), 120),
        Cosmetic("sono", msg("Sono"), 120),
    )
}
COSMETICS = {"frame": FRAMES, "emote": EMOTES}


def is_drawing(value: object) -> TypeGuard[list[int]]:
    return (
        isinstance(value, list)
        and len(value) == DRAWING_CELLS
        and all(type(paint) is int and 0 <= paint < PAINT_COUNT for paint in value)
    )
