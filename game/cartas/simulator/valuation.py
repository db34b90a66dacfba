"""Rough worths of statuses, cards and relics, in points of damage, read from their definitions.

Nothing here knows an id, so the bots play a mod as they play the game.
"""

from typing import NamedTuple

from game.cartas.engine.api import Content, Json
from game.cartas.engine.cards.amounts import Amount, Effect, effects_of
from game.cartas.engine.cards.composer import Card, compose

HP, BLOCK, DRAW, ENERGY = 1.7, 1.1, 3.0, 6.5
TURNS = 4.0
_DAMAGE_A_TURN, _HITS_A_TURN, _FOES = 18, 2.6, 1.7
_WORTHS = {
    **dict.fromkeys(("Damage", "Harm"), 1.0),
    **{"LoseHp": 1.1, "Detonate": 3.0, "Overflow": 0.5, "Block": BLOCK, "Heal": HP},
    **{"Draw": DRAW, "Energy": ENERGY, "Gold": 0.3, "Activate": 6.0, "Shift": 2.0},
    **{"Recover": 4.0, "Discard": -0.7, "Exhaust": 1.0},
}
# What a formula usually counts.
_USUAL = {
    **{"SelfStatus": 3, "TargetStatus": 5, "SelfBlock": 8, "TargetBlock": 3, "CardsPlayed": 2},
    **{"Energy": 3, "Carried": 4, "MissingHp": 20, "Turn": 3, "Discarded": 2, "ExhaustPile": 3},
    **{"Companions": 5, "TimesPlayed": 1},
}
# How often a moment comes in a turn.
_RATES = {
    **dict.fromkeys(("TurnStart", "TurnEnd", "HandDrawn", "DamageTaken"), 1.0),
    **dict.fromkeys(("CombatStart", "Victory", "Death", "FoeDeath", "AllyDeath"), 1 / TURNS),
    **{"CardPlayed": 3.8, "CardDrawn": 5.5, "CardDiscarded": 1.2, "CardExhausted": 1.0},
    **{"Attacked": 1.8, "Critical": 0.7, "DamageDealt": 2.2, "BlockGained": 1.8, "Filled": 0.8},
    **{"StatusApplied": 1.5, "StatusGained": 1.3, "Shuffled": 0.3, "PotionUsed": 0.1},
}
_CHANCES = {"After": 1.0, "Critical": 0.3, "Kill": 0.25, None: 1.0, "Drawn": 1.0, "Held": 0.6}
_ADJUSTS = {
    **{"energy": ENERGY * TURNS, "handSize": DRAW * TURNS, "potionSlots": 2.0, "cardChoices": 3.0},
    **{"itemChance": 0.25, "operations": 6.0, "goldPercent": 0.15, "pricePercent": -0.3},
    "restPercent": 0.1,
}


class _Rate(NamedTuple):
    """What a status does for its holder in a turn, and what it does once."""

    fixed: float
    per_stack: float
    once_per_stack: float
    decay: str | None


