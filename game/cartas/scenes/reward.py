"""After a fight: one of the cards and, after an elite, one of the items."""

from functools import partial

from pygame import Rect

from game.cartas.art import sounds
from game.cartas.facts.places import Offer
from game.cartas.facts.receipts import Event
from game.cartas.scenes.cards.form import CardForm
from game.cartas.scenes.cards.grid import CardGrid
from game.cartas.scenes.cards.inspector import Inspector
from game.cartas.scenes.run_screen import RunScreen
from game.cartas.scenes.shell import CartasShell, reason_of
from game.engine.text import tr
from game.engine.ui.choices import Choice
from game.engine.ui.dialog import Question
from game.engine.ui.glass_skin import theme
from game.engine.ui.glass_skin.layout import below


class RewardScreen(RunScreen):
    """The cards come first, and the items once a card is taken or passed over."""

    def __init__(self, shell: CartasShell) -> None:
        super().__init__(shell)
        self._grid = CardGrid("offers")
        self._has_passed_cards = False
        shell.jukebox.effect(sounds.COIN)

    def build(self, form: CardForm) -> None:
        reward = self.facts.reward
        cards, items = self._open("card"), self._open("item")
        if self._has_passed_cards:
            cards = []
        height = 660 if form.is_upright else 490
        inside = form.panel(
            "reward",
            form.centred(740, height, self.header(form)),
            "" if form.is_low else tr("Vitória!"),
        )
        advice = tr("Escolha uma carta.") if cards else tr("Escolha um item.") if items else ""
        line = Rect(inside.x, inside.y, inside.w, form.px(36 if form.is_upright else 24))
        won = tr("Você ganhou {gold} de âmbar.", gold=reward["gold"])
        spoils = " ".join([tr("Vitória!")] * form.is_low + [won, advice])
        form.label("spoils", line, spoils, role="status")
        form.spare.add("spoils")
        area, row = form.foot(below(inside, line.bottom + form.gap))
        if cards:
            for offer, rect in self._grid.place(form, area, cards, widest=200):
                card = self.facts.offer(offer["offerId"])
                inspector = Inspector(card, self.shell.choice_for(tr("Pegar"), offer["option"]))
                form.card(offer["offerId"], rect, card, partial(self.shell.open, inspector))
        else:
            for offer, rect in self._grid.place(form, area, items, 0, 2.6, 350, 240):
                item, take = offer["item"], self.shell.choice_for(tr("Pegar"), offer["option"])
                assert item is not None
                question = Question(item["name"], item["description"], [Choice(tr("Voltar")), take])
                ask = partial(self.shell.open, question)
                form.item(offer["offerId"], rect, item, ask, reason_of(offer["option"]))
        (place,) = form.row(row, 1)
        if cards and items:
            form.button("pass", place, tr("Ver os itens"), partial(self._turn, True))
        elif items and self._open("card"):
            back, place = form.row(row, 2)
            form.button("back", back, tr("Ver as cartas"), partial(self._turn, False))
        if not (cards and items):
            words, look = (
                (tr("Pular"), theme.PLAIN) if cards or items else (tr("Continuar"), theme.PRIMARY)
            )
            self.command_button(form, "leave", place, words, reward["leave"], look)
        form.first = next((offer["offerId"] for offer in cards or items), "leave")

    def react(self, events: list[Event]) -> None:
        gains = [event for event in events if event["type"] in ("CardGained", "ItemAcquired")]
        if gains and not self.is_over:
            self.shell.jukebox.effect(sounds.BUY)
            self.shell.say(tr("Você pegou {name}.", name=gains[0]["name"]))
            self._has_passed_cards = False
            if not self._open("card") and not self._open("item"):
                self.send(self.facts.reward["leave"])

    def _turn(self, has_passed_cards: bool) -> None:
        self._has_passed_cards = has_passed_cards

    def _open(self, kind: str) -> list[Offer]:
        offers = self.facts.reward["offers"]
        return [offer for offer in offers if offer["kind"] == kind and offer["option"]["legal"]]
