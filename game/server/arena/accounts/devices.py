"""The devices that are signed in to a profile. Each has a token, stored only as a hash.

A limited token plays, but needs the recovery code to rename or delete the profile or to replace
the code. It is for a device whose storage others can read.
"""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from game.jokenghost.arena.rules.phrases import PHRASES
from game.jokenghost.arena.rules.refusals import Refused
from game.server.arena.accounts import player_rows
from game.server.arena.accounts.tables import ACTIVE, players, tokens
from game.server.tokens import hash_token, new_token

MOST_DEVICES = 10

_VALID = (
    select(func.count())
    .select_from(tokens.join(players))
    .where(tokens.c.hash.in_(bindparam("hashes", expanding=True)), players.c.status == ACTIVE)
)


class Device(NamedTuple):
    hash: str
    player: int
    is_limited: bool


def issue_token(connection: Connection, player: int, now: int, is_limited: bool) -> str:
    """Signs in one more device, and returns its token. Past the limit, the oldest is signed out."""
    own = select(tokens.c.hash).where(tokens.c.player == player).order_by(tokens.c.issued.desc())
    connection.execute(delete(tokens).where(tokens.c.hash.in_(own.offset(MOST_DEVICES - 1))))
    return add(connection, player, now, is_limited)


def add(connection: Connection, player: int, now: int, is_limited: bool) -> str:
    """Returns the new token."""
    token = new_token()
    row = {"hash": hash_token(token), "player": player, "issued": now, "is_limited": is_limited}
    connection.execute(insert(tokens), row)
    return token


def authenticate(connection: Connection, token: str) -> Device:
    """Raises Refused for an unknown token, and for a banned profile's."""
    device = find(connection, hash_token(token))
    player_rows.active(connection, device.player)
    return device


def find(connection: Connection, token_hash: str | None) -> Device:
    """Raises Refused."""
    row = connection.execute(select(tokens).where(tokens.c.hash == token_hash)).first()
    if row is None:
        raise Refused("bad_token", PHRASES("bad_token"))
    return Device(row.hash, row.player, row.is_limited)


def are_all_valid(connection: Connection, hashes: Collection[str]) -> bool:
    """False if any token was revoked, or its profile banned."""
    return connection.scalar(_VALID, {"hashes": list(hashes)}) == len(hashes)


def revoked(connection: Connection, hashes: Collection[str]) -> set[str]:
    """Returns the hashes, among these, whose tokens no longer work."""
    known = connection.scalars(select(tokens.c.hash).where(tokens.c.hash.in_(hashes)))
    return set(hashes).difference(known)


def limit(connection: Connection, device: Device) -> None:
    connection.execute(update(tokens).where(tokens.c.hash == device.hash).values(is_limited=True))


def sign_out(connection: Connection, device: Device) -> None:
    connection.execute(delete(tokens).where(tokens.c.hash == device.hash))


def sign_out_all(connection: Connection, player: int, but: Device | None = None) -> None:
    others = delete(tokens).where(tokens.c.player == player)
    connection.execute(others.where(tokens.c.hash != but.hash) if but else others)
