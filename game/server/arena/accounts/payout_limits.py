"""What a win may pay, so that beating one's own second profile earns no more than honest play.

This is the server's policy, and no part of a ruleset. It only ever lowers what a winner gains: a
loser drops the same trophies, however the duel ends.
"""

from collections import Counter, defaultdict
from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, Integer, bindparam, case, func, select

from game.engine.text.phrases import Phrase
from game.jokenghost.arena.rules.leagues import SCORED_MATCHES_AN_HOUR, stakes
from game.jokenghost.arena.rules.phrases import PHRASES
from game.server.arena.accounts.tables import settlements

MINUTE_MS = 60_000
HOUR_MS = 60 * MINUTE_MS
DAY_MS = 24 * HOUR_MS
# A new profile has no trophies to lose, so a win over one creates them. Those are "unbacked".
UNBACKED_TROPHIES_AN_HOUR = 100
# Six more wins than losses. An honest duel takes about a minute.
TROPHIES_IN_A_WINDOW, WINDOW_MINUTES = 150, 10
# For Rei da Arena and Torneio. An unbeaten reign pays 375, and a day's missions about 85.
PRIZES_AN_HOUR = 400
PRIVATE_PRIZES_A_DAY = 100

_paid = settlements.c
_PLAYERS = bindparam("players", type_=Integer, expanding=True)
_RIVAL = case((_paid.scored_with.in_(_PLAYERS), _paid.scored_with)).label("rival")
_RECENT_DUELS = (
    select(
        _paid.player,
        _RIVAL,
        func.count(),
        func.sum(_paid.unbacked_trophies),
        func.sum(case((_paid.at > bindparam("window"), _paid.trophies), else_=0)),
    )
    .where(_paid.player.in_(_PLAYERS), _paid.at > bindparam("hour"))
    .group_by(_paid.player, "rival")
)
_RECENT_PRIZES = select(
    func.sum(case((_paid.at > bindparam("hour"), _paid.prize), else_=0)),
    func.sum(case((_paid.is_private, _paid.prize), else_=0)),
).where(_paid.player == bindparam("player"), _paid.at > bindparam("day"))


class Transfer(NamedTuple):
    """`unbacked` is the part of the gain that the loser had no trophies to pay for."""

    gain: int
    drop: int
    unbacked: int
    note: Phrase | None


class RecentDuels:
    """The last hour's ranked duels of some players, read in one statement."""

    def __init__(self, connection: Connection, players: Collection[int], now: int) -> None:
        self._meetings: defaultdict[int, Counter[int]] = defaultdict(Counter)
        self._unbacked: Counter[int] = Counter()
        self._in_window: Counter[int] = Counter()
        since = {"hour": now - HOUR_MS, "window": now - WINDOW_MINUTES * MINUTE_MS}
        rows = (
            connection.execute(_RECENT_DUELS, {"players": list(players), **since})
            if players
            else ()
        )
        for player, rival, count, unbacked, in_window in rows:
            self._meetings[player][rival] = count
            self._unbacked[player] += unbacked
            self._in_window[player] += in_window

    def are_too_many(self, winner: int, loser: int) -> bool:
        return self._meetings[winner][loser] >= SCORED_MATCHES_AN_HOUR

    def transfer(self, winner: int, trophies: int, rivals: int, was_played: bool) -> Transfer:
        """From the winner's and the rival's trophies before the duel."""
        full, drop = stakes(trophies, rivals)
        is_backed = drop < rivals
        backed = full if is_backed and was_played else drop
        allowed = max(0, UNBACKED_TROPHIES_AN_HOUR - self._unbacked[winner]) * was_played
        gain, note = min(full, backed + allowed), None
        if gain < full:
            note = PHRASES("too_many_newcomers" if was_played else "early_forfeit")
        if gain > (room := max(0, TROPHIES_IN_A_WINDOW - self._in_window[winner])):
            gain = room
            note = PHRASES("trophy_limit", most=TROPHIES_IN_A_WINDOW, minutes=WINDOW_MINUTES)
        return Transfer(gain, drop, max(0, gain - backed), note)


def limit_prize(
    connection: Connection, player: int, ecto: int, is_private: bool, now: int
) -> tuple[int, Phrase | None]:
    """Caps Ecto that was won against other players. Returns it, and a note if it was lowered."""
    since = {"player": player, "hour": now - HOUR_MS, "day": now - DAY_MS}
    in_hour, in_private = (total or 0 for total in connection.execute(_RECENT_PRIZES, since).one())
    note = None
    if ecto > (room := max(0, PRIZES_AN_HOUR - in_hour)):
        ecto, note = room, PHRASES("prize_limit", most=PRIZES_AN_HOUR)
    if is_private and ecto > (room := max(0, PRIVATE_PRIZES_A_DAY - in_private)):
        ecto, note = room, PHRASES("private_prize_limit", most=PRIVATE_PRIZES_A_DAY)
    return ecto, note
