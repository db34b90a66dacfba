"""The two lower levels. Each has habits that a player can learn to read."""

from game.engine.core.dice import Dice
from game.jokenghost.arena.rules.bots.situation import Situation, allowed, beating, number_of
from game.jokenghost.arena.rules.ruleset_types import Card


class Beginner:
    """Forgets its cards, ignores their powers, and clings to its first weapon."""

    def card(self, now: Situation, dice: Dice) -> str | None:
        offer = now.secrets["offer"]
        return offer[dice.below(len(offer))] if dice.chance(35) else None

    def weapon(self, now: Situation, dice: Dice) -> int:
        history = now.me["history"]
        return _or_any(now, number_of(history[0][1]) if history and dice.chance(55) else None, dice)


class Veteran:
    """Plays any card that does something, trusts what it is shown, and counters the last weapon."""

    def card(self, now: Situation, dice: Dice) -> str | None:
        useful = [card for card in now.secrets["offer"] if _is_useful(now, now.card(card))]
        return useful[dice.below(len(useful))] if useful else None

    def weapon(self, now: Situation, dice: Dice) -> int:
        return _or_any(now, self._wanted(now, dice), dice)

    def _wanted(self, now: Situation, dice: Dice) -> int | None:
        if shown := now.secrets["seen"] or now.me["hint"]:
            return beating(shown)
        if boss := now.fight["boss"]:
            return number_of(boss["weak"]) if dice.chance(50) else None
        if bonus := now.card(now.me["card"]).with_weapon:
            return bonus.value
        history = now.me["history"]
        return beating(history[-1][3]) if history and dice.chance(70) else None


def _is_useful(now: Situation, card: Card) -> bool:
    hp, most = now.me["hp"], now.me["max_hp"]
    return not ((card.below_half and 2 * hp >= most) or (card.healing and hp == most))


def _or_any(now: Situation, wanted: int | None, dice: Dice) -> int:
    weapons = allowed(now.me)
    return wanted if wanted is not None and wanted in weapons else weapons[dice.below(len(weapons))]
