"""Cards, items and potions entering and leaving a run."""

from collections.abc import Mapping

from game.cartas.engine.cards.effect_text import name_of
from game.cartas.engine.content.actors import MAX_DECK
from game.cartas.engine.errors import find_or_refuse, require
from game.cartas.engine.state import RunDraft, RunReader
from game.cartas.engine.state_types import CardInstance, ItemInstance, PotionInstance

MIN_DECK = 5


def has_room(reader: RunReader) -> bool:
    return len(reader.state["deck"]) < MAX_DECK


def gain_card(draft: RunDraft, card_id: str) -> CardInstance:
    instance_id = draft.new_id()
    instance: CardInstance = {"cardInstanceId": instance_id, "cardId": card_id, "ledger": []}
    draft.state["deck"].append(instance)
    draft.deck_changed()
    name = name_of(draft.content.cards[card_id])
    draft.emit("CardGained", cardInstanceId=instance_id, name=name)
    return instance


def check_removal(reader: RunReader, card_instance_id: str) -> None:
    reader.instance(card_instance_id)
    require(len(reader.state["deck"]) > MIN_DECK, "DECK_TOO_SMALL", least=MIN_DECK)


def remove_card(draft: RunDraft, card_instance_id: str) -> None:
    """An item bound to the card stays in the inventory as a record, and is not given back."""
    instance = draft.instance(card_instance_id)
    draft.state["deck"].remove(instance)
    draft.deck_changed()
    name = name_of(draft.content.cards[instance["cardId"]])
    draft.emit("CardRemoved", cardInstanceId=card_instance_id, name=name)


def gain_item(
    draft: RunDraft, definition_id: str, origin: str, source_id: str | None
) -> ItemInstance:
    unit: ItemInstance = {
        "itemInstanceId": draft.new_id(),
        "itemDefinitionId": definition_id,
        "state": "Available",
        "acquiredRevision": draft.content.revision,
        "acquiredSequence": draft.state["sequence"],
        "origin": {"kind": origin, "sourceId": source_id},
        "cardInstanceId": None,
        "transformationId": None,
        "appliedSequence": None,
    }
    draft.state["inventory"].append(unit)
    name = name_of(draft.content.items[definition_id])
    draft.emit("ItemAcquired", itemInstanceId=unit["itemInstanceId"], name=name)
    return unit


def free_items(reader: RunReader) -> list[ItemInstance]:
    return [unit for unit in reader.state["inventory"] if unit["state"] == "Available"]


def has_potion_room(reader: RunReader) -> bool:
    return len(reader.potions) < reader.potion_slots


def gain_potion(draft: RunDraft, potion_id: str) -> None:
    potion: PotionInstance = {"potionInstanceId": draft.new_id(), "potionId": potion_id}
    draft.state.setdefault("potions", []).append(potion)
    draft.emit("PotionGained", potionId=potion_id, name=name_of(draft.content.potions[potion_id]))


def potion_of(reader: RunReader, payload: Mapping[str, object]) -> PotionInstance:
    its_id = payload["potionInstanceId"]
    return find_or_refuse(reader.potions, "potionInstanceId", its_id, "UNKNOWN_POTION")


def lose_potion(draft: RunDraft, payload: Mapping[str, object]) -> None:
    draft.state["potions"].remove(potion := potion_of(draft, payload))
    name = name_of(draft.content.potions[potion["potionId"]])
    draft.emit("PotionLost", potionId=potion["potionId"], name=name)
