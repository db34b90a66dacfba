"""`clareira cartas check DIR…`: validates mods and their art, with no display."""

import argparse
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from game.cartas.authoring.single_fight import check_setup, setup_of
from game.cartas.engine.api import ContentError
from game.cartas.mods.checking import Report, checking
from game.cartas.mods.mod_set import ModSet
from game.engine.core.incremental_work import finished


def add_arguments(parser: argparse.ArgumentParser) -> None:
    where = "the folder of a package.json, or a zip; several are checked together"
    parser.add_argument("folders", type=package_folder, nargs="+", metavar="DIR", help=where)


def package_folder(text: str) -> Path:
    path = Path(text)
    return path.parent if path.name == "package.json" else path


def _checked(paths: Sequence[Path]) -> tuple[ModSet, Report]:
    try:
        mods = ModSet.at(*paths)
    except ContentError as error:
        return ModSet(), Report(error.problems, [], set())
    return mods, finished(checking(mods))


def check_playable(options: Mapping[str, Any]) -> None:
    """For `clareira cartas` and its options. Raises ValueError."""
    folder, setup = options.get("content"), setup_of(options)
    if folder is None and not setup:
        return
    if "server" in options:
        raise ValueError("a server plays its own content: give --content to `clareira serve`")
    mods, report = _checked([folder] if folder else [])
    if report.errors:
        raise ValueError(f"can't play the content in {folder}:\n{ContentError(report.errors)}")
    check_setup(mods.content(), setup)


def print_report(paths: Sequence[Path]) -> tuple[ModSet, Report]:
    """Prints the errors and the warnings."""
    mods, report = _checked(paths)
    for warning in report.warnings:
        print(warning._replace(cause=f"warning: {warning.cause}"), file=sys.stderr)
    if errors := report.errors:
        total = f"{len(errors)} {'error' if len(errors) == 1 else 'errors'}"
        print(*errors, total, sep="\n", file=sys.stderr)
    return mods, report


def run(arguments: argparse.Namespace) -> int:
    mods, report = print_report(arguments.folders)
    if report.errors:
        return 1
    content = mods.content()
    sizes = {"cards": content.cards, "items": content.items, "enemies": content.enemies}
    print("valid:", ", ".join(f"{len(entries)} {name}" for name, entries in sizes.items()))
    print(f"revision: {content.revision}")
    return 0
