"""The tables, gathered for the campaign's rules."""

from game.core.dice import MAX_STATE
from game.jokenghost.content.goods import ITEMS, SKINS, UPGRADES
from game.jokenghost.content.stages import DIFFICULTIES, STAGES
from game.jokenghost.rules.progress import Campaign, Catalog, begin
from game.jokenghost.rules.signs import PAPER, ROCK, SCISSORS

CATALOG = Catalog(
    STAGES,
    DIFFICULTIES,
    UPGRADES,
    SKINS,
    shop=tuple(ITEMS.values()),
    opening="abertura",
    # In this order the first Fantasma takes 13, 25 and 40: it falls to the third lesson.
    lessons=(SCISSORS, PAPER, ROCK),
)


def new_campaign(seed: int) -> Campaign:
    return begin(CATALOG, seed & MAX_STATE)
