"""Matches in the database: beginning them, adding entries, and reading them back."""

import secrets
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from sqlalchemy import Connection, Integer, bindparam, exc, select

from game.jokenghost.arena.rules import match_log
from game.jokenghost.arena.rules.match_log import Entry, Header
from game.jokenghost.arena.rules.profile_types import PublicPlayer
from game.jokenghost.arena.rules.rulesets import newest
from game.server.arena import notifications, seating
from game.server.arena.accounts import api as accounts
from game.server.arena.match_record import MatchRecord
from game.server.arena.protocol import ArenaError
from game.server.arena.retrying_store import LobbyTransaction
from game.server.arena.tables import entries, matches, places, seats
from game.server.database import in_one_snapshot, inserts

_APPEND = {
    name: insert.on_conflict_do_nothing().returning(entries.c.match, entries.c.seq)
    for name, insert in inserts(entries).items()
}
_SQLITE_APPEND = 'INSERT INTO {} ("{}") VALUES '.format(entries.name, '", "'.join(Entry._fields))
_SQLITE_ROW = f"({', '.join('?' * len(Entry._fields))})"
_MATCH = bindparam("wanted", type_=Integer)
_HEADER = select(*(matches.c[name] for name in Header._fields)).where(matches.c.id == _MATCH)
_ENTRIES = (
    select(entries)
    .where(entries.c.match == _MATCH, entries.c.seq > bindparam("after"))
    .order_by(entries.c.seq)
)
_PLAYERS = select(seats.c.player).where(seats.c.match == _MATCH).order_by(seats.c.seat)
_RULESET_IN_PLAY = (
    select(matches.c.rules)
    .select_from(places.join(matches, matches.c.id == places.c.match))
    .where(places.c.player == bindparam("who"))
)
_NEW_MATCH = matches.insert().returning(matches.c.id, sort_by_parameter_order=True)
_NEW_SEAT = seats.insert()


class Lineup(NamedTuple):
    """Who is to play a new match, by seat. `teams` is given where a room's host chose them."""

    mode: str
    players: Sequence[int]
    room: str | None = None
    teams: Sequence[int] = ()


def begin(tx: LobbyTransaction, lineups: Sequence[Lineup]) -> None:
    """Creates the matches and seats their players, in a fixed number of statements."""
    if not lineups:
        return
    rows = accounts.rows_of(tx.connection, [player for each in lineups for player in each.players])
    ruleset, headers = newest().id, []
    for mode, players, room, teams in lineups:
        entrants = [accounts.entrant(rows[player], mode, room is not None) for player in players]
        if teams:
            entrants = [one._replace(team=team) for one, team in zip(entrants, teams, strict=True)]
        setup = match_log.setup_of(_new_seed(), entrants)
        headers.append(Header(0, mode, room, ruleset, setup, tx.now, None, tx.process))
    columns = [dict(zip(Header._fields[1:], header[1:], strict=True)) for header in headers]
    new_seats = []
    ids = tx.connection.scalars(_NEW_MATCH, columns).all()
    for match, header, lineup in zip(ids, headers, lineups, strict=True):
        public = [accounts.public_view(rows[player]) for player in lineup.players]
        tx.begun.append(MatchRecord(header._replace(id=match), [], public))
        new_seats += [
            seating.Seat(match, seat, player, lineup.room)
            for seat, player in enumerate(lineup.players)
        ]
    _seat(tx, new_seats)


def append(connection: Connection, new: Sequence[Entry]) -> list[Entry]:
    """Returns the entries that were stored. The others' sequence numbers were already taken."""
    if connection.dialect.name == "sqlite" and _append_all(connection, new):
        return list(new)
    # Every process inserts in the same order, so that two can't deadlock.
    by_number = {entry[:2]: entry for entry in sorted(new, key=lambda entry: entry[:2])}
    rows = [entry._asdict() for entry in by_number.values()]
    stored = connection.execute(_APPEND[connection.dialect.name], rows)
    return [by_number[match, seq] for match, seq in stored]


def append_and_seat(tx: LobbyTransaction, header: Header, entry: Entry, player: int) -> bool:
    place = seating.place_of(tx.connection, player)
    if (place.mode, place.room, place.match) != (header.mode, None, None):
        raise ArenaError("no_match")
    if not append(tx.connection, [entry]):
        return False
    notifications.notify(tx.connection, tx.process, "entries", [entry])
    _seat(tx, [seating.Seat(header.id, len(players_of(tx.connection, header.id)), player, None)])
    tx.queue_waits.append((header.mode, tx.now - place.since))
    return True


@in_one_snapshot
def read(connection: Connection, match: int) -> MatchRecord:
    header, found = header_of(connection, match), entries_after(connection, match, 0)
    return MatchRecord(header, found, public_players(connection, match))


def entries_after(connection: Connection, match: int, seq: int) -> list[Entry]:
    return [Entry(*row) for row in connection.execute(_ENTRIES, {"wanted": match, "after": seq})]


def header_of(connection: Connection, match: int) -> Header:
    if (row := connection.execute(_HEADER, {"wanted": match}).first()) is None:
        raise ArenaError("no_match")
    return Header(*row)


def ruleset_in_play(connection: Connection, player: int) -> int | None:
    """The ruleset of the match in which the player has a seat, if there is one."""
    ruleset: int | None = connection.scalar(_RULESET_IN_PLAY, {"who": player})
    return ruleset


def players_of(connection: Connection, match: int) -> list[int]:
    return list(connection.scalars(_PLAYERS, {"wanted": match}))


def public_players(connection: Connection, match: int) -> list[PublicPlayer]:
    players = players_of(connection, match)
    public = accounts.public(connection, players)
    return [public[player] for player in players]


def receipt(connection: Connection, match: int, player: int, request: str) -> int | None:
    """The number under which this player's command was stored, if it was."""
    mine = select(seats.c.seat).where(seats.c.match == match, seats.c.player == player)
    is_it = (entries.c.match == match) & (entries.c.request == request) & entries.c.seat.in_(mine)
    seq: int | None = connection.scalar(select(entries.c.seq).where(is_it))
    return seq


def _new_seed() -> str:
    return secrets.token_hex(16)


def _append_all(connection: Connection, new: Sequence[Entry]) -> bool:
    """Inserts all or none in one statement, since each statement waits to get the GIL back."""
    values = ", ".join([_SQLITE_ROW] * len(new))
    try:
        connection.exec_driver_sql(_SQLITE_APPEND + values, tuple(chain.from_iterable(new)))
    except exc.IntegrityError:
        return False
    return True


def _seat(tx: LobbyTransaction, new: Sequence[seating.Seat]) -> None:
    rows = [{"match": match, "seat": seat, "player": player} for match, seat, player, _ in new]
    tx.connection.execute(_NEW_SEAT, rows)
    seating.seat(tx, new)
