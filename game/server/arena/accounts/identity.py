"""Making, naming and deleting a profile, and its recovery code, which is stored only as a hash."""

import secrets

from sqlalchemy import Connection, bindparam, delete, insert, select

from game.jokenghost.arena.rules.hunters import FIRST_HUNTER
from game.jokenghost.arena.rules.names import DELETED_NAME, clean_name, name_key
from game.jokenghost.arena.rules.phrases import PHRASES
from game.jokenghost.arena.rules.recovery_codes import new_code, normalize_code
from game.jokenghost.arena.rules.refusals import Refused
from game.server.arena.accounts import name_checks, player_rows, reports, tables
from game.server.arena.accounts.player_rows import Player
from game.server.arena.accounts.tables import ACTIVE, DELETED, players, tokens
from game.server.rate_limiter import RateLimiter
from game.server.tokens import hash_token, matches

_BLANK = {"trophies": 0, "best": 0, "wins": 0, "losses": 0, "draws": 0, "loadouts": "{}"}
_OWNED = (
    tokens,
    tables.daily_runs,
    tables.ledger,
    tables.belongings,
    tables.mission_days,
    tables.season_results,
)
_NEW = insert(players).returning(players)
_HOLDERS = select(players).where(
    (players.c.name_key == bindparam("name_key"))
    | (players.c.look_alike_key == bindparam("look_alike_key"))
    | (players.c.recovery_hash == bindparam("recovery_hash"))
)


def create(
    connection: Connection, typed: str, code: str, codes_for_a_name: RateLimiter
) -> tuple[Player, bool]:
    """Returns the profile, and whether it is new. One that already has the code is renamed."""
    names, stored = _name_columns(typed), {"recovery_hash": hash_token(code)}
    _check_allowed(names["name"])
    rows = connection.execute(_HOLDERS, names | stored).all()
    holder = next((row for row in rows if row.recovery_hash == stored["recovery_hash"]), None)
    namesakes = [row for row in rows if _is_namesake(row, names)]
    # A refused name isn't rate-limited, so this would be a free way to guess its owner's code.
    if namesakes and (codes_for_a_name.wait(namesakes[0].id) or namesakes != [holder]):
        raise _taken(namesakes, names)
    if holder is None:
        return connection.execute(_NEW, {"status": ACTIVE, **_BLANK, **names, **stored}).one(), True
    player_rows.lock_accounts(connection)
    player_rows.active(connection, holder.id)
    player_rows.change(connection, holder.id, **names)
    return holder, False


def rename(connection: Connection, row: Player, typed: str, is_operator: bool = False) -> None:
    """The operator may give any name that is free, such as a reserved one for a moderator."""
    names = _name_columns(typed)
    if names["name_key"] == row.name_key:
        # Only the case or the accents change, so a name that the checks would now refuse may stay.
        player_rows.change(connection, row.id, name=names["name"])
        return
    if not is_operator:
        _check_allowed(names["name"])
    rows = connection.execute(_HOLDERS, {**names, "recovery_hash": None})
    if namesakes := [other for other in rows if other.id != row.id]:
        raise _taken(namesakes, names)
    player_rows.change(connection, row.id, **names)


def draw_code() -> str:
    return new_code(secrets.token_bytes)


def issue_code(connection: Connection, player: int, code: str | None = None) -> str:
    """Replaces the player's recovery code with `code`, or with a random one, and returns it."""
    code = code or draw_code()
    player_rows.change(connection, player, recovery_hash=hash_token(code))
    return code


def has_code(row: Player, code: str) -> bool:
    return matches(normalize_code(code), row.recovery_hash or "")


def holder_of(connection: Connection, code: str) -> int | None:
    """Raises Refused if that profile is banned."""
    stored = hash_token(normalize_code(code))
    row = connection.execute(select(players).where(players.c.recovery_hash == stored)).first()
    return None if row is None else int(player_rows.require_active(row).id)


def named(connection: Connection, name: str) -> Player | None:
    return connection.execute(select(players).where(players.c.name_key == name_key(name))).first()


def erase(connection: Connection, player: int) -> None:
    for table in _OWNED:
        connection.execute(delete(table).where(table.c.player == player))
    reports.erase(connection, player)
    emptied = ("name_key", "look_alike_key", "recovery_hash", "drawing", "frame", "season_best")
    unnamed = {"status": DELETED, "name": str(DELETED_NAME), "face": FIRST_HUNTER.id}
    player_rows.change(connection, player, **unnamed, **dict.fromkeys(emptied), **_BLANK)


def _name_columns(typed: str) -> dict[str, str]:
    name = clean_name(typed)
    look_alike_key = name_checks.look_alike_key(name)
    return {"name": name, "name_key": name_key(name), "look_alike_key": look_alike_key}


def _check_allowed(name: str) -> None:
    if name_checks.is_abusive(name):
        raise Refused("bad_name", PHRASES("name_abusive"))
    if name_checks.is_reserved(name):
        raise Refused("bad_name", PHRASES("name_reserved"))


def _is_namesake(row: Player, names: dict[str, str]) -> bool:
    return bool(row.name_key == names["name_key"] or row.look_alike_key == names["look_alike_key"])


def _taken(namesakes: list[Player], names: dict[str, str]) -> Refused:
    is_same = any(row.name_key == names["name_key"] for row in namesakes)
    return Refused("name_taken", PHRASES("name_taken" if is_same else "name_alike"))
