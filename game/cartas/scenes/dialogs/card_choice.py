"""Choosing a card to change, and seeing it before and after."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.cartas.api_types.cards import OwnedCard
from game.cartas.api_types.cards import Preview as PreviewFacts
from game.cartas.api_types.common import CardOption, Option
from game.cartas.scenes.cards.comparison import before_and_after
from game.cartas.scenes.cards.form import CardDialog, CardForm
from game.cartas.scenes.cards.grid import CardGrid
from game.cartas.scenes.cards.inspector import Inspector
from game.cartas.scenes.dialogs.deck import HEIGHT, WIDTH, in_order
from game.cartas.scenes.shell import CartasShell, reason_of
from game.cartas.session.backend import Change
from game.engine.text import msg, tr
from game.engine.ui.glass_skin import theme
from game.engine.ui.glass_skin.rich_text import RichText, Run, plain
from game.engine.ui.text import Style

_REASON = Style(14, theme.ROSE)
_NARROWEST = 104
_WAIT = msg("Consultando…")


class CardChoice(CardDialog):
    """`choices` are the engine's: a card and an option each. One that is illegal says why."""

    def __init__(
        self,
        shell: CartasShell,
        title: str,
        choices: Sequence[CardOption],
        pick: Callable[[OwnedCard, Option], object],
    ) -> None:
        self.shell, self.title = shell, title
        self._options = {choice["cardInstanceId"]: choice["option"] for choice in choices}
        cards = in_order([shell.facts.card(key) for key in self._options])
        self._cards = sorted(cards, key=lambda c: not self._options[c["cardInstanceId"]]["legal"])
        self._pick = pick
        self._grid = CardGrid("cards")

    def build(self, form: CardForm) -> None:
        area = form.frame(self, WIDTH, HEIGHT, tr("Voltar"))
        reasons = set(filter(None, map(reason_of, self._options.values())))
        heights = (
            plain(words, _REASON, form.unit, form.px(_NARROWEST)).height for words in reasons
        )
        caption = min(
            70 if form.is_upright or form.is_low else 52, max(heights, default=0) / form.unit
        )
        for card, rect in self._grid.place(form, area, self._cards, caption, narrowest=_NARROWEST):
            key, option = f"card-{card['cardInstanceId']}", self._options[card["cardInstanceId"]]
            form.card(key, rect, card, partial(self._pick, card, option), reason_of(option))
            form.first = form.first or key
            if reason := reason_of(option):
                under = Rect(rect.x, rect.bottom + form.px(2), rect.w, form.px(caption))
                rich_text = RichText(((Run(reason, _REASON),),), is_centred=True)
                form.rich_text(f"{key}-reason", under, rich_text)


class Preview(CardDialog):
    """Shows the engine's preview of a change to a card. Confirming sends the previewed command."""

    def __init__(
        self,
        shell: CartasShell,
        title: str,
        change: Change,
        its_id: str,
        card_instance_id: str,
        confirm_label: str,
        warning: str = "",
    ) -> None:
        self.shell, self.title = shell, title
        self._confirm_label = confirm_label
        self._warning = warning
        self._preview: PreviewFacts | None = None
        shell.session.preview(change, its_id, card_instance_id, partial(setattr, self, "_preview"))

    def build(self, form: CardForm) -> None:
        area, row = form.foot(form.frame(self, 620, 500 if form.is_upright else 540, tr("Voltar")))
        left, right = form.row(row, 2)
        form.first = "confirm"
        if (preview := self._preview) is None:
            form.label("waiting", area, tr(_WAIT), role="status")
            form.button("confirm", right, self._confirm_label, self.close, why_not=tr(_WAIT))
            return
        option, after = preview["option"], preview["after"]
        if words := reason_of(option) or self._warning:
            note = Rect(area.x, 0, area.w, form.px(20 if form.is_low else 40))
            note.bottom, area.h = area.bottom, area.h - note.h
            form.label("warning", note, words, theme.SMALL)
        before_and_after(form, area, preview["before"], after or preview["before"])
        inspect = partial(self.shell.open, Inspector(after or preview["before"]))
        form.button("inspect", left, tr("Inspecionar"), inspect)
        confirm, why_not = partial(self._confirm, option), reason_of(option)
        form.button("confirm", right, self._confirm_label, confirm, theme.PRIMARY, why_not)

    def _confirm(self, option: Option) -> None:
        if self.shell.send(option):
            self.shell.close_dialogs()
