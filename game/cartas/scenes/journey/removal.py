"""Taking a card out of the deck, at the shop or by the fire."""

from functools import partial
from typing import TYPE_CHECKING

from game.cartas.scenes.cards.inspector import Inspector
from game.cartas.scenes.choosing import CardChoice
from game.cartas.scenes.journey.vendor import priced
from game.cartas.scenes.kit.window import Choice, reason_of
from game.cartas.session.facts import Json

if TYPE_CHECKING:
    from game.cartas.scenes.shell import Shell


def choose_removal(shell: "Shell", removal: Json) -> None:
    def remove(option: Json) -> None:
        shell.windows.clear()
        shell.send(option)

    def confirm(card: Json, option: Json) -> None:
        label = priced("Remover", removal["price"])
        shell.open(
            Inspector(shell, card, Choice(label, partial(remove, option), reason_of(option)))
        )

    shell.open(CardChoice(shell, "Remover qual carta?", removal["cards"], confirm))
