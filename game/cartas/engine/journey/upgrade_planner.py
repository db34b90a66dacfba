"""Plans an item or upgrade for a card. Compatibility, previews and commands all use the plan."""

from typing import NamedTuple

from game.cartas.engine.cards.composer import MAX_LEDGER, active, card_of, frozen_upgrade
from game.cartas.engine.cards.effect_text import name_of
from game.cartas.engine.errors import Json, find_or_refuse, require
from game.cartas.engine.state import RunDraft, RunReader
from game.cartas.engine.state_types import CardInstance, ItemInstance, LedgerEntry

# Stands for the id that only a commit can give.
_PLANNED = "planned"


class Plan(NamedTuple):
    """A ledger entry that is known to compose."""

    instance: CardInstance
    entry: LedgerEntry

    @property
    def after(self) -> CardInstance:
        return {**self.instance, "ledger": [*self.instance["ledger"], self.entry]}


def item_instance(reader: RunReader, item_instance_id: str) -> ItemInstance:
    units = reader.state["inventory"]
    return find_or_refuse(units, "itemInstanceId", item_instance_id, "UNKNOWN_ITEM")


def plan_item(reader: RunReader, payload: Json) -> Plan:
    """The item is read at the revision of its acquisition, and checked against the run's."""
    unit = item_instance(reader, payload["itemInstanceId"])
    instance = reader.instance(payload["cardInstanceId"])
    require(unit["state"] == "Available", "ITEM_NOT_AVAILABLE")
    then = reader.library.get(unit["acquiredRevision"])
    item = then.items[unit["itemDefinitionId"]]
    entry: LedgerEntry = {
        "operation": "Apply",
        "upgrade": frozen_upgrade(then, item["upgradeId"], item),
    }
    return _plan(reader, instance, {**entry, "itemInstanceId": unit["itemInstanceId"]})


def plan_free_upgrade(reader: RunReader, card_instance_id: str, upgrade_id: str) -> Plan:
    """An upgrade from an event or a setup, which no workshop needs to offer."""
    entry: LedgerEntry = {
        "operation": "Apply",
        "upgrade": frozen_upgrade(reader.content, upgrade_id),
    }
    return _plan(reader, reader.instance(card_instance_id), {**entry, "itemInstanceId": None})


def plan_upgrade(reader: RunReader, payload: Json) -> Plan:
    instance, upgrade_id = reader.instance(payload["cardInstanceId"]), payload["upgradeId"]
    operation = payload.get("operation", "Apply")
    require(operation in ("Apply", "Replace", "Remove"), "UNKNOWN_OPERATION")
    entry: LedgerEntry = {"operation": operation, "itemInstanceId": None}
    if operation == "Apply":
        require("transformationId" not in payload, "UNKNOWN_OPERATION.id")
    else:
        predecessor = _predecessor(instance, payload.get("transformationId"))
        entry["predecessorId"] = predecessor["transformationId"]
    if operation == "Remove":
        require(predecessor["upgrade"]["upgradeId"] == upgrade_id, "UNKNOWN_TRANSFORMATION.other")
    else:
        require(upgrade_id in reader.workshop["upgradeIds"], "NOT_OFFERED.upgrade")
        entry["upgrade"] = frozen_upgrade(reader.content, upgrade_id)
    if operation == "Replace":
        require(predecessor["upgrade"]["hash"] != entry["upgrade"]["hash"], "NO_EFFECT.upgrade")
    return _plan(reader, instance, entry)


def _predecessor(instance: CardInstance, transformation_id: str | None) -> LedgerEntry:
    entries = active(instance["ledger"])
    entry = find_or_refuse(entries, "transformationId", transformation_id, "UNKNOWN_TRANSFORMATION")
    require(entry["itemInstanceId"] is None, "ITEM_TRANSFORMATION")
    return entry


def _plan(reader: RunReader, instance: CardInstance, entry: LedgerEntry) -> Plan:
    require(len(instance["ledger"]) < MAX_LEDGER, "LEDGER_FULL")
    plan = Plan(instance, {**entry, "transformationId": _PLANNED})
    card_of(reader.content, plan.after)
    return plan


def commit(draft: RunDraft, plan: Plan) -> str:
    """Returns the transformation's id."""
    transformation_id, instance = draft.new_id(), plan.instance
    stamp: LedgerEntry = {
        "transformationId": transformation_id,
        "sequence": draft.state["sequence"],
    }
    instance["ledger"].append({**plan.entry, **stamp})
    draft.deck_changed()
    draft.emit(
        "CardTransformed",
        cardInstanceId=instance["cardInstanceId"],
        name=name_of(draft.content.cards[instance["cardId"]]),
        operation=plan.entry["operation"],
    )
    return transformation_id


def apply_item(draft: RunDraft, payload: Json) -> None:
    transformation_id = commit(draft, plan_item(draft, payload))
    unit = item_instance(draft, payload["itemInstanceId"])
    item = draft.library.get(unit["acquiredRevision"]).items[unit["itemDefinitionId"]]
    unit["state"] = "Bound" if item["use"] == "Bind" else "Consumed"
    unit["cardInstanceId"] = payload["cardInstanceId"]
    unit["transformationId"] = transformation_id
    unit["appliedSequence"] = draft.state["sequence"]
    draft.emit(
        "ItemApplied",
        itemInstanceId=unit["itemInstanceId"],
        cardInstanceId=payload["cardInstanceId"],
        state=unit["state"],
    )
