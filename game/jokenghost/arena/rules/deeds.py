"""What a finished seat did, in the terms that missions count."""

from collections import Counter

from game.jokenghost.arena.rules.missions import Deed
from game.jokenghost.arena.rules.modes import PAIRS
from game.jokenghost.arena.rules.state import DRAW, WIN, Match, Result

_WON_WITH = {"estaca": Deed.ESTACA_WON, "aspirador": Deed.ASPIRADOR_WON, "cruz": Deed.CRUZ_WON}


def with_deeds(result: Result, match: Match, seat: int) -> Result:
    """Each duel of a tournament or a reign counts as a match. With none that counts, no Ecto."""
    deeds: Counter[Deed] = Counter()
    for fight in match.fights:
        if (one := fight.fighter(seat)) is None or not fight.counts_for(one):
            continue
        has_won = seat in fight.winners
        deeds[Deed.PLAYED] += 1
        deeds[Deed.PAIRS_PLAYED] += match.mode.id == PAIRS
        deeds[Deed.WON] += has_won
        deeds[Deed.BOSS_BEATEN] += has_won and bool(fight.lanes)
        for play in one.history:
            deeds[_WON_WITH[play.weapon]] += play.outcome == WIN
            deeds[Deed.DREW] += play.outcome == DRAW
            deeds[Deed.CARD_USED] += play.card is not None
    return result._replace(deeds=dict(+deeds)) if deeds else result._replace(ecto=0, counts=False)
