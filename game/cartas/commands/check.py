"""`clareira cartas check DIR…`: validates mods and their art, with no display."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from game.cartas.engine.api import ContentError
from game.cartas.mods.checking import Report, checking
from game.cartas.mods.mod_set import ModSet
from game.engine.core.steps import finished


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


def check_playable(folder: Path, server: str | None) -> None:
    """For `clareira cartas --content`. Raises ValueError."""
    if server is not None:
        raise ValueError("a server plays its own content: give --content to `clareira serve`")
    if errors := _checked([folder])[1].errors:
        raise ValueError(f"can't play the content in {folder}:\n{ContentError(errors)}")


def check_aloud(paths: Sequence[Path]) -> tuple[ModSet, Report]:
    """Prints the errors and the warnings."""
    mods, report = _checked(paths)
    for warning in report.warnings:
        print(warning._replace(cause=f"warning: {warning.cause}"), file=sys.stderr)
    if errors := report.errors:
        total = f"{len(errors)} {'error' if len(errors) == 1 else 'errors'}"
        print(*errors, total, sep="\n", file=sys.stderr)
    return mods, report


def run(arguments: argparse.Namespace) -> int:
    mods, report = check_aloud(arguments.folders)
    if report.errors:
        return 1
    content = mods.content()
    sizes = {"cards": content.cards, "items": content.items, "enemies": content.enemies}
    print("valid:", ", ".join(f"{len(entries)} {name}" for name, entries in sizes.items()))
    print(f"revision: {content.revision}")
    return 0
