"""Items as facts: the catalogue, what fits which card, and before and after."""

from game.cartas.engine import planner, wording
from game.cartas.engine.commands import check, option
from game.cartas.engine.composer import active
from game.cartas.engine.content import Content
from game.cartas.engine.errors import EngineError, Json
from game.cartas.engine.presentation import instance_facts
from game.cartas.engine.table import Table, shown

APPLY = "APPLY_CARD_MODIFIER_ITEM"


def item_facts(content: Content, definition_id: str) -> Json:
    def build() -> Json:
        item = content.items[definition_id]
        category = content.upgrades[item["upgradeId"]]["category"]
        return {
            **shown(item, definition_id),
            **{name: item[name] for name in ("itemDefinitionId", "upgradeId", "use")},
            "revision": content.revision,
            "useLabel": wording.USES[item["use"]],
            "category": category,
            "categoryLabel": wording.CATEGORIES[category],
        }

    return content.cache.get(("item", definition_id), build)


def modifier_items(table: Table) -> Json:
    return {
        "catalog": [item_facts(table.content, name) for name in table.content.items],
        "inventory": [_unit_facts(table, unit) for unit in table.state["inventory"]],
    }


def item_options(table: Table, unit: Json) -> list[Json]:
    deck = table.state["deck"] if unit["state"] == "Available" else []
    unit_id = unit["itemInstanceId"]
    return [
        option(table, APPLY, itemInstanceId=unit_id, cardInstanceId=instance["cardInstanceId"])
        for instance in deck
    ]


def _unit_facts(table: Table, unit: Json) -> Json:
    then = table.library.get(unit["acquiredRevision"])
    return {
        **item_facts(then, unit["itemDefinitionId"]),
        **unit,
        "origin": dict(unit["origin"]),
        "stateLabel": wording.UNIT_STATES[unit["state"]],
        "compatibility": [_verdict(each) for each in item_options(table, unit)],
    }


def _verdict(choice: Json) -> Json:
    return {
        "cardInstanceId": choice["payload"]["cardInstanceId"],
        "compatible": choice["legal"],
        "code": choice["code"],
        "reason": choice["reason"],
        "option": choice,
    }


def upgrade_option(table: Table, upgrade_id: str, instance: Json) -> Json:
    """Apply; or, where a direct upgrade of the same category fills the slot, Replace it."""
    payload = {"cardInstanceId": instance["cardInstanceId"], "upgradeId": upgrade_id}
    choice = option(table, "UPGRADE_CARD", **payload)
    if choice["code"] == "NO_SLOT":
        category = table.content.upgrades[upgrade_id]["category"]
        for entry in active(instance["ledger"]):
            if entry["upgrade"]["category"] == category and not entry["itemInstanceId"]:
                payload.update(operation="Replace", transformationId=entry["transformationId"])
                return option(table, "UPGRADE_CARD", **payload)
    return choice


def preview_item(table: Table, item_instance_id: str, card_instance_id: str) -> Json:
    planner.unit_of(table, item_instance_id)
    instance = table.instance(card_instance_id)
    choice = option(table, APPLY, itemInstanceId=item_instance_id, cardInstanceId=card_instance_id)
    return {"itemInstanceId": item_instance_id, **_preview(table, instance, choice)}


def preview_upgrade(table: Table, upgrade_id: str, card_instance_id: str) -> Json:
    if upgrade_id not in table.content.upgrades:
        raise EngineError("UNKNOWN_UPGRADE", "Essa melhoria não existe.")
    instance = table.instance(card_instance_id)
    choice = upgrade_option(table, upgrade_id, instance)
    return {"upgradeId": upgrade_id, **_preview(table, instance, choice)}


def _preview(table: Table, instance: Json, choice: Json) -> Json:
    plan = check(table, choice["type"], choice["payload"]) if choice["legal"] else None
    after = instance_facts(table.content, plan.after) if isinstance(plan, planner.Plan) else None
    return {
        **_verdict(choice),
        "expectedSequence": table.state["sequence"],
        "expectedStep": table.state["step"],
        "before": instance_facts(table.content, instance),
        "after": after,
    }
