"""Workshops and rests: a few operations, each spent on one choice."""

from game.cartas.engine import collection, offers, planner
from game.cartas.engine.amounts import divide
from game.cartas.engine.errors import Json, require
from game.cartas.engine.table import Draft, Table, shuffled


def open_workshop(draft: Draft) -> None:
    rules = draft.content.workshop
    choices = list(dict.fromkeys(rules["modifierItemIds"]))
    items = shuffled(draft.dice("offers"), choices)[: rules["itemsShown"]]
    place = {"sourceId": draft.new_id(), "operations": rules["operations"]}
    draft.go_to("workshop", {**place, "items": items, "taken": []})


def open_rest(draft: Draft) -> None:
    draft.go_to("rest", {"operations": draft.content.rest["operations"]})


def check_operation(table: Table, payload: Json) -> None:
    has_one = table.state["place"]["operations"] > 0
    require(has_one, "NO_OPERATIONS", "Você já fez o que podia aqui.")


def _spend(draft: Draft, price: int = 0) -> None:
    draft.state["place"]["operations"] -= 1
    draft.change_gold(-price)


def check_upgrade(table: Table, payload: Json) -> planner.Plan:
    check_operation(table, payload)
    plan = planner.plan_upgrade(table, payload)
    table.check_gold(table.content.workshop["upgradeCosts"]["gold"])
    return plan


def upgrade(draft: Draft, payload: Json) -> None:
    planner.commit(draft, planner.plan_upgrade(draft, payload))
    _spend(draft, draft.content.workshop["upgradeCosts"]["gold"])


def check_acquisition(table: Table, payload: Json) -> None:
    place, item = table.state["place"], payload["itemDefinitionId"]
    require(item in place["items"], "NOT_OFFERED", "Esta oficina não oferece esse item.")
    require(item not in place["taken"], "OFFER_TAKEN", "Você já levou este item.")
    check_operation(table, payload)
    table.check_gold(table.content.workshop["itemCosts"]["gold"])


def acquire(draft: Draft, payload: Json) -> None:
    place, item = draft.state["place"], payload["itemDefinitionId"]
    place["taken"].append(item)
    _spend(draft, draft.content.workshop["itemCosts"]["gold"])
    collection.gain_item(draft, item, "Activity", place["sourceId"])


def healing(table: Table) -> int:
    hp, most = table.player["hp"], table.player["maxHp"]
    return int(min(most - hp, divide(most * table.content.rest["healPercent"], 100)))


def check_rest(table: Table, payload: Json) -> None:
    check_operation(table, payload)
    require(table.player["hp"] < table.player["maxHp"], "HP_FULL", "Sua vida já está cheia.")


def rest(draft: Draft, payload: Json) -> None:
    _spend(draft)
    _heal(draft, healing(draft))


def train(draft: Draft, payload: Json) -> None:
    _spend(draft)
    amount = draft.content.rest["trainHp"]
    draft.player["maxHp"] += amount
    draft.emit("MaxHpChanged", amount=amount, maxHp=draft.player["maxHp"])
    _heal(draft, amount)


def _heal(draft: Draft, amount: int) -> None:
    draft.player["hp"] += amount
    draft.emit("Healed", targetId="hero", amount=amount, hp=draft.player["hp"])


def check_removal(table: Table, payload: Json) -> None:
    """A rest asks an operation for it, and a shop asks gold."""
    if table.state["phase"] == "shop":
        offers.check_paid_removal(table)
    else:
        check_operation(table, payload)
    collection.check_removal(table, payload["cardInstanceId"])


def remove(draft: Draft, payload: Json) -> None:
    (offers.pay_removal if draft.state["phase"] == "shop" else _spend)(draft)
    collection.remove_card(draft, payload["cardInstanceId"])
