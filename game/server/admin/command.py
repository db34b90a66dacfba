"""`clareira admin`: what an operator does to the database, while the server runs or not."""

import argparse
from contextlib import closing
from pathlib import Path

from game.server import metrics_routes
from game.server.admin import moderation, storage
from game.server.arena.accounts import player_rows
from game.server.clock import wall_clock
from game.server.command import add_database_argument, number_in_range
from game.server.database import UNAVAILABLE, Database, cause_of
from game.server.database_url import parse_url
from game.server.operator_errors import ServerError
from game.server.schema import open_database

_PLAYER_ACTIONS = {
    "rename": "give a player another name",
    "clear-drawing": "erase a player's drawing",
    "dismiss": "close the reports about a player, and change nothing",
    "recovery-code": "replace a player's recovery code, print it, and sign their devices out",
    "ban": "shut a player out, and take them off the rankings",
    "unban": "let a banned player back in, with all that they had",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", metavar="ACTION", required=True)

    def add(name: str, purpose: str) -> argparse.ArgumentParser:
        add_database_argument(action := actions.add_parser(name, help=purpose, description=purpose))
        return action

    listing = add("players", "list the players whose names contain NAME, or all of them")
    listing.add_argument("name", metavar="NAME", nargs="?", help="in any case or accents")
    add("reports", "list the names and drawings that players have reported")
    for name, purpose in _PLAYER_ACTIONS.items():
        action = add(name, purpose)
        action.add_argument("name", metavar="NAME", help="in any case or accents")
        if name == "rename":
            action.add_argument("new_name", metavar="NEW_NAME")
    add("usage", "show what takes the room in the database")
    prune = add("prune", "count what is older than DAYS and, with --yes, delete it")
    kinds = "; ".join(f"{name}: {kind.what}" for name, kind in storage.PRUNABLE.items())
    prune.add_argument("kind", metavar="KIND", choices=storage.PRUNABLE, help=kinds)
    prune.add_argument("--older-than", metavar="DAYS", type=number_in_range(9999, 1), required=True)
    prune.add_argument("--yes", action="store_true", help="delete it, for good")
    add("metrics-token", "print a new token for /metrics, in place of the last")


def run(arguments: argparse.Namespace) -> int:
    url = parse_url(arguments.db)
    # Opening a mistyped path would make an empty database there.
    if url.get_backend_name() == "sqlite" and not Path(url.database or "").is_file():
        raise ServerError(f"there is no database at {url.database}: name it with --db")
    try:
        with closing(open_database(arguments.db)) as database:
            print(_act(database, arguments))
    except UNAVAILABLE as error:
        raise ServerError(f"the database is unavailable: {cause_of(error)}") from error
    return 0


def _act(database: Database, arguments: argparse.Namespace) -> str:
    match arguments.action:
        case "usage":
            return storage.usage(database)
        case "prune":
            days = arguments.older_than
            return storage.prune(database, arguments.kind, days, wall_clock(), arguments.yes)
        case "players":
            with database.reading() as connection:
                return moderation.list_players(connection, arguments.name or "")
        case "reports":
            with database.reading() as connection:
                return moderation.list_reports(connection)
        case "metrics-token":
            with database.writing() as connection:
                return metrics_routes.issue_token(connection)
    with database.writing([player_rows.LOCK]) as connection:
        new_name = getattr(arguments, "new_name", "")
        return moderation.act(connection, arguments.action, arguments.name, new_name)
