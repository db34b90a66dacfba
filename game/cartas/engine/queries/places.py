"""The map and its stops as facts, with an option for everything that can be chosen."""

from collections.abc import Iterable

from game.cartas.api_types import places as facts
from game.cartas.api_types.common import CardChoice, Option
from game.cartas.engine import labels
from game.cartas.engine.cards.effect_text import name_of
from game.cartas.engine.commands import option
from game.cartas.engine.content.revision import look_of
from game.cartas.engine.journey import offers, shop, workshop_and_rest
from game.cartas.engine.journey.travel import next_nodes, node_id
from game.cartas.engine.queries import inventory
from game.cartas.engine.state import RunReader
from game.cartas.engine.state_types import OfferState
from game.cartas.phrases import PHRASES, as_json


def map_view(reader: RunReader) -> facts.Map:
    state, content = reader.state, reader.content
    path, following = state["path"], next_nodes(state)
    reachable, nodes = set(following), list[facts.Node]()
    # Every node but the next few gets the same refusal, so it is asked for once.
    refused = option(reader, "CHOOSE_NODE", nodeId="")
    own_texts = {"fight": reader.world.get("fightText"), "boss": reader.world.get("bossText")}
    for row, rules in enumerate(state["map"]):
        for column, kind, ends in rules["nodes"]:
            here, (name, description) = node_id(row, column), labels.NODES[kind]
            node: facts.Node = {
                "nodeId": here,
                "row": row,
                "column": column,
                "kind": kind,
                "name": name,
                "description": own_texts.get(kind) or description,
                "next": [node_id(row + 1, end) for end in ends],
                "state": "missed",
                "option": {**refused, "payload": {"nodeId": here}},
            }
            if here in reachable:
                reachable.update(node["next"])
                node["state"] = "next" if here in following else "ahead"
                if here in following:
                    node["option"] = option(reader, "CHOOSE_NODE", nodeId=here)
            elif here in path:
                node["state"] = "current" if here == path[-1] else "visited"
            nodes.append(node)
    last_enemies = content.encounters[state["bossId"]]["enemyIds"]
    boss_id = max(last_enemies, key=lambda name: content.enemies[name]["rank"] == "boss")
    return {
        "name": name_of(reader.world),
        "rows": len(state["map"]),
        "columns": 1 + max(node["column"] for node in nodes),
        "currentNodeId": path[-1] if path else None,
        "path": list(path),
        "boss": look_of(content.enemies[boss_id], boss_id),
        "nodes": nodes,
    }


def _offer(reader: RunReader, offer: OfferState, command: str) -> facts.Offer:
    content = reader.content
    item = inventory.item_facts(content, offer[offers.ITEM]) if offers.ITEM in offer else None
    relic = inventory.relic_facts(content, offer["relicId"]) if "relicId" in offer else None
    potion = inventory.potion_facts(content, offer["potionId"]) if "potionId" in offer else None
    goods = item or relic or potion
    return {
        "offerId": offer["offerId"],
        "kind": "item" if item else "relic" if relic else "potion" if potion else "card",
        "name": goods["name"] if goods else name_of(content.cards[offer["cardId"]]),
        "price": offers.price_of(reader, offer),
        "taken": offer["taken"],
        "item": item,
        "relic": relic,
        "potion": potion,
        "option": option(reader, command, offerId=offer["offerId"]),
    }


def card_choice(each_card: Iterable[Option]) -> CardChoice:
    options, reason, phrase = list(each_card), None, None
    if not any(each["legal"] for each in options):
        reason, phrase = options[0]["reason"], options[0]["reasonPhrase"]
        if any(each["reason"] != reason for each in options):
            reason = PHRASES("NO_CARD_FITS")
            phrase = as_json(reason)
    return {
        "legal": reason is None,
        "reason": reason,
        "reasonPhrase": phrase,
        "cards": [
            {"cardInstanceId": each["payload"]["cardInstanceId"], "option": each}
            for each in options
            if "cardInstanceId" in each["payload"]
        ],
    }


def _removal(reader: RunReader, price: int) -> facts.Removal:
    ids = (instance["cardInstanceId"] for instance in reader.state["deck"])
    choice = card_choice(option(reader, "REMOVE_CARD", cardInstanceId=each) for each in ids)
    return {**choice, "price": price}


def reward_view(reader: RunReader) -> facts.Reward:
    place = reader.place
    return {
        "kind": place.get("kind", "fight"),
        "gold": place["gold"],
        "offers": [_offer(reader, each, "CHOOSE_REWARD") for each in place["offers"]],
        "leave": option(reader, "LEAVE"),
    }


def shop_view(reader: RunReader) -> facts.Shop:
    place = reader.place
    return {
        **look_of(reader.shop, "shop"),
        "generation": place["generation"],
        "offers": [_offer(reader, each, "BUY_SHOP_ITEM") for each in place["offers"]],
        "reroll": {"price": shop.reroll_price(reader), "option": option(reader, "REROLL_SHOP")},
        "removal": _removal(reader, shop.removal_price(reader)),
        "leave": option(reader, "LEAVE"),
    }


def _upgrade(reader: RunReader, upgrade_id: str) -> facts.Upgrade:
    upgrade, deck = reader.content.upgrades[upgrade_id], reader.state["deck"]
    return {
        **look_of(upgrade, upgrade_id),
        **card_choice(inventory.upgrade_option(reader, upgrade_id, each) for each in deck),
        "upgradeId": upgrade_id,
        "category": upgrade["category"],
        "price": workshop_and_rest.upgrade_price(reader),
    }


def workshop_view(reader: RunReader) -> facts.Workshop:
    place = reader.place
    return {
        **look_of(reader.workshop, "workshop"),
        "operationsLeft": place["operations"],
        "upgrades": [_upgrade(reader, upgrade_id) for upgrade_id in reader.workshop["upgradeIds"]],
        "items": [
            {
                "item": inventory.item_facts(reader.content, item),
                "price": workshop_and_rest.item_price(reader, item),
                "taken": item in place["taken"],
                "option": option(reader, "ACQUIRE_CARD_MODIFIER_ITEM", itemDefinitionId=item),
            }
            for item in place["items"]
        ],
        "leave": option(reader, "LEAVE"),
    }


def rest_view(reader: RunReader) -> facts.Rest:
    return {
        **look_of(reader.rest, "rest"),
        "operationsLeft": reader.place["operations"],
        "heal": {"amount": workshop_and_rest.healing(reader), "option": option(reader, "REST")},
        "train": {"amount": reader.rest["trainHp"], "option": option(reader, "TRAIN")},
        "removal": _removal(reader, 0),
        "leave": option(reader, "LEAVE"),
    }
