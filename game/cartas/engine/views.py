"""The run as the player may know it, with an option for everything that can be chosen."""

from collections.abc import Callable, Iterator

from game.cartas.engine import activities, offers, wording
from game.cartas.engine.combat_view import combat_view
from game.cartas.engine.commands import option
from game.cartas.engine.errors import Json
from game.cartas.engine.evaluations import play_options
from game.cartas.engine.inventory import item_facts, item_options, upgrade_option
from game.cartas.engine.run_map import next_nodes, node_id
from game.cartas.engine.table import Table, shown


def view(table: Table) -> Json:
    state, latest = table.state, table.library.latest.revision
    is_behind = latest != state["revision"] and state["status"] == "Active"
    key, build = _PHASES.get(state["phase"], (None, None))
    return {
        **{name: state[name] for name in ("engineVersion", "seed", "status", "phase")},
        "player": {**shown(table.content.world["hero"], "hero"), **table.player},
        "floor": len(state["path"]),
        "floors": len(state["map"]),
        "deck": [instance["cardInstanceId"] for instance in state["deck"]],
        "availableItems": sum(unit["state"] == "Available" for unit in state["inventory"]),
        "stats": dict(state["stats"]),
        "abandon": option(table, "ABANDON_RUN"),
        "adoptRevision": option(table, "ADOPT_REVISION", revision=latest) if is_behind else None,
        "map": _map(table),
        **{name: build(table) if build and name == key else None for name, _ in _PHASES.values()},
    }


def legal_commands(table: Table) -> list[Json]:
    """All that carries the run on. Giving up and changing revision are in the view alone."""
    state = table.state
    if state["phase"] == "combat":
        found = [each for card in state["combat"]["hand"] for each in play_options(table, card)]
        found.append(option(table, "END_TURN"))
    elif state["phase"] == "map":
        found = [option(table, "CHOOSE_NODE", nodeId=node) for node in next_nodes(state)]
    else:
        found = list(_options_in(_PHASES[state["phase"]][1](table)))
    if state["phase"] != "combat":
        found += [each for unit in state["inventory"] for each in item_options(table, unit)]
    return [{"type": each["type"], "payload": each["payload"]} for each in found if each["legal"]]


def _options_in(facts: object) -> Iterator[Json]:
    if isinstance(facts, dict) and "payload" in facts:
        yield facts
    elif isinstance(facts, dict | list):
        for part in facts.values() if isinstance(facts, dict) else facts:
            yield from _options_in(part)


def _map(table: Table) -> Json:
    state, content = table.state, table.content
    path, following = state["path"], next_nodes(state)
    reachable, nodes = set(following), []
    # Every node but the next few gets the same refusal, so it is asked for once.
    refused = option(table, "CHOOSE_NODE", nodeId="")
    for row, rules in enumerate(state["map"]):
        for column, kind, ends in rules["nodes"]:
            here, leads_to = node_id(row, column), [node_id(row + 1, end) for end in ends]
            choice = {**refused, "payload": {"nodeId": here}}
            if here in reachable:
                reachable.update(leads_to)
                standing = "next" if here in following else "ahead"
                if here in following:
                    choice = option(table, "CHOOSE_NODE", nodeId=here)
            elif here in path:
                standing = "current" if here == path[-1] else "visited"
            else:
                standing = "missed"
            name, description = wording.NODES[kind]
            nodes.append(
                {
                    "nodeId": here,
                    "row": row,
                    "column": column,
                    "kind": kind,
                    "name": name,
                    "description": description,
                    "next": leads_to,
                    "state": standing,
                    "option": choice,
                }
            )
    last_enemies = content.encounters[state["bossId"]]["enemyIds"]
    boss_id = max(last_enemies, key=lambda name: content.enemies[name]["rank"] == "boss")
    return {
        "name": content.world["presentation"]["name"],
        "rows": len(state["map"]),
        "columns": 1 + max(node["column"] for node in nodes),
        "currentNodeId": path[-1] if path else None,
        "path": list(path),
        "boss": shown(content.enemies[boss_id], boss_id),
        "nodes": nodes,
    }


