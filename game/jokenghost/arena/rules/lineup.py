"""How a match opens a fight."""

from collections.abc import Sequence

from game.jokenghost.arena.rules import boss
from game.jokenghost.arena.rules.hunters import HUNTERS
from game.jokenghost.arena.rules.modes import Format
from game.jokenghost.arena.rules.state import Fight, Fighter, Match
from game.jokenghost.rules.attributes import scale

INTRO_MS = 3_000
# Time to show the last duel's final blow as well.
LATER_INTRO_MS = 6_000
SHARED_HP_PERCENT = 75


def with_fight(match: Match, seats: Sequence[int], now: int) -> Match:
    """Against a boss each seat has a lane. Otherwise they come lane by lane, team 0 first."""
    has_boss = match.mode.format is Format.BOSS
    fighters = []
    for place, seat in enumerate(seats):
        hunter, deck = HUNTERS[match.entrants[seat].hunter], match.entrants[seat].deck
        if has_boss:
            fighters.append(Fighter(seat, 0, place, place, hunter, ()))
        else:
            fighters.append(Fighter(seat, place % 2, place // 2, place % 2, hunter, deck))
    hp = tuple(_pooled([one.hunter.hp for one in fighters if one.pool == pool]) for pool in (0, 1))
    fight = Fight(
        len(match.fights),
        match.seed,
        tuple(fighters),
        hp,
        hp,
        needs_winner=match.mode.format in (Format.BRACKET, Format.THRONE),
        began=now,
        length=LATER_INTRO_MS if any(fight.verdict for fight in match.fights) else INTRO_MS,
    )
    return match._replace(fights=(*match.fights, boss.with_boss(fight) if has_boss else fight))


def _pooled(hps: list[int]) -> int:
    return hps[0] if len(hps) == 1 else scale(sum(hps), SHARED_HP_PERCENT)
