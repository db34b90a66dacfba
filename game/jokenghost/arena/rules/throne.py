"""Rei da Arena: the winner stays, and the loser goes to the back of the queue."""

from game.jokenghost.arena.rules.fight_setup import with_fight
from game.jokenghost.arena.rules.state import LOSS, WIN, Fight, Match, Result, Throne
from game.jokenghost.arena.rules.view_types import (
    ModeView,
)


def begin(match: Match, now: int) -> Match:
    return advance(match._replace(throne=Throne(tuple(range(len(match.entrants))))), now)


def has_room(match: Match) -> bool:
    """Whether one more would fit, and would get a duel."""
    seats = len(match.entrants)
    is_in_time = len(match.throne.queue) < match.ruleset.throne_duels - len(match.fights)
    has_seat = seats < match.ruleset.throne_seats
    return is_in_time and has_seat and seats - len(match.left) < match.mode.most


def advance(match: Match, now: int) -> Match:
    throne = match.throne
    is_live = bool(match.fights) and not match.fights[-1].ending
    if match.fights and not is_live:
        throne = _crowned(throne, match.fights[-1])
    queue = tuple(seat for seat in throne.queue if seat not in match.left)
    match = match._replace(throne=throne._replace(queue=queue))
    if is_live:
        return match
    line = queue if throne.king is None else (throne.king, *queue)
    if len(line) < 2 or len(match.fights) == match.ruleset.throne_duels:
        return match._replace(winners=_leaders(match))
    return with_fight(match._replace(throne=throne._replace(queue=line[2:])), line[:2], now)


def _crowned(throne: Throne, fight: Fight) -> Throne:
    queue = (*throne.queue, *(one.seat for one in fight.fighters if one.seat not in fight.winners))
    for one in fight.fighters:
        if one.seat in fight.winners:
            earlier = throne.streak if one.seat == throne.king else 0
            # A duel given up early neither pays nor builds a streak, or two friends could farm it.
            counts, ruleset = fight.counts_for(one), fight.ruleset
            ecto = ruleset.throne_win_ecto + ruleset.throne_streak_ecto * earlier
            ecto = min(ruleset.throne_most_ecto, ecto) * counts
            return Throne(queue, one.seat, earlier + counts, (*throne.earnings, (one.seat, ecto)))
    return Throne(queue, earnings=throne.earnings)


def _leaders(match: Match) -> tuple[int, ...]:
    """The seats with the most wins, at least one. The last seat left leads even with none."""
    out = match.left if match.ruleset.throne_leavers_lose else ()
    wins = {seat: match.throne.wins(seat) for seat in range(len(match.entrants)) if seat not in out}
    if len(wins) == 1:
        return tuple(wins)
    return tuple(seat for seat, count in wins.items() if count and count == max(wins.values()))


def result_of(match: Match, seat: int) -> Result | None:
    if match.winners is None and seat not in match.left:
        return None
    return Result(WIN if seat in _leaders(match) else LOSS, ecto=match.throne.ecto(seat))


def mode_view(match: Match) -> ModeView:
    throne, seats = match.throne, range(len(match.entrants))
    return {
        "throne": {
            "king": throne.king,
            "streak": throne.streak,
            "queue": list(throne.queue),
            "wins": [throne.wins(seat) for seat in seats],
            "ecto": [throne.ecto(seat) for seat in seats],
            "duel": len(match.fights),
            "duels": match.ruleset.throne_duels,
        }
    }
