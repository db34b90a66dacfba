"""What events, relics and levels do to a run: checking that it is affordable, and doing it."""

from collections.abc import Sequence

from game.cartas.engine.cards.amounts import divide
from game.cartas.engine.cards.sentences import name_of
from game.cartas.engine.errors import Json, require
from game.cartas.engine.journey import collection, draws, planner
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
                require(collection.free_items(reader), "NO_ITEM")
            case "LosePotion":
                require(reader.potions, "NO_POTION")
            case "GainRelic":
                require(outcome.get("relicId") not in reader.relics, "ALREADY_OWNED")
            case "RemoveCard":
                collection.check_removal(reader, card_instance_id)
            case "CopyCard" | "TransformCard":
                reader.instance(card_instance_id)
            case "UpgradeCard":
                planner.plan_gift(reader, card_instance_id, outcome["upgradeId"])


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
                for unit in collection.free_items(draft)[:1]:
                    unit.update(state="Consumed", appliedSequence=draft.state["sequence"])
                    item = draft.library.get(unit["acquiredRevision"]).items[
                        unit["itemDefinitionId"]
                    ]
                    draft.emit(
                        "ItemLost", itemInstanceId=unit["itemInstanceId"], name=name_of(item)
                    )
            case "LosePotion":
                for potion in draft.potions[:1]:
                    collection.lose_potion(draft, potion)
            case "GainCard" | "GainItem" | "GainRelic" | "GainPotion":
                _gain(draft, outcome, origin)
            case "RemoveCard" | "CopyCard" | "TransformCard" | "UpgradeCard":
                _change_card(draft, outcome, card_instance_id)


def _gain(draft: RunDraft, outcome: Json, origin: str) -> None:
    dice, rarity = draft.dice("outcomes"), {outcome.get("rarity", ""): 1}
    match outcome["type"]:
        case "GainCard" if collection.has_room(draft):
            pool = draft.pool("cards")
            for card in (
                [outcome] if "cardId" in outcome else draws.by_rarity(pool, dice, 1, rarity)
            ):
                collection.gain_card(draft, card["cardId"])
        case "GainItem":
            named = outcome.get("itemDefinitionId")
            for item_id in [named] if named else draws.items(draft, dice, 1):
                collection.gain_item(draft, item_id, origin, None)
        case "GainPotion" if collection.has_potion_room(draft):
            named = outcome.get("potionId")
            for potion_id in [named] if named else draws.potions(draft, dice, 1):
                collection.gain_potion(draft, potion_id)
        case "GainRelic":
            pool = draws.unowned_relics(draft)
            for each in (
                [outcome] if "relicId" in outcome else draws.by_rarity(pool, dice, 1, rarity)
            ):
                gain_relic(draft, each["relicId"])


def _change_card(draft: RunDraft, outcome: Json, card_instance_id: str) -> None:
    card_id = draft.instance(card_instance_id)["cardId"]
    match outcome["type"]:
        case "RemoveCard":
            collection.remove_card(draft, card_instance_id)
        case "CopyCard" if collection.has_room(draft):
            collection.gain_card(draft, card_id)
        case "TransformCard":
            others = [card for card in draft.pool("cards") if card["cardId"] != card_id]
            for card in draws.by_rarity(others, draft.dice("outcomes"), 1, _ANY_CARD):
                collection.remove_card(draft, card_instance_id)
                collection.gain_card(draft, card["cardId"])
        case "UpgradeCard":
            planner.commit(draft, planner.plan_gift(draft, card_instance_id, outcome["upgradeId"]))
