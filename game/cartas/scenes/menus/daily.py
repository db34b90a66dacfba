"""Offers the run of the day."""

from functools import partial
from time import gmtime, time

from game.cartas.api_types.catalogue import Choices
from game.cartas.daily import daily_run
from game.cartas.scenes.cards.tiles import Tile
from game.cartas.scenes.dialogs.tiles import TileDialog
from game.cartas.scenes.new_run import new_run
from game.cartas.scenes.shell import CartasShell
from game.engine.text import formats, tr
from game.engine.ui.choices import Choice

# The day turns at midnight in Brasília, for every player.
_UTC_OFFSET = -3 * 3600


def offer_daily_run(shell: CartasShell) -> None:
    def offer(choices: Choices) -> None:
        today = gmtime(time() + _UTC_OFFSET)[:3]
        seed, setup = daily_run(choices, *today)
        hero = next(hero for hero in choices["heroes"] if hero["heroId"] == setup["heroId"])
        words = tr(
            "{date}: {hero}, nível {level}.",
            date=formats.date(*today),
            hero=hero["name"],
            level=setup["level"],
        )
        notes = [tr("Hoje, todos jogam a mesma jornada, com tudo desbloqueado.")]
        if (best := shell.read_records().best_score(seed)) is not None:
            notes.append(tr("Seu melhor de hoje: {points} pontos.", points=best))
        tile = Tile("heroes", hero["artId"], tr("Jornada do dia"), words, notes=tuple(notes))
        begin = Choice(tr("Começar"), partial(new_run, shell, seed, setup), key="begin")
        shell.open(TileDialog(tile, [begin]))

    shell.session.query(shell.session.backend.choices, offer)
