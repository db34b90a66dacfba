"""Frames, emotes and drawings: what a player can wear or show."""

from typing import NamedTuple, TypeGuard

DRAWING_CELLS = 16 * 16
# The art has the colours. A stored drawing names them by place.
PAINT_COUNT = 24


class Cosmetic(NamedTuple):
    """Everyone owns those of price 0. A price of None marks a season's reward."""

    id: str
    name: str
    price: int | None


FRAMES = {
    item.id: item
    for item in (
        Cosmetic("madeira", "Madeira", 150),
        Cosmetic("ossos", "Ossos", 200),
        Cosmetic("espinhos", "Espinhos", 275),
        Cosmetic("chamas", "Chamas", 350),
        Cosmetic("espectral", "Espectral", 450),
        Cosmetic("prata", "Liga Prata", None),
        Cosmetic("ouro", "Liga Ouro", None),
        Cosmetic("platina", "Liga Platina", None),
        Cosmetic("lenda", "Liga Lenda", None),
    )
}
EMOTES = {
    item.id: item
    for item in (
        Cosmetic("ola", "Olá!", 0),
        Cosmetic("boa", "Boa!", 0),
        Cosmetic("rir", "Risada", 0),
        Cosmetic("susto", "Susto", 0),
        Cosmetic("raiva", "Raiva", 100),
        Cosmetic("choro", "Choro", 100),
        Cosmetic("amor", "Amor", 120),
        Cosmetic("sono", "Sono", 120),
    )
}
COSMETICS = {"frame": FRAMES, "emote": EMOTES}


def is_drawing(value: object) -> TypeGuard[list[int]]:
    return (
        isinstance(value, list)
        and len(value) == DRAWING_CELLS
        and all(type(paint) is int and 0 <= paint < PAINT_COUNT for paint in value)
    )
