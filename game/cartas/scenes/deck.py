"""The deck, and a fight's piles."""

from functools import partial
from typing import TYPE_CHECKING, ClassVar

from pygame import Rect

from game.cartas.scenes.cards.inspector import Inspector
from game.cartas.scenes.kit import theme
from game.cartas.scenes.kit.form import Form
from game.cartas.scenes.kit.grid import Grid
from game.cartas.scenes.kit.window import Window
from game.cartas.session.facts import Facts, Json

if TYPE_CHECKING:
    from game.cartas.scenes.shell import Shell

WIDTH, HEIGHT = 1180, 900


def in_order(cards: list[Json]) -> list[Json]:
    return sorted(cards, key=lambda card: (card["cardType"], card["name"]))


class _Cards(Window):
    def __init__(self) -> None:
        self._grid = Grid("cards")

    def show(self, form: Form, area: Rect, cards: list[Json]) -> None:
        if not cards:
            form.label("empty", area, "Nenhuma carta aqui.")
        for card, rect in self._grid.place(form, area, in_order(cards)):
            inspect = partial(self.shell.open, Inspector(self.shell, card))
            form.card(f"card-{card['cardInstanceId']}", rect, card, inspect)


class DeckWindow(_Cards):
    def __init__(self, shell: "Shell") -> None:
        super().__init__()
        self.shell = shell

    def build(self, form: Form) -> None:
        deck = self.shell.facts.deck
        self.title = f"Baralho: {len(deck)} cartas"
        self.show(form, self.frame(form, WIDTH, HEIGHT), deck)


class PileWindow(_Cards):
    NAMES: ClassVar = {"drawPile": "Compra", "discardPile": "Descarte", "exhaustPile": "Esgotadas"}
    NOTES: ClassVar = {
        "drawPile": "As cartas por comprar, fora da ordem em que virão.",
        "discardPile": "Voltam embaralhadas quando a compra acaba.",
    }

    def __init__(self, facts: Facts, pile: str) -> None:
        super().__init__()
        self._facts = facts
        self._pile = pile

    def build(self, form: Form) -> None:
        combat = self._facts.combat
        assert combat is not None
        self.title = self.NAMES[self._pile]
        area, row = form.foot(self.frame(form, WIDTH, HEIGHT))
        self.show(form, area, [self._facts.card(key) for key in combat[self._pile]])
        for (pile, name), rect in zip(self.NAMES.items(), form.row(row, 3, 170), strict=True):
            is_open, turn = pile == self._pile, partial(setattr, self, "_pile", pile)
            look = theme.READY if is_open else theme.PLAIN
            form.button(pile, rect, f"{name} ({len(combat[pile])})", turn, look, is_chosen=is_open)
