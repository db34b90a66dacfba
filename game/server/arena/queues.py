"""The public queues, and the rules that group waiting players into matches."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, bindparam, select

from game.jokenghost.arena.rules.leagues import pairing_range
from game.jokenghost.arena.rules.modes import MODES, RANKED
from game.jokenghost.arena.rules.ruleset_types import Mode
from game.jokenghost.arena.rules.rulesets import newest
from game.server.arena import match_store, seating
from game.server.arena.accounts import api as accounts
from game.server.arena.protocol import ArenaError
from game.server.arena.retrying_store import LobbyTransaction
from game.server.arena.tables import matches, places

# Commands wait while a transaction begins matches, so a crowd is seated in several.
MATCHES_AT_ONCE = 50

_JOINING = select(
    *places.c["player", "mode", "room", "match", "last_match"],
    accounts.trophies_of(places.c.player).label("trophies"),
).where(places.c.player.in_(bindparam("players", expanding=True)))
_WAITING = (
    select(places.c.mode, places.c.player, places.c.since, places.c.trophies)
    .where(places.c.mode.in_(list(MODES)), places.c.room.is_(None))
    .order_by(places.c.since, places.c.player)
)


class Ticket(NamedTuple):
    player: int
    since: int
    trophies: int


def join(tx: LobbyTransaction, joins: Sequence[tuple[int, str]]) -> list[ArenaError | None]:
    """Puts each player in a mode's queue, and starts the matches that are then ready."""
    rows = tx.connection.execute(_JOINING, {"players": [player for player, _ in joins]})
    found: dict[int, Row[Any]] = {row.player: row for row in rows}
    refusals: list[ArenaError | None] = []
    changes = []
    for player, mode in joins:
        place = found.get(player)
        if place is None or place.match is not None:
            refusals.append(ArenaError("in_match" if place else "unavailable"))
            continue
        refusals.append(None)
        # A player who is already in this queue keeps their position.
        if (place.mode, place.room) != (mode, None):
            ticket = {"mode": mode, "since": tx.now, "trophies": place.trophies * (mode == RANKED)}
            changes.append({"who": player, **seating.IN_LOBBY, **ticket})
    seating.notify_companions(tx, [found[change["who"]] for change in changes])
    seating.change_each(tx, changes)
    make_matches(tx, ())
    return refusals


def waiting(connection: Connection) -> dict[str, list[Ticket]]:
    """By mode, oldest first."""
    queues = defaultdict(list)
    for mode, *ticket in connection.execute(_WAITING):
        queues[mode].append(Ticket(*ticket))
    return queues


def live_in_public(connection: Connection, mode: str) -> list[int]:
    """Only those of the newest ruleset, which is the one that a newcomer's deck was built for."""
    is_wanted = matches.c.ended.is_(None) & matches.c.room.is_(None) & (matches.c.mode == mode)
    is_wanted &= matches.c.rules == newest().id
    return list(connection.scalars(select(matches.c.id).where(is_wanted).order_by(matches.c.id)))


def make_matches(tx: LobbyTransaction, full: Collection[int]) -> bool:
    """`full` are the matches known to take no newcomer. True if there may be more to make."""
    lineups = []
    for name, tickets in waiting(tx.connection).items():
        mode = MODES[name]
        ready = list(islice(groups(mode, tickets, tx.now, tx.speed), MATCHES_AT_ONCE))
        if ready and mode.can_join and not set(live_in_public(tx.connection, name)) <= set(full):
            continue
        for group in ready:
            lineups.append(match_store.Lineup(name, [ticket.player for ticket in group]))
            tx.queue_waits += [(name, tx.now - ticket.since) for ticket in group]
    match_store.begin(tx, lineups)
    return len(lineups) >= MATCHES_AT_ONCE


def groups(
    mode: Mode, tickets: Sequence[Ticket], now: int, speed: int = 1
) -> Iterator[Sequence[Ticket]]:
    if mode.id == RANKED:
        yield from _near_pairs(tickets, now, speed)
        return
    for first in range(0, len(tickets), mode.most):
        group = tickets[first : first + mode.most]
        if starts_in(mode, group, now, speed) == 0:
            yield group


def starts_in(mode: Mode, tickets: Sequence[Ticket], now: int, speed: int) -> int | None:
    """Milliseconds until the match starts: None with too few players, and 0 once it is full."""
    if len(tickets) < mode.least:
        return None
    if len(tickets) >= mode.most:
        return 0
    return max(0, mode.wait - max(0, now - tickets[mode.least - 1].since) * speed)


def _near_pairs(tickets: Sequence[Ticket], now: int, speed: int) -> Iterator[Sequence[Ticket]]:
    left = list(tickets)
    while len(left) > 1:
        oldest = left.pop(0)
        gap, index = min(
            (abs(other.trophies - oldest.trophies), index) for index, other in enumerate(left)
        )
        if gap <= pairing_range(max(0, now - oldest.since) * speed):
            yield oldest, left.pop(index)
