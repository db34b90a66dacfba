"""The weapons, the rarities, and the cards that a deck is built from: the newest ruleset's."""

from typing import NamedTuple

from game.engine.text import msg
from game.jokenghost.arena.rules.rulesets import newest
from game.jokenghost.rules.signs import ASPIRADOR, CRUZ, ESTACA

WEAPONS = {"estaca": ESTACA, "aspirador": ASPIRADOR, "cruz": CRUZ}
WEAPON_IDS = {sign: name for name, sign in WEAPONS.items()}


class Rarity(NamedTuple):
    """`limit` is the most that a deck may hold."""

    id: str
    name: str
    limit: int


RARITIES = {
    rarity.id: rarity
    for rarity in (
        Rarity("comum", msg("Comum"), 8),
        Rarity("rara", msg("Rara"), 8),
        Rarity("epica", msg("Épica"), 2),
        Rarity("lendaria", msg("Lendária"), 1),
    )
}
CARDS = newest().cards
