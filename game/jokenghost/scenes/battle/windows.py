"""The windows of a battle: the shop, the pause and the journal."""

from collections.abc import Callable, Sequence
from functools import partial

from game.jokenghost.art.palette import SPECTRAL
from game.jokenghost.content.refusals import REFUSALS
from game.jokenghost.rules.battle import refusal
from game.jokenghost.rules.commands import Buy
from game.jokenghost.rules.state import Battle
from game.jokenghost.scenes.battle.mode import Mode
from game.jokenghost.scenes.battle.narration import Entry
from game.jokenghost.scenes.battle.readouts import latest
from game.jokenghost.scenes.kit import plates
from game.jokenghost.scenes.kit.form import Form
from game.jokenghost.scenes.kit.grid import GAP, cells, cut_top
from game.jokenghost.scenes.kit.marks import height_of
from game.jokenghost.scenes.kit.window import Choice, Window
from game.jokenghost.scenes.shell import Shell
from game.jokenghost.scenes.windows.help import Help
from game.jokenghost.scenes.windows.offers import Offer, add_offers
from game.jokenghost.scenes.windows.options import OptionsWindow


class Shop(Window):
    title = "Loja"

    def __init__(self, battle: Battle, buy: Callable[[Buy], None]) -> None:
        self._battle = battle
        self._buy = buy

    def key(self, name: str) -> bool:
        return super().key("escape" if name in ("a", "s") else name)

    def build(self, form: Form) -> None:
        battle = self._battle
        width, height = (260, 350) if form.grid.is_tall else (450, 170)
        area = self.frame(form, width, height, "bag", battle.coins)
        bag = {0: "nenhuma compra", 1: "1 compra"}.get(battle.bag, f"{battle.bag} compras")
        note = f"Vida {battle.hp}/{battle.max_hp}. Na bolsa: {bag}. Comprar não gasta o turno."
        form.text("bag", cut_top(area, height_of(note, area.w)), note, SPECTRAL, "centre")
        offers = []
        for item in battle.setup.shop:
            why = refusal(battle, Buy(item.id))
            action, why_not = partial(self._choose, item.id), why and REFUSALS[why]
            offers.append(Offer(item.id, item.name, item.text, item.price, action, why_not))
        add_offers(form, area, offers)

    def _choose(self, item: str) -> None:
        self.close()
        self._buy(Buy(item))


class Pause(Window):
    title = "Pausa"

    def __init__(self, choices: Sequence[Choice]) -> None:
        self._choices = Choice("Continuar", self.close, plates.PRIMARY), *choices

    def build(self, form: Form) -> None:
        grid, count = form.grid, len(self._choices)
        columns = 1 if grid.is_tall or grid.is_roomy else 2
        rows = -(-count // columns)
        area = self.frame(form, 160 * columns, rows * (grid.touch + 4 + GAP), "pause")
        for choice, place in zip(self._choices, cells(area, columns, rows), strict=False):
            form.button(choice.label, place, choice.label, choice.action, tone=choice.tone)
        form.first = self._choices[0].label


def open_pause(shell: Shell, mode: Mode) -> None:
    options = Choice("Opções", lambda: shell.open(OptionsWindow(shell)))
    shell.open(Pause([Choice("Como jogar", lambda: shell.open(Help())), options, *mode.exits()]))


class Journal(Window):
    title = "Diário"

    def __init__(self, entries: Sequence[Entry], is_resumed: bool) -> None:
        nothing = "desde que você voltou." if is_resumed else "ainda. Aproveite."
        self._entries = tuple(entries) or (Entry(f"Nada aconteceu {nothing}"),)

    def build(self, form: Form) -> None:
        area = self.frame(form, 300, 330 if form.grid.is_tall else 220, "book")
        text = " ".join(entry.text for entry in self._entries)
        form.figure("journal", area, text, latest(area, self._entries))
