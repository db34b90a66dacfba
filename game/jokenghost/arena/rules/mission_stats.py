"""Counts what missions ask for (wins, draws, cards used) in a seat's finished match."""

from collections import Counter

from game.jokenghost.arena.rules.missions import Stat
from game.jokenghost.arena.rules.modes import PAIRS
from game.jokenghost.arena.rules.state import DRAW, WIN, Match, Result

_WON_WITH = {"estaca": Stat.ESTACA_WON, "aspirador": Stat.ASPIRADOR_WON, "cruz": Stat.CRUZ_WON}


def with_mission_stats(result: Result, match: Match, seat: int) -> Result:
    """Each duel counts as a match. A seat whose duels were all given up early earns no Ecto."""
    stats: Counter[Stat] = Counter()
    for fight in match.fights:
        if (one := fight.fighter(seat)) is None or not fight.counts_for(one):
            continue
        has_won = seat in fight.winners
        stats[Stat.PLAYED] += 1
        stats[Stat.PAIRS_PLAYED] += match.mode.id == PAIRS
        stats[Stat.WON] += has_won
        stats[Stat.BOSS_BEATEN] += has_won and bool(fight.lanes)
        for play in one.history:
            stats[_WON_WITH[play.weapon]] += play.outcome == WIN
            stats[Stat.DREW] += play.outcome == DRAW
            stats[Stat.CARD_USED] += play.card is not None
    return result._replace(stats=dict(+stats)) if stats else result._replace(ecto=0, counts=False)