class Valuation:
    def __init__(self, content: Content) -> None:
        self._content = content
        self._rates: dict[str, _Rate] = {}
        self._cards: dict[object, float] = {}

    def status(self, status_id: str, stacks: float, turns: float = TURNS) -> float:
        """For its holder, if the combat lasts so many more turns."""
        fixed, per_stack, once, decay = self._rates.get(status_id) or self._rate(status_id)
        if decay == "One":
            turns = min(stacks, turns)
            return turns * (fixed + per_stack * (stacks - (turns - 1) / 2)) + once * stacks
        if decay:
            turns = min(turns, 1.0 if decay == "All" else 1.8)
        return (turns * (fixed + per_stack * stacks) + once * stacks) if stacks else 0.0

    def card(self, card: Card) -> float:
        """Of one play, less its energy. A card that plays only once counts for less."""
        if card.key not in self._cards:
            # Set first, or a card that creates itself would recurse for ever.
            self._cards[card.key] = 0.0
            self._cards[card.key] = self._card(card)
        return self._cards[card.key]

    def relic(self, relic: Json) -> float:
        """Over one combat."""
        gifts = sum(
            3.5 if "amount" not in each else each["amount"] * 0.6
            for each in relic.get("outcomes", ())
        )
        adjusts = sum(_ADJUSTS[name] * value for name, value in relic.get("adjusts", {}).items())
        return float(TURNS * self._passives(relic, "", 1) + gifts + adjusts)

    def effects(
        self, effects: list[Effect], counts: dict[str | None, float] | None = None
    ) -> float:
        """`counts` holds what formulas count, where it is known: by status id, or by source."""
        return sum(self._effect(effect, counts or {}) for effect in effects)

    def _card(self, card: Card) -> float:
        counts: dict[str | None, float] = {"Items": card.item_count + 0.5}
        worth = self.effects(card.effects, counts) * (2 if "Echo" in card.keywords else 1)
        if card.type == "Curse":
            return min(worth, 3) - 6
        worth *= 1.1 if "Piercing" in card.keywords else 1
        worth -= ENERGY * max(0, _count(card.cost.composed, counts))
        worth += 1.5 * len({"Retain", "Reflex", "Innate"} & {*card.tags, *card.keywords})
        if "Return" in card.keywords:
            worth += max(0, worth) * 0.8 + 1
        return worth * (
            0.55 if worth > 0 and (card.type == "Power" or "Exhaust" in card.tags) else 1
        )

    def _effect(self, effect: Effect, counts: dict[str | None, float]) -> float:
        amount = _count(effect.numbers["amount"].composed, counts) if effect.numbers else 1
        is_own, hits = effect.target in ("Self", "Allies"), 1.0
        if effect.type == "ApplyStatus":
            worth = self.status(effect.status_id or "", amount) * (1 if is_own else -1)
        elif effect.type == "RemoveStatus":
            worth = 3.0 if "kind" in effect.authored else -min(amount, 3)
        elif effect.type == "AddCard":
            worth = amount * 1.3 * self.card(compose(self._content, effect.authored["cardId"]))
        elif effect.type in ("Harm", "LoseHp") and is_own:
            worth = -HP * amount * (0.6 if effect.type == "Harm" else 1)
        else:
            worth = amount * _WORTHS.get(effect.type, 0)
        if effect.type == "Damage":
            hits = _count(effect.numbers["hits"].composed, counts)
            chance = _count(effect.numbers["critChance"].composed, counts) / 100
            extra = (effect.numbers["critMultiplier"].composed.known or 200) / 100 - 1
            worth = (worth + 0.7) * hits * (1 + chance * extra)
        carried = counts | {
            "Carried": min(amount * hits, 40) if effect.type in ("Damage", "Block") else 3
        }
        for each in effect.chained:
            worth += self._effect(each, carried) * _CHANCES.get(each.when, hits)
        worth *= _FOES if effect.target == "AllEnemies" else 1
        return worth * (0.55 if effect.condition else 1) * _CHANCES.get(effect.on, 0.5)

    def _rate(self, status_id: str) -> _Rate:
        status = self._content.statuses[status_id]
        # Set first, or a status whose triggers name it would recurse for ever.
        self._rates[status_id] = _Rate(0, 0, 0, None)
        none, one = (self._passives(status, status_id, stacks) for stacks in (0, 1))
        decay = status.get("decay")
        fixed, per_stack, once = none, one - none, 0.0
        if "fillsAt" in status:
            fixed, per_stack, once = 0, 0, 0.85 * one / _RATES["Filled"] / status["fillsAt"]
        elif decay and decay["on"] == "Attacked":
            fixed, per_stack, once = 0, 0, 7
        fixed += 7 * status["keepsBlock"] + 4 * ("capsLoss" in status)
        once += 3 * status.get("wards", False) + 11 * status.get("echoes", False)
        per_stack += (
            sum(_ADJUSTS[name] * n for name, n in status.get("adjusts", {}).items()) / TURNS
        )
        by = decay and (decay["by"] if decay["on"].startswith("Turn") else "All")
        # A stance lasts only until the next.
        self._rates[status_id] = rate = _Rate(
            fixed, per_stack, once, "All" if "group" in status else by
        )
        return rate

    def _passives(self, holder: Json, status_id: str, stacks: int) -> float:
        """What its modifiers and triggers do in a turn."""
        worth = sum(self._modifier(each, stacks) for each in holder["modifiers"])
        for trigger in holder["triggers"]:
            rate = _RATES[trigger["on"]] / trigger.get("every", 1)
            rate *= 0.45 if "cardType" in trigger or "withItem" in trigger or "if" in trigger else 1
            effects = effects_of(trigger["effects"], "")
            worth += min(rate, trigger.get("limit", rate)) * self.effects(
                effects, {status_id: stacks}
            )
        return float(worth)

    def _modifier(self, modifier: Json, stacks: int) -> float:
        pipeline, value = self._content.pipeline, int(modifier["value"])
        value *= stacks if modifier["perStack"] else 1
        stage = next(
            s
            for s in pipeline["source"] + pipeline["target"]
            if s["stageId"] == modifier["stageId"]
        )
        share = {"Multiply": value - 100, "Mitigate": -value / 2}.get(
            stage["operation"], value
        ) / 100
        if modifier["channel"] == "critChance":
            return float(value * _DAMAGE_A_TURN / 100)
        is_flat = stage["operation"] == "Add"
        if modifier["channel"] == "block":
            return float(BLOCK * (value * 1.6 if is_flat else share * 11))
        worth = value * _HITS_A_TURN if is_flat else share * _DAMAGE_A_TURN
        return float(worth if stage in pipeline["source"] else -worth * 0.8)


def _count(amount: Amount, counts: dict[str | None, float]) -> float:
    if amount.source is None:
        return amount.base
    known = counts.get(amount.status_id or amount.source)
    return (
        amount.base
        + (_USUAL.get(amount.source, 1) if known is None else known) * amount.percent / 100
    )
