import pytest

from game.cartas.engine.api import MAX_CARDS
from game.cartas.engine.content_cache import ContentCache
from tests.cartas.engine.scenarios import V30, Game, amount, fight, layers, refused


def test_a_value_has_its_original_composed_and_source_layers():
    game = Game(["strike"], ["heavy_stone"]).fit("heavy_stone", "strike")
    assert layers(amount(game.card("strike"))) == (6, 9, None)
    game.enter().give(0, statuses={"strength": 2})
    value = amount(game.evaluation("strike")["presentation"])
    assert layers(value) == (6, 9, 11)
    assert [(step["layer"], step["name"], step["text"]) for step in value["trace"]] == [
        ("composedBase", "Pedra Bruta", "×1,5"),
        ("source", "Força", "+2"),
    ]
    assert layers(amount(game.card("strike"))) == (6, 9, None)


def test_source_needs_neither_energy_nor_a_target_and_ignores_the_target():
    game = fight("stone_throw", energy=1).give(0, statuses={"strength": 1})
    game.give(1, statuses={"vulnerable": 2})
    evaluation = game.evaluation("stone_throw")
    assert evaluation["legality"] == {
        "legal": False,
        "code": "NOT_ENOUGH_ENERGY",
        "reason": "Custa 2 de energia, e você tem 1.",
        "reasonPhrase": {"code": "NOT_ENOUGH_ENERGY", "values": {"cost": 2, "energy": 1}},
    }
    assert amount(evaluation["presentation"])["source"] == 10
    assert evaluation["plays"][0]["impacts"] is None


def test_source_is_read_before_the_action_and_impacts_during_it():
    def prime(kinds):
        boost = {"type": "ApplyStatus", "statusId": "strength", "amount": 4, "target": "Self"}
        kinds["cards"]["strike"]["effects"].insert(0, boost)

    evaluation = fight("strike", change=prime).evaluation("strike")
    assert amount(evaluation["presentation"], 1)["source"] == 6
    assert evaluation["plays"][0]["impacts"]["hits"][0]["amount"] == 10


@pytest.mark.parametrize(
    ("chance", "validity", "damage"), [(0, "Exact", 6), (9, "Sampled", 6), (10, "Exact", 12)]
)
def test_impacts_say_when_they_are_only_a_sampled_path(chance, validity, damage):
    game = fight("strike").give(0, statuses={"focus": chance} if chance else {})
    impacts = game.evaluation("strike")["plays"][0]["impacts"]
    assert (impacts["validity"], impacts["hits"][0]["amount"]) == (validity, damage)


def test_what_depends_on_a_target_a_carry_or_a_default_is_unknown_and_not_zero():
    game = fight("wither", "leech").give(1, statuses={"poison": 7})
    wither = game.evaluation("wither")
    by_target = amount(wither["presentation"])
    carried = amount(game.evaluation("leech")["presentation"], 1)
    default = game.card("leech")["effects"][0]["values"]["critMultiplier"]
    assert [layers(each) for each in (by_target, carried, default)] == [(None, None, None)] * 3
    assert [v["unknown"] for v in (by_target, carried, default)] == ["Target", "Carried", "Default"]
    assert wither["plays"][0]["impacts"]["hits"][0]["amount"] == 11


def test_a_patch_leaves_an_unknown_amount_unknown_and_still_counts():
    game = fight("wither", items=["heavy_stone"]).give(1, statuses={"poison": 10})
    assert layers(amount(game.card("wither"))) == (None, None, None)
    assert game.evaluation("wither")["plays"][0]["impacts"]["hits"][0]["amount"] == 21


def test_a_dynamic_cost_is_contextual_until_a_combat_resolves_it():
    game = fight("stampede", "whirlwind", "shelter")
    costs = [game.card(name)["cost"] for name in ("stampede", "whirlwind", "shelter")]
    assert [(c["composedBase"], c["contextual"]) for c in costs] == [
        (None, True),
        (None, True),
        (0, False),
    ]
    game.play("shelter")
    for name in ("stampede", "whirlwind"):
        cost = game.evaluation(name)["presentation"]["cost"]
        assert (cost["source"], cost["contextual"]) == (3, False)


def test_effects_are_one_flat_list_with_paths():
    effects = fight("feint", items=["viper_fang"]).card("feint")["effects"]
    assert [(each["effectPath"], each["parentEffectPath"]) for each in effects] == [
        ("effects/0", None),
        ("effects/0/chainedEffects/0", "effects/0"),
        ("effects/0/bundles/affinity.poison.0.0/0", "effects/0"),
        ("effects/1", None),
    ]
    assert not any("chainedEffects" in each for each in effects)
    assert layers(amount({"effects": effects}, 2)) == (None, 2, None)


def test_an_offer_has_an_offer_identity_with_its_generation_and_no_instance():
    game = Game(stop="shop").enter()
    first = game.gateway.presentations(game.run)["offers"]
    game.send("REROLL_SHOP")
    second = game.gateway.presentations(game.run)["offers"]
    assert len(first) == len(second) == 5
    for generation, offers in enumerate((first, second)):
        for offer in offers:
            identity = offer["identity"]
            assert "cardInstanceId" not in {**offer, **identity}
            assert (identity["kind"], identity["source"]) == ("Offer", "Shop")
            assert identity["generation"] == generation
            assert identity["sourceId"] == first[0]["identity"]["sourceId"]
    assert len(game.view["deck"]) == 6


def test_a_batch_holds_512_cards_and_one_more_is_an_error():
    def grow(state):
        state["deck"].append({**state["deck"][0], "cardInstanceId": str(len(state["deck"]))})

    game = Game(["strike"] * 500, stop="shop", gold=999).enter()
    with refused("DECK_FULL"):
        game.choose(game.view["shop"]["offers"][0]["option"])
    for _ in range(7):
        game.rig(grow)
    batch = game.gateway.presentations(game.run)
    assert len(batch["cards"]) + len(batch["offers"]) == MAX_CARDS
    with refused("TOO_MANY_CARDS"):
        game.gateway.presentations(game.rig(grow).run)


def test_every_sentence_names_only_its_own_values():
    for card in Game(list(V30.cards)).cards:
        for effect in card["effects"]:
            sentence = effect["text"].format_map(dict.fromkeys(effect["values"], 1))
            assert sentence[0].isupper()
            assert sentence.endswith(".")


def test_a_cache_is_bounded():
    cache = ContentCache(8)
    assert [cache.get(key, lambda key=key: -key) for key in range(99)] == list(range(0, -99, -1))
    assert len(cache) <= 8


def test_two_revisions_never_share_a_cached_card():
    game = Game()
    old = game.run
    game.publish(lambda kinds: kinds["cards"]["strike"]["effects"][0].update(amount=8))
    assert amount(game.card("strike"))["composedBase"] == 6
    game.adopt()
    assert amount(game.card("strike"))["composedBase"] == 8
    assert amount(game.gateway.presentations(old)["cards"][0])["composedBase"] == 6
