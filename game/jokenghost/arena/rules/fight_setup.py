"""Sets up a new fight: its fighters, teams and HP."""

from collections.abc import Sequence

from game.jokenghost.arena.rules import boss
from game.jokenghost.arena.rules.ruleset_types import Format
from game.jokenghost.arena.rules.state import Fight, Fighter, Match
from game.jokenghost.rules.attributes import scale


def with_fight(match: Match, seats: Sequence[int], now: int) -> Match:
    """Adds a fight. `seats` are lane by lane, team 0 first. Against a boss, each has a lane."""
    ruleset, has_boss = match.ruleset, match.mode.format is Format.BOSS
    fighters = []
    for place, seat in enumerate(seats):
        hunter, deck = ruleset.hunters[match.entrants[seat].hunter], match.entrants[seat].deck
        if has_boss:
            fighters.append(Fighter(seat, 0, place, place, hunter, ()))
        else:
            fighters.append(Fighter(seat, place % 2, place // 2, place % 2, hunter, deck))
    pools = ([one.hunter.hp for one in fighters if one.pool == pool] for pool in (0, 1))
    hp = tuple(_pooled(pool, ruleset.shared_hp_percent) for pool in pools)
    is_later = any(fight.ending for fight in match.fights)
    fight = Fight(
        len(match.fights),
        ruleset,
        match.seed,
        tuple(fighters),
        hp,
        hp,
        needs_winner=match.mode.format in (Format.BRACKET, Format.THRONE),
        began=now,
        length=ruleset.later_intro_ms if is_later else ruleset.intro_ms,
    )
    return match._replace(fights=(*match.fights, boss.with_boss(fight) if has_boss else fight))


def _pooled(hps: list[int], percent: int) -> int:
    return hps[0] if len(hps) == 1 else scale(sum(hps), percent)
