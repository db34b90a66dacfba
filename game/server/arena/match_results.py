"""Ending matches in the database: paying and freeing their seats, and discarding empty ones."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, select, update

from game.jokenghost.arena.rules import match as rules
from game.jokenghost.arena.rules.match_log import Header, Moment
from game.jokenghost.arena.rules.profile_types import Reward
from game.server.arena import match_store, notifications, seating
from game.server.arena.accounts import api as accounts
from game.server.arena.retrying_store import LobbyTransaction
from game.server.arena.tables import entries, matches, places, seats

# Until then, a player who dropped can still be told how the match ended.
DISCARD_AFTER_MS = 60_000
_DISCARDED_AT_ONCE = 500

_END = update(matches).where(matches.c.id == bindparam("wanted"))
_OFFERED_AGAIN = select(places.c.last_match).where(places.c.last_match.is_not(None))
_DISCARDABLE = (
    select(matches.c.id)
    .where(matches.c.discard_at <= bindparam("now"), matches.c.id.not_in(_OFFERED_AGAIN))
    .limit(_DISCARDED_AT_ONCE)
)


class FinishingEntry(NamedTuple):
    """An entry that finishes the seats in `leavers`. `players` is by seat."""

    header: Header
    moment: Moment
    players: Sequence[int]
    leavers: set[int]


def finish(tx: LobbyTransaction, finishes: Sequence[FinishingEntry]) -> list[dict[int, Reward]]:
    """Stores each entry, and pays and frees its seats. One that lost a race gets no rewards."""
    stored = match_store.append(tx.connection, [each.moment.entry for each in finishes])
    notifications.notify(tx.connection, tx.process, "entries", stored)
    done = [each for each in finishes if each.moment.entry in stored]
    played = [
        accounts.Played(header.id, moment.state, players, header.room is not None)
        for header, moment, players, _ in done
    ]
    rewards = accounts.settle(tx.connection, played, tx.now)
    released, ended = [], []
    for header, (_, state, _), players, leavers in done:
        last_match = header.id if state.mode.can_rematch else None
        released += [
            {"who": players[seat], "match": None, "last_match": last_match} for seat in leavers
        ]
        _notify_room(tx, header)
        if rules.is_over(state):
            is_empty = _is_empty(state, rewards[header.id])
            discard_at = tx.now + DISCARD_AFTER_MS // tx.speed if is_empty else None
            ended.append({**_ending(tx, header), "discard_at": discard_at})
    seating.change_each(tx, released)
    if ended:
        tx.connection.execute(_END, ended)
    return [rewards.get(each.header.id, {}) for each in finishes]


def abandon(tx: LobbyTransaction, match: int) -> None:
    """Ends, with no pay, a match whose log its own ruleset refuses."""
    header = match_store.header_of(tx.connection, match)
    players = tx.connection.scalars(select(places.c.player).where(places.c.match == match))
    seating.change(tx, list(players), match=None, last_match=None)
    _notify_room(tx, header)
    tx.connection.execute(_END, _ending(tx, header))


def discard_empty(tx: LobbyTransaction) -> None:
    if due := tx.connection.scalars(_DISCARDABLE, {"now": tx.now}).all():
        erase(tx.connection, due)


def erase(connection: Connection, ids: Sequence[int]) -> None:
    """The players keep what the matches paid."""
    accounts.erase_settlements(connection, ids)
    for table in (entries, seats):
        connection.execute(delete(table).where(table.c.match.in_(ids)))
    connection.execute(delete(matches).where(matches.c.id.in_(ids)))


def _is_empty(state: rules.Match, rewards: dict[int, Reward]) -> bool:
    """No round was played, and no trophy changed hands."""
    has_rounds = any(one.history for fight in state.fights for one in fight.fighters)
    return not (has_rounds or any(reward["trophies"] for reward in rewards.values()))


def _ending(tx: LobbyTransaction, header: Header) -> dict[str, object]:
    return {"wanted": header.id, "ended": tx.now, "process": None}


def _notify_room(tx: LobbyTransaction, header: Header) -> None:
    if header.room:
        tx.moved.update(member.player for member in seating.members(tx.connection, header.room))
