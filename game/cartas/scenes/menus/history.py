"""The latest runs, each with its deck, its relics and its seed."""

from collections.abc import Callable
from functools import partial
from time import localtime

from game.cartas.scenes.cards.form import CardDialog, CardForm
from game.cartas.scenes.cards.grid import CardGrid
from game.cartas.scenes.cards.tiles import Tile
from game.cartas.scenes.dialogs.tiles import TileDialog, add_line, add_tiles, height_for
from game.cartas.scenes.dialogs.unlocks import show_unlocks
from game.cartas.scenes.new_run import new_run
from game.cartas.scenes.shell import CartasShell
from game.cartas.session.player_records import HistoryItem, PastRun
from game.engine.text import formats, msg, tr
from game.engine.ui.glass_skin import theme

_OUTCOMES = {"Won": msg("Vitória"), "Lost": msg("Derrota"), "Abandoned": msg("Abandonada")}


def _headline(run: PastRun) -> str:
    score = tr("{points} pontos", points=formats.number(run.score))
    return f"{tr(_OUTCOMES[run.status])} · {score}"


class HistoryDialog(CardDialog):
    title = msg("Histórico")

    def __init__(self, shell: CartasShell) -> None:
        self.shell = shell
        self._records = shell.read_records()
        self._grid = CardGrid("runs")

    def build(self, form: CardForm) -> None:
        records = self._records
        area, row = form.foot(
            form.frame(
                self,
                1160 if len(records.runs) > 4 else 800,
                height_for(form, len(records.runs)) + 56,
            )
        )
        words = tr("Desbloqueios (renome {renown})", renown=formats.number(records.renown))
        form.button("unlocks", form.row(row, 1, 320)[0], words, partial(show_unlocks, self.shell))
        if not records.runs:
            form.label("empty", area, tr("As jornadas que você terminar aparecem aqui."))
        add_tiles(form, self._grid, area, list(map(self._tile, records.runs)), self._open)

    def _tile(self, run: PastRun) -> Tile:
        text = self.shell.session.translated
        words = tr(
            "{hero}, nível {level}. {world}, andar {floor}.",
            hero=text(run.hero.name),
            level=run.level,
            world=text(run.world),
            floor=run.floor,
        )
        date = formats.date(*localtime(run.ended_at)[:3])
        return Tile("heroes", run.hero.art_id, _headline(run), words, date)

    def _open(self, index: int) -> None:
        self.shell.open(PastRunDialog(self.shell, self._records.runs[index]))


class PastRunDialog(CardDialog):
    def __init__(self, shell: CartasShell, run: PastRun) -> None:
        self.shell, self.title = shell, _headline(run)
        self._run = run
        self._grid = CardGrid("deck")
        text = shell.session.translated
        self._tiles = [
            _card_tile(card, text)
            for card in sorted(run.deck, key=lambda card: (-len(card.additions), text(card.name)))
        ]
        self._tiles += [Tile("relics", r.art_id, text(r.name), tr("Relíquia")) for r in run.relics]

    def build(self, form: CardForm) -> None:
        area, row = form.foot(form.frame(self, 1160, 900, tr("Voltar")))
        area = add_line(form, area, tr("Semente: {seed}", seed=self._run.seed))
        indices = range(len(self._tiles))
        for index, rect in self._grid.place(form, area, indices, 0, 3.2, 370, 220, stretches=True):
            tile = self._tiles[index]
            form.tile(f"tile-{index}", rect, tile, partial(self.shell.open, TileDialog(tile)))
        copy, again = form.row(row, 2, 260)
        form.button(
            "copy", copy, tr("Copiar a semente"), partial(self.shell.copy_seed, self._run.seed)
        )
        form.button("again", again, tr("Mesmo mapa"), self._play_again, theme.PRIMARY)

    def _play_again(self) -> None:
        self.shell.close_dialogs()
        new_run(self.shell, self._run.seed, self._run.setup)


def _card_tile(card: HistoryItem, text: Callable[[str], str]) -> Tile:
    """It has room to name two items or upgrades. Pressing it shows the rest."""
    name = text(card.name) + (f" ×{card.copies}" if card.copies > 1 else "")
    additions = list(map(text, card.additions))
    shown, rest = additions[:2], additions[2:]
    words = " · ".join(shown + [f"+{len(rest)}"] * bool(rest))
    return Tile("cards", card.art_id, name, words, notes=tuple(rest))
