"""How a page describes itself, to a store and to whoever is sent its link."""

from game.engine.descriptor import HUB, Games
from game.engine.text import msg

ALL_GAMES = msg("Três jogos numa clareira: um cristal, monstros e cartas.")
HOW_TO_PLAY = msg(
    "Jogue no navegador, no celular ou no computador, com toque, mouse, teclado ou controle."
)


def tagline(games: Games) -> str:
    """One line, not yet translated."""
    first = next(iter(games.values()))
    return ALL_GAMES if first.id == HUB else first.card.blurb if first.card else first.title
