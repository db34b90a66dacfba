"""`clareira pack DIR`: writes a web page, with no checkout."""

import argparse
import sys
from importlib.util import find_spec
from pathlib import Path

from game.packer import PackError
from game.packer.config import address_options, page_config

_OFFLINE_PACKAGES, _HOSTED_PACKAGES = ("deno", "deflate", "fontTools"), ("pygbag", "fontTools")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", type=Path, metavar="DIR", help="a new folder, or an earlier page's"
    )
    runtime = "pack this runtime, a file or a URL (default: players fetch pygbag's from its CDN)"
    parser.add_argument("--runtime", metavar="ZIP", help=runtime)
    game = "pack one game alone, by its name or its Python file"
    parser.add_argument("--game", dest="GAME", help=game)
    parser.add_argument("--server", dest="SERVER", metavar="URL", help="the server to play on")
    content = "a mod of Cartas to build in, as a folder or a zip"
    parser.add_argument("--content", dest="CONTENT", metavar="DIR", help=content)
    for option in address_options():
        name = option.name
        parser.add_argument(
            f"--{name}", dest=name.upper(), metavar=option.metavar, help=option.help
        )


def run(arguments: argparse.Namespace) -> int:
    settings = {n: text for n, text in vars(arguments).items() if n.isupper() and text is not None}
    try:
        _pack(arguments.folder, settings, arguments.runtime)
    except PackError as error:
        print(f"clareira: {error}", file=sys.stderr)
        return 1
    print(f"Packed {arguments.folder}")
    return 0


def _pack(folder: Path, settings: dict[str, str], runtime: str | None) -> None:
    for package in _OFFLINE_PACKAGES if runtime else _HOSTED_PACKAGES:
        if find_spec(package) is None:
            raise PackError(f"packing needs the `web` extra, and {package} is not installed")
    from game.packer.hosted import build_hosted
    from game.packer.offline import build_offline
    from game.packer.runtime import fetch_runtime

    if runtime:
        build_offline(folder, page_config(settings), fetch_runtime(runtime))
    else:
        build_hosted(folder, page_config(settings))
