"""Rewards and shops: what is on offer, and taking it."""

from game.cartas.engine import collection
from game.cartas.engine.content import Content
from game.cartas.engine.errors import EngineError, Json, require
from game.cartas.engine.formats import RARITIES
from game.cartas.engine.table import Draft, Table, shuffled
from game.engine.core.dice import Dice

ITEM = "modifierItemDefinitionId"


def _pick_cards(content: Content, dice: Dice, count: int, weights: Json) -> list[Json]:
    """Different cards, each rarity as often as its weight says while it has any left."""
    pools = [[c for c in content.cards.values() if c["rarity"] == rarity] for rarity in RARITIES]
    picked = []
    for _ in range(count):
        odds = [weights[rarity] * bool(pool) for rarity, pool in zip(RARITIES, pools, strict=True)]
        if any(odds):
            pool = pools[dice.weighted(odds)]
            picked.append(pool.pop(dice.below(len(pool))))
    return picked


def _offer(draft: Draft, goods: Json, price: int | None = None) -> Json:
    return {"offerId": draft.new_id(), **goods, "price": price, "taken": False}


def _find(table: Table, offer_id: str) -> Json:
    offers: list[Json] = table.state["place"]["offers"]
    for offer in offers:
        if offer["offerId"] == offer_id:
            return offer
    raise EngineError("UNKNOWN_OFFER", "Essa oferta não existe mais.")


def check_offer(table: Table, payload: Json) -> None:
    offer = _find(table, payload["offerId"])
    require(not offer["taken"], "OFFER_TAKEN", "Você já levou esta oferta.")
    if table.state["phase"] == "reward":
        rivals = [o for o in table.state["place"]["offers"] if (ITEM in o) == (ITEM in offer)]
        chosen = f"Você já escolheu {'um item' if ITEM in offer else 'uma carta'}."
        require(not any(rival["taken"] for rival in rivals), "ALREADY_CHOSEN", chosen)
    if ITEM not in offer:
        collection.check_room(table)
    table.check_gold(offer["price"] or 0)


def take_offer(draft: Draft, payload: Json) -> None:
    offer, place = _find(draft, payload["offerId"]), draft.state["place"]
    offer["taken"] = True
    draft.change_gold(-(offer["price"] or 0))
    if ITEM in offer:
        collection.gain_item(draft, offer[ITEM], place["source"], place["sourceId"])
    else:
        collection.gain_card(draft, offer["cardId"])


def open_reward(draft: Draft, kind: str) -> None:
    content, dice = draft.content, draft.dice("offers")
    rules = content.world["rewards"][kind]
    gold = rules["gold"] + dice.below(rules["extraGold"] + 1)
    cards = _pick_cards(content, dice, rules["cards"], rules["weights"])
    goods = [{"cardId": card["cardId"]} for card in cards]
    goods += [{ITEM: item} for item in shuffled(dice, list(content.items))[: rules["items"]]]
    place = {"source": "Reward", "sourceId": draft.new_id(), "generation": 0, "gold": gold}
    draft.go_to("reward", {**place, "offers": [_offer(draft, each) for each in goods]})
    draft.state["stats"]["goldEarned"] += gold
    draft.change_gold(gold)


def open_shop(draft: Draft) -> None:
    place = {"source": "Shop", "sourceId": draft.new_id(), "generation": 0, "hasRemoved": False}
    draft.go_to("shop", {**place, "offers": _stock(draft)})


def _stock(draft: Draft) -> list[Json]:
    shop, dice, stock = draft.content.shop, draft.dice("offers"), []
    if pool := shop.get("cardPool"):
        for card in _pick_cards(draft.content, dice, pool["count"], pool["weights"]):
            price = pool["costs"][card["rarity"]]["gold"]
            stock.append(_offer(draft, {"cardId": card["cardId"]}, price))
    for entry in shuffled(dice, shop["entries"])[: shop["entriesShown"]]:
        goods = {name: entry[name] for name in ("cardId", ITEM) if name in entry}
        stock.append(_offer(draft, goods, entry["costs"]["gold"]))
    return stock


def _rising_price(rules: Json | None, times: int) -> int:
    return int(rules["costs"]["gold"] + rules["increase"] * times) if rules else 0


def reroll_price(table: Table) -> int:
    return _rising_price(table.content.shop.get("reroll"), table.state["place"]["generation"])


def check_reroll(table: Table, payload: Json) -> None:
    rules = table.content.shop.get("reroll")
    is_allowed = rules and table.state["place"]["generation"] < rules["limit"]
    require(is_allowed, "NO_REROLLS", "Esta loja não tem mais o que mostrar.")
    table.check_gold(reroll_price(table))


def reroll(draft: Draft, payload: Json) -> None:
    place = draft.state["place"]
    draft.change_gold(-reroll_price(draft))
    place.update(generation=place["generation"] + 1, offers=_stock(draft))
    draft.emit("ShopRerolled", generation=place["generation"])


def removal_price(table: Table) -> int:
    return _rising_price(table.content.shop.get("removal"), table.state["paidRemovals"])


def check_paid_removal(table: Table) -> None:
    is_open = "removal" in table.content.shop and not table.state["place"]["hasRemoved"]
    require(is_open, "NO_REMOVALS", "Esta loja não remove mais cartas.")
    table.check_gold(removal_price(table))


def pay_removal(draft: Draft) -> None:
    draft.change_gold(-removal_price(draft))
    draft.state["paidRemovals"] += 1
    draft.state["place"]["hasRemoved"] = True
