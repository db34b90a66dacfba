from itertools import combinations

import pytest

from game.cartas.engine.api import Gateway, Library
from tests.cartas.engine.scenarios import V30, Game, fight, refused

ACQUIRE = "ACQUIRE_CARD_MODIFIER_ITEM"


def gold(game):
    return game.view["player"]["gold"]


@pytest.mark.parametrize("seed", range(12))
def test_the_map_branches_never_crosses_and_always_leads_to_the_boss(seed):
    gateway = Gateway(Library(V30))
    *nodes, boss = gateway.view(gateway.start(seed, "run"))["map"]["nodes"]
    by_id = {node["nodeId"]: node for node in (*nodes, boss)}
    edges = [(n["row"], n["column"], by_id[end]["column"]) for n in nodes for end in n["next"]]
    assert boss["kind"] == "boss"
    assert {node["kind"] for node in nodes} == {"fight", "elite", "shop", "workshop", "rest"}
    assert all(node["next"] and node["state"] in ("next", "ahead") for node in nodes)
    assert any(len(node["next"]) > 1 for node in nodes)
    for (row, a, b), (other_row, c, d) in combinations(edges, 2):
        assert row != other_row or (a - c) * (b - d) >= 0


def test_only_a_node_that_the_path_leads_to_can_be_entered():
    game = Game(stop="rest").enter()
    game.send("LEAVE")
    for node in game.view["map"]["nodes"]:
        assert node["option"]["legal"] == (node["state"] == "next")
        if node["state"] != "next":
            with refused("UNREACHABLE_NODE"):
                game.choose(node["option"])


def test_an_elite_pays_gold_one_card_and_one_item():
    game = fight("strike", stop="elite", gold=0).give(1, hp=1)
    game.play("strike")
    offers = game.view["reward"]["offers"]
    assert [offer["kind"] for offer in offers] == ["card"] * 3 + ["item"] * 2
    assert gold(game) == game.view["reward"]["gold"] > 0
    for taken, rival in ((0, 1), (3, 4)):
        game.choose(offers[taken]["option"])
        with refused("ALREADY_CHOSEN"):
            game.choose(offers[rival]["option"])
    assert (len(game.cards), game.units[0]["origin"]["kind"]) == (2, "Reward")


def test_buying_an_item_adds_a_unit_with_its_provenance_and_applies_nothing():
    game = Game(stop="shop", gold=200).enter()
    deck, offer = game.cards, game.view["shop"]["offers"][-1]
    game.send("BUY_SHOP_ITEM", offerId=offer["offerId"])
    (unit,) = game.units
    assert (game.cards, gold(game)) == (deck, 200 - offer["price"])
    assert (unit["state"], unit["cardInstanceId"]) == ("Available", None)
    assert (unit["acquiredRevision"], unit["acquiredSequence"]) == (game.run.revision, 2)
    assert unit["origin"]["kind"] == "Shop"
    with refused("OFFER_TAKEN"):
        game.choose(offer["option"])


def test_a_shop_says_how_much_gold_is_missing():
    offer = Game(stop="shop", gold=5).enter().view["shop"]["offers"][0]
    assert offer["option"]["reason"] == f"Faltam {offer['price'] - 5} de âmbar."


def test_rerolls_cost_more_each_time_keep_items_on_sale_and_run_out():
    game = Game(stop="shop", gold=100).enter()
    old = game.view["shop"]["offers"][0]
    for left in (85, 60, 25):
        game.send("REROLL_SHOP")
        kinds = [offer["kind"] for offer in game.view["shop"]["offers"]]
        assert (gold(game), kinds) == (left, ["card"] * 5 + ["item"] * 3)
    with refused("NO_REROLLS"):
        game.send("REROLL_SHOP")
    with refused("UNKNOWN_OFFER"):
        game.choose(old["option"])


def test_a_shop_removes_one_card_and_the_next_shop_asks_more():
    game = Game(stop="shop", gold=200).enter()
    game.send("REMOVE_CARD", cardInstanceId=game.id_of("strike"))
    with refused("NO_REMOVALS"):
        game.send("REMOVE_CARD", cardInstanceId=game.id_of("strike"))
    game.send("LEAVE")
    removal = game.enter().view["shop"]["removal"]
    assert (gold(game), removal["price"]) == (150, 75)
    assert removal["reason"] == "O baralho precisa de 5 cartas ou mais."


def test_acquiring_at_a_workshop_spends_an_operation_and_gold_and_leaves_the_deck():
    def only_the_matrix(kinds):
        kinds["activities"]["workshop"]["modifierItemIds"] = ["split_matrix"]

    game = Game(stop="workshop", gold=50, change=only_the_matrix).enter()
    deck = game.cards
    with refused("NOT_OFFERED"):
        game.send(ACQUIRE, itemDefinitionId="keen_eye")
    game.send(ACQUIRE, itemDefinitionId="split_matrix")
    assert (game.cards, gold(game), game.view["workshop"]["operationsLeft"]) == (deck, 15, 1)
    assert game.units[0]["origin"]["kind"] == "Activity"
    with refused("NOT_OFFERED"):
        game.upgrade("configured_multihit", "strike")
    game.upgrade("sharpen", "strike")
    with refused("NO_OPERATIONS"):
        game.upgrade("kindle", "strike")


def test_a_workshop_offers_to_replace_the_upgrade_in_a_full_slot():
    game = Game(["strike"], stop="workshop").enter()
    game.upgrade("sharpen", "strike")
    options = {u["upgradeId"]: u["cards"][0]["option"] for u in game.view["workshop"]["upgrades"]}
    assert options["sharpen"]["reason"] == "A carta já tem esta melhoria."
    game.choose(options["kindle"])
    assert [each["upgradeId"] for each in game.card("strike")["transformations"]] == ["kindle"]


@pytest.mark.parametrize(
    ("hp", "command", "after"),
    [(10, "REST", (30, 50)), (45, "REST", (50, 50)), (10, "TRAIN", (16, 56))],
)
def test_a_rest_does_one_thing(hp, command, after):
    game = Game(stop="rest", hp=50).enter().rig(lambda state: state["player"].update(hp=hp))
    game.send(command)
    assert (game.view["player"]["hp"], game.view["player"]["maxHp"]) == after
    with refused("NO_OPERATIONS"):
        game.send("TRAIN")
