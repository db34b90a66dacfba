"""The `clareira` command."""

import argparse
import asyncio
import os
import re
import sys
from collections.abc import Callable, Iterable, Sequence
from importlib import import_module
from io import BytesIO
from pathlib import Path
from typing import Any

from game.engine.descriptor import HUB, Command, Games, Option
from game.engine.host.server_address import parse_server
from game.engine.text import languages
from game.engine.text.errors import PoError
from game.games import BUILT_IN, GAMES, import_game_file
from game.server.operator_errors import ServerError, explaining_missing_extra

SMALLEST_SIDE, LARGEST_SIDE = 200, 8192
_COMMANDS = (
    Command(
        "music", "check a Scrimshaw score, or render it to a WAV file", "game.engine.audio.commands"
    ),
    Command("mesh", "check an OBJ or glTF model, or draw it to a PNG file", "game.mesh_command"),
    Command("pack", "write the games' web page into a folder", "game.packer.command"),
    Command("serve", "run the server of Cartas and of the Arena", "game.server.command"),
    Command("admin", "look after a server's players and database", "game.server.admin.command"),
    *(command for game in GAMES.values() for command in game.commands if not command.is_nested),
)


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
            return await _dispatch(list(sys.argv[1:] if arguments is None else arguments))
    except (ServerError, CommandError, PoError) as error:
        print(f"clareira: {error}", file=sys.stderr)
        return 1
    except BrokenPipeError:
        # The reader has left, as `head` does. Python would complain again as it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


async def _dispatch(words: list[str]) -> int:
    given = _parser(words).parse_args(words)
    if given.module:
        status = int(import_module(given.module).run(given))
        sys.stdout.flush()
        return status
    try:
        games = BUILT_IN if given.game in BUILT_IN else import_game_file(Path(given.game))
        game = games.get(given.game) or next(iter(games.values()))
        names = (option.name for option in (*_shared_options(), *game.options))
        options = {n: value for n in names if (value := getattr(given, n, None)) is not None}
        if game.check_options is not None:
            game.check_options(options)
    except ValueError as error:
        raise CommandError(error) from error
    if given.command == "shot":
        _save_screenshot(games, game.id, options, given.output)
    else:
        await _play(games, game.id, options)
    return 0


def _parser(words: list[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="clareira", description="Play the games of Clareira.")
    parser.set_defaults(game=HUB, module=None)
    _add_options(parser, _shared_options())
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for game in GAMES.values():
        play = commands.add_parser(game.id, help=f"play {game.title}")
        play.set_defaults(game=game.id)
        _add_options(play, dict.fromkeys((*_shared_options(), *game.options)))
        if nested := [command for command in game.commands if command.is_nested]:
            choices = " | ".join(f"{command.name} ..." for command in nested)
            _add_commands(play.add_subparsers(metavar=f"[{choices}]"), nested, words)
    own = commands.add_parser("run", help="play a game of your own, from its Python file")
    own.add_argument("game", metavar="FILE.py", help="a file that defines GAME")
    _add_options(own, _shared_options())
    shot = commands.add_parser("shot", help="save a game's first screen; needs no display")
    screens = f"{', '.join(BUILT_IN)}, or a FILE.py"
    shot.add_argument("game", type=_argument(_parse_game), metavar="GAME", help=screens)
    shot.add_argument("-o", "--output", type=Path, required=True, metavar="FILE.png")
    _add_options(shot, _shared_options())
    _add_commands(commands, _COMMANDS, words)
    return parser


def _shared_options() -> tuple[Option, ...]:
    """Those that may stand before the command or after it."""
    return (
        Option("size", "WxH", "the window's or picture's size (default: 1280x720)", _parse_size),
        *(option for game in GAMES.values() for option in game.options if option.address_name),
        Option("language", "CODE", "such as en (default: the last chosen, or pt)", _parse_language),
        Option("server", "URL", "the address of a `clareira serve` to play on", parse_server),
    )


def _add_options(parser: argparse.ArgumentParser, options: Iterable[Option]) -> None:
    for option in options:
        parser.add_argument(
            f"--{option.name}",
            dest=option.name,
            type=_argument(option.parse),
            default=argparse.SUPPRESS,
            metavar=option.metavar,
            help=option.help,
        )


def _add_commands(parsers: Any, commands: Iterable[Command], words: list[str]) -> None:
    for command in commands:
        parser = parsers.add_parser(command.name, help=command.help, description=command.help)
        parser.set_defaults(module=command.module)
        # Imported only when named, so that no command pays for another's libraries.
        if command.name in words:
            import_module(command.module).add_arguments(parser)


def _argument(parse: Callable[[str], object]) -> Callable[[str], object]:
    """argparse would replace a ValueError's message with a vague one."""

    def read(text: str) -> object:
        try:
            return parse(text)
        except ValueError as error:
            raise argparse.ArgumentTypeError(str(error)) from error

    return read


def _parse_game(text: str) -> str:
    if text not in BUILT_IN and not text.endswith(".py"):
        raise ValueError(f"invalid choice: {text!r} (choose from {', '.join(BUILT_IN)}, FILE.py)")
    return text


def _parse_language(text: str) -> str:
    return languages.parse_code(text, hidden=(languages.PSEUDO,))


def _parse_size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*([0-9]{1,5})\s*[xX×]\s*([0-9]{1,5})\s*", text)
    if not match or not all(SMALLEST_SIDE <= int(side) <= LARGEST_SIDE for side in match.groups()):
        limits = f"each from {SMALLEST_SIDE} to {LARGEST_SIDE}"
        raise ValueError(f"must be WIDTHxHEIGHT, {limits}, not {text!r}")
    return int(match[1]), int(match[2])


async def _play(games: Games, name: str, options: dict[str, Any]) -> None:
    from game.engine.host.base import HostError
    from game.engine.host.desktop.host import DesktopHost
    from game.engine.icon import icon
    from game.engine.launcher import app_for

    try:
        host = DesktopHost(options.get("size"), icon(64))
    except HostError as error:
        raise CommandError(error) from error
    await app_for(host, games, name, **options).run()


def _save_screenshot(games: Games, name: str, options: dict[str, Any], output: Path) -> None:
    import pygame

    from game.engine.host.headless import HeadlessHost
    from game.engine.host.viewport import Viewport
    from game.engine.launcher import app_for

    host = HeadlessHost(Viewport(*options.get("size", (1280, 720))))
    app = app_for(host, games, name, **options)
    app.frame(0.0)
    while app.stack.top is not None and not app.stack.top.is_finished:
        app.frame(0.0)
    pygame.image.save(app.host.screen, png := BytesIO(), "png")
    try:
        output.write_bytes(png.getvalue())
    except OSError as error:
        raise CommandError(f"can't write {output}: {error.strerror}") from error
