"""A seat's view, in the terms that bots reason in. Weapons are 0, 1 and 2."""

from game.jokenghost.arena.rules.cards import WEAPONS
from game.jokenghost.arena.rules.ruleset_types import NO_CARD, Card, Ruleset
from game.jokenghost.arena.rules.view_types import FighterView, MatchView, fighter_at, focused_fight

WEAPON_NAMES = tuple(WEAPONS)


class Situation:
    """For a seat that has a choice to make. Against a boss there is no `rival`."""

    def __init__(self, ruleset: Ruleset, view: MatchView) -> None:
        self.ruleset = ruleset
        self.fight = fight = focused_fight(view)
        me, secrets = fighter_at(fight, view["seat"]), fight["you"]
        assert me is not None and secrets is not None
        self.me, self.secrets = me, secrets
        lane = (one for one in fight["fighters"] if one["lane"] == me["lane"] and one is not me)
        self.rival = next(lane, None)

    def card(self, card_id: str | None) -> Card:
        return self.ruleset.cards[card_id] if card_id else NO_CARD


def number_of(weapon: str) -> int:
    return WEAPONS[weapon].value


def beating(weapon: str) -> int:
    return WEAPONS[weapon].beaten_by.value


def allowed(fighter: FighterView) -> list[int]:
    return [number for number, name in enumerate(WEAPON_NAMES) if name != fighter["barred"]]
