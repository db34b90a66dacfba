"""Paying for a match: trophies, Ecto and missions, in the caller's transaction."""

import json
from collections.abc import Collection, Sequence

from sqlalchemy import Connection, bindparam, func, insert, select

from game.engine.text.phrases import Phrase
from game.jokenghost.arena.rules.cards import CARDS
from game.jokenghost.arena.rules.hunters import HUNTERS
from game.jokenghost.arena.rules.leagues import SCORED_MATCHES_AN_HOUR, league_of, stakes
from game.jokenghost.arena.rules.modes import RANKED
from game.jokenghost.arena.rules.phrases import PHRASES
from game.jokenghost.arena.rules.profile_types import (
    Reward,
)
from game.jokenghost.arena.rules.state import DRAW, LOSS, WIN, Match, Result
from game.server.arena.accounts import ecto_ledger, roster, seasons
from game.server.arena.accounts.daily_missions import DailyMissions
from game.server.arena.accounts.roster import Player
from game.server.arena.accounts.tables import ACTIVE, settlements

HOUR_MS = 3_600_000

_TALLIES = {WIN: "wins", LOSS: "losses", DRAW: "draws"}
_UNLOCKS = {opened.id: opened.trophies for table in (CARDS, HUNTERS) for opened in table.values()}

_PAID = select(settlements).where(settlements.c.match == bindparam("match"))
_SCORED = select(func.count()).where(
    settlements.c.player == bindparam("player"),
    settlements.c.scored_with == bindparam("rival"),
    settlements.c.at > bindparam("since"),
)


def settle(
    connection: Connection,
    match_id: int,
    state: Match,
    players: Sequence[int],
    is_private: bool,
    now: int,
) -> dict[int, Reward]:
    """Pays each finished seat that is still unpaid. Returns the reward of every finished seat."""
    roster.lock_accounts(connection)
    seasons.current(connection, now)
    paid = connection.execute(_PAID, {"match": match_id})
    by_seat: dict[int, Reward] = {row.seat: json.loads(row.reward) for row in paid}
    due = [seat for seat in sorted(state.results) if seat not in by_seat]
    is_ranked = state.mode.id == RANKED and not is_private
    changes = _trophies(connection, state, players, now) if is_ranked and due else {}
    for seat in due:
        # Read seat by seat, since one who leaves a reign and comes back has two.
        row = roster.rows_of(connection, [players[seat]])[players[seat]]
        result = state.results[seat]
        is_paid = row.status == ACTIVE
        change = changes.get(seat, 0) * is_paid
        by_seat[seat] = reward = _reward(row, result, change)
        if not result.counts:
            _add_note(reward, PHRASES("too_early", round=state.ruleset.counts_from_round))
        if is_ranked and state.winners and not changes:
            _add_note(reward, PHRASES("too_often", times=SCORED_MATCHES_AN_HOUR))
        if is_paid:
            _record(connection, row, result, reward["total"], is_ranked)
            cause = f"match:{match_id}:{seat}"
            reward["ecto"] += ecto_ledger.enter(
                connection, row.id, result.ecto, cause, state.mode.name, now
            )
            for mission in DailyMissions(connection, row.id, now).advance(result.stats):
                reward["ecto"] += mission.ecto
                reward["missions"].append(mission.id)
        rival = players[1 - seat] if changes else None
        stored = {"match": match_id, "seat": seat, "player": row.id, "scored_with": rival}
        connection.execute(insert(settlements), stored | {"at": now, "reward": json.dumps(reward)})
    return by_seat


def rewards(connection: Connection, match_ids: Collection[int], player: int) -> dict[int, Reward]:
    """By match. Of two seats in one reign, the later."""
    own = select(settlements).where(settlements.c.player == player)
    query = own.where(settlements.c.match.in_(list(match_ids))).order_by(settlements.c.seat)
    return {row.match: json.loads(row.reward) for row in connection.execute(query)}


def _trophies(
    connection: Connection, state: Match, players: Sequence[int], now: int
) -> dict[int, int]:
    """The change for each seat of a ranked duel, unless it is a draw or one meeting too many."""
    if not state.winners:
        return {}
    seat = state.winners[0]
    winner, loser = players[seat], players[1 - seat]
    meetings = {"player": winner, "rival": loser, "since": now - HOUR_MS}
    if connection.execute(_SCORED, meetings).scalar_one() >= SCORED_MATCHES_AN_HOUR:
        return {}
    rows = roster.rows_of(connection, players)
    gain, drop = stakes(rows[winner].trophies, rows[loser].trophies)
    return {seat: gain, 1 - seat: -drop}


def _reward(row: Player, result: Result, change: int) -> Reward:
    total = row.trophies + change
    return {
        "outcome": result.outcome,
        "place": result.place,
        "trophies": change,
        "total": total,
        "league": league_of(total).id,
        "ecto": 0,
        "missions": [],
        "unlocked": [name for name, needed in _UNLOCKS.items() if row.best < needed <= total],
        "note": None,
    }


def _add_note(reward: Reward, note: Phrase) -> None:
    reward["note"], reward["note_phrase"] = note, note.as_json()


def _record(
    connection: Connection, row: Player, result: Result, trophies: int, is_ranked: bool
) -> None:
    tally = _TALLIES[result.outcome]
    values = {tally: getattr(row, tally) + 1, "trophies": trophies, "best": max(row.best, trophies)}
    if is_ranked:
        values["season_best"] = max(row.season_best or 0, row.trophies, trophies)
    roster.change(connection, row.id, **values)
