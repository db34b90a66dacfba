"""What a won fight or a treasure offers."""

from game.cartas.engine.journey import random_goods
from game.cartas.engine.journey.offers import new_offer
from game.cartas.engine.state import RunDraft
from game.cartas.engine.state_types import PlaceState


def open_reward(draft: RunDraft, kind: str) -> None:
    """`kind` is a key of the world's `rewards`. A boss that has none pays as an elite does."""
    dice, table = draft.dice("offers"), draft.world["rewards"]
    rules = table.get(kind, table["elite"])
    gold = draft.adjusted(rules["gold"] + dice.below(rules["extraGold"] + 1), "goldPercent")
    count = rules["cards"] and rules["cards"] + draft.adjustment("cardChoices")
    cards = random_goods.by_rarity(draft.pool("cards"), dice, min(count, 6), rules["weights"])
    goods = [("card", card["cardId"]) for card in cards]
    items = random_goods.items(draft, dice, rules["items"])
    if "itemChance" not in rules or dice.chance(
        rules["itemChance"] + draft.adjustment("itemChance")
    ):
        goods += [("item", item) for item in items]
    odds = rules.get("relicWeights", random_goods.USUAL_RELICS)
    relics = random_goods.by_rarity(
        random_goods.unowned_relics(draft), dice, rules.get("relics", 0), odds
    )
    goods += [("relic", relic["relicId"]) for relic in relics]
    if dice.chance(rules.get("potionChance", 0)):
        goods += [("potion", potion) for potion in random_goods.potions(draft, dice, 1)]
    place: PlaceState = {
        "source": "Reward",
        "sourceId": draft.new_id(),
        "generation": 0,
        "gold": gold,
    }
    if kind in ("boss", "treasure"):
        place["kind"] = "boss" if kind == "boss" else "treasure"
    draft.go_to("reward", {**place, "offers": [new_offer(draft, *each) for each in goods]})
    draft.state["stats"]["goldEarned"] += gold
    draft.change_gold(gold)
