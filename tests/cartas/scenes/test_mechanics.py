"""Potions, card choices, summons, bosses and events, through their screens."""

import pytest

from game.cartas.scenes.dialogs.card_choice import CardChoice
from game.cartas.scenes.fight.badges import intent_entries
from game.cartas.scenes.journey.world_arrival import ArrivalScreen
from game.engine.host.viewport import Viewport
from tests.cartas.scenes.player import Player

WIDE, PHONE = Viewport(1280, 720), Viewport(390, 664)


def in_fight(encounter, *deck, viewport=WIDE, **options):
    setup = {"encounterId": encounter, **({"deck": list(deck)} if deck else {})}
    return Player(viewport, seed=None, content=None, **options).start(**setup)


def play(player, name, target="play"):
    player.assist(player.card(name), target)


def test_a_card_is_picked_from_the_hand_and_then_from_the_discards():
    player = in_fight("swarm", "duck", "second_look", "strike", "guard", "sow")
    by_id = {card["cardId"]: card["cardInstanceId"] for card in player.facts.deck}
    player.assist(by_id["duck"], "play")
    assert player.facts.combat["choice"]["prompt"] in player.texts()
    assert player.widgets["main"].why_not
    player.assist(by_id["sow"])
    player.press("Descartar")
    assert by_id["sow"] in player.facts.combat["discardPile"]
    player.assist(by_id["second_look"], "play")
    assert isinstance(player.shell.dialog, CardChoice)
    player.keys("escape")
    player.settle()
    player.assist("main", f"card-{by_id['sow']}")
    assert by_id["sow"] in player.facts.combat["hand"] and player.shell.dialog is None


def test_the_exhaust_pile_appears_with_its_first_card():
    player = in_fight("swarm", "offering", "strike", "guard", viewport=PHONE)
    assert "exhaustPile" not in player.widgets
    play(player, "Oferenda")
    play(player, "Golpe")
    player.assist("exhaustPile")
    assert player.button("Golpe")


@pytest.mark.parametrize("skips", [False, True])
def test_summoned_creatures_take_their_places_and_can_be_aimed_at(skips):
    player = in_fight("red_earth", "strike")
    player.click("Encerrar turno")
    player.wait(0.1, 5)
    if skips:
        player.keys("e")
    player.settle()
    enemies = player.facts.combat["enemies"]
    assert len(enemies) == 4
    assert [fighter.actor for fighter in player.scene.fighters.values()][1:] == enemies
    player.tap(player.card("Golpe"), enemies[-1]["actorId"])
    assert player.facts.combat["enemies"][-1]["hp"] < enemies[-1]["hp"]


def test_an_intent_shows_every_effect_and_never_a_zero_for_the_unknown():
    gateway = Player(seed=None, content=None).shell.session.backend.gateway
    moves = [move for enemy in gateway.compendium()["enemies"] for move in enemy["moves"]]
    shown = [
        pair for move in moves for pair in zip(move["effects"], intent_entries(move), strict=False)
    ]
    assert len(shown) == sum(len(move["effects"]) for move in moves)
    chained = [icon for effect, (icon, _, _) in shown if effect["when"] == "Hit"]
    assert chained and all(category == "statuses" for category, _ in chained)
    assert {words for effect, (_, words, _) in shown if effect["amount"] is None} == {"?", ""}


def test_a_boss_has_an_entrance_that_can_be_skipped_and_its_world_leads_to_the_next():
    player = (
        Player(WIDE, seed=None, content=None)
        .start()
        .reach(lambda run: run["floor"] == run["floors"] - 1 and run["phase"] == "map")
    )
    boss = player.facts.run["map"]["boss"]
    player.click("Chefe")
    player.wait(1.2, 12)
    assert player.widgets["banner"].text.startswith(boss["name"]) and "main" not in player.widgets
    player.keys("e")
    assert "banner" not in player.widgets and "main" in player.widgets
    player.reach(lambda run: run["phase"] == "reward")
    while "pass" in player.widgets:
        player.assist("pass")
    player.assist("leave")
    assert isinstance(player.scene, ArrivalScreen)
    player.press("Continuar")
    assert (player.scene.stage, player.scene.music) == ("river", "igapo")


def test_a_potion_is_aimed_from_the_bag():
    def can_aim(run):
        return any(
            len(potion["uses"]) > 1 and potion["uses"][0]["option"]["legal"]
            for potion in run["potions"]
        )

    player = Player(PHONE, seed=None, content=None).start("6").reach(can_aim)
    potions = player.facts.run["potions"]
    index = next(i for i, potion in enumerate(potions) if len(potion["uses"]) > 1)
    player.assist("bag", f"tile-{index}", "use")
    assert player.facts.run["potions"] == potions and "Escolha o alvo." in player.texts()
    player.assist(potions[index]["uses"][-1]["targetId"])
    assert len(player.facts.run["potions"]) == len(potions) - 1


def test_an_event_lists_all_that_a_choice_does_and_then_tells_what_came_of_it():
    player = (
        Player(PHONE, seed=None, content=None).start().reach(lambda run: run["phase"] == "event")
    )
    choices = player.facts.event["choices"]
    for choice in choices:
        words = player.widgets[f"choice-{choice['choiceId']}"].text
        assert all(outcome["text"].rstrip(".") in words for outcome in choice["outcomes"])
    player.assist(next(f"choice-{c['choiceId']}" for c in choices if c["option"] and c["legal"]))
    if "confirm" in player.widgets:
        player.assist("confirm")
    assert player.facts.event["result"].rstrip(".") in player.widgets["story"].text
    player.press("Continuar")
    assert player.facts.phase == "map"


def test_the_first_fight_gives_one_hint_at_a_time_and_later_ones_none():
    player = in_fight("red_earth", "strike", "guard", "guard", "guard", is_taught=False)
    assert player.shell.dialog is None
    hints = [player.widgets["hint"].text]
    play(player, "Guarda")
    hints.append(player.widgets["hint"].text)
    player.press("Entendi")
    hints.append(player.widgets["hint"].text)
    assert [
        word in hint for word, hint in zip(("energia", "inimigo", "Bloqueio"), hints, strict=True)
    ] == [True] * 3
    while player.facts.phase == "combat":
        player.assist("main")
    assert "understood" not in player.start(encounterId="red_earth").widgets