def _offers(table: Table, command: str) -> list[Json]:
    facts = []
    for offer in table.state["place"]["offers"]:
        item = item_facts(table.content, offer[offers.ITEM]) if offers.ITEM in offer else None
        facts.append(
            {
                **{name: offer[name] for name in ("offerId", "price", "taken")},
                "kind": "item" if item else "card",
                "name": (item or table.content.cards[offer["cardId"]]["presentation"])["name"],
                "item": item,
                "option": option(table, command, offerId=offer["offerId"]),
            }
        )
    return facts


def _card_choice(table: Table, option_for: Callable[[Json], Json]) -> Json:
    """An action that needs a card: legal if any card will do."""
    options = [option_for(instance) for instance in table.state["deck"]]
    is_legal = any(each["legal"] for each in options)
    reasons = {each["reason"] for each in options}
    reason = reasons.pop() if len(reasons) == 1 else "Não serve em nenhuma carta sua."
    cards = [{"cardInstanceId": o["payload"]["cardInstanceId"], "option": o} for o in options]
    return {"legal": is_legal, "reason": None if is_legal else reason, "cards": cards}


def _removal(table: Table, price: int) -> Json:
    def option_for(instance: Json) -> Json:
        return option(table, "REMOVE_CARD", cardInstanceId=instance["cardInstanceId"])

    return {"price": price, **_card_choice(table, option_for)}


def _reward(table: Table) -> Json:
    return {
        "gold": table.state["place"]["gold"],
        "offers": _offers(table, "CHOOSE_REWARD"),
        "leave": option(table, "LEAVE"),
    }


def _shop(table: Table) -> Json:
    return {
        **shown(table.content.shop, "shop"),
        "generation": table.state["place"]["generation"],
        "offers": _offers(table, "BUY_SHOP_ITEM"),
        "reroll": {"price": offers.reroll_price(table), "option": option(table, "REROLL_SHOP")},
        "removal": _removal(table, offers.removal_price(table)),
        "leave": option(table, "LEAVE"),
    }


def _upgrade(table: Table, upgrade_id: str) -> Json:
    upgrade = table.content.upgrades[upgrade_id]
    return {
        **shown(upgrade, upgrade_id),
        "upgradeId": upgrade_id,
        "category": upgrade["category"],
        "price": table.content.workshop["upgradeCosts"]["gold"],
        **_card_choice(table, lambda instance: upgrade_option(table, upgrade_id, instance)),
    }


def _workshop(table: Table) -> Json:
    rules, place = table.content.workshop, table.state["place"]
    return {
        **shown(rules, "workshop"),
        "operationsLeft": place["operations"],
        "upgrades": [_upgrade(table, upgrade_id) for upgrade_id in rules["upgradeIds"]],
        "items": [
            {
                "item": item_facts(table.content, item),
                "price": rules["itemCosts"]["gold"],
                "taken": item in place["taken"],
                "option": option(table, "ACQUIRE_CARD_MODIFIER_ITEM", itemDefinitionId=item),
            }
            for item in place["items"]
        ],
        "leave": option(table, "LEAVE"),
    }


def _rest(table: Table) -> Json:
    return {
        **shown(table.content.rest, "rest"),
        "operationsLeft": table.state["place"]["operations"],
        "heal": {"amount": activities.healing(table), "option": option(table, "REST")},
        "train": {"amount": table.content.rest["trainHp"], "option": option(table, "TRAIN")},
        "removal": _removal(table, 0),
        "leave": option(table, "LEAVE"),
    }


def _ending(table: Table) -> Json:
    state, stats = table.state, table.state["stats"]
    title, text = wording.ENDINGS[state["status"]]
    score = 25 * len(state["path"]) + 40 * stats["fights"] + 60 * stats["elites"]
    if state["status"] == "Won":
        score += 500 + 5 * table.player["hp"]
    return {"status": state["status"], "title": title, "text": text, "score": score}


# For each phase but the map: its key in the view, and what stands there.
_PHASES: dict[str, tuple[str, Callable[[Table], Json]]] = {
    "combat": ("combat", combat_view),
    "reward": ("reward", _reward),
    "shop": ("shop", _shop),
    "workshop": ("workshop", _workshop),
    "rest": ("rest", _rest),
    "ended": ("ending", _ending),
}
