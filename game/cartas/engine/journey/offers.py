"""An offer of a reward or a shop, and taking it."""

from collections.abc import Mapping
from typing import Final, Literal

from game.cartas.engine.content.actors import MAX_DECK
from game.cartas.engine.errors import Json, find_or_refuse, require
from game.cartas.engine.journey import inventory, outcomes
from game.cartas.engine.state import RunDraft, RunReader
from game.cartas.engine.state_types import OfferState

ITEM: Final = "modifierItemDefinitionId"
# The field that names an offer's goods, for each kind of offer.
GOODS: dict[str, Literal["cardId", "modifierItemDefinitionId", "relicId", "potionId"]] = {
    "card": "cardId",
    "item": ITEM,
    "relic": "relicId",
    "potion": "potionId",
}


def new_offer(draft: RunDraft, kind: str, goods_id: str, price: int | None = None) -> OfferState:
    offer: OfferState = {"offerId": draft.new_id(), "price": price, "taken": False}
    offer[GOODS[kind]] = goods_id
    return offer


def kind_of(offer: Mapping[str, object]) -> str:
    return next(kind for kind, field in GOODS.items() if field in offer)


def price_of(reader: RunReader, offer: OfferState) -> int | None:
    return None if offer["price"] is None else reader.price(offer["price"])


def _find(reader: RunReader, offer_id: str) -> OfferState:
    return find_or_refuse(reader.place["offers"], "offerId", offer_id, "UNKNOWN_OFFER")


def check_offer(reader: RunReader, payload: Json) -> None:
    offer = _find(reader, payload["offerId"])
    kind = kind_of(offer)
    require(not offer["taken"], "OFFER_TAKEN")
    if reader.state["phase"] == "reward":
        rivals = [each for each in reader.place["offers"] if GOODS[kind] in each]
        require(not any(rival["taken"] for rival in rivals), f"ALREADY_CHOSEN.{kind}")
    require(kind != "card" or inventory.has_room(reader), "DECK_FULL", most=MAX_DECK)
    require(kind != "potion" or inventory.has_potion_room(reader), "POTIONS_FULL")
    reader.check_gold(price_of(reader, offer) or 0)


def take_offer(draft: RunDraft, payload: Json) -> None:
    offer, place = _find(draft, payload["offerId"]), draft.place
    offer["taken"] = True
    draft.change_gold(-(price_of(draft, offer) or 0))
    match kind_of(offer):
        case "card":
            inventory.gain_card(draft, offer["cardId"])
        case "item":
            inventory.gain_item(draft, offer[ITEM], place["source"], place["sourceId"])
        case "relic":
            outcomes.gain_relic(draft, offer["relicId"])
        case "potion":
            inventory.gain_potion(draft, offer["potionId"])
