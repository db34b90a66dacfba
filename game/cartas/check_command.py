"""`clareira cartas check DIR`: validates a package of content, with no display."""

import argparse
import sys
from pathlib import Path

from game.cartas.engine.api import ContentError, Problem, load_folder, unregistered_files


def run(arguments: argparse.Namespace) -> int:
    folder: Path = arguments.folder
    if folder.name == "package.json":
        folder = folder.parent
    try:
        content = load_folder(folder)
    except ContentError as error:
        for problem in error.problems:
            _report(folder, problem)
        count = len(error.problems)
        print(f"{count} {'error' if count == 1 else 'errors'}", file=sys.stderr)
        return 1
    for file in unregistered_files(folder):
        _report(folder, Problem(file, "", "warning: not registered in package.json, so not read"))
    sizes = {"cards": content.cards, "items": content.items, "enemies": content.enemies}
    print("valid:", ", ".join(f"{len(entries)} {name}" for name, entries in sizes.items()))
    print(f"revision: {content.revision}")
    return 0


def _report(folder: Path, problem: Problem) -> None:
    print(problem._replace(file=str(folder / problem.file)), file=sys.stderr)
