"""`clareira serve`. The server's packages load only when it runs, so `--help` needs none."""

import argparse
import gc
import logging
import os
import re
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from game.engine.host.desktop.storage import data_folder
from game.server.operator_errors import ServerError
from game.server.origins import parse_origins
from game.server.page_packing import is_installed, pack_page
from game.server.settings import Settings

_DEFAULT = Settings("")
_OPEN_FILES = 10_240


def add_database_argument(parser: argparse.ArgumentParser) -> None:
    purpose = "a PostgreSQL URL, or an SQLite file (default: server.sqlite3 in the data folder)"
    # A blank variable is a setting that went wrong, and Render wipes its disk at each sleep.
    needs_url = "DATABASE_URL" in os.environ or "RENDER" in os.environ
    default = "" if needs_url else str(data_folder() / "server.sqlite3")
    _add(parser, "--db", "URL", "DATABASE_URL", _database, default, purpose)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    def add(flag: str, metavar: str, variable: str, read: Callable[[str], Any], text: str) -> None:
        _add(parser, flag, metavar, variable, read, getattr(_DEFAULT, flag[2:]), text)

    add("--host", "H", "CLAREIRA_HOST", _host, "where to listen; 0.0.0.0 for the whole network")
    add("--port", "N", "PORT", number_in_range(65535), "0 takes any free port")
    add_database_argument(parser)
    add("--content", "DIR", "CLAREIRA_CONTENT", Path, "a Cartas package, for new runs")
    add("--page", "DIR", "CLAREIRA_PAGE", _page, "the build at / (else build/offline, build/web)")
    purpose = "pack the page with this runtime, a file or a URL, so that players need no internet"
    _add(parser, "--runtime", "ZIP", "CLAREIRA_PAGE_RUNTIME", str, None, purpose)
    purpose = "where the page is published; / and room links then lead there"
    _add(parser, "--page-url", "URL", "CLAREIRA_PAGE_URL", _page_url, None, purpose)
    add("--origins", "LIST", "CLAREIRA_ORIGINS", _origins, "other sites whose pages may call it")
    add(
        "--rate",
        "N",
        "CLAREIRA_RATE",
        number_in_range(10**6),
        "requests a second by address; 0: any",
    )
    add(
        "--proxies",
        "N",
        "CLAREIRA_PROXIES",
        number_in_range(9),
        "how many reverse proxies are in front",
    )
    purpose = "for tests: the Arena's timers run this many times faster"
    _add(parser, "--arena-speed", "N", "CLAREIRA_ARENA_SPEED", number_in_range(1000, 1), 1, purpose)


def run(arguments: argparse.Namespace) -> int:
    from game.server.banner import banner
    from game.server.runner import Server

    given = {name: value for name, value in vars(arguments).items() if name in Settings._fields}
    settings = Settings(arguments.db, **given)._replace(
        page=arguments.page or _default_page(arguments)
    )
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    allow_many_sockets()
    with _until_told_to_stop():
        server = Server(settings)
        _tune_interpreter()
        try:
            print(banner(server.services, server.port), flush=True)
            while server.is_running:
                time.sleep(0.5)
        finally:
            server.stop()
        raise ServerError("the server stopped by itself")
    return 0


@contextmanager
def _until_told_to_stop() -> Iterator[None]:
    """Ctrl+C, or a host's SIGTERM, ends the block quietly."""
    signals = (signal.SIGINT, signal.SIGTERM)
    before = {number: signal.signal(number, signal.default_int_handler) for number in signals}
    try:
        with suppress(KeyboardInterrupt):
            yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _add(
    parser: argparse.ArgumentParser,
    flag: str,
    metavar: str,
    variable: str,
    read: Callable[[str], Any],
    default: object,
    purpose: str,
) -> None:
    shown = ", ".join(default) if isinstance(default, tuple) else default
    if default is not None and "default" not in purpose:
        purpose += f" (default: {shown})"
    # argparse reads a default that is text as if it had been typed.
    default = os.environ.get(variable, "").strip() or default
    parser.add_argument(
        flag, type=read, default=default, metavar=metavar, help=f"{purpose}; also ${variable}"
    )


def _database(text: str) -> str:
    if text.strip():
        return text
    variable = os.environ.get("DATABASE_URL")
    if "RENDER" in os.environ and not (variable or "").strip():
        raise argparse.ArgumentTypeError(
            f"DATABASE_URL is {'not set' if variable is None else 'blank'}, and Render wipes its "
            "disk at each sleep, so an SQLite file would be lost: set it to a PostgreSQL URL"
        )
    if variable is not None and not variable.strip():
        raise argparse.ArgumentTypeError(
            "DATABASE_URL is blank: set it to the database's URL, "
            "or unset it to use an SQLite file in the data folder"
        )
    raise argparse.ArgumentTypeError("must be a PostgreSQL URL or an SQLite file")


def _host(text: str) -> str:
    # To a socket, an empty name means every network.
    if not (host := text.strip(" []")):
        raise argparse.ArgumentTypeError("must be an address, such as 127.0.0.1 or 0.0.0.0")
    return host


def number_in_range(most: int, least: int = 0) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isascii() and text.isdigit() and least <= float(text) <= most):
            raise argparse.ArgumentTypeError(
                f"must be a number from {least} to {most}, not {text!r}"
            )
        return int(text)

    return read


def _default_page(arguments: argparse.Namespace) -> Path | None:
    from game.server.page_routes import find_page

    if arguments.runtime:
        return pack_page(arguments.runtime)
    if (built := find_page()) or arguments.page_url or not is_installed():
        return built
    return pack_page(None)


def _page(text: str) -> Path:
    if not Path(text, "index.html").is_file():
        raise argparse.ArgumentTypeError(f"{text} is not a web build: it has no index.html")
    return Path(text)


def _page_url(text: str) -> str:
    if not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", text):
        raise argparse.ArgumentTypeError(
            f"must be an address with no query, such as https://example.org/jogo/, not {text!r}"
        )
    return text


def _origins(text: str) -> tuple[str, ...]:
    try:
        return parse_origins(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from error


def _tune_interpreter() -> None:
    # A full collection stops every match, and most of what it would walk is the libraries.
    gc.freeze()
    gc.set_threshold(20_000, 10, 100)
    # A transaction gives up the GIL at each statement, and would wait 5 ms to get it back.
    sys.setswitchinterval(0.001)


def allow_many_sockets() -> None:
    """Each player holds one, and systems start a process with room for as few as 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
        if 0 <= soft < most:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
