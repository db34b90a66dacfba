"""A ruleset of the future, whose figures a client of today would show wrongly."""

from game.jokenghost.arena.rules.rulesets import changed, newest

_BASE = newest()
REBALANCED = _BASE._replace(
    id=_BASE.id + 1,
    win_damage=35,
    choice_ms=7_000,
    last_round=9,
    return_ms=20_000,
    cards=changed(_BASE.cards, balsamo={"healing": 22}, golpe_duplo={"win_percent": 150}),
    hunters=changed(_BASE.hunters, cacador={"hp": 70}),
)
