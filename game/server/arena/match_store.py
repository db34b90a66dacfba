"""Matches in the database: beginning one, adding to it, ending it, and reading it back."""

import secrets
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, Integer, bindparam, select, update
from sqlalchemy.dialects import postgresql, sqlite

from game.jokenghost.arena.rules import match as rules
from game.jokenghost.arena.rules import referee
from game.jokenghost.arena.rules.profile_types import PublicPlayer
from game.jokenghost.arena.rules.referee import Entry, Header, Moment
from game.jokenghost.arena.rules.rulesets import newest
from game.server.arena import notifications, seating
from game.server.arena.accounts import api as accounts
from game.server.arena.protocol import ArenaError
from game.server.arena.store import LobbyTransaction
from game.server.arena.tables import entries, matches, places, seats

_APPEND = {
    name: dialect.insert(entries).on_conflict_do_nothing().returning(entries.c.match, entries.c.seq)
    for name, dialect in (("postgresql", postgresql), ("sqlite", sqlite))
}
_MATCH = bindparam("wanted", type_=Integer)
_HEADER = select(*(matches.c[name] for name in Header._fields)).where(matches.c.id == _MATCH)
_ENTRIES = (
    select(entries)
    .where(entries.c.match == _MATCH, entries.c.seq > bindparam("after"))
    .order_by(entries.c.seq)
)
_PLAYERS = select(seats.c.player).where(seats.c.match == _MATCH).order_by(seats.c.seat)
_NEW_MATCH = matches.insert().returning(matches.c.id)
_NEW_SEAT = seats.insert()
_END = update(matches).where(matches.c.id == _MATCH)


class Record(NamedTuple):
    header: Header
    entries: list[Entry]
    players: list[PublicPlayer]
    """What anyone may know of each seat's player."""


def begin(
    tx: LobbyTransaction,
    mode: str,
    players: Sequence[int],
    room: str | None = None,
    teams: Sequence[int] = (),
) -> None:
    entrants = accounts.entrants(tx.connection, players, mode, room is not None)
    if teams:
        entrants = [one._replace(team=team) for one, team in zip(entrants, teams, strict=True)]
    header = {
        "mode": mode,
        "room": room,
        "rules": newest().id,
        "setup": referee.setup_of(_new_seed(), entrants),
        "started": tx.now,
        "process": tx.process,
    }
    match = tx.connection.execute(_NEW_MATCH, header).scalar_one()
    _seat(tx, match, room, players, 0)


def append(connection: Connection, new: Sequence[Entry]) -> list[Entry]:
    """Returns those that were stored: the others' numbers were taken."""
    # In one order everywhere, so that two processes never wait for each other.
    by_number = {entry[:2]: entry for entry in sorted(new, key=lambda entry: entry[:2])}
    rows = [entry._asdict() for entry in by_number.values()]
    stored = connection.execute(_APPEND[connection.dialect.name], rows)
    return [by_number[match, seq] for match, seq in stored]


def append_and_pay(tx: LobbyTransaction, header: Header, moment: Moment, leavers: set[int]) -> bool:
    """An entry that finishes some seats, with their pay and their release: all or nothing."""
    if not _append_one(tx, moment.entry):
        return False
    players = players_of(tx.connection, header.id)
    is_private = header.room is not None
    accounts.settle(tx.connection, header.id, moment.state, players, is_private, tx.now)
    last_match = header.id if moment.state.mode.can_rematch else None
    _release(tx, header, [players[seat] for seat in leavers], last_match)
    if rules.is_over(moment.state):
        _end(tx, header)
    return True


def append_and_seat(tx: LobbyTransaction, header: Header, entry: Entry, player: int) -> bool:
    place = seating.place_of(tx.connection, player)
    if (place.mode, place.room, place.match) != (header.mode, None, None):
        raise ArenaError("no_match")
    if not _append_one(tx, entry):
        return False
    _seat(tx, header.id, None, [player], len(players_of(tx.connection, header.id)))
    return True


def abandon(tx: LobbyTransaction, match: int) -> None:
    """Ends, with no pay, a match whose log its own ruleset refuses."""
    header = header_of(tx.connection, match)
    players = tx.connection.scalars(select(places.c.player).where(places.c.match == match))
    _release(tx, header, list(players), None)
    _end(tx, header)


def read(connection: Connection, match: int, after: int = 0) -> Record:
    header = header_of(connection, match)
    # Before the seats, which then include everyone whom these entries mention.
    found = [Entry(*row) for row in connection.execute(_ENTRIES, {"wanted": match, "after": after})]
    players = players_of(connection, match)
    public = accounts.public(connection, players)
    return Record(header, found, [public[player] for player in players])


def header_of(connection: Connection, match: int) -> Header:
    if (row := connection.execute(_HEADER, {"wanted": match}).first()) is None:
        raise ArenaError("no_match")
    return Header(*row)


def ruleset_in_play(connection: Connection, player: int) -> int | None:
    """Of the match in which the player has a seat, if there is one."""
    seated = places.join(matches, matches.c.id == places.c.match)
    query = select(matches.c.rules).select_from(seated).where(places.c.player == player)
    ruleset: int | None = connection.scalar(query)
    return ruleset


def players_of(connection: Connection, match: int) -> list[int]:
    return list(connection.scalars(_PLAYERS, {"wanted": match}))


def receipt(connection: Connection, match: int, player: int, request: str) -> int | None:
    """The number under which this player's command was stored, if it was."""
    mine = select(seats.c.seat).where(seats.c.match == match, seats.c.player == player)
    is_it = (entries.c.match == match) & (entries.c.request == request) & entries.c.seat.in_(mine)
    seq: int | None = connection.scalar(select(entries.c.seq).where(is_it))
    return seq


def _new_seed() -> str:
    return secrets.token_hex(16)


def _append_one(tx: LobbyTransaction, entry: Entry) -> bool:
    stored = append(tx.connection, [entry])
    notifications.notify(tx.connection, tx.process, "entries", stored)
    return bool(stored)


def _seat(
    tx: LobbyTransaction, match: int, room: str | None, players: Sequence[int], first: int
) -> None:
    rows = [
        {"match": match, "seat": seat, "player": player}
        for seat, player in enumerate(players, first)
    ]
    tx.connection.execute(_NEW_SEAT, rows)
    seating.seat(tx, players, match, room)


def _release(
    tx: LobbyTransaction, header: Header, players: list[int], last_match: int | None
) -> None:
    seating.change(tx, players, match=None, last_match=last_match)
    if header.room:
        tx.moved.update(member.player for member in seating.members(tx.connection, header.room))


def _end(tx: LobbyTransaction, header: Header) -> None:
    tx.connection.execute(_END, {"wanted": header.id, "ended": tx.now, "process": None})
