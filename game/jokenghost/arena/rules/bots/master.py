"""The top level: it reads the rival's habits, and weighs each card and weapon by its damage."""

from game.engine.core.dice import Dice
from game.jokenghost.arena.rules.bots import habits
from game.jokenghost.arena.rules.bots.habits import WHOLE, Forecast, Round
from game.jokenghost.arena.rules.bots.payoffs import Side, Table, mixed_strategy, payoffs
from game.jokenghost.arena.rules.bots.situation import Situation, allowed, number_of
from game.jokenghost.arena.rules.cards import WEAPONS
from game.jokenghost.arena.rules.ruleset_types import NO_CARD, Card
from game.jokenghost.arena.rules.view_types import BossView, FighterView
from game.jokenghost.rules.attributes import scale
from game.jokenghost.rules.signs import SIGNS, Outcome, Sign
from game.jokenghost.rules.styles import History, StyleContext, odds

_ANY = 0, 1, 2
# A card that adds less HP than this is kept for a better round.
_LEAST_GAIN = 2 * WHOLE


class Master:
    def card(self, now: Situation, dice: Dice) -> str | None:
        assert now.rival is not None
        rival, forecast = now.rival, _forecast(now, now.rival)
        gains = {
            card: _worth(now, rival, now.card(card), forecast) for card in now.secrets["offer"]
        }
        best = max(gains, key=gains.__getitem__)
        return best if gains[best] >= _worth(now, rival, NO_CARD, forecast) + _LEAST_GAIN else None

    def weapon(self, now: Situation, dice: Dice) -> int:
        if boss := now.fight["boss"]:
            return _against_boss(now, boss)
        assert now.rival is not None
        rival, mine, theirs = now.rival, allowed(now.me), allowed(now.rival)
        if seen := now.secrets["seen"]:
            # Disfarce shows any weapon but the true one.
            is_false = now.card(rival["card"]).disguises
            theirs = [weapon for weapon in theirs if (weapon != number_of(seen)) == is_false]
        table = _table(now, rival, now.card(now.me["card"]))
        weights, _ = mixed_strategy(table, mine, theirs, _forecast(now, rival))
        return dice.weighted(weights)


def _forecast(now: Situation, rival: FighterView) -> Forecast:
    def favoured(card: str | None) -> int | None:
        weapon = now.card(card).with_weapon
        return None if weapon is None else weapon.value

    past = [
        Round(number_of(weapon), number_of(met), favoured(card))
        for card, weapon, _, met in rival["history"]
    ]
    return habits.forecast(past, favoured(rival["card"]))


def _table(now: Situation, rival: FighterView, card: Card) -> Table:
    me, hunters = now.me, now.ruleset.hunters
    ours = Side(hunters[me["hunter"]], card, me["hp"], me["max_hp"])
    theirs = Side(hunters[rival["hunter"]], now.card(rival["card"]), rival["hp"], rival["max_hp"])
    return payoffs(now.ruleset, now.fight["doubled"], ours, theirs)


def _worth(now: Situation, rival: FighterView, card: Card, forecast: Forecast) -> int:
    """The round's gain with that card, times WHOLE. The rival's card is still a secret."""
    table = _table(now, rival, card)
    if card.sees:
        return sum(max(row[met] for row in table) * forecast.odds[met] for met in _ANY)
    barred = number_of(rival["history"][-1][1]) if card.taunts and rival["history"] else None
    return mixed_strategy(table, _ANY, [met for met in _ANY if met != barred], forecast)[1]


def _against_boss(now: Situation, boss: BossView) -> int:
    """Knows what the Monstruário tells: the boss's style, and how often its hints lie."""
    ruleset, hint, history = now.ruleset, now.me["hint"], History()
    monster, hunter = ruleset.bosses[boss["id"]], ruleset.hunters[now.me["hunter"]]
    last = None
    for _, weapon, _, met in now.me["history"]:
        history = history.after(WEAPONS[weapon], last := WEAPONS[met])
    chances = odds(monster.style, StyleContext(history, len(now.me["history"]), last))
    if hint:
        truth, lie = 2 * (100 - monster.lie_percent), monster.lie_percent
        chances = tuple(chances[s.value] * (truth if s is WEAPONS[hint] else lie) for s in SIGNS)
    percents = {
        WEAPONS[boss["weak"]]: ruleset.boss_weak_percent,
        WEAPONS[boss["resists"]]: ruleset.boss_resists_percent,
    }

    def gain(weapon: Sign) -> int:
        damage = ruleset.damage_to_boss + hunter.bonus * (weapon is hunter.specialty)
        worth = {
            Outcome.WIN: scale(damage, percents.get(weapon, 100)),
            Outcome.DRAW: 0,
            # The boss has about twice the hunters' HP.
            Outcome.LOSS: -2 * monster.damage,
        }
        return sum(chances[move.value] * worth[weapon.against(move)] for move in SIGNS)

    return max(SIGNS, key=gain).value
