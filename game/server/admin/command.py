"""`clareira admin`: what an operator does to the Arena's players, while the server runs or not."""

import argparse
from contextlib import closing
from pathlib import Path

from sqlalchemy import Connection, select

from game.jokenghost.arena.rules.hunters import FIRST_HUNTER
from game.jokenghost.arena.rules.names import name_key
from game.jokenghost.arena.rules.refusals import Refused
from game.server.arena.accounts import devices, identity, roster
from game.server.arena.accounts.tables import ACTIVE, BANNED, players
from game.server.command import add_database_argument
from game.server.database import UNAVAILABLE
from game.server.database_url import parse_url
from game.server.errors import ServerError
from game.server.schema import open_database

_ACTIONS = {
    "players": "list the players whose names contain NAME, or all of them",
    "rename": "give a player another name",
    "clear-drawing": "erase a player's drawing",
    "recovery-code": "replace a player's recovery code, print it, and sign their devices out",
    "ban": "shut a player out, and take them off the rankings",
    "unban": "let a banned player back in, with all that they had",
}
_NAME_FAULTS = {
    "name_taken": "another player has it",
    "bad_name": "a name is 2 to 16 Portuguese letters, digits, spaces and - _ . '",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", metavar="ACTION", required=True)
    for name, purpose in _ACTIONS.items():
        action = actions.add_parser(name, help=purpose, description=purpose)
        how_many = "?" if name == "players" else None
        action.add_argument("name", metavar="NAME", nargs=how_many, help="in any case or accents")
        if name == "rename":
            action.add_argument("new_name", metavar="NEW_NAME")
        add_database_argument(action)


def run(arguments: argparse.Namespace) -> int:
    url = parse_url(arguments.db)
    # Opening a mistyped path would make an empty database there.
    if url.get_backend_name() == "sqlite" and not Path(url.database or "").is_file():
        raise ServerError(f"there is no database at {url.database}: name it with --db")
    try:
        with closing(open_database(arguments.db)) as database, database.writing() as connection:
            roster.lock_accounts(connection)
            is_listing = arguments.action == "players"
            report = (_listing if is_listing else _act)(connection, arguments)
    except UNAVAILABLE as error:
        raise ServerError("the database is down or too busy: try again") from error
    print(report)
    return 0


def _listing(connection: Connection, arguments: argparse.Namespace) -> str:
    fits = players.c.name_key.contains(name_key(arguments.name or ""), autoescape=True)
    lines = [
        f"{row.name:<16}  {row.trophies:>5} trophies  {row.status}"
        + (", has a drawing" if row.drawing else "")
        for row in connection.execute(select(players).where(fits).order_by(players.c.id))
    ]
    return "\n".join(lines) or "no players"


def _act(connection: Connection, arguments: argparse.Namespace) -> str:
    if (player := identity.named(connection, arguments.name)) is None:
        raise ServerError(f"no player is named {arguments.name!r}: see `clareira admin players`")
    row = roster.rows_of(connection, [player])[player]
    match arguments.action:
        case "rename":
            try:
                identity.rename(connection, player, arguments.new_name)
            except Refused as refusal:
                fault = _NAME_FAULTS[refusal.code]
                raise ServerError(f"can't use {arguments.new_name!r}: {fault}") from refusal
            return f"{row.name} is now {roster.rows_of(connection, [player])[player].name}"
        case "clear-drawing":
            roster.change(connection, player, drawing=None, face=row.face or FIRST_HUNTER.id)
            return f"{row.name} has no drawing now"
        case "recovery-code":
            code = identity.issue_code(connection, player)
            devices.sign_out_all(connection, player)
            ban = " once unbanned" if row.status == BANNED else ""
            return f"{row.name} is signed out everywhere, and can enter{ban} with the code {code}"
    status = BANNED if arguments.action == "ban" else ACTIVE
    roster.change(connection, player, status=status)
    return f"{row.name} is {status}"
