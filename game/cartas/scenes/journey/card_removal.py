"""Taking a card out of the deck, at the shop or by the fire."""

from functools import partial

from game.cartas.api_types.cards import OwnedCard
from game.cartas.api_types.common import Option
from game.cartas.api_types.places import Removal
from game.cartas.scenes.cards.inspector import Inspector
from game.cartas.scenes.dialogs.card_choice import CardChoice
from game.cartas.scenes.journey.vendor import priced
from game.cartas.scenes.shell import CartasShell, reason_of
from game.engine.text import tr
from game.engine.ui.choices import Choice


def choose_removal(shell: CartasShell, removal: Removal) -> None:
    def remove(option: Option) -> None:
        shell.close_dialogs()
        shell.send(option)

    def confirm(card: OwnedCard, option: Option) -> None:
        label = priced(tr("Remover"), removal["price"])
        shell.open(
            Inspector(card, Choice(label, partial(remove, option), "primary", reason_of(option)))
        )

    shell.open(CardChoice(shell, tr("Remover qual carta?"), removal["cards"], confirm))
