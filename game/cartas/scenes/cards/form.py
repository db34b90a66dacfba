"""The glass form, with cards and items."""

from functools import partial

from pygame import Rect

from game.cartas.api_types.cards import Card
from game.cartas.scenes.cards.card_cache import CardCache, fitted
from game.cartas.scenes.cards.explanation import explanation
from game.cartas.scenes.cards.face import Face, face_of
from game.cartas.scenes.cards.face_painting import back
from game.cartas.scenes.cards.tiles import Tile
from game.cartas.scenes.cards.widget_looks import CardLook, TileLook
from game.engine.host.viewport import Viewport
from game.engine.raster.images import Size
from game.engine.ui.choices import Action
from game.engine.ui.dialog import Dialog
from game.engine.ui.glass_skin.form import GlassForm


class CardForm(GlassForm):
    """`cards` holds, by its button's key, each card that the inspector can open."""

    def __init__(self, viewport: Viewport, faces: CardCache, has_unsaved_sign: bool) -> None:
        super().__init__(viewport, has_unsaved_sign)
        self.faces = faces
        self.cards: dict[str, Card] = {}
        self.tiles: set[Tile] = set()

    def card(
        self,
        key: str,
        rect: Rect,
        card: Card,
        action: Action,
        why_not: str | None = None,
        is_chosen: bool | None = None,
        note: str = "",
    ) -> None:
        face, rect = face_of(card), fitted(rect)
        words = f"{face.spoken} {note}".strip()
        self.button(key, rect, words, action, self._look(face, rect.size), why_not, is_chosen)
        self.explain(key, card)

    def face(self, key: str, rect: Rect, card: Card) -> None:
        """A card that is only to be read."""
        face, rect = face_of(card), fitted(rect)
        self.label(key, rect, face.spoken, self._look(face, rect.size))

    def _look(self, face: Face, size: Size) -> CardLook:
        return CardLook(self.faces.face(face, size) or back(size))

    def explain(self, key: str, card: Card, beside: Rect | None = None) -> None:
        """Give a button this card's tooltip and inspector."""
        self.cards[key] = card
        self.tips[key] = partial(explanation, card, self.faces.palette), beside

    def tile(
        self,
        key: str,
        rect: Rect,
        tile: Tile,
        action: Action,
        why_not: str | None = None,
        note: str = "",
    ) -> None:
        self.tiles.add(tile)
        look = TileLook(self.faces.gallery, tile)
        self.button(key, rect, f"{tile.spoken} {note}".strip(), action, look, why_not)
        if tile.notes:
            self.tip(key, tile.name, *tile.lines)


CardDialog = Dialog[CardForm]
