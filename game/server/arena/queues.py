"""The public queues, and the rules that group waiting players into matches."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from sqlalchemy import Connection, select

from game.jokenghost.arena.rules.leagues import pairing_range
from game.jokenghost.arena.rules.modes import MODES, RANKED
from game.jokenghost.arena.rules.ruleset import Mode
from game.jokenghost.arena.rules.rulesets import newest
from game.server.arena import match_store, seating
from game.server.arena.accounts import api as accounts
from game.server.arena.protocol import mode_named
from game.server.arena.store import LobbyTransaction
from game.server.arena.tables import matches, places

# Commands wait while a transaction begins matches, so a crowd is seated in several.
MATCHES_AT_ONCE = 4

_WAITING = (
    select(places.c.mode, places.c.player, places.c.since, places.c.trophies)
    .where(places.c.mode.in_(list(MODES)), places.c.room.is_(None))
    .order_by(places.c.since, places.c.player)
)


class Ticket(NamedTuple):
    player: int
    since: int
    trophies: int


def join(tx: LobbyTransaction, player: int, mode: str) -> None:
    mode_named(mode)
    place = seating.place_of(tx.connection, player)
    # Asking again keeps one's turn.
    if (place.mode, place.room) != (mode, None):
        trophies = 0
        if mode == RANKED:
            trophies = accounts.public(tx.connection, [player])[player]["card"]["trophies"]
        seating.move(tx, player, mode=mode, since=tx.now, trophies=trophies)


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
    has_more = False
    for name, tickets in waiting(tx.connection).items():
        mode = MODES[name]
        if mode.can_join and not set(live_in_public(tx.connection, name)).issubset(full):
            continue
        ready = list(islice(groups(mode, tickets, tx.now, tx.speed), MATCHES_AT_ONCE))
        for group in ready:
            match_store.begin(tx, name, [ticket.player for ticket in group])
        has_more |= len(ready) == MATCHES_AT_ONCE
    return has_more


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
    """The wait begins when there are enough to play, and ends early when no more would fit."""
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
