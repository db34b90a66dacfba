"""The three levels, and how one of them answers a view."""

from typing import Protocol

from game.engine.core.dice import Dice
from game.jokenghost.arena.rules.bots.master import Master
from game.jokenghost.arena.rules.bots.simple import Beginner, Veteran
from game.jokenghost.arena.rules.bots.situation import WEAPON_NAMES, Situation
from game.jokenghost.arena.rules.ruleset_types import Ruleset
from game.jokenghost.arena.rules.state import CARDS_PHASE
from game.jokenghost.arena.rules.view_types import Command, MatchView


class Bot(Protocol):
    def card(self, now: Situation, dice: Dice) -> str | None: ...
    def weapon(self, now: Situation, dice: Dice) -> int: ...


LEVELS: dict[str, Bot] = {"aprendiz": Beginner(), "veterano": Veteran(), "mestre": Master()}


def choose(bot: Bot, ruleset: Ruleset, view: MatchView, dice: Dice) -> Command:
    """The view's seat must have a choice to make."""
    now = Situation(ruleset, view)
    turn = now.fight["turn"]
    if now.fight["phase"] == CARDS_PHASE:
        return {"type": "card", "turn": turn, "card": bot.card(now, dice)}
    return {"type": "weapon", "turn": turn, "weapon": WEAPON_NAMES[bot.weapon(now, dice)]}
