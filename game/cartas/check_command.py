"""`clareira cartas check DIR`: validates a package of content and its art, with no display."""

import argparse
import sys
from pathlib import Path

from game.cartas.art.catalogue import CatalogueError, load_catalogue
from game.cartas.engine.api import ContentError, Problem, load_folder, unregistered_files


def run(arguments: argparse.Namespace) -> int:
    folder: Path = arguments.folder
    errors = []
    try:
        content = load_folder(folder)
    except ContentError as error:
        errors += [_located(folder, problem) for problem in error.problems]
    try:
        load_catalogue(folder)
    except CatalogueError as error:
        errors.append(str(error))
    if errors:
        total = f"{len(errors)} {'error' if len(errors) == 1 else 'errors'}"
        print(*errors, total, sep="\n", file=sys.stderr)
        return 1
    for file in unregistered_files(folder):
        warning = Problem(file, "", "warning: not registered in package.json, so not read")
        print(_located(folder, warning), file=sys.stderr)
    sizes = {"cards": content.cards, "items": content.items, "enemies": content.enemies}
    print("valid:", ", ".join(f"{len(entries)} {name}" for name, entries in sizes.items()))
    print(f"revision: {content.revision}")
    return 0


def _located(folder: Path, problem: Problem) -> str:
    return str(problem._replace(file=str(folder / problem.file)))
