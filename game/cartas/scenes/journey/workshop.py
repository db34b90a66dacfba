"""The workshop: an upgrade for a card, or an item to take away."""

from functools import partial

from pygame import Rect

from game.cartas.api_types.cards import OwnedCard
from game.cartas.api_types.common import Option
from game.cartas.api_types.places import Upgrade
from game.cartas.scenes.cards.form import CardForm
from game.cartas.scenes.cards.tiles import item_tile, tile_of
from game.cartas.scenes.dialogs.card_choice import CardChoice, Preview
from game.cartas.scenes.journey.vendor import OfferGroup, VendorScreen, cost, priced
from game.cartas.scenes.shell import reason_of
from game.engine.text import msg, msg_plural, tr

_FAREWELL = msg("Por hoje a forja esfriou. Boa viagem!")
_SPEECH = msg_plural(
    "Melhoro uma carta ou forjo um item. Resta {n} serviço.",
    "Melhoro cartas e forjo itens. Restam {n} serviços.",
)
_REPLACES = msg("Esta melhoria toma o lugar da que a carta já tem.")


class WorkshopScreen(VendorScreen):
    def build(self, form: CardForm) -> None:
        workshop = self.facts.workshop
        left = workshop["operationsLeft"]
        groups = (
            OfferGroup(tr("Melhorias"), self._upgrades, 0.58),
            OfferGroup(tr("Itens"), self._items, 0.42),
        )
        speech = tr(_SPEECH, n=left) if left else tr(_FAREWELL)
        (rect,) = form.row(self.lay_out_offers(form, workshop["name"], speech, groups), 1, 260)
        self.command_button(form, "leave", rect, tr("Seguir viagem"), workshop["leave"])
        if not left:
            form.first = "leave"

    def _upgrades(self, form: CardForm, area: Rect) -> None:
        upgrades = self.facts.workshop["upgrades"]
        for upgrade, rect in self.tiles(form, "upgrades", area, upgrades):
            key, note = f"upgrade-{upgrade['upgradeId']}", f"{cost(upgrade['price'])}."
            choose = partial(self._choose_card, upgrade)
            form.tile(key, rect, tile_of("upgrades", upgrade), choose, reason_of(upgrade), note)
            self.price(form, key, rect, upgrade["price"], upgrade["legal"])
            if upgrade["legal"]:
                form.first = form.first or key

    def _items(self, form: CardForm, area: Rect) -> None:
        for offer, rect in self.tiles(form, "items", area, self.facts.workshop["items"]):
            item, price, option = offer["item"], offer["price"], offer["option"]
            key = f"item-{item['itemDefinitionId']}"
            ask = partial(self.offer, item_tile(item), tr("Forjar"), price, option)
            form.tile(key, rect, item_tile(item), ask, reason_of(option), f"{cost(price)}.")
            self.price(form, key, rect, price, option["legal"])

    def _choose_card(self, upgrade: Upgrade) -> None:
        shell, name = self.shell, upgrade["name"]

        def preview(card: OwnedCard, option: Option) -> None:
            ids = upgrade["upgradeId"], card["cardInstanceId"]
            confirm = priced(tr("Confirmar"), upgrade["price"])
            warning = tr(_REPLACES) if option["payload"].get("operation") == "Replace" else ""
            shell.open(Preview(shell, f"{name}: {card['name']}", "upgrade", *ids, confirm, warning))

        shell.open(
            CardChoice(shell, tr("{name} qual carta?", name=name), upgrade["cards"], preview)
        )
