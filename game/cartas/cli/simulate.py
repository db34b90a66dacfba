"""`clareira cartas simulate [DIR…]`: the bots play some content, and report how it went."""

import argparse
import os
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence

from tqdm import tqdm

from game.cartas.cli.check import package_folder
from game.cartas.engine.api import Content, ContentError, EngineError, Library
from game.cartas.engine.journey.start import first_state
from game.cartas.mods.mod_set import load_content
from game.cartas.simulator.batches import BOTS, BotSetup, margin, picks, results
from game.cartas.simulator.playthrough import Result


def _number_between(least: int, most: int) -> Callable[[str], int]:
    def count(text: str) -> int:
        if not (text.isascii() and text.isdigit() and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"must be from {least} to {most}, not {text!r}")
        return int(text)

    return count


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "folders",
        type=package_folder,
        nargs="*",
        metavar="DIR",
        help="mods; with none, the game's own content",
    )
    add(
        "--runs",
        type=_number_between(1, 100_000),
        default=60,
        metavar="N",
        help="for each row (default: 60)",
    )
    add("--hero", metavar="ID", help="only this one (default: each)")
    add("--builds", action="store_true", help="a row for each of a hero's builds")
    add("--build", metavar="ID", help="only this build of the hero")
    add("--world", metavar="ID", help="where runs start")
    add(
        "--level",
        type=_number_between(1, 99),
        default=1,
        metavar="N",
        help="the difficulty (default: 1)",
    )
    add("--bot", choices=BOTS, default=BOTS[0], help="who plays (default: good)")
    add(
        "--seed",
        type=_number_between(0, 10**9),
        default=0,
        metavar="N",
        help="the first seed (default: 0)",
    )
    cores = os.cpu_count() or 1
    add(
        "--jobs",
        type=_number_between(1, 61),
        default=min(cores, 61),
        metavar="N",
        help="processes (default: one a core)",
    )


def _bot_setups(content: Content, given: argparse.Namespace) -> list[BotSetup]:
    """Raises EngineError for a hero, a build, a world or a level that the content lacks."""
    world, by_build = given.world or content.world_id, given.builds or given.build
    hero = {"heroId": given.hero} if given.hero else {}
    first_state(
        Library(content), content.revision, 0, {"worldId": world, "level": given.level, **hero}
    )
    setups = [
        BotSetup(name, build, given.level, given.bot, world)
        for name, each in content.heroes(world).items()
        if given.hero in (None, name)
        for build in [b["buildId"] for b in each.get("builds", ()) if by_build] or [None]
        if given.build in (None, build)
    ]
    if not setups:
        raise EngineError("BAD_SETUP", f'there is no build "{given.build}" to play')
    return setups


def run(arguments: argparse.Namespace) -> int:
    try:
        content = load_content(*arguments.folders)
        setups = _bot_setups(content, arguments)
    except (ContentError, EngineError) as error:
        print(f"clareira: {error}", file=sys.stderr)
        return 1
    count = arguments.runs
    # No two rows share a seed, or they would share their maps and rewards too.
    seeds = range(arguments.seed, arguments.seed + count * len(setups))
    jobs = [(setups[index // count], seed) for index, seed in enumerate(seeds)]
    played = results(content, jobs, min(arguments.jobs, len(jobs)))
    runs = list(tqdm(played, total=len(jobs), unit="run", leave=False, mininterval=0.5))
    rows = {setup: runs[index * count : (index + 1) * count] for index, setup in enumerate(setups)}
    print(f"The {arguments.bot} bot at level {arguments.level}, seeds {seeds[0]} to {seeds[-1]}")
    heads = "Hero", "Build", "Runs", "Wins", "95% margin", "Mean floor", "Commands in a win"
    _print_table(heads, (_win_row(*row) for row in rows.items()))
    if stuck := sum(each.status == "Active" for each in runs):
        print(f"\n{stuck} runs did not end, and count as lost: a fight may have no way out.")
    tallies = picks(runs)
    for kind in ("card", "item", "relic"):
        titles = kind.title(), "Offered", "Picked", "Wins with it", "Wins without"
        _print_table(
            titles,
            (
                (
                    name,
                    p.offered,
                    _rate(p.taken, p.offered),
                    _rate(p.wins_with, p.runs_with),
                    _rate(p.wins_without, p.runs_without),
                )
                for (its_kind, name), p in tallies.items()
                if its_kind == kind
            ),
        )
    _print_table(("Encounter", "Fights", "Mean HP lost", "Runs ended"), _fight_rows(runs))
    return 0


def _rate(part: int, whole: int) -> str:
    return f"{100 * part / whole:.0f}%" if whole else "-"


def _win_row(setup: BotSetup, runs: list[Result]) -> Sequence[object]:
    won = [each.commands for each in runs if each.status == "Won"]
    return (
        *(setup.hero, setup.build or "any", len(runs), _rate(len(won), len(runs))),
        f"{margin(len(won), len(runs)):.0f}",
        f"{sum(each.floor for each in runs) / len(runs):.1f}",
        round(sum(won) / len(won)) if won else "-",
    )


def _fight_rows(runs: list[Result]) -> Iterator[Sequence[object]]:
    costs = defaultdict(list)
    for name, hp in (fight for each in runs for fight in each.fights):
        costs[name].append(hp)
    last = [each.fights[-1][0] for each in runs if each.status == "Lost"]
    for name, lost in sorted(costs.items()):
        yield name, len(lost), f"{sum(lost) / len(lost):.1f}", last.count(name)


def _print_table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """As Markdown, lined up. A table with no rows is left out."""
    lines = [list(heads), *([str(cell) for cell in row] for row in rows)]
    if len(lines) > 1:
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        lines.insert(1, ["-" * width for width in widths])
        print()
        for line in lines:
            print("|", " | ".join(map(str.ljust, line, widths)), "|")
