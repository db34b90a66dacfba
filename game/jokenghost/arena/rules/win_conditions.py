"""When a fight is over, and who has won it."""

from collections.abc import Sequence

from game.jokenghost.arena.rules.random_draws import one_of
from game.jokenghost.arena.rules.state import WIN, Fight, FightEnding

TEAMS = (0, 1)


def after_damage(fight: Fight, hp_before: Sequence[int]) -> FightEnding | None:
    """None while the fight goes on. An ending with no team is a draw."""
    if fight.is_tiebreak:
        return _tiebreak(fight)
    ours, theirs = _by_team(fight, fight.hp)
    if not ours and not theirs:
        return _greater(*_by_team(fight, hp_before), "double_knockout")
    if not ours or not theirs:
        return _greater(ours, theirs, "knockout")
    if fight.round >= fight.ruleset.last_round:
        our_most, their_most = _by_team(fight, fight.max_hp)
        return _greater(ours * their_most, theirs * our_most, "rounds")
    return None


def after_giving_up(fight: Fight, reason: str) -> FightEnding | None:
    """A team with nobody left standing loses."""
    standing = {one.team for one in fight.fighters if not one.gave_up and fight.plays(one)}
    if fight.lanes:
        standing.add(1)
    return None if len(standing) == len(TEAMS) else FightEnding(min(standing, default=None), reason)


def _tiebreak(fight: Fight) -> FightEnding | None:
    for one in fight.fighters:
        if one.history[-1].outcome == WIN:
            return FightEnding(one.team, "tiebreak")
    if fight.round >= fight.ruleset.last_tiebreak_round:
        return FightEnding(one_of(TEAMS, fight.seed, fight.turn, "lot"), "lot")
    return None


def _by_team(fight: Fight, pools: Sequence[int]) -> tuple[int, int]:
    if fight.lanes:
        return sum(pools[one.pool] for one in fight.fighters if not one.gave_up), pools[-1]
    return pools[0], pools[1]


def _greater(ours: int, theirs: int, reason: str) -> FightEnding:
    return FightEnding(None if ours == theirs else int(theirs > ours), reason)
