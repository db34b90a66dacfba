"""Cards and items entering and leaving a run."""

from game.cartas.engine.errors import Json, require
from game.cartas.engine.formats import MAX_DECK
from game.cartas.engine.table import Draft, Table

MIN_DECK = 5


def check_room(table: Table) -> None:
    has_room = len(table.state["deck"]) < MAX_DECK
    require(has_room, "DECK_FULL", f"O baralho já tem {MAX_DECK} cartas.")


def gain_card(draft: Draft, card_id: str) -> None:
    instance = {"cardInstanceId": draft.new_id(), "cardId": card_id, "ledger": []}
    draft.state["deck"].append(instance)
    draft.emit("CardGained", **named(draft, instance))


def check_removal(table: Table, card_instance_id: str) -> None:
    table.instance(card_instance_id)
    has_spare = len(table.state["deck"]) > MIN_DECK
    require(has_spare, "DECK_TOO_SMALL", f"O baralho precisa de {MIN_DECK} cartas ou mais.")


def remove_card(draft: Draft, card_instance_id: str) -> None:
    """An item bound to the card stays in the inventory as a record, and is not given back."""
    instance = draft.instance(card_instance_id)
    draft.state["deck"].remove(instance)
    draft.emit("CardRemoved", **named(draft, instance))


def gain_item(draft: Draft, definition_id: str, origin: str, source_id: str | None) -> None:
    unit = {
        "itemInstanceId": draft.new_id(),
        "itemDefinitionId": definition_id,
        "state": "Available",
        "acquiredRevision": draft.content.revision,
        "acquiredSequence": draft.state["sequence"],
        "origin": {"kind": origin, "sourceId": source_id},
        **dict.fromkeys(("cardInstanceId", "transformationId", "appliedSequence")),
    }
    draft.state["inventory"].append(unit)
    name = draft.content.items[definition_id]["presentation"]["name"]
    draft.emit("ItemAcquired", itemInstanceId=unit["itemInstanceId"], name=name)


def named(table: Table, instance: Json) -> Json:
    name = table.content.cards[instance["cardId"]]["presentation"]["name"]
    return {"cardInstanceId": instance["cardInstanceId"], "name": name}
