"""A player's finished matches, and their replays."""

from collections import defaultdict
from itertools import islice

from sqlalchemy import Connection, select

from game.jokenghost.arena.rules import referee
from game.jokenghost.arena.rules.messages import HistoryPage, NamedPlayer, ReplayPage
from game.server.arena import match_store
from game.server.arena.accounts import api as accounts
from game.server.arena.protocol import MAX_NUMBER, ArenaError, require_known_ruleset
from game.server.arena.tables import matches, seats

MATCHES_A_PAGE = 20
FRAMES_A_PAGE = 60


def finished(connection: Connection, player: int, before: int | None) -> HistoryPage:
    mine = select(seats.c.match).where(seats.c.player == player)
    rows = connection.execute(
        select(matches.c.id, matches.c.mode, matches.c.rules, matches.c.room, matches.c.ended)
        .where(matches.c.id.in_(mine), matches.c.id < (before or MAX_NUMBER))
        .where(matches.c.ended.is_not(None))
        .order_by(matches.c.id.desc())
        .limit(MATCHES_A_PAGE)
    ).all()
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
                "seat": referee.seat_of(player, players[row.id]),
                "players": players[row.id],
                "reward": rewards.get(row.id),
            }
            for row in rows
        ]
    }


def replay(connection: Connection, player: int, match: int, start: int) -> ReplayPage:
    header, entries, players = match_store.read(connection, match)
    seat = referee.seat_of(player, players)
    if seat is None or header.ended is None:
        raise ArenaError("no_replay")
    require_known_ruleset(header.rules)
    # One who came late to the king's queue sees, of what came before, what a spectator saw.
    joins = [entry.seq for entry in entries if entry.kind == referee.Kind.JOIN]
    arrival = ([0] * (len(players) - len(joins)) + joins)[seat]
    end = start + FRAMES_A_PAGE
    frames = [
        referee.frame(moment, seat if moment.entry.seq >= arrival else None)
        for moment in islice(referee.moments(header, entries), start, end)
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
