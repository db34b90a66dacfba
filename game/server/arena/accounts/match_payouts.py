"""Paying for matches: trophies, Ecto and missions, in the caller's transaction."""

import json
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from sqlalchemy import Connection, bindparam, delete, insert, select

from game.engine.text.phrases import Phrase
from game.jokenghost.arena.rules.cards import CARDS
from game.jokenghost.arena.rules.hunters import HUNTERS
from game.jokenghost.arena.rules.leagues import SCORED_MATCHES_AN_HOUR, league_of
from game.jokenghost.arena.rules.modes import RANKED
from game.jokenghost.arena.rules.phrases import PHRASES
from game.jokenghost.arena.rules.profile_types import Reward
from game.jokenghost.arena.rules.ruleset_types import Format
from game.jokenghost.arena.rules.state import DRAW, LOSS, WIN, Match, Result
from game.server.arena.accounts import ecto_ledger, payout_limits, player_rows, seasons
from game.server.arena.accounts.calendar import day_of
from game.server.arena.accounts.daily_missions import WITH_MISSIONS, DailyMissions
from game.server.arena.accounts.tables import ACTIVE, players, settlements

_UNLOCKS = {opened.id: opened.trophies for table in (CARDS, HUNTERS) for opened in table.values()}

_PLAYERS = WITH_MISSIONS.where(players.c.id.in_(bindparam("wanted", expanding=True)))
_PAID = (
    select(*settlements.c["match", "seat", "player", "reward"])
    .where(settlements.c.match.in_(bindparam("matches", expanding=True)))
    .order_by(settlements.c.match, settlements.c.seat)
)
_NEW = insert(settlements)


class Played(NamedTuple):
    """A match in which some seats have finished. `players` is by seat."""

    match: int
    state: Match
    players: Sequence[int]
    is_private: bool

    @property
    def is_ranked(self) -> bool:
        return self.state.mode.id == RANKED and not self.is_private


@dataclass
class _Standing:
    """The columns of a player's row that a match changes."""

    trophies: int
    best: int
    season_best: int | None
    wins: int
    losses: int
    draws: int

    @classmethod
    def of(cls, row: player_rows.Player) -> Self:
        return cls(row.trophies, row.best, row.season_best, row.wins, row.losses, row.draws)

    def record(self, outcome: str, trophies: int, is_ranked: bool) -> None:
        """Counts a finished match, after which the player has that many trophies."""
        self.wins += outcome == WIN
        self.losses += outcome == LOSS
        self.draws += outcome == DRAW
        if is_ranked:
            self.season_best = max(self.season_best or 0, self.trophies, trophies)
        self.trophies, self.best = trophies, max(self.best, trophies)


class _Stake(NamedTuple):
    """What a ranked duel does to one seat's trophies."""

    change: int = 0
    rival: int | None = None
    unbacked: int = 0
    note: Phrase | None = None


def settle(
    connection: Connection, matches: Sequence[Played], now: int
) -> dict[int, dict[int, Reward]]:
    """Pays each finished seat that is still unpaid, in the same few statements for any number.

    Returns the reward of every finished seat, by match and seat.
    """
    player_rows.lock_accounts(connection)
    seasons.current(connection, now)
    paid: dict[int, dict[int, Reward]] = defaultdict(dict)
    for row in connection.execute(_PAID, {"matches": [each.match for each in matches]}):
        paid[row.match][row.seat] = json.loads(row.reward)
    payout = _Payout(connection, matches, now)
    for played in matches:
        if due := sorted(played.state.results.keys() - paid[played.match].keys()):
            paid[played.match] |= payout.pay(played, due)
    payout.store()
    return dict(paid)


def rewards(connection: Connection, match_ids: Collection[int], player: int) -> dict[int, Reward]:
    """The rewards, by match. A player who had two seats in Rei da Arena gets the later one's."""
    # Not filtered by player in SQL, where the index of all that player's matches might be chosen.
    rows = connection.execute(_PAID, {"matches": list(match_ids)})
    return {row.match: json.loads(row.reward) for row in rows if row.player == player}


def erase_settlements(connection: Connection, match_ids: Collection[int]) -> None:
    connection.execute(delete(settlements).where(settlements.c.match.in_(match_ids)))


