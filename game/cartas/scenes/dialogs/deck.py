"""The deck, and a fight's piles."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar, TypeVar

from pygame import Rect

from game.cartas.api_types.cards import Card
from game.cartas.api_types.combat import Pile
from game.cartas.scenes.cards.form import CardDialog, CardForm
from game.cartas.scenes.cards.grid import CardGrid
from game.cartas.scenes.cards.inspector import Inspector
from game.cartas.scenes.shell import CartasShell
from game.cartas.session.run_facts import Facts
from game.engine.text import msg, msg_in, tr, tr_plural
from game.engine.ui.glass_skin import theme

WIDTH, HEIGHT = 1180, 900
C = TypeVar("C", bound=Card)


def in_order(cards: Sequence[C]) -> list[C]:
    return sorted(cards, key=lambda card: (card["cardType"], card["name"]))


class _Cards(CardDialog):
    def __init__(self, shell: CartasShell) -> None:
        self.shell = shell
        self._grid = CardGrid("cards")

    def show(self, form: CardForm, area: Rect, cards: Sequence[Card]) -> None:
        if not cards:
            form.label("empty", area, tr("Nenhuma carta aqui."))
        for (index, card), rect in self._grid.place(form, area, [*enumerate(in_order(cards))]):
            inspect = partial(self.shell.open, Inspector(card))
            form.card(f"card-{card.get('cardInstanceId', index)}", rect, card, inspect)


class CardsDialog(_Cards):
    def __init__(self, shell: CartasShell, title: str, cards: Sequence[Card]) -> None:
        super().__init__(shell)
        self.title, self._cards = title, cards

    def build(self, form: CardForm) -> None:
        self.show(form, form.frame(self, WIDTH, HEIGHT), self._cards)


class DeckDialog(_Cards):
    def build(self, form: CardForm) -> None:
        deck = self.shell.facts.deck
        self.title = tr_plural("Baralho: {n} carta", "Baralho: {n} cartas", len(deck))
        self.show(form, form.frame(self, WIDTH, HEIGHT), deck)


class PileDialog(_Cards):
    NAMES: ClassVar[dict[Pile, str]] = {
        "drawPile": msg_in("pile", "Compra"),
        "discardPile": msg("Descarte"),
        "exhaustPile": msg("Esgotadas"),
    }
    NOTES: ClassVar = {
        "drawPile": msg("As cartas por comprar, fora da ordem em que virão."),
        "discardPile": msg("Voltam embaralhadas quando a compra acaba."),
        "exhaustPile": msg("Não voltam mais neste combate."),
    }

    def __init__(self, shell: CartasShell, facts: Facts, pile: Pile) -> None:
        super().__init__(shell)
        self._facts = facts
        self._pile = pile

    def build(self, form: CardForm) -> None:
        combat = self._facts.combat
        assert combat is not None
        self.title = self.NAMES[self._pile]
        area, row = form.foot(form.frame(self, WIDTH, HEIGHT))
        self.show(form, area, [self._facts.card(key) for key in combat[self._pile]])
        for (pile, name), rect in zip(self.NAMES.items(), form.row(row, 3, 170), strict=True):
            is_open, turn = pile == self._pile, partial(setattr, self, "_pile", pile)
            look = theme.READY if is_open else theme.PLAIN
            form.button(
                pile, rect, f"{tr(name)} ({len(combat[pile])})", turn, look, is_chosen=is_open
            )
