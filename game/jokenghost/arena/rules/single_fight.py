"""A match of one fight: a duel, a 2x2 or a boss."""

from game.jokenghost.arena.rules.fight_setup import with_fight
from game.jokenghost.arena.rules.random_draws import shuffled
from game.jokenghost.arena.rules.state import DRAW, LOSS, WIN, Match, Result
from game.jokenghost.arena.rules.view_types import (
    ModeView,
)


def begin(match: Match, now: int) -> Match:
    seats = list(range(len(match.entrants)))
    if len(seats) > 2:
        # Players who chose no team sort between teams 0 and 1, and so fill the gaps in both.
        ranks = {0: 0, None: 1, 1: 2}
        seats = sorted(
            shuffled(seats, match.seed, "teams"), key=lambda seat: ranks[match.entrants[seat].team]
        )
        seats = [seats[0], seats[2], seats[1], seats[3]]
    return with_fight(match, seats, now)


def advance(match: Match, now: int) -> Match:
    fight = match.fights[0]
    return match._replace(winners=tuple(fight.winners)) if fight.ending else match


def result_of(match: Match, seat: int) -> Result | None:
    fight = match.fights[0]
    if seat in fight.winners:
        return Result(WIN, ecto=match.ruleset.boss_ecto if fight.lanes else 0)
    if seat in match.left:
        # If both sides leave at the same moment, the fight has no winner and is a draw.
        is_shared = fight.ending and fight.ending.team is None
        return Result(DRAW if is_shared else LOSS)
    if fight.ending:
        return Result(DRAW if fight.ending.team is None else LOSS)
    return None


def mode_view(match: Match) -> ModeView:
    return {}
