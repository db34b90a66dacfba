"""What events, relics and levels do to a run: checking that it is affordable, and doing it."""

from collections.abc import Sequence

from game.cartas.engine.cards.amounts import divide
from game.cartas.engine.cards.effect_text import name_of
from game.cartas.engine.errors import Json, require
from game.cartas.engine.journey import inventory, random_goods, upgrade_planner
from game.cartas.engine.state import RunDraft, RunReader

_ANY_CARD = {"Common": 5, "Uncommon": 4, "Rare": 1}


def check(reader: RunReader, outcomes: Sequence[Json], card_instance_id: str) -> None:
    """Raises EngineError unless every cost can be paid."""

    def cost(kind: str) -> int:
        return -sum(min(0, each["amount"]) for each in outcomes if each["type"] == kind)

    reader.check_gold(cost("Gold"))
    player = reader.player
    require(cost("Hp") < player["hp"] and cost("MaxHp") < player["maxHp"], "NOT_ENOUGH_HP")
    for outcome in outcomes:
        match outcome["type"]:
            case "LoseItem":
                require(inventory.free_items(reader), "NO_ITEM")
            case "LosePotion":
                require(reader.potions, "NO_POTION")
            case "GainRelic":
                require(outcome.get("relicId") not in reader.relics, "ALREADY_OWNED")
            case "RemoveCard":
                inventory.check_removal(reader, card_instance_id)
            case "CopyCard" | "TransformCard":
                reader.instance(card_instance_id)
            case "UpgradeCard":
                upgrade_planner.plan_free_upgrade(reader, card_instance_id, outcome["upgradeId"])


def gain_relic(draft: RunDraft, relic_id: str) -> None:
    if relic_id not in draft.relics:
        relic = draft.content.relics[relic_id]
        draft.state.setdefault("relics", []).append(relic_id)
        draft.emit("RelicGained", relicId=relic_id, name=name_of(relic))
        carry_out(draft, relic.get("outcomes", ()), "Relic")


def carry_out(
    draft: RunDraft, outcomes: Sequence[Json], origin: str, card_instance_id: str = ""
) -> None:
    """All but a Fight, which the event starts. What has nothing left to give does nothing."""
    for outcome in outcomes:
        amount = outcome.get("amount", 0)
        match outcome["type"]:
            case "Gold":
                draft.state["stats"]["goldEarned"] += max(0, amount)
                draft.change_gold(amount)
            case "Hp" if amount < 0:
                draft.player["hp"] -= (lost := min(-amount, draft.player["hp"] - 1))
                draft.emit("HpLost", amount=lost, hp=draft.player["hp"])
            case "Hp":
                draft.heal(amount)
            case "HealPercent":
                draft.heal(divide(draft.player["maxHp"] * amount, 100))
            case "MaxHp":
                draft.change_max_hp(amount)
            case "LoseItem":
                for unit in inventory.free_items(draft)[:1]:
                    unit.update({"state": "Consumed", "appliedSequence": draft.state["sequence"]})
                    item = draft.library.get(unit["acquiredRevision"]).items[
                        unit["itemDefinitionId"]
                    ]
                    draft.emit(
                        "ItemLost", itemInstanceId=unit["itemInstanceId"], name=name_of(item)
                    )
            case "LosePotion":
                for potion in draft.potions[:1]:
                    inventory.lose_potion(draft, potion)
            case "GainCard" | "GainItem" | "GainRelic" | "GainPotion":
                _gain(draft, outcome, origin)
            case "RemoveCard" | "CopyCard" | "TransformCard" | "UpgradeCard":
                _change_card(draft, outcome, card_instance_id)


def _gain(draft: RunDraft, outcome: Json, origin: str) -> None:
    dice, rarity = draft.dice("outcomes"), {outcome.get("rarity", ""): 1}
    match outcome["type"]:
        case "GainCard" if inventory.has_room(draft):
            pool = draft.pool("cards")
            for card in (
                [outcome] if "cardId" in outcome else random_goods.by_rarity(pool, dice, 1, rarity)
            ):
                inventory.gain_card(draft, card["cardId"])
        case "GainItem":
            named = outcome.get("itemDefinitionId")
            for item_id in [named] if named else random_goods.items(draft, dice, 1):
                inventory.gain_item(draft, item_id, origin, None)
        case "GainPotion" if inventory.has_potion_room(draft):
            named = outcome.get("potionId")
            for potion_id in [named] if named else random_goods.potions(draft, dice, 1):
                inventory.gain_potion(draft, potion_id)
        case "GainRelic":
            pool = random_goods.unowned_relics(draft)
            for each in (
                [outcome] if "relicId" in outcome else random_goods.by_rarity(pool, dice, 1, rarity)
            ):
                gain_relic(draft, each["relicId"])


def _change_card(draft: RunDraft, outcome: Json, card_instance_id: str) -> None:
    card_id = draft.instance(card_instance_id)["cardId"]
    match outcome["type"]:
        case "RemoveCard":
            inventory.remove_card(draft, card_instance_id)
        case "CopyCard" if inventory.has_room(draft):
            inventory.gain_card(draft, card_id)
        case "TransformCard":
            others = [card for card in draft.pool("cards") if card["cardId"] != card_id]
            for card in random_goods.by_rarity(others, draft.dice("outcomes"), 1, _ANY_CARD):
                inventory.remove_card(draft, card_instance_id)
                inventory.gain_card(draft, card["cardId"])
        case "UpgradeCard":
            upgrade_planner.commit(
                draft,
                upgrade_planner.plan_free_upgrade(draft, card_instance_id, outcome["upgradeId"]),
            )
