"""Making, naming and deleting a profile, and its recovery code, which is stored only as a hash."""

import secrets

from sqlalchemy import Connection, delete, insert, select

from game.jokenghost.arena.rules.hunters import FIRST_HUNTER
from game.jokenghost.arena.rules.names import clean_name, name_key
from game.jokenghost.arena.rules.phrases import PHRASES
from game.jokenghost.arena.rules.recovery_codes import new_code, spelled
from game.jokenghost.arena.rules.refusals import Refused
from game.server.arena.accounts import roster, tables
from game.server.arena.accounts.tables import ACTIVE, DELETED, players, tokens
from game.server.tokens import hash_token, matches

DELETED_NAME = "(perfil apagado)"

_BLANK = {"trophies": 0, "best": 0, "wins": 0, "losses": 0, "draws": 0, "loadouts": "{}"}
_OWNED = (
    tokens,
    tables.daily_runs,
    tables.ledger,
    tables.belongings,
    tables.mission_days,
    tables.season_results,
)


def create(connection: Connection, name: str) -> int:
    values = {"status": ACTIVE, **_BLANK, **_free_name(connection, name, None)}
    return int(connection.execute(insert(players).returning(players.c.id), values).scalar_one())


def rename(connection: Connection, player: int, name: str) -> None:
    roster.change(connection, player, **_free_name(connection, name, player))


def issue_code(connection: Connection, player: int, code: str | None = None) -> str:
    """A recovery code, in place of the last: that one, or else a new one."""
    code = code or new_code(secrets.token_bytes)
    roster.change(connection, player, recovery_hash=hash_token(code))
    return code


def has_code(row: roster.Player, code: str) -> bool:
    return matches(spelled(code), row.recovery_hash or "")


def holder_of(connection: Connection, code: str) -> int | None:
    """Raises Refused if that profile is banned."""
    stored = hash_token(spelled(code))
    player = connection.scalar(select(players.c.id).where(players.c.recovery_hash == stored))
    return None if player is None else int(roster.active(connection, player).id)


def named(connection: Connection, name: str) -> int | None:
    player = connection.scalar(select(players.c.id).where(players.c.name_key == name_key(name)))
    return None if player is None else int(player)


def erase(connection: Connection, player: int) -> None:
    for table in _OWNED:
        connection.execute(delete(table).where(table.c.player == player))
    emptied = dict.fromkeys(("name_key", "recovery_hash", "drawing", "frame", "season_best"))
    unnamed = {"status": DELETED, "name": DELETED_NAME, "face": FIRST_HUNTER.id}
    roster.change(connection, player, **unnamed, **emptied, **_BLANK)


def _free_name(connection: Connection, typed: str, player: int | None) -> dict[str, str]:
    name = clean_name(typed)
    if named(connection, name) not in (None, player):
        raise Refused("name_taken", PHRASES("name_taken"))
    return {"name": name, "name_key": name_key(name)}
