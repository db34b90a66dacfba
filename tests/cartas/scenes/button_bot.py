"""Gives a bot's commands by pressing the buttons that a player would."""

from tools.cartas_bots import BOTS


def presses(player, command):
    """The keys of the buttons that give this command. A label is found when its turn comes."""
    payload, facts = command["payload"], player.facts
    card = f"card-{payload.get('cardInstanceId')}"
    match command["type"]:
        case "CHOOSE_NODE":
            return [f"node-{payload['nodeId']}"]
        case "PLAY_CARD":
            return [payload["cardInstanceId"], payload.get("targetId", "play")]
        case "CHOOSE_CARD":
            is_held = facts.combat["choice"]["pile"] == "hand"
            return [payload["cardInstanceId"], "play"] if is_held else [card]
        case "USE_POTION" | "DISCARD_POTION":
            return _potion_presses(player, command)
        case "CHOOSE_REWARD":
            return [payload["offerId"], "Pegar"]
        case "BUY_SHOP_ITEM":
            return [f"offer-{payload['offerId']}", "Comprar"]
        case "REMOVE_CARD":
            return ["removal" if facts.phase == "shop" else "rest-remove", card, "Remover"]
        case "UPGRADE_CARD":
            return [f"upgrade-{payload['upgradeId']}", card, "confirm"]
        case "ACQUIRE_CARD_MODIFIER_ITEM":
            return [f"item-{payload['itemDefinitionId']}", "Forjar"]
        case "APPLY_CARD_MODIFIER_ITEM":
            return ["modifiers", f"item-{payload['itemInstanceId']}", card, "confirm"]
        case "CHOOSE_EVENT":
            picks = [card, "Confirmar"] if "cardInstanceId" in payload else []
            return [f"choice-{payload['choiceId']}", "confirm?", *picks]
    keys = {"END_TURN": "main", "LEAVE": "leave", "REROLL_SHOP": "reroll"}
    return [{**keys, "REST": "rest-health", "TRAIN": "rest-train"}[command["type"]]]


def _potion_presses(player, command):
    payload, potions = command["payload"], player.facts.run["potions"]
    index = [each["potionInstanceId"] for each in potions].index(payload["potionInstanceId"])
    keys = ["bag", f"tile-{index}"] if "bag" in player.widgets else [f"potion-{index}"]
    if command["type"] == "DISCARD_POTION":
        return [*keys, "discard"]
    return [*keys, "use", *[payload.get("targetId")] * (len(potions[index]["uses"]) > 1)]


def _turn_to(player, key):
    """Through the pages, and then the tabs, until that button is on show."""
    for tab in (None, "group-0", "group-1", "back", "back", "back", "pass", "pass", "pass"):
        if tab in player.widgets and player.widgets[tab].role == "button":
            player.assist(tab)
        for arrow in [name for name in player.widgets if name.endswith("-forward")]:
            for _ in range(30):
                if key not in player.widgets:
                    player.assist(arrow)
        if key in player.widgets:
            return


def pressing(player, bot="good"):
    """Plays the run to its end. Yields each command's type, before each of its presses."""
    backend = player.shell.session.backend
    while player.facts.phase != "ended":
        if "onward" in player.widgets:
            yield "ARRIVE"
            player.assist("onward")
        sequence = player.facts.run["sequence"]
        command = BOTS[bot](backend.gateway, backend.journal.run)
        for key in presses(player, command):
            if key.istitle():
                key = player.button(key).key
            elif key.endswith("?") and (key := key[:-1]) not in player.widgets:
                continue
            _turn_to(player, key)
            yield command["type"]
            player.assist(key)
        assert player.facts.run["sequence"] > sequence, command
