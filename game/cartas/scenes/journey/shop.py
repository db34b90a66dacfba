"""The shop: buying cards, items, relics and potions, restocking, and removing a card."""

from functools import partial

from pygame import Rect

from game.cartas.api_types.places import Offer
from game.cartas.scenes.cards.form import CardForm
from game.cartas.scenes.cards.inspector import Inspector
from game.cartas.scenes.cards.tiles import offer_tile
from game.cartas.scenes.journey.card_removal import choose_removal
from game.cartas.scenes.journey.vendor import PRICE_HEIGHT, OfferGroup, VendorScreen, cost, priced
from game.cartas.scenes.shell import reason_of
from game.engine.text import tr, tr_in
from game.engine.ui.glass_skin import theme


class ShopScreen(VendorScreen):
    def build(self, form: CardForm) -> None:
        shop = self.facts.shop
        groups = (
            OfferGroup(tr_in("playing cards", "Cartas"), self._cards, 0.5),
            OfferGroup(tr("Itens"), self._items, 0.5),
        )
        left, middle, right = form.row(
            self.lay_out_offers(form, shop["name"], shop["description"], groups), 3, 250
        )
        look = theme.PLAIN._replace(is_stacked=left.w < form.px(190))
        reroll, removal = shop["reroll"], shop["removal"]
        self.command_button(
            form, "reroll", left, priced(tr("Renovar"), reroll["price"]), reroll["option"], look
        )
        form.tip("reroll", tr("Renovar"), tr("Troca as ofertas por outras."))
        remove = partial(choose_removal, self.shell, removal)
        words = priced(tr("Remover carta"), removal["price"])
        form.button("removal", middle, words, remove, look, reason_of(removal))
        self.command_button(form, "leave", right, tr("Seguir viagem"), shop["leave"])

    def _cards(self, form: CardForm, area: Rect) -> None:
        offers = [offer for offer in self.facts.shop["offers"] if offer["kind"] == "card"]
        placed = self.grid("cards").place(form, area, offers, PRICE_HEIGHT, narrowest=96)
        for offer, rect in placed:
            key, option = f"offer-{offer['offerId']}", offer["option"]
            if offer["taken"]:
                form.label(key, rect, offer["name"], theme.NOTICE._replace(style=theme.SMALL.style))
            else:
                card, price = self.facts.offer(offer["offerId"]), offer["price"] or 0
                buy = self.shell.choice_for(priced(tr("Comprar"), price), option)
                inspect = partial(self.shell.open, Inspector(card, buy))
                form.card(key, rect, card, inspect, note=f"{cost(price)}.")
            self._tag(form, key, rect, offer)

    def _items(self, form: CardForm, area: Rect) -> None:
        goods = [offer for offer in self.facts.shop["offers"] if offer["kind"] != "card"]
        for offer, rect in self.tiles(form, "items", area, goods):
            key, tile, price = f"offer-{offer['offerId']}", offer_tile(offer), offer["price"] or 0
            ask = partial(self.offer, tile, tr("Comprar"), price, offer["option"])
            why_not = reason_of(offer["option"]) if offer["taken"] else None
            form.tile(key, rect, tile, ask, why_not, f"{cost(price)}.")
            self._tag(form, key, rect, offer)

    def _tag(self, form: CardForm, key: str, rect: Rect, offer: Offer) -> None:
        price = None if offer["taken"] else offer["price"]
        self.price(form, key, rect, price, offer["option"]["legal"])
        if not offer["taken"]:
            form.first = form.first or key
