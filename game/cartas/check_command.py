"""`clareira cartas check DIR`: validates a package of content and its art, with no display."""

import argparse
import sys
from pathlib import Path

from game.cartas.art.catalogue import CatalogueError, load_catalogue
from game.cartas.engine.api import ContentError, Problem
from game.cartas.mods.mod_set import ModSet, load_content
from game.engine.raster.model_files.sources import Folder
from game.engine.raster.steps import finished


def add_arguments(parser: argparse.ArgumentParser) -> None:
    where = "the folder of its package.json"
    parser.add_argument("folder", type=package_folder, metavar="DIR", help=where)


def package_folder(text: str) -> Path:
    path = Path(text)
    return path.parent if path.name == "package.json" else path


def check_playable(folder: Path, server: str | None) -> None:
    """For `clareira cartas --content`. Raises ValueError."""
    if server is not None:
        raise ValueError("a server plays its own content: give --content to `clareira serve`")
    try:
        load_content(folder)
        finished(load_catalogue([(str(folder), Folder(folder))]).checked())
    except (ContentError, CatalogueError) as error:
        raise ValueError(f"can't play the content in {folder}:\n{error}") from error


def run(arguments: argparse.Namespace) -> int:
    folder: Path = arguments.folder
    errors = []
    try:
        content = load_content(folder)
    except ContentError as error:
        errors += [str(problem) for problem in error.problems]
    try:
        finished(load_catalogue([(str(folder), Folder(folder))]).checked())
    except CatalogueError as error:
        errors.append(str(error))
    if errors:
        total = f"{len(errors)} {'error' if len(errors) == 1 else 'errors'}"
        print(*errors, total, sep="\n", file=sys.stderr)
        return 1
    for file in ModSet.at(folder).mods[0].unregistered_files():
        warning = Problem(file, "", "warning: not registered in package.json, so not read")
        print(_located(folder, warning), file=sys.stderr)
    sizes = {"cards": content.cards, "items": content.items, "enemies": content.enemies}
    print("valid:", ", ".join(f"{len(entries)} {name}" for name, entries in sizes.items()))
    print(f"revision: {content.revision}")
    return 0


def _located(folder: Path, problem: Problem) -> str:
    return str(problem._replace(file=str(folder / problem.file)))