class _Payout:
    """The accounts of those matches' players: read together, changed here, stored together."""

    def __init__(self, connection: Connection, matches: Sequence[Played], now: int) -> None:
        self._connection, self._now = connection, now
        wanted = [player for each in matches for player in each.players]
        rows = connection.execute(_PLAYERS, {"wanted": wanted, "today": day_of(now)}).all()
        self._active = {row.id for row in rows if row.status == ACTIVE}
        self._standings = {row.id: _Standing.of(row) for row in rows}
        self._missions = {r.id: DailyMissions(r.id, now, r.swapped, r.progress) for r in rows}
        ranked = [player for each in matches if each.is_ranked for player in each.players]
        self._recent = payout_limits.RecentDuels(connection, ranked, now)
        self._settlements: list[dict[str, object]] = []
        self._changed: set[int] = set()

    def pay(self, played: Played, seats: Sequence[int]) -> dict[int, Reward]:
        stakes = self._stakes(played)
        return {seat: self._pay_seat(played, seat, stakes.get(seat, _Stake())) for seat in seats}

    def store(self) -> None:
        if self._changed:
            standings = [{"who": each, **vars(self._standings[each])} for each in self._changed]
            player_rows.change_each(self._connection, standings)
            DailyMissions.store(self._connection, self._missions.values())
        if self._settlements:
            self._connection.execute(_NEW, self._settlements)

    def _stakes(self, played: Played) -> dict[int, _Stake]:
        state = played.state
        if not (played.is_ranked and state.winners):
            return {}
        seat = state.winners[0]
        winner, loser = played.players[seat], played.players[1 - seat]
        if self._recent.are_too_many(winner, loser):
            note = PHRASES("too_often", times=SCORED_MATCHES_AN_HOUR)
            return dict.fromkeys((0, 1), _Stake(note=note))
        trophies, rivals = self._standings[winner].trophies, self._standings[loser].trophies
        moved = self._recent.transfer(winner, trophies, rivals, state.results[seat].counts)
        return {
            seat: _Stake(moved.gain, loser, moved.unbacked, moved.note),
            1 - seat: _Stake(-moved.drop, winner),
        }

    def _pay_seat(self, played: Played, seat: int, stake: _Stake) -> Reward:
        state, player, connection = played.state, played.players[seat], self._connection
        result, standing = state.results[seat], self._standings[player]
        is_paid = player in self._active
        reward = _reward(standing, result, stake.change * is_paid)
        ecto, prize, note = result.ecto * is_paid, 0, stake.note
        if ecto and state.mode.format is not Format.BOSS:
            prize, note = payout_limits.limit_prize(
                connection, player, ecto, played.is_private, self._now
            )
            ecto = prize
        if not (note or result.counts):
            note = PHRASES("too_early", round=state.ruleset.counts_from_round)
        if note:
            reward["note"], reward["note_phrase"] = note, note.as_json()
        if is_paid:
            standing.record(result.outcome, reward["total"], played.is_ranked)
            self._changed.add(player)
            cause = f"match:{played.match}:{seat}"
            ecto = ecto_ledger.pay(connection, player, ecto, cause, state.mode.name, self._now)
            missions = self._missions[player].advance(connection, result.stats)
            reward["ecto"] = ecto + sum(mission.ecto for mission in missions)
            reward["missions"] = [mission.id for mission in missions]
        self._settlements.append(
            {
                "match": played.match,
                "seat": seat,
                "player": player,
                "scored_with": stake.rival,
                "at": self._now,
                "reward": json.dumps(reward),
                "trophies": reward["trophies"],
                "unbacked_trophies": stake.unbacked,
                "prize": prize,
                "is_private": played.is_private,
            }
        )
        return reward


def _reward(standing: _Standing, result: Result, change: int) -> Reward:
    total, best = standing.trophies + change, standing.best
    return {
        "outcome": result.outcome,
        "place": result.place,
        "trophies": change,
        "total": total,
        "league": league_of(total).id,
        "ecto": 0,
        "missions": [],
        "unlocked": [name for name, needed in _UNLOCKS.items() if best < needed <= total],
        "note": None,
    }
