"""`clareira cartas pack DIR -o FILE`: checks a mod, and writes it as one zip."""

import argparse
import sys
from pathlib import Path

from game.cartas.authoring.folder import reading
from game.cartas.cli.check import package_folder, print_report
from game.cartas.engine.api import ContentError
from game.cartas.engine.packages.files import open_zip
from game.cartas.mods.installed.archives import files_in_use, zipping
from game.engine.core.incremental_work import finished


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=package_folder, metavar="DIR", help="the mod's folder")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FILE.zip")
    needs = "another mod that this one extends; it is checked with it, and not packed"
    parser.add_argument(
        "--with",
        dest="others",
        type=package_folder,
        action="append",
        default=[],
        metavar="DIR",
        help=needs,
    )


def page_content(folder: Path) -> bytes:
    """The zip for a page to carry. Raises ValueError."""
    (archive,) = finished(reading(folder)).archives
    open_zip(archive.data, str(folder))
    return archive.data


def run(arguments: argparse.Namespace) -> int:
    mods, report = print_report([arguments.folder, *arguments.others])
    if report.errors:
        return 1
    output = arguments.output
    try:
        files = files_in_use(mods.sources[0], report)
        open_zip(data := finished(zipping(files)), str(output))
        if output.exists() and output.read_bytes()[:2] != b"PK":
            print(
                f"clareira: {output} is there, and is not a zip; name another file", file=sys.stderr
            )
            return 1
        output.write_bytes(data)
    except ContentError as error:
        print(error, file=sys.stderr)
        return 1
    except OSError as error:
        print(f"clareira: can't use {error.filename}: {error.strerror}", file=sys.stderr)
        return 1
    print(f"{output}: {len(files)} files, {-(-len(data) // 1_000)} kB")
    return 0
