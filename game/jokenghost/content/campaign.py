"""How a campaign begins."""

from game.engine.core.dice import MAX_STATE
from game.jokenghost.content.rulesets import newest
from game.jokenghost.rules.campaign_state import Campaign, begin


def new_campaign(seed: int) -> Campaign:
    return begin(newest(), seed & MAX_STATE)
