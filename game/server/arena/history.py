"""A player's finished matches, and their replays."""

from collections import defaultdict
from itertools import islice

from sqlalchemy import Connection, bindparam, func, select

from game.jokenghost.arena.rules import match_log
from game.jokenghost.arena.rules.messages import HistoryPage, NamedPlayer, ReplayPage
from game.server.arena import match_store
from game.server.arena.accounts import api as accounts
from game.server.arena.protocol import MAX_NUMBER, ArenaError, require_known_ruleset
from game.server.arena.tables import matches, seats
from game.server.database import in_one_snapshot

MATCHES_A_PAGE = 20
FRAMES_A_PAGE = 60

# Walks the player's index from its newest end, and stops at a page, however long the history is.
_OWN_SEATS = seats.alias()
_PAGE = (
    select(matches.c.id, matches.c.mode, matches.c.rules, matches.c.room, matches.c.ended)
    .select_from(seats.join(matches))
    .where(seats.c.player == bindparam("player"), seats.c.match < bindparam("before"))
    .where(matches.c.ended.is_not(None), matches.c.discard_at.is_(None))
    # A player who left Rei da Arena and came back has two seats.
    .where(
        seats.c.seat
        == select(func.max(_OWN_SEATS.c.seat))
        .where(_OWN_SEATS.c.match == seats.c.match, _OWN_SEATS.c.player == seats.c.player)
        .scalar_subquery()
    )
    .order_by(seats.c.match.desc())
    .limit(MATCHES_A_PAGE)
)


@in_one_snapshot
def finished(connection: Connection, player: int, before: int | None) -> HistoryPage:
    wanted = {"player": player, "before": before or MAX_NUMBER}
    rows = connection.execute(_PAGE, wanted).all()
    ids = [row.id for row in rows]
    seated = connection.execute(
        select(seats.c.match, seats.c.player).where(seats.c.match.in_(ids)).order_by(seats.c.seat)
    ).all()
    public = accounts.public(connection, list({row.player for row in seated}))
    players: dict[int, list[NamedPlayer]] = defaultdict(list)
    for match, other in seated:
        players[match].append({"player": other, "name": public[other]["name"]})
    rewards = accounts.rewards(connection, ids, player)
    return {
        "matches": [
            {
                "match": row.id,
                "mode": row.mode,
                "ruleset": row.rules,
                "private": row.room is not None,
                "ended": row.ended // 1000,
                "seat": match_log.seat_of(player, players[row.id]),
                "players": players[row.id],
                "reward": rewards.get(row.id),
            }
            for row in rows
        ]
    }


def replay(connection: Connection, player: int, match: int, start: int) -> ReplayPage:
    header, entries, players = match_store.read(connection, match)
    seat = match_log.seat_of(player, players)
    if seat is None or header.ended is None:
        raise ArenaError("no_replay")
    require_known_ruleset(header.rules)
    # A player who joined Rei da Arena late sees the earlier frames as a spectator would.
    joins = [entry.seq for entry in entries if entry.kind == match_log.EntryKind.JOIN]
    arrival = ([0] * (len(players) - len(joins)) + joins)[seat]
    end = start + FRAMES_A_PAGE
    frames = [
        match_log.frame(moment, seat if moment.entry.seq >= arrival else None)
        for moment in islice(match_log.moments(header, entries), start, end)
    ]
    return {
        "match": match,
        "mode": header.mode,
        "ruleset": header.rules,
        "seat": seat,
        "players": players,
        "frames": frames,
        "next": end if end <= len(entries) else None,
    }
