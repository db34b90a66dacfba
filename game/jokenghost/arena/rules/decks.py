"""What a deck may hold. `best` is the player's best-ever trophy count."""

from collections.abc import Iterable, Sequence

from game.engine.text.phrases import Phrase
from game.jokenghost.arena.rules.cards import CARDS, RARITIES
from game.jokenghost.arena.rules.phrases import PHRASES

DECK_SIZE = 8
# The `best` of a match that lends every card and hunter.
LENT = 1_000_000


def deck_size(best: int) -> int:
    return min(DECK_SIZE, sum(card.trophies <= best for card in CARDS.values()))


def why_not_add(deck: Sequence[str], card_id: str, best: int) -> Phrase | None:
    if (card := CARDS.get(card_id)) is None:
        return PHRASES("no_card")
    if card.trophies > best:
        return PHRASES("locked", name=card.name, trophies=card.trophies)
    if card_id in deck:
        return PHRASES("in_deck", name=card.name)
    if len(deck) >= DECK_SIZE:
        return PHRASES("deck_full", size=DECK_SIZE)
    rarity = RARITIES[card.rarity]
    if sum(CARDS[held].rarity == rarity.id for held in deck) >= rarity.limit:
        return PHRASES(f"most_{rarity.id}", n=rarity.limit)
    return None


def deck_fault(deck: Sequence[str], best: int) -> Phrase | None:
    """Why the deck can't be played, or None when it can."""
    for place, card_id in enumerate(deck):
        if fault := why_not_add(deck[:place], card_id, best):
            return fault
    size = deck_size(best)
    return None if len(deck) == size else PHRASES("deck_size", size=size)


def completed(deck: Iterable[str], best: int) -> tuple[str, ...]:
    """A legal deck: as much of this one as may stay, and then the first cards that fit."""
    kept: list[str] = []
    for card_id in (*deck, *CARDS):
        if why_not_add(kept, card_id, best) is None:
            kept.append(card_id)
    return tuple(kept)
