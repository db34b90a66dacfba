"""A shop: its stock, rerolling it, and paid removals."""

from game.cartas.engine.content.fields import ITEMS
from game.cartas.engine.errors import Json, require
from game.cartas.engine.journey import random_goods
from game.cartas.engine.journey.offers import GOODS, kind_of, new_offer
from game.cartas.engine.state import RunDraft, RunReader, shuffled
from game.cartas.engine.state_types import OfferState, PlaceState


def open_shop(draft: RunDraft) -> None:
    place: PlaceState = {
        "source": "Shop",
        "sourceId": draft.new_id(),
        "generation": 0,
        "hasRemoved": False,
    }
    draft.go_to("shop", {**place, "offers": _stock(draft)})


def _stock(draft: RunDraft) -> list[OfferState]:
    shop, dice, goods = draft.shop, draft.dice("offers"), []
    if pool := shop.get("cardPool"):
        for card in random_goods.by_rarity(
            draft.pool("cards"), dice, pool["count"], pool["weights"]
        ):
            goods.append(("card", card["cardId"], pool["costs"][card["rarity"]]["gold"]))
    for entry in shuffled(dice, shop["entries"])[: shop["entriesShown"]]:
        goods.append((kind := kind_of(entry), entry[GOODS[kind]], entry["costs"]["gold"]))
    for kind, id_field, entries in (
        ("item", "itemDefinitionId", draft.pool(ITEMS)),
        ("relic", "relicId", random_goods.unowned_relics(draft)),
        ("potion", "potionId", draft.pool("potions")),
    ):
        stock = random_goods.priced(entries, dice, shop.get(f"{kind}Pool"))
        goods += [(kind, each[id_field], each["price"]) for each in stock]
    return [new_offer(draft, *each) for each in goods]


def _rising_price(reader: RunReader, service: str, times: int) -> int:
    rules = reader.shop.get(service)
    return reader.price(rules["costs"]["gold"] + rules["increase"] * times) if rules else 0


def reroll_price(reader: RunReader) -> int:
    return _rising_price(reader, "reroll", reader.place["generation"])


def check_reroll(reader: RunReader, payload: Json) -> None:
    rules = reader.shop.get("reroll")
    require(rules and reader.place["generation"] < rules["limit"], "NO_REROLLS")
    reader.check_gold(reroll_price(reader))


def reroll(draft: RunDraft, payload: Json) -> None:
    place = draft.place
    draft.change_gold(-reroll_price(draft))
    place.update({"generation": place["generation"] + 1, "offers": _stock(draft)})
    draft.emit("ShopRerolled", generation=place["generation"])


def removal_price(reader: RunReader) -> int:
    return _rising_price(reader, "removal", reader.state["paidRemovals"])


def check_paid_removal(reader: RunReader) -> None:
    require("removal" in reader.shop and not reader.place["hasRemoved"], "NO_REMOVALS")
    reader.check_gold(removal_price(reader))


def pay_removal(draft: RunDraft) -> None:
    draft.change_gold(-removal_price(draft))
    draft.state["paidRemovals"] += 1
    draft.place["hasRemoved"] = True
