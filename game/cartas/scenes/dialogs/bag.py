"""The potions and relics that the hero carries."""

from collections.abc import Callable
from functools import partial

from game.cartas.api_types.run import OwnedPotion, RunView
from game.cartas.scenes.cards.tiles import potion_tile, relic_tile
from game.cartas.scenes.dialogs.tiles import TileDialog, TilesDialog
from game.cartas.scenes.shell import CartasShell, reason_of
from game.engine.text import tr
from game.engine.ui.choices import Choice

UsePotion = Callable[[OwnedPotion], object]


def bag_summary(run: RunView) -> str:
    return tr(
        "Poções: {potions} de {slots}. Relíquias: {relics}.",
        potions=len(run["potions"]),
        slots=run["potionSlots"],
        relics=len(run["relics"]),
    )


class BagDialog(TilesDialog):
    def __init__(self, shell: CartasShell, use: UsePotion) -> None:
        run = shell.facts.run
        tiles = [*map(potion_tile, run["potions"]), *map(relic_tile, run["relics"])]
        super().__init__(shell, tr("Bolsa"), bag_summary(run), tiles)
        self._potions, self._use = run["potions"], use

    def press(self, index: int) -> None:
        if index < len(self._potions):
            offer_potion(self.shell, self._potions[index], self._use)
        else:
            super().press(index)


def offer_potion(shell: CartasShell, potion: OwnedPotion, use: UsePotion) -> None:
    def then(action: Callable[[], object]) -> None:
        shell.close_dialogs()
        action()

    reasons = [reason_of(each["option"]) for each in potion["uses"]] or [tr("Agora não.")]
    why_not = reasons[0] if all(reasons) else None
    discard = partial(then, partial(shell.send, potion["discard"]))
    choices = (
        Choice(tr("Usar"), partial(then, partial(use, potion)), "primary", why_not, "use"),
        Choice(tr("Jogar fora"), discard, "danger", reason_of(potion["discard"]), "discard"),
    )
    shell.open(TileDialog(potion_tile(potion), choices))
