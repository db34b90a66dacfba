"""A whole run, pressed through the mirror's buttons as a bot would have it."""

import pytest

from game.engine.host.viewport import Viewport
from tests.cartas.scenes.player import Player
from tools.cartas_bots import BOTS, play, shipped_gateway


def presses(player, command):
    """The keys of the buttons that give this command. A label is found when its turn comes."""
    payload = command["payload"]
    card = f"card-{payload.get('cardInstanceId')}"
    match command["type"]:
        case "CHOOSE_NODE":
            return [f"node-{payload['nodeId']}"]
        case "PLAY_CARD":
            return [payload["cardInstanceId"], payload.get("targetId", "play")]
        case "END_TURN":
            return ["main"]
        case "CHOOSE_REWARD":
            turn = [key for key in ("pass", "back") if key in player.widgets]
            return [*turn * (payload["offerId"] not in player.widgets), payload["offerId"], "Pegar"]
        case "BUY_SHOP_ITEM":
            return [f"offer-{payload['offerId']}", "Comprar"]
        case "REMOVE_CARD":
            return ["removal" if player.facts.phase == "shop" else "rest-remove", card, "Remover"]
        case "UPGRADE_CARD":
            return [f"upgrade-{payload['upgradeId']}", card, "confirm"]
        case "ACQUIRE_CARD_MODIFIER_ITEM":
            return [f"item-{payload['itemDefinitionId']}", "Forjar"]
        case "APPLY_CARD_MODIFIER_ITEM":
            return ["modifiers", f"item-{payload['itemInstanceId']}", card, "confirm"]
        case "LEAVE":
            return ["pass"] * ("pass" in player.widgets) + ["leave"]
    return [{"REST": "rest-health", "TRAIN": "rest-train"}[command["type"]]]


@pytest.mark.slow
def test_a_run_is_won_through_the_screens_and_its_log_replays():
    gateway = shipped_gateway()
    seed = next(seed for seed in range(20) if play(gateway, seed).run.status == "Won")
    player = Player(Viewport(1280, 720), seed=str(seed))
    player.shell.choose(speed=3)
    player.shell.change_settings(reduced_motion=True)
    link, phases = player.shell.session.link, set()
    while player.facts.phase != "ended":
        phases.add(player.facts.phase)
        sequence = player.facts.run["sequence"]
        for key in presses(player, BOTS["good"](link.gateway, link.journal.run)):
            for _ in range(9):
                if key not in player.widgets and "cards-forward" in player.widgets:
                    player.assist("cards-forward")
            player.assist(player.button(key).key if key.istitle() else key)
        assert player.facts.run["sequence"] > sequence
    assert phases == {"map", "combat", "reward", "shop", "workshop", "rest"}
    assert player.facts.run["status"] == "Won"
    assert player.facts.run["ending"]["title"] in player.texts()
    saved = Player(seed=None, storage=player.host.storage).shell.session.link.journal
    assert saved.run.state_hash == player.facts.run["stateHash"] and saved.verify()
