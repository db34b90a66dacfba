"""`clareira cartas pack DIR -o FILE`: checks a mod, and writes it as one zip."""

import argparse
import io
import re
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from game.cartas.commands.check import check_aloud, package_folder
from game.cartas.engine.api import ContentError
from game.cartas.engine.packages.files import open_zip

_FOR_READERS = re.compile(r"(readme|licen[cs]e|credits)(\.(md|txt))?", re.IGNORECASE)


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


def run(arguments: argparse.Namespace) -> int:
    """Only what the game reads goes in, so a Blender file or a note stays with its author."""
    mods, report = check_aloud([arguments.folder, *arguments.others])
    if report.errors:
        return 1
    name, files = mods.sources[0]
    paths = {path for package, path in report.used if package == name}
    paths.update(filter(_FOR_READERS.fullmatch, files))
    data, output = io.BytesIO(), arguments.output
    try:
        with ZipFile(data, "w") as archive:
            for path in sorted(paths):
                # With no date, so that the same mod gives the same bytes.
                (member := ZipInfo(path)).external_attr = 0o644 << 16
                archive.writestr(member, files[path], ZIP_DEFLATED)
        open_zip(data.getvalue(), str(output))
        if output.exists() and output.read_bytes()[:2] != b"PK":
            print(
                f"clareira: {output} is there, and is not a zip; name another file", file=sys.stderr
            )
            return 1
        output.write_bytes(data.getvalue())
    except ContentError as error:
        print(error, file=sys.stderr)
        return 1
    except OSError as error:
        print(f"clareira: can't use {error.filename}: {error.strerror}", file=sys.stderr)
        return 1
    print(f"{output}: {len(paths)} files, {-(-data.tell() // 1_000)} kB")
    return 0
