"""The format of what events, relics and levels do to a run, outside combat."""

from game.cartas.engine.content.cards import RARITIES
from game.cartas.engine.content.fields import ITEMS, may, need, reference
from game.engine.core.schema import Field, Schema
from game.engine.core.schema_builders import fields, integer, list_of, one_of, tagged

# They need a card of the deck, which the player names.
CARD_OUTCOMES = ("RemoveCard", "CopyCard", "TransformCard", "UpgradeCard")
_CHANGE = need(integer(-999, 999), "Under 0 it is a cost, which must be affordable.")
_RARITY = may(one_of(*RARITIES), "The rarity of one drawn by chance.", "Common")
_OR_CHANCE = "Which one. By default, one drawn by chance."
_Forms = dict[str, tuple[str, dict[str, Field]]]
_PLAIN: _Forms = {
    "Gold": ("Changes the amber.", {"amount": _CHANGE}),
    "Hp": ("Heals or hurts. It never kills.", {"amount": _CHANGE}),
    "MaxHp": ("Changes the most HP, and heals as much as it adds.", {"amount": _CHANGE}),
    "HealPercent": ("Heals a share of the most HP.", {"amount": need(integer(1, 100), "Percent.")}),
    "GainCard": (
        "Adds a card.",
        {"cardId": may(reference("cards"), _OR_CHANCE), "rarity": _RARITY},
    ),
    "GainItem": ("Adds an item.", {"itemDefinitionId": may(reference(ITEMS), _OR_CHANCE)}),
    "GainPotion": ("Adds one, if it fits.", {"potionId": may(reference("potions"), _OR_CHANCE)}),
}
_IN_EVENTS: _Forms = {
    "GainRelic": (
        "Adds a relic.",
        {"relicId": may(reference("relics"), _OR_CHANCE), "rarity": _RARITY},
    ),
    "LoseItem": ("Takes the oldest unused item.", {}),
    "LosePotion": ("Takes the oldest potion.", {}),
    "RemoveCard": ("Removes the chosen card.", {}),
    "CopyCard": ("Adds a plain copy of the chosen card.", {}),
    "TransformCard": ("Swaps the chosen card for another, by chance.", {}),
    "UpgradeCard": (
        "Upgrades the chosen card.",
        {"upgradeId": need(reference("upgrades"), "The upgrade.")},
    ),
    "Fight": (
        "Starts a fight, which pays as an elite does. It must come last.",
        {"encounterId": need(reference("encounters"), "The fight.")},
    ),
}


def _outcomes(name: str, forms: _Forms) -> Schema[list[dict[str, object]]]:
    schemas = {
        kind: fields(type=one_of(kind), **members).doc(doc)
        for kind, (doc, members) in forms.items()
    }
    return list_of(tagged("type", schemas).shared_as(name), 0, 6)


PLAIN_OUTCOMES = _outcomes("PlainOutcome", _PLAIN)
OUTCOMES = _outcomes("Outcome", _PLAIN | _IN_EVENTS)
_PERCENT = integer(-100, 500)
ADJUSTS = fields(
    energy=may(integer(-9, 9), "Energy in each turn."),
    handSize=may(integer(-9, 9), "Cards drawn in each turn."),
    potionSlots=may(integer(-5, 5), "Room for potions."),
    cardChoices=may(integer(-4, 2), "Cards shown by a reward."),
    itemChance=may(_PERCENT, "Points added to a reward's `itemChance`."),
    operations=may(integer(-9, 9), "Jobs that a workshop does."),
    goldPercent=may(_PERCENT, "Raises the amber of rewards."),
    pricePercent=may(_PERCENT, "Raises every price."),
    restPercent=may(_PERCENT, "Raises what resting heals."),
).shared_as("Adjusts")
