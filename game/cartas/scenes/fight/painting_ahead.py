"""What a fight paints in its idle frames."""

from collections.abc import Iterator

from game.cartas.api_types.cards import OwnedCard
from game.cartas.scenes.cards.card_cache import CardCache
from game.cartas.scenes.cards.face import face_of
from game.cartas.scenes.cards.face_painting import picture_size
from game.cartas.scenes.fight.badges import common_icons
from game.cartas.scenes.fight.hand import Hand
from game.cartas.scenes.fight.layout import Layout


def painting_deck(
    faces: CardCache, deck: list[OwnedCard], layout: Layout, hand: Hand
) -> Iterator[None]:
    """Paints the deck's faces, so that the next hand is dealt face up."""
    width = layout.lifted_size[0]
    for icon in common_icons(deck, layout.badge_unit):
        faces.gallery.prepare_icon(*icon)
    for card in deck:
        faces.gallery.prepare("cards", card["artId"], picture_size(width))
        yield
        if faces.has_room:
            faces.face(face_of(card), hand.card_size, width)
            yield
