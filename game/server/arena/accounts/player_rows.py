"""Players' rows, and what others may see of them."""

import json
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from typing import Any, TypedDict

from sqlalchemy import ColumnElement, Connection, Row, ScalarSelect, bindparam, select, update

from game.jokenghost.arena.rules.decks import LENT, completed
from game.jokenghost.arena.rules.hunters import FIRST_HUNTER
from game.jokenghost.arena.rules.leagues import league_of
from game.jokenghost.arena.rules.modes import lends
from game.jokenghost.arena.rules.phrases import PHRASES
from game.jokenghost.arena.rules.profile_types import (
    Loadout,
    LoadoutKind,
    PlayerCard,
    PublicPlayer,
)
from game.jokenghost.arena.rules.refusals import Refused
from game.jokenghost.arena.rules.state import Entrant
from game.server.arena.accounts.tables import ACTIVE, BANNED, players
from game.server.database import lock

Player = Row[Any]

LOCK = "arena-accounts"
_completed = lru_cache(maxsize=1024)(completed)

_WANTED = players.c.id.in_(bindparam("wanted", expanding=True))
_ROWS = select(players).where(_WANTED)
_BANNED_OR_DELETED = select(players.c.id).where(_WANTED, players.c.status != ACTIVE)
_CHANGE = update(players).where(players.c.id == bindparam("who"))


class StoredLoadout(TypedDict, total=False):
    """Only what the player has chosen."""

    hunter: str
    deck: list[str]


def lock_accounts(connection: Connection) -> None:
    """Takes the lock that every change to an account needs, in any process.

    A match changes several players and a season all of them: with one lock they can't deadlock.
    """
    lock(connection, LOCK)


def rows_of(connection: Connection, wanted: Collection[int]) -> dict[int, Player]:
    return {row.id: row for row in connection.execute(_ROWS, {"wanted": list(wanted)})}


def active(connection: Connection, player: int | None) -> Player:
    """Raises Refused for a guest, and for a banned or deleted profile."""
    return require_active(None if player is None else rows_of(connection, [player]).get(player))


def require_active(row: Player | None) -> Player:
    if row is not None and row.status == ACTIVE:
        return row
    if row is not None and row.status == BANNED:
        raise Refused("banned", PHRASES("banned"))
    raise Refused("no_profile", PHRASES("no_profile"))


def change(connection: Connection, player: int, **values: object) -> None:
    change_each(connection, [{"who": player, **values}])


def change_each(connection: Connection, changes: Sequence[Mapping[str, object]]) -> None:
    """Each has the player as `who`, and values for the same columns."""
    connection.execute(_CHANGE, changes)


def trophies_of(player: ColumnElement[int]) -> ScalarSelect[int]:
    """A column for another table's query."""
    return select(players.c.trophies).where(players.c.id == player).scalar_subquery()


def banned_or_deleted(connection: Connection, wanted: Collection[int]) -> set[int]:
    """Returns the players, among these, who were banned or deleted."""
    return set(connection.scalars(_BANNED_OR_DELETED, {"wanted": list(wanted)}))


def unlock_trophies(row: Player, kind: LoadoutKind) -> int:
    """The trophy count that decides which cards and hunters are unlocked in that loadout."""
    return LENT if kind == "lent" else int(row.best)


def stored_loadouts(row: Player) -> dict[LoadoutKind, StoredLoadout]:
    loadouts: dict[LoadoutKind, StoredLoadout] = json.loads(row.loadouts)
    return loadouts


def loadout(row: Player, kind: LoadoutKind) -> Loadout:
    """A deck that is too short is filled with unlocked cards, so the result is always legal."""
    stored = stored_loadouts(row).get(kind, {})
    deck = _completed(tuple(stored.get("deck", ())), unlock_trophies(row, kind))
    return {"hunter": stored.get("hunter", FIRST_HUNTER.id), "deck": list(deck)}


def entrant(row: Player, mode_id: str, is_private: bool) -> Entrant:
    chosen = loadout(row, "lent" if lends(mode_id, is_private) else "own")
    return Entrant(chosen["hunter"], tuple(chosen["deck"]))


def public(connection: Connection, wanted: Collection[int]) -> dict[int, PublicPlayer]:
    return {player: public_view(row) for player, row in rows_of(connection, wanted).items()}


def public_view(row: Player) -> PublicPlayer:
    card: PlayerCard = {
        "avatar": row.face or list(row.drawing),
        "hunter": stored_loadouts(row).get("own", {}).get("hunter", FIRST_HUNTER.id),
        "frame": row.frame,
        "trophies": row.trophies,
        "league": league_of(row.trophies).id,
    }
    return {"player": row.id, "name": row.name, "card": card}
