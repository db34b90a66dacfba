"""The ways to play that queues and rooms offer: the newest ruleset's."""

from game.jokenghost.arena.rules.rulesets import newest

MODES = newest().modes
RANKED, CASUAL, PAIRS = "ranqueada", "casual", "duplas"


def lends(mode_id: str, is_private: bool) -> bool:
    """Whether every card and hunter is open to everyone."""
    return is_private or mode_id == CASUAL
