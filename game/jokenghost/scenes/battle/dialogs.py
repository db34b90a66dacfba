"""The dialogs of a battle: the shop, the pause and the journal."""

from collections.abc import Callable, Sequence
from functools import partial

from game.engine.text import msg, tr, tr_plural
from game.engine.ui.choices import Choice
from game.jokenghost.art.palette import SPECTRAL
from game.jokenghost.content.refusals import REFUSALS
from game.jokenghost.rules.battle import refusal
from game.jokenghost.rules.battle_state import Battle
from game.jokenghost.rules.commands import Buy
from game.jokenghost.scenes.battle import history
from game.jokenghost.scenes.battle.field import Field
from game.jokenghost.scenes.battle.hud import latest
from game.jokenghost.scenes.battle.mode import Mode
from game.jokenghost.scenes.battle.narration import Entry, short_name
from game.jokenghost.scenes.dialogs.help import HelpDialog
from game.jokenghost.scenes.dialogs.offers import Offer, add_offers
from game.jokenghost.scenes.dialogs.options import JokenGhostOptions
from game.jokenghost.scenes.pixel_skin.drawables import height_of
from game.jokenghost.scenes.pixel_skin.form import PixelDialog, PixelForm
from game.jokenghost.scenes.pixel_skin.grid import GAP, cells, cut_top
from game.jokenghost.scenes.shell import JokenGhostShell


class BattleShopDialog(PixelDialog):
    title = msg("Loja")

    def __init__(self, battle: Battle, buy: Callable[[Buy], None]) -> None:
        self._battle = battle
        self._buy = buy

    def key(self, name: str) -> bool:
        return super().key("escape" if name in ("a", "s") else name)

    def build(self, form: PixelForm) -> None:
        battle = self._battle
        width, height = (260, 350) if form.grid.is_tall else (450, 170)
        area = form.frame(self, width, height, "bag", battle.coins)
        bag = (
            tr_plural("{n} compra", "{n} compras", battle.bag)
            if battle.bag
            else tr("nenhuma compra")
        )
        note = tr(
            "Vida {hp}/{max_hp}. Na bolsa: {bag}. Comprar não gasta o turno.",
            hp=battle.hp,
            max_hp=battle.max_hp,
            bag=bag,
        )
        form.text("bag", cut_top(area, height_of(note, area.w)), note, SPECTRAL, "centre")
        offers = []
        for item in battle.setup.shop:
            why = refusal(battle, Buy(item.id))
            action, why_not = partial(self._choose, item.id), why and tr(REFUSALS[why])
            offers.append(Offer(item.id, tr(item.name), tr(item.text), item.price, action, why_not))
        add_offers(form, area, offers)

    def _choose(self, item: str) -> None:
        self.close()
        self._buy(Buy(item))


class PauseDialog(PixelDialog):
    title = msg("Pausa")

    def __init__(self, choices: Sequence[Choice]) -> None:
        self._choices = Choice(tr("Continuar"), self.close, "primary"), *choices

    def build(self, form: PixelForm) -> None:
        grid, count = form.grid, len(self._choices)
        columns = 1 if grid.is_tall or grid.is_roomy else 2
        rows = -(-count // columns)
        area = form.frame(self, 160 * columns, rows * (grid.touch + 4 + GAP), "pause")
        for choice, place in zip(self._choices, cells(area, columns, rows), strict=False):
            form.choice(place, choice)
        form.first = self._choices[0].label


def open_pause(shell: JokenGhostShell, mode: Mode) -> None:
    options = Choice(tr("Opções"), lambda: shell.open(JokenGhostOptions(shell)))
    shell.open(
        PauseDialog(
            [Choice(tr("Como jogar"), lambda: shell.open(HelpDialog())), options, *mode.exits()]
        )
    )


class JournalDialog(PixelDialog):
    title = msg("Diário")

    def __init__(self, entries: Sequence[Entry], is_resumed: bool, field: Field) -> None:
        nothing = (
            tr("Nada aconteceu desde que você voltou.")
            if is_resumed
            else tr("Nada aconteceu ainda. Aproveite.")
        )
        self._entries = tuple(entries) or (Entry(nothing),)
        pasts = ((foe.name, field.history.of(slot)) for slot, foe in field.foes.items())
        self._pasts = [(short_name(monster), turns) for monster, turns in pasts if turns]

    def build(self, form: PixelForm) -> None:
        area = form.frame(self, 300, 330 if form.grid.is_tall else 220, "book")
        if self._pasts:
            place = cut_top(area, history.TABLE_ROW * (len(self._pasts) + 1), 2 * GAP)
            description = " ".join(history.spoken(*past) for past in self._pasts)
            form.figure("history", place, description, history.table(place, self._pasts))
        text = " ".join(entry.text for entry in self._entries)
        form.figure("journal", area, text, latest(area, self._entries))
