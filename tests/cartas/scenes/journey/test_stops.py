"""The shop, the workshop and the rest."""

import pygame

from game.engine.host.inputs import Pointer
from game.engine.host.viewport import Viewport
from tests.cartas.first_package import package_with
from tests.cartas.scenes.player import Player


def at(phase, tmp_path, gold=999, size=(1100, 640)):
    content = package_with(tmp_path / "content", gold=gold)
    return Player(Viewport(*size), content=content).until(phase)


def gold(player):
    return player.facts.run["player"]["gold"]


def offers(player, kind):
    return [offer for offer in player.facts.run["shop"]["offers"] if offer["kind"] == kind]


def first_card(player):
    return next(
        key for key, w in player.widgets.items() if key.startswith("card-") and not w.why_not
    )


def test_a_card_is_inspected_bought_at_its_price_and_then_sold_out(tmp_path):
    player = at("shop", tmp_path)
    offer, before, cards = offers(player, "card")[0], gold(player), len(player.facts.deck)
    key = f"offer-{offer['offerId']}"
    player.tap(key)
    assert gold(player) == before
    player.press(f"Comprar ({offer['price']} âmbar)")
    assert (gold(player), len(player.facts.deck)) == (before - offer["price"], cards + 1)
    assert (player.widgets[key].role, player.widgets[f"{key}-price"].text) == ("text", "Vendido")
    assert f"Nova carta no baralho: {offer['name']}." in player.texts()


def test_on_a_phone_an_item_is_bought_from_its_own_shelf(tmp_path):
    player = at("shop", tmp_path, size=(390, 844))
    offer, owned = offers(player, "item")[0], player.facts.run["availableItems"]
    assert f"offer-{offer['offerId']}" not in player.widgets
    player.press("Itens", offer["name"], "Agora não")
    assert player.facts.run["availableItems"] == owned
    player.press(offer["name"], "Comprar")
    assert player.button(f"MODIFIERS ({owned + 1})")
    assert player.button(offer["name"]).why_not


def test_a_double_click_pays_for_one_reroll(tmp_path):
    player = at("shop", tmp_path)
    before, price = gold(player), player.facts.run["shop"]["reroll"]["price"]
    point = pygame.Rect(player.widgets["reroll"].box).center
    for _ in range(2):
        player.send(Pointer("down", point), Pointer("up", point))
        player.wait(0.15, 9)
    player.settle()
    assert (gold(player), player.facts.run["shop"]["generation"]) == (before - price, 1)
    assert all(f"offer-{offer['offerId']}" in player.widgets for offer in offers(player, "card"))


def test_what_cannot_be_afforded_says_why_in_the_engines_words(tmp_path):
    player = at("shop", tmp_path, gold=0)
    while player.facts.run["shop"]["reroll"]["option"]["legal"]:
        player.tap("reroll")
    assert (
        player.widgets["reroll"].why_not == player.facts.run["shop"]["reroll"]["option"]["reason"]
    )
    offer = max(offers(player, "card"), key=lambda offer: offer["price"])
    player.tap(f"offer-{offer['offerId']}")
    assert not offer["option"]["legal"]
    assert player.button("Comprar").why_not == offer["option"]["reason"]


def test_a_removal_is_confirmed_and_then_the_shop_is_left(tmp_path):
    player = at("shop", tmp_path)
    player.tap("removal")
    player.tap(key := first_card(player))
    assert key[5:] in player.facts.run["deck"]
    player.press("Remover")
    assert key[5:] not in player.facts.run["deck"]
    player.press("Seguir viagem")
    assert player.facts.phase == "map"


def test_an_upgrade_shows_before_and_after_and_gives_what_it_showed(tmp_path):
    player = at("workshop", tmp_path)
    player.press("Afiar")
    player.tap(key := first_card(player))
    before, after = player.widgets["before"].text, player.widgets["after"].text
    assert before != after
    player.press("Confirmar")
    assert "Resta 1 serviço" in player.widgets["speech"].text
    player.press("Baralho")
    assert player.facts.card(key[5:])["transformations"][0]["name"] == "Afiar"
    assert any(text.startswith(after) for text in player.texts())


def test_forging_items_leaves_the_deck_alone_and_uses_up_the_workshop(tmp_path):
    player = at("workshop", tmp_path)
    deck, owned = player.facts.deck, player.facts.run["availableItems"]
    for offer in player.facts.run["workshop"]["items"][:2]:
        player.press(offer["item"]["name"], "Forjar")
    assert (player.facts.deck, player.facts.run["availableItems"]) == (deck, owned + 2)
    assert player.button("Afiar").why_not
    assert player.scene.tree.first == "leave"


def test_a_night_by_the_fire_serves_for_one_thing(tmp_path):
    player = at("rest", tmp_path)
    most, amount = player.facts.run["player"]["maxHp"], player.facts.run["rest"]["train"]["amount"]
    player.press("Treinar")
    assert player.facts.run["player"]["maxHp"] == most + amount
    assert player.button("Descansar").why_not
    assert player.button("Desapegar").why_not
    player.press("Seguir viagem")
    assert player.facts.phase == "map"


def test_resting_heals_what_its_tile_says(tmp_path):
    player = at("rest", tmp_path)
    hp, words = player.facts.run["player"]["hp"], player.button("Descansar").text
    player.press("Descansar")
    assert f"Recupera {player.facts.run['player']['hp'] - hp} de vida" in words
