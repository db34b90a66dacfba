"""The one planner behind compatibility, preview and command, for items and upgrades alike."""

from typing import NamedTuple

from game.cartas.engine import collection
from game.cartas.engine.composer import MAX_LEDGER, active, card_of, frozen_upgrade
from game.cartas.engine.errors import EngineError, Json, require
from game.cartas.engine.table import Draft, Table

# Stands for the id that only a commit can give.
_PLANNED = "planned"


class Plan(NamedTuple):
    """A ledger entry that is known to compose."""

    instance: Json
    entry: Json

    @property
    def after(self) -> Json:
        return {**self.instance, "ledger": [*self.instance["ledger"], self.entry]}


def unit_of(table: Table, item_instance_id: str) -> Json:
    units: list[Json] = table.state["inventory"]
    for unit in units:
        if unit["itemInstanceId"] == item_instance_id:
            return unit
    raise EngineError("UNKNOWN_ITEM", "Esse item não está no seu inventário.")


def plan_item(table: Table, payload: Json) -> Plan:
    """The item is read at the revision of its acquisition, and checked against the run's."""
    unit = unit_of(table, payload["itemInstanceId"])
    instance = table.instance(payload["cardInstanceId"])
    require(unit["state"] == "Available", "ITEM_NOT_AVAILABLE", "Este item já foi usado.")
    then = table.library.get(unit["acquiredRevision"])
    item = then.items[unit["itemDefinitionId"]]
    entry = {"operation": "Apply", "upgrade": frozen_upgrade(then, item["upgradeId"], item)}
    return _plan(table, instance, {**entry, "itemInstanceId": unit["itemInstanceId"]})


def plan_upgrade(table: Table, payload: Json) -> Plan:
    instance, upgrade_id = table.instance(payload["cardInstanceId"]), payload["upgradeId"]
    operation = payload.get("operation", "Apply")
    is_known = operation in ("Apply", "Replace", "Remove")
    require(is_known, "UNKNOWN_OPERATION", "A operação deve ser Apply, Replace ou Remove.")
    entry: Json = {"operation": operation, "itemInstanceId": None}
    if operation == "Apply":
        is_plain = "transformationId" not in payload
        require(is_plain, "UNKNOWN_OPERATION", "Só Replace e Remove levam um transformationId.")
    else:
        predecessor = _predecessor(instance, payload.get("transformationId"))
        entry["predecessorId"] = predecessor["transformationId"]
    if operation == "Remove":
        is_that = predecessor["upgrade"]["upgradeId"] == upgrade_id
        require(is_that, "UNKNOWN_TRANSFORMATION", "Essa transformação é de outra melhoria.")
    else:
        is_offered = upgrade_id in table.content.workshop["upgradeIds"]
        require(is_offered, "NOT_OFFERED", "Esta oficina não oferece essa melhoria.")
        entry["upgrade"] = frozen_upgrade(table.content, upgrade_id)
    if operation == "Replace":
        differs = predecessor["upgrade"]["hash"] != entry["upgrade"]["hash"]
        require(differs, "NO_EFFECT", "A carta já tem esta melhoria.")
    return _plan(table, instance, entry)


def _predecessor(instance: Json, transformation_id: str | None) -> Json:
    for entry in active(instance["ledger"]):
        if entry["transformationId"] == transformation_id:
            detail = "O que veio de um item não pode ser removido nem substituído."
            require(entry["itemInstanceId"] is None, "ITEM_TRANSFORMATION", detail)
            return entry
    raise EngineError("UNKNOWN_TRANSFORMATION", "A carta não tem essa transformação.")


def _plan(table: Table, instance: Json, entry: Json) -> Plan:
    has_room = len(instance["ledger"]) < MAX_LEDGER
    require(has_room, "LEDGER_FULL", "Esta carta já foi transformada vezes demais.")
    plan = Plan(instance, {**entry, "transformationId": _PLANNED})
    card_of(table.content, plan.after)
    return plan


def commit(draft: Draft, plan: Plan) -> str:
    """Returns the transformation's id."""
    transformation_id = draft.new_id()
    stamp = {"transformationId": transformation_id, "sequence": draft.state["sequence"]}
    plan.instance["ledger"].append({**plan.entry, **stamp})
    fields = collection.named(draft, plan.instance)
    draft.emit("CardTransformed", **fields, operation=plan.entry["operation"])
    return transformation_id


def apply_item(draft: Draft, payload: Json) -> None:
    transformation_id = commit(draft, plan_item(draft, payload))
    unit = unit_of(draft, payload["itemInstanceId"])
    item = draft.library.get(unit["acquiredRevision"]).items[unit["itemDefinitionId"]]
    unit.update(
        state="Bound" if item["use"] == "Bind" else "Consumed",
        cardInstanceId=payload["cardInstanceId"],
        transformationId=transformation_id,
        appliedSequence=draft.state["sequence"],
    )
    draft.emit("ItemApplied", **payload, state=unit["state"])
