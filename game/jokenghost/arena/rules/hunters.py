"""The hunters that a player chooses from: the newest ruleset's."""

from game.jokenghost.arena.rules.ruleset_types import Hunter as Hunter
from game.jokenghost.arena.rules.rulesets import newest

HUNTERS = newest().hunters
FIRST_HUNTER = HUNTERS["cacador"]
