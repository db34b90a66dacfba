"""The `clareira` command."""

import argparse
import asyncio
import os
import re
import sys
from collections.abc import Sequence
from importlib import import_module
from io import BytesIO
from pathlib import Path

from game.engine.host.address import parse_server
from game.games import GAMES, HUB, MAX_ESSENCE, Options, parse_essence
from game.server.errors import ServerError, explaining_missing_extra

SMALLEST_SIDE, LARGEST_SIDE = 200, 8192
# Commands with no window. Each module has `add_arguments` and `run`, and loads only when named.
_TOOLS = {
    "music": ("game.engine.audio.commands", "check a Scrimshaw score, or render it to a WAV file"),
    "serve": ("game.server.command", "run the server of Cartas and of the Arena"),
    "admin": ("game.server.admin.command", "list, rename or ban the Arena's players"),
    "replay": (
        "game.jokenghost.replay_command",
        "play a JokenGhost run again, and print its score",
    ),
}


class CommandError(Exception):
    """Shown as one line, without a traceback."""


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        return asyncio.run(run(arguments))
    except KeyboardInterrupt:
        return 130


async def run(arguments: Sequence[str] | None = None) -> int:
    """Carry out a command line, and return its exit status."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        with explaining_missing_extra():
            return await _carry_out(list(sys.argv[1:] if arguments is None else arguments))
    except ServerError as error:
        print(f"clareira: {error}", file=sys.stderr)
        return 1


async def _carry_out(words: list[str]) -> int:
    given = _parser(words).parse_args(words)
    options = Options(given.game, given.essence, given.server, content=given.content)
    try:
        if given.tool:
            status = int(import_module(given.tool).run(given))
            sys.stdout.flush()
            return status
        if options.content is not None:
            _check_content(options.content, options.server)
        if given.command == "shot":
            _shoot(options, given.size, given.output)
        else:
            await _play(options, given.size)
    except CommandError as error:
        print(f"clareira: {error}", file=sys.stderr)
        return 1
    except BrokenPipeError:
        # The reader has left, as `head` does. Python would complain again as it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return 0


def essence_argument(text: str) -> int:
    try:
        return parse_essence(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from error


def _server_argument(text: str) -> str:
    try:
        return parse_server(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from error


def _package_argument(text: str) -> Path:
    path = Path(text)
    return path.parent if path.name == "package.json" else path


def _size_argument(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*([0-9]{1,5})\s*[xX×]\s*([0-9]{1,5})\s*", text)
    if not match or not all(SMALLEST_SIDE <= int(side) <= LARGEST_SIDE for side in match.groups()):
        limits = f"each from {SMALLEST_SIDE} to {LARGEST_SIDE}"
        raise argparse.ArgumentTypeError(f"must be WIDTHxHEIGHT, {limits}, not {text!r}")
    return int(match[1]), int(match[2])


def _parser(words: list[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="clareira", description="Play the games of Clareira.")
    parser.set_defaults(game=HUB, tool=None, content=None)
    _add_options(parser, None)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, game in GAMES.items():
        play = commands.add_parser(name, help=f"play {game.title}")
        play.set_defaults(game=name)
        _add_options(play, argparse.SUPPRESS)
        if name == "cartas":
            other = "a package of content to play in place of the game's own"
            play.add_argument("--content", type=_package_argument, metavar="DIR", help=other)
            _add_content_check(play)
    shot = commands.add_parser("shot", help="save a game's first screen; needs no display")
    screens = [*GAMES, HUB]
    shot.add_argument("game", choices=screens, metavar="GAME", help=", ".join(screens))
    shot.add_argument("-o", "--output", type=Path, required=True, metavar="FILE.png")
    _add_options(shot, argparse.SUPPRESS)
    for name, (module, purpose) in _TOOLS.items():
        tool = commands.add_parser(name, help=purpose, description=purpose)
        tool.set_defaults(tool=module)
        if name in words:
            import_module(module).add_arguments(tool)
    return parser


def _add_content_check(cartas: argparse.ArgumentParser) -> None:
    purpose = "validate a package of content, and name each error"
    tools = cartas.add_subparsers(metavar="[check DIR]")
    check = tools.add_parser("check", help=purpose, description=purpose)
    where = "the folder of its package.json"
    check.add_argument("folder", type=_package_argument, metavar="DIR", help=where)
    check.set_defaults(tool="game.cartas.check_command")


def _check_content(folder: Path, server: str | None) -> None:
    """Before a window opens."""
    from game.cartas.art.catalogue import CatalogueError, load_catalogue
    from game.cartas.engine.api import ContentError, load_folder

    if server is not None:
        raise CommandError("a server plays its own content: give --content to `clareira serve`")
    try:
        load_folder(folder)
        load_catalogue(folder)
    except (ContentError, CatalogueError) as error:
        raise CommandError(f"can't play the content in {folder}:\n{error}") from error


def _add_options(parser: argparse.ArgumentParser, default: object) -> None:
    """They may stand before the command or after it."""
    size = "the window's or picture's size (default: 1280x720)"
    parser.add_argument("--size", type=_size_argument, default=default, metavar="WxH", help=size)
    grant = f"what coupling grants in Ânima do Cristal, 0 to {MAX_ESSENCE} (default: 8)"
    parser.add_argument(
        "--essence", type=essence_argument, default=default, metavar="N", help=grant
    )
    server = "the address of a `clareira serve` to play on"
    parser.add_argument(
        "--server", type=_server_argument, default=default, metavar="URL", help=server
    )


async def _play(options: Options, size: tuple[int, int] | None) -> None:
    from game.engine.host.base import HostError
    from game.engine.host.desktop.host import DesktopHost
    from game.icon import icon
    from game.launch import app_for

    try:
        host = DesktopHost(size, icon(64))
    except HostError as error:
        raise CommandError(error) from error
    await app_for(host, options).run()


def _shoot(options: Options, size: tuple[int, int] | None, output: Path) -> None:
    import pygame

    from game.engine.host.headless import HeadlessHost
    from game.engine.host.viewport import Viewport
    from game.launch import app_for

    app = app_for(HeadlessHost(Viewport(*size or (1280, 720))), options)
    app.frame(0.0)
    while app.stack.top is not None and not app.stack.top.is_finished:
        app.frame(0.0)
    pygame.image.save(app.host.screen, png := BytesIO(), "png")
    try:
        output.write_bytes(png.getvalue())
    except OSError as error:
        raise CommandError(f"can't write {output}: {error.strerror}") from error
