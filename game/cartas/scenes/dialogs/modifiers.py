"""The MODIFIERS dialog: choose an item, then a card that it fits, then confirm the preview."""

from functools import partial

from game.cartas.api_types.cards import OwnedCard, OwnedItem
from game.cartas.api_types.common import Option
from game.cartas.scenes.cards.form import CardDialog, CardForm
from game.cartas.scenes.cards.grid import CardGrid
from game.cartas.scenes.cards.tiles import item_tile
from game.cartas.scenes.dialogs.card_choice import CardChoice, Preview
from game.cartas.scenes.shell import CartasShell
from game.engine.text import msg, tr
from game.engine.ui.glass_skin import theme
from game.engine.ui.glass_skin.layout import below

_WARNINGS = {
    "Bind": msg("O item fica vinculado a esta carta, e não pode ser retirado."),
    "Consume": msg("O item é consumido, e a mudança não pode ser desfeita."),
}


class ModifiersDialog(CardDialog):
    title = msg("MODIFIERS")

    def __init__(self, shell: CartasShell) -> None:
        self.shell = shell
        self._grid = CardGrid("items")

    def build(self, form: CardForm) -> None:
        units = sorted(self.shell.facts.inventory, key=lambda unit: unit["state"] != "Available")
        rows = len(units) if form.is_upright else (len(units) + 1) // 2
        area = form.frame(self, 800, 146 + 134 * max(1, rows))
        words = tr("Escolha um item para aplicar a uma carta.")
        if not any(unit["state"] == "Available" for unit in units):
            words = tr("Nenhum item disponível. Procure-os em lojas, oficinas e elites.")
        line = area.copy()
        line.h = form.px(40 if form.is_upright else 24)
        form.label("advice", line, words, theme.SMALL)
        area = below(area, line.bottom + form.gap)
        for unit, rect in self._grid.place(form, area, units, 0, 3.1, 370, 290, stretches=True):
            key, choose = f"item-{unit['itemInstanceId']}", partial(self._choose_card, unit)
            form.tile(key, rect, item_tile(unit), choose, self._record(unit))
            form.first = form.first or key

    def _record(self, unit: OwnedItem) -> str | None:
        """Says which card a used item went to. Used items stay listed in the inventory."""
        if unit["state"] == "Available":
            return None
        deck = self.shell.facts.deck
        names = [card["name"] for card in deck if card["cardInstanceId"] == unit["cardInstanceId"]]
        where = names[0] if names else tr("a carta saiu do baralho")
        return f"{unit['stateLabel']}: {where}."

    def _choose_card(self, unit: OwnedItem) -> None:
        title, pick = tr("{name}: em qual carta?", name=unit["name"]), partial(self._compare, unit)
        self.shell.open(CardChoice(self.shell, title, unit["compatibility"], pick))

    def _compare(self, unit: OwnedItem, card: OwnedCard, option: Option) -> None:
        ids, warning = (unit["itemInstanceId"], card["cardInstanceId"]), tr(_WARNINGS[unit["use"]])
        self.shell.open(Preview(self.shell, unit["name"], "item", *ids, tr("Confirmar"), warning))
