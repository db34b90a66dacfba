"""Every released ruleset, oldest first.

What players stored replays under these, so none is ever edited or removed. To rebalance, add
one that is `revised` from the newest.
"""

from game.jokenghost.content.first_ruleset import R1
from game.jokenghost.rules.ruleset import DAILY_ID, Ruleset
from game.jokenghost.rules.run_state import Challenge

RULESETS = {ruleset.id: ruleset for ruleset in (R1,)}


def newest() -> Ruleset:
    return next(reversed(RULESETS.values()))


def daily_challenge(day: str) -> Challenge:
    """The day's Desafio. The calendar picks its ruleset, so game and server agree offline."""
    ruleset = next(each for each in reversed(RULESETS.values()) if each.daily_from <= day)
    return Challenge(ruleset.modes[DAILY_ID], day)
