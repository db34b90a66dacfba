"""Workshops and rests: a few operations, each spent on one choice."""

from game.cartas.engine.cards.amounts import divide
from game.cartas.engine.content.fields import ITEMS
from game.cartas.engine.errors import Json, require
from game.cartas.engine.journey import inventory, random_goods, shop, upgrade_planner
from game.cartas.engine.state import RunDraft, RunReader, shuffled
from game.cartas.engine.state_types import PlaceState


def open_workshop(draft: RunDraft) -> None:
    rules, dice = draft.workshop, draft.dice("offers")
    items = shuffled(dice, list(dict.fromkeys(rules["modifierItemIds"])))[: rules["itemsShown"]]
    others = [item for item in draft.pool(ITEMS) if item["itemDefinitionId"] not in items]
    items += [
        item["itemDefinitionId"]
        for item in random_goods.priced(others, dice, rules.get("itemPool"))
    ]
    operations = max(0, rules["operations"] + draft.adjustment("operations"))
    place: PlaceState = {"sourceId": draft.new_id(), "operations": operations}
    draft.go_to("workshop", {**place, "items": items, "taken": []})


def open_rest(draft: RunDraft) -> None:
    draft.go_to("rest", {"operations": draft.rest["operations"]})


def check_operation(reader: RunReader, payload: Json) -> None:
    require(reader.place["operations"] > 0, "NO_OPERATIONS")


def _spend(draft: RunDraft, price: int = 0) -> None:
    draft.place["operations"] -= 1
    draft.change_gold(-price)


def upgrade_price(reader: RunReader) -> int:
    return reader.price(reader.workshop["upgradeCosts"]["gold"])


def check_upgrade(reader: RunReader, payload: Json) -> upgrade_planner.Plan:
    check_operation(reader, payload)
    plan = upgrade_planner.plan_upgrade(reader, payload)
    reader.check_gold(upgrade_price(reader))
    return plan


def upgrade(draft: RunDraft, payload: Json) -> None:
    upgrade_planner.commit(draft, upgrade_planner.plan_upgrade(draft, payload))
    _spend(draft, upgrade_price(draft))


def item_price(reader: RunReader, item_id: str) -> int:
    usual = reader.workshop["itemCosts"]["gold"]
    return reader.price(reader.content.items[item_id].get("price", usual))


def check_acquisition(reader: RunReader, payload: Json) -> None:
    place, item = reader.place, payload["itemDefinitionId"]
    require(item in place["items"], "NOT_OFFERED.item")
    require(item not in place["taken"], "OFFER_TAKEN.item")
    check_operation(reader, payload)
    reader.check_gold(item_price(reader, item))


def acquire(draft: RunDraft, payload: Json) -> None:
    place, item = draft.place, payload["itemDefinitionId"]
    place["taken"].append(item)
    _spend(draft, item_price(draft, item))
    inventory.gain_item(draft, item, "Activity", place["sourceId"])


def healing(reader: RunReader) -> int:
    hp, most = reader.player["hp"], reader.player["maxHp"]
    usual = divide(most * reader.rest["healPercent"], 100)
    return int(min(most - hp, reader.adjusted(usual, "restPercent")))


def check_rest(reader: RunReader, payload: Json) -> None:
    check_operation(reader, payload)
    require(reader.player["hp"] < reader.player["maxHp"], "HP_FULL")


def rest(draft: RunDraft, payload: Json) -> None:
    _spend(draft)
    draft.player["hp"] += (amount := healing(draft))
    draft.emit("Healed", targetId="hero", amount=amount, hp=draft.player["hp"])


def train(draft: RunDraft, payload: Json) -> None:
    _spend(draft)
    draft.change_max_hp(draft.rest["trainHp"])


def check_removal(reader: RunReader, payload: Json) -> None:
    """Checks a card's removal, which costs an operation at a rest and gold in a shop."""
    if reader.state["phase"] == "shop":
        shop.check_paid_removal(reader)
    else:
        check_operation(reader, payload)
    inventory.check_removal(reader, payload["cardInstanceId"])


def remove(draft: RunDraft, payload: Json) -> None:
    (shop.pay_removal if draft.state["phase"] == "shop" else _spend)(draft)
    inventory.remove_card(draft, payload["cardInstanceId"])
