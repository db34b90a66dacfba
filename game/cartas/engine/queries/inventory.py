"""What a run carries, as facts: items and which cards they fit, relics and potions."""

from game.cartas.api_types import cards as facts
from game.cartas.api_types.common import Option, Stamp
from game.cartas.api_types.places import Potion, Relic
from game.cartas.api_types.run import OwnedPotion
from game.cartas.engine import labels
from game.cartas.engine.cards.amounts import effects_of, needs_target
from game.cartas.engine.cards.composer import active
from game.cartas.engine.cards.effect_text import summary
from game.cartas.engine.commands import check, option
from game.cartas.engine.content.revision import Content, look_of
from game.cartas.engine.errors import require
from game.cartas.engine.journey import upgrade_planner
from game.cartas.engine.journey.fights import potion_effects
from game.cartas.engine.queries.cards import instance_facts
from game.cartas.engine.queries.evaluations import target_payloads
from game.cartas.engine.queries.keywords import keywords_added, keywords_in
from game.cartas.engine.state import RunReader
from game.cartas.engine.state_types import CardInstance, ItemInstance, PotionInstance
from game.cartas.phrases import as_json

APPLY = "APPLY_CARD_MODIFIER_ITEM"


def item_facts(content: Content, definition_id: str) -> facts.Item:
    def build() -> facts.Item:
        item = content.items[definition_id]
        category = content.upgrades[item["upgradeId"]]["category"]
        return {
            **look_of(item, definition_id),
            "itemDefinitionId": definition_id,
            "upgradeId": item["upgradeId"],
            "revision": content.revision,
            "use": item["use"],
            "useLabel": labels.USES[item["use"]],
            "category": category,
            "categoryLabel": labels.CATEGORIES[category],
            "keywords": keywords_added(content, item["upgradeId"]),
        }

    return content.cache.get(("item", definition_id), build)


def relic_facts(content: Content, relic_id: str) -> Relic:
    def build() -> Relic:
        relic = content.relics[relic_id]
        authored = [effect for trigger in relic["triggers"] for effect in trigger["effects"]]
        return {
            **look_of(relic, relic_id),
            "relicId": relic_id,
            "rarity": relic["rarity"],
            "rarityLabel": labels.RARITIES[relic["rarity"]],
            "keywords": keywords_in(content, effects_of(authored, "")),
        }

    return content.cache.get(("relic", relic_id), build)


def potion_facts(content: Content, potion_id: str) -> Potion:
    def build() -> Potion:
        text = summary(content, effects := potion_effects(content, potion_id))
        return {
            **look_of(content.potions[potion_id], potion_id),
            "potionId": potion_id,
            "needsTarget": needs_target(effects),
            "text": text,
            "textPhrase": as_json(text),
            "keywords": keywords_in(content, effects),
        }

    return content.cache.get(("potion", potion_id), build)


def owned_potion(reader: RunReader, potion: PotionInstance) -> OwnedPotion:
    shown, its_id = potion_facts(reader.content, potion["potionId"]), potion["potionInstanceId"]
    return {
        **shown,
        "potionInstanceId": its_id,
        "uses": [
            {
                "targetId": aim.get("targetId"),
                "option": option(reader, "USE_POTION", potionInstanceId=its_id, **aim),
            }
            for aim in target_payloads(reader, shown["needsTarget"])
        ],
        "discard": option(reader, "DISCARD_POTION", potionInstanceId=its_id),
    }


def modifier_items(reader: RunReader, stamp: Stamp) -> facts.ModifierItems:
    return {
        **stamp,
        "catalog": [item_facts(reader.content, name) for name in reader.content.items],
        "inventory": [_unit_facts(reader, unit) for unit in reader.state["inventory"]],
    }


def item_options(reader: RunReader, unit: ItemInstance) -> list[Option]:
    deck = reader.state["deck"] if unit["state"] == "Available" else []
    unit_id = unit["itemInstanceId"]
    return [
        option(reader, APPLY, itemInstanceId=unit_id, cardInstanceId=instance["cardInstanceId"])
        for instance in deck
    ]


def _unit_facts(reader: RunReader, unit: ItemInstance) -> facts.OwnedItem:
    return {
        **item_facts(reader.library.get(unit["acquiredRevision"]), unit["itemDefinitionId"]),
        "itemInstanceId": unit["itemInstanceId"],
        "state": unit["state"],
        "stateLabel": labels.UNIT_STATES[unit["state"]],
        "acquiredRevision": unit["acquiredRevision"],
        "acquiredSequence": unit["acquiredSequence"],
        "origin": {"kind": unit["origin"]["kind"], "sourceId": unit["origin"]["sourceId"]},
        "cardInstanceId": unit["cardInstanceId"],
        "transformationId": unit["transformationId"],
        "appliedSequence": unit["appliedSequence"],
        "compatibility": [_compatibility(each) for each in item_options(reader, unit)],
    }


def _compatibility(choice: Option) -> facts.Compatibility:
    return {
        "cardInstanceId": choice["payload"]["cardInstanceId"],
        "compatible": choice["legal"],
        "code": choice["code"],
        "reason": choice["reason"],
        "reasonPhrase": choice["reasonPhrase"],
        "option": choice,
    }


def upgrade_option(reader: RunReader, upgrade_id: str, instance: CardInstance) -> Option:
    """Apply; or, where a direct upgrade of the same category fills the slot, Replace it."""
    payload = {"cardInstanceId": instance["cardInstanceId"], "upgradeId": upgrade_id}
    choice = option(reader, "UPGRADE_CARD", **payload)
    if choice["code"] == "NO_SLOT":
        category = reader.content.upgrades[upgrade_id]["category"]
        for entry in active(instance["ledger"]):
            if entry["upgrade"]["category"] == category and not entry["itemInstanceId"]:
                payload.update(operation="Replace", transformationId=entry["transformationId"])
                return option(reader, "UPGRADE_CARD", **payload)
    return choice


def preview_item(reader: RunReader, stamp: Stamp, unit_id: str, card_id: str) -> facts.ItemPreview:
    upgrade_planner.item_instance(reader, unit_id)
    instance = reader.instance(card_id)
    choice = option(reader, APPLY, itemInstanceId=unit_id, cardInstanceId=card_id)
    return {**_preview(reader, stamp, instance, choice), "itemInstanceId": unit_id}


def preview_upgrade(
    reader: RunReader, stamp: Stamp, upgrade_id: str, card_id: str
) -> facts.UpgradePreview:
    require(upgrade_id in reader.content.upgrades, "UNKNOWN_UPGRADE")
    instance = reader.instance(card_id)
    choice = upgrade_option(reader, upgrade_id, instance)
    return {**_preview(reader, stamp, instance, choice), "upgradeId": upgrade_id}


def _preview(
    reader: RunReader, stamp: Stamp, instance: CardInstance, choice: Option
) -> facts.Preview:
    plan = check(reader, choice["type"], choice["payload"]) if choice["legal"] else None
    after = (
        instance_facts(reader.content, plan.after)
        if isinstance(plan, upgrade_planner.Plan)
        else None
    )
    return {
        **stamp,
        **_compatibility(choice),
        "expectedSequence": stamp["sequence"],
        "expectedStep": stamp["step"],
        "before": instance_facts(reader.content, instance),
        "after": after,
    }
