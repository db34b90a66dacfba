"""After a fight, or at a treasure: one offer of each kind may be taken."""

from functools import partial

from pygame import Rect

from game.cartas.api_types.places import Offer
from game.cartas.api_types.receipts import Event
from game.cartas.art import sounds
from game.cartas.scenes.cards.form import CardForm
from game.cartas.scenes.cards.grid import CardGrid
from game.cartas.scenes.cards.inspector import Inspector
from game.cartas.scenes.cards.tiles import offer_tile
from game.cartas.scenes.dialogs.tiles import TileDialog
from game.cartas.scenes.journey.base import JourneyScreen, news_of
from game.cartas.scenes.shell import CartasShell, reason_of
from game.engine.text import msg, tr
from game.engine.ui.choices import Choice
from game.engine.ui.glass_skin import theme
from game.engine.ui.glass_skin.layout import below

# In the order in which they are shown: the advice, and the button that turns to them.
_KINDS = {
    "card": (msg("Escolha uma carta."), msg("Ver as cartas")),
    "item": (msg("Escolha um item."), msg("Ver os itens")),
    "relic": (msg("Escolha uma relíquia."), msg("Ver as relíquias")),
    "potion": (msg("Leve uma poção."), msg("Ver as poções")),
}
_GAINS = "CardGained", "ItemAcquired", "RelicGained", "PotionGained"


class RewardScreen(JourneyScreen):
    """One kind at a time. The next comes once an offer is taken, or the kind is passed over."""

    def __init__(self, shell: CartasShell) -> None:
        super().__init__(shell)
        self._grid = CardGrid("offers")
        self._page = 0
        shell.jukebox.effect(sounds.COIN)

    def build(self, form: CardForm) -> None:
        reward, kinds = self.facts.reward, self._open_kinds()
        self._page = page = max(0, min(self._page, len(kinds) - 1))
        kind = kinds[page] if kinds else ""
        offers = [offer for offer in reward["offers"] if offer["kind"] == kind]
        title = tr("Tesouro") if reward["kind"] == "treasure" else tr("Vitória!")
        room = self.titled(form, title)
        height = 660 if kind == "card" else 130 + 130 * len(offers)
        inside = form.panel("reward", form.centred(820, height if form.is_upright else 480, room))
        line = Rect(inside.x, inside.y, inside.w, form.px(36 if form.is_upright else 24))
        won = tr("Você ganhou {gold} de âmbar.", gold=reward["gold"])
        form.label("spoils", line, f"{won} {tr(_KINDS[kind][0])}" if kind else won, role="status")
        form.hideable.add("spoils")
        area, row = form.foot(below(inside, line.bottom + form.gap))
        (self._cards if kind == "card" else self._goods)(form, area, offers)
        *back, place = form.row(row, 1 + bool(page))
        if back:
            words = tr(_KINDS[kinds[page - 1]][1])
            form.button("back", back[0], words, partial(setattr, self, "_page", page - 1))
        if page + 1 < len(kinds):
            words = tr(_KINDS[kinds[page + 1]][1])
            form.button("pass", place, words, partial(setattr, self, "_page", page + 1))
        else:
            words, look = (tr("Pular"), theme.PLAIN) if kinds else (tr("Continuar"), theme.PRIMARY)
            self.command_button(form, "leave", place, words, reward["leave"], look)
        form.first = next((offer["offerId"] for offer in offers), "leave")

    def react(self, events: list[Event]) -> None:
        gains = [event for event in events if event["type"] in _GAINS]
        if not gains or self.is_over:
            super().react(events)
            return
        self.shell.jukebox.effect(news_of(gains)[0])
        self.shell.say(tr("Você pegou {name}.", name=gains[0]["name"]))
        if not self._open_kinds():
            self.send(self.facts.reward["leave"])

    def _cards(self, form: CardForm, area: Rect, offers: list[Offer]) -> None:
        for offer, rect in self._grid.place(form, area, offers, widest=220, narrowest=90):
            card = self.facts.offer(offer["offerId"])
            inspector = Inspector(card, self.shell.choice_for(tr("Pegar"), offer["option"]))
            form.card(offer["offerId"], rect, card, partial(self.shell.open, inspector))

    def _goods(self, form: CardForm, area: Rect, offers: list[Offer]) -> None:
        shape = (
            (3.0, 400, 240)
            if form.is_upright
            else (1.3, 200, 150)
            if form.is_low
            else (0.78, 250, 170)
        )
        for offer, rect in self._grid.place(form, area, offers, 0, *shape):
            tile, take = offer_tile(offer), self.shell.choice_for(tr("Pegar"), offer["option"])
            ask = partial(self.shell.open, TileDialog(tile, [Choice(tr("Voltar")), take]))
            form.tile(offer["offerId"], rect, tile, ask, reason_of(offer["option"]))

    def _open_kinds(self) -> list[str]:
        """A potion stays on offer with no room for it, since another may be thrown away."""
        offers = self.facts.reward["offers"]
        taken = {offer["kind"] for offer in offers if offer["taken"]}
        return [kind for kind in _KINDS if kind in {offer["kind"] for offer in offers} - taken]
