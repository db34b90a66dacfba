"""Many runs, spread over processes, and their figures."""

from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from math import sqrt
from typing import NamedTuple

from game.cartas.engine.api import Content, Library
from game.cartas.simulator.bots import Bot, GoodBot, random_bot
from game.cartas.simulator.playthrough import Goods, Result, play

BOTS = ("good", "no-items", "random")


class BotSetup(NamedTuple):
    """Who plays. With no `build`, each seed picks one of the hero's."""

    hero: str
    build: str | None
    level: int
    bot: str
    world: str


@cache
def _library(content_text: str) -> Library:
    return Library(Content.from_text(content_text))


@cache
def _bot(name: str, build: str | None) -> Bot:
    return random_bot if name == "random" else GoodBot(build, uses_items=name == "good")


def _play(content_text: str, job: tuple[BotSetup, int]) -> Result:
    setup, seed = job
    bot = _bot(setup.bot, setup.build)
    return play(
        _library(content_text),
        seed,
        {"heroId": setup.hero, "level": setup.level, "worldId": setup.world},
        bot,
    )[0]


def results(
    content: Content, jobs: Sequence[tuple[BotSetup, int]], processes: int
) -> Iterator[Result]:
    """One for each setup and seed, in order."""
    work = partial(_play, content.text)
    if processes == 1:
        yield from map(work, jobs)
        return
    pool = ProcessPoolExecutor(processes)
    try:
        yield from pool.map(work, jobs, chunksize=4)
    finally:
        pool.shutdown(cancel_futures=True)


def margin(wins: int, runs: int) -> float:
    """Half of the 95% interval of a win rate (Agresti and Coull's), in points."""
    share = (wins + 2) / (runs + 4)
    return 196 * sqrt(share * (1 - share) / (runs + 4))


class Picks(NamedTuple):
    """Of one card, item or relic in rewards.

    Wins are counted over the runs that took it, and over those that only passed it up. Both were
    offered it, so a reward that comes late doesn't look better for that.
    """

    offered: int
    taken: int
    runs_with: int
    wins_with: int
    runs_without: int
    wins_without: int


def picks(runs: Sequence[Result]) -> dict[Goods, Picks]:
    columns = [Counter[Goods]() for _ in Picks._fields]
    for run in runs:
        took, passed, won = set(run.taken), set(run.offered) - set(run.taken), run.status == "Won"
        counted = run.offered, run.taken, took, took if won else (), passed, passed if won else ()
        for column, goods in zip(columns, counted, strict=True):
            column.update(goods)
    return {goods: Picks(*(each[goods] for each in columns)) for goods in sorted(columns[0])}
