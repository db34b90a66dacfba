"""Rei da Arena: the winner stays, and the loser goes to the back of the queue."""

from game.jokenghost.arena.rules.lineup import with_fight
from game.jokenghost.arena.rules.state import LOSS, WIN, Fight, Json, Match, Result, Throne

# An end bounds the log that a server replays, and the seats that a view lists.
DUELS = 12
MOST_SEATS = 24
WIN_ECTO, STREAK_ECTO, MOST_ECTO = 10, 5, 40


def begin(match: Match, now: int) -> Match:
    return advance(match._replace(throne=Throne(tuple(range(len(match.entrants))))), now)


def has_room(match: Match) -> bool:
    """Whether one more would fit, and would get a duel."""
    seats = len(match.entrants)
    is_in_time = len(match.throne.queue) < DUELS - len(match.fights)
    return is_in_time and seats < MOST_SEATS and seats - len(match.left) < match.mode.most


def advance(match: Match, now: int) -> Match:
    throne = match.throne
    is_live = bool(match.fights) and not match.fights[-1].verdict
    if match.fights and not is_live:
        throne = _crowned(throne, match.fights[-1])
    queue = tuple(seat for seat in throne.queue if seat not in match.left)
    match = match._replace(throne=throne._replace(queue=queue))
    if is_live:
        return match
    line = queue if throne.king is None else (throne.king, *queue)
    if len(line) < 2 or len(match.fights) == DUELS:
        return match._replace(winners=_leaders(match))
    return with_fight(match._replace(throne=throne._replace(queue=line[2:])), line[:2], now)


def _crowned(throne: Throne, fight: Fight) -> Throne:
    queue = (*throne.queue, *(one.seat for one in fight.fighters if one.seat not in fight.winners))
    for one in fight.fighters:
        if one.seat in fight.winners:
            earlier = throne.streak if one.seat == throne.king else 0
            # A duel given up early neither pays nor builds a streak, or two friends could farm it.
            counts = fight.counts_for(one)
            ecto = min(MOST_ECTO, WIN_ECTO + STREAK_ECTO * earlier) * counts
            return Throne(queue, one.seat, earlier + counts, (*throne.earnings, (one.seat, ecto)))
    return Throne(queue, earnings=throne.earnings)


def _leaders(match: Match) -> tuple[int, ...]:
    wins = [match.throne.wins(seat) for seat in range(len(match.entrants))]
    return tuple(seat for seat, count in enumerate(wins) if count and count == max(wins))


def standing(match: Match, seat: int) -> Result | None:
    if match.winners is None and seat not in match.left:
        return None
    return Result(WIN if seat in _leaders(match) else LOSS, ecto=match.throne.ecto(seat))


def section(match: Match) -> Json:
    throne, seats = match.throne, range(len(match.entrants))
    return {
        "throne": {
            "king": throne.king,
            "streak": throne.streak,
            "queue": list(throne.queue),
            "wins": [throne.wins(seat) for seat in seats],
            "ecto": [throne.ecto(seat) for seat in seats],
            "duel": len(match.fights),
            "duels": DUELS,
        }
    }
