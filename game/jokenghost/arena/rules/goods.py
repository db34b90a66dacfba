"""Frames, emotes and drawings: what a player can wear or show."""

from typing import NamedTuple, TypeGuard

DRAWING_CELLS = 16 * 16
# The art has the colours. A stored drawing names them by place.
PAINT_COUNT = 24


class Good(NamedTuple):
    """Everyone has those of price 0, and only a season gives those of none."""

    id: str
    name: str
    price: int | None


FRAMES = {
    good.id: good
    for good in (
        Good("madeira", "Madeira", 150),
        Good("ossos", "Ossos", 200),
        Good("espinhos", "Espinhos", 275),
        Good("chamas", "Chamas", 350),
        Good("espectral", "Espectral", 450),
        Good("prata", "Liga Prata", None),
        Good("ouro", "Liga Ouro", None),
        Good("platina", "Liga Platina", None),
        Good("lenda", "Liga Lenda", None),
    )
}
EMOTES = {
    good.id: good
    for good in (
        Good("ola", "Olá!", 0),
        Good("boa", "Boa!", 0),
        Good("rir", "Risada", 0),
        Good("susto", "Susto", 0),
        Good("raiva", "Raiva", 100),
        Good("choro", "Choro", 100),
        Good("amor", "Amor", 120),
        Good("sono", "Sono", 120),
    )
}
GOODS = {"frame": FRAMES, "emote": EMOTES}


def is_drawing(value: object) -> TypeGuard[list[int]]:
    return (
        isinstance(value, list)
        and len(value) == DRAWING_CELLS
        and all(type(paint) is int and 0 <= paint < PAINT_COUNT for paint in value)
    )
