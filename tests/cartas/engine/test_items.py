import pytest

from game.cartas.engine.cards.composer import MAX_LEDGER
from tests.cartas.engine.scenarios import (
    APPLY,
    ITEMS,
    V30,
    WORKSHOP,
    Game,
    amount,
    fight,
    hits,
    refused,
    stacks,
)


def base(game, name="strike"):
    return amount(game.card(name))["composedBase"]


@pytest.mark.parametrize(
    ("item", "landed", "statuses", "block", "energy"),
    [
        ("viper_fang", [6], {"poison": 2}, 0, 2),
        ("ember_heart", [6], {"burn": 6}, 0, 2),
        ("light_feather", [6], {}, 0, 3),
        ("whetstone", [7], {}, 0, 2),
        ("turtle_shell", [6], {}, 4, 2),
        ("split_matrix", [3, 3, 3], {}, 0, 2),
        ("heavy_stone", [9], {}, 0, 2),
    ],
)
def test_an_item_changes_what_a_strike_does(item, landed, statuses, block, energy):
    game = fight("strike", items=[item])
    assert [lost for _, lost in hits(game.play("strike"))] == landed
    assert (stacks(game.enemies[0]), game.hero["block"]) == (statuses, block)
    assert game.view["combat"]["energy"] == energy


def test_the_keen_eye_adds_forty_points_and_the_heavy_stone_forbids_criticals():
    values = fight("pounce", items=["keen_eye"]).card("pounce")["effects"][0]["values"]
    assert values["critChance"]["composedBase"] == 80
    game = fight("strike", items=["heavy_stone"]).give(0, statuses={"focus": 10})
    assert hits(game.play("strike")) == [("e0", 9)]


def test_the_wind_seed_draws_a_card():
    game = fight("strike", "guard", items=["wind_seed"])
    game.play("guard")
    game.play("strike")
    assert game.view["combat"]["hand"] == [game.id_of("guard")]


def test_excess_damage_jumps_on_three_times():
    game = fight("stampede", items=["storm_vine"], enemies=["dummy"] * 4, energy=4)
    game.give(1, hp=5).give(2, hp=4, block=2).give(3, hp=3)
    assert hits(game.play("stampede")) == [("e0", 5), ("e1", 4), ("e2", 3), ("e3", 10)]


def test_detonation_spends_poison_and_fire():
    game = fight("strike", items=["blast_pod"])
    game.give(1, statuses={"poison": 4, "burn": 3, "weak": 1})
    assert hits(game.play("strike")) == [("e0", 6), ("e0", 21)]
    assert stacks(game.enemies[0]) == {"weak": 1}


def test_poison_rides_on_each_hit_of_a_split_card():
    game = fight("strike", items=["viper_fang", "split_matrix"])
    game.play("strike")
    assert stacks(game.enemies[0]) == {"poison": 6}


@pytest.mark.parametrize(
    ("card", "items", "code"),
    [
        ("guard", ["whetstone"], "MISSING_CAPABILITY"),
        ("claws", ["split_matrix"], "EXCLUDED_CAPABILITY"),
        ("whirlwind", ["light_feather"], "MISSING_CAPABILITY"),
        ("strike", ["light_feather", "light_feather"], "MISSING_CAPABILITY"),
        ("strike", ["heavy_stone", "heavy_stone"], "EXCLUDED_TAG"),
        ("strike", ["viper_fang", "ember_heart"], "NO_SLOT"),
        ("strike", ["whetstone", "keen_eye", "wind_seed"], "NO_SLOT"),
    ],
)
def test_compatibility_preview_and_command_refuse_alike_and_lose_no_item(card, items, code):
    game = Game([card], items)
    for item in items[:-1]:
        game.fit(item, card)
    before, unit = game.run, game.units[-1]
    (verdict,) = unit["compatibility"]
    preview = game.gateway.preview_item(game.run, unit["itemInstanceId"], game.id_of(card))
    with refused(code) as caught:
        game.choose(verdict["option"])
    for said in (verdict, preview):
        assert (said["compatible"], said["code"]) == (False, code)
        assert said["reason"] == caught.value.detail
    assert preview["after"] is None
    assert game.run is before
    assert game.units[-1]["state"] == "Available"


@pytest.mark.parametrize(("item", "state"), [("keen_eye", "Bound"), ("whetstone", "Consumed")])
def test_a_used_unit_stays_as_a_record_and_cannot_be_used_again(item, state):
    game = Game(["strike", "claws"], [item]).fit(item, "strike")
    (unit,), (transformation,) = game.units, game.card("strike")["transformations"]
    assert (unit["state"], unit["appliedSequence"]) == (state, 1)
    assert unit["cardInstanceId"] == game.id_of("strike")
    assert unit["transformationId"] == transformation["transformationId"]
    assert transformation["itemInstanceId"] == unit["itemInstanceId"]
    with refused("ITEM_NOT_AVAILABLE"):
        game.send(APPLY, itemInstanceId=unit["itemInstanceId"], cardInstanceId=game.id_of("claws"))


def test_removing_a_card_gives_no_item_back():
    game = Game(items=["keen_eye"], stop="rest").fit("keen_eye", "strike").enter()
    game.send("REMOVE_CARD", cardInstanceId=game.id_of("strike"))
    assert [unit["state"] for unit in game.units] == ["Bound"]


def test_an_item_is_applied_only_in_an_active_run_outside_combat():
    game = Game(items=["keen_eye"]).enter()
    with refused("WRONG_PHASE"):
        game.fit("keen_eye", "strike")
    game.send("ABANDON_RUN")
    with refused("RUN_ENDED"):
        game.fit("keen_eye", "strike")


def test_a_preview_names_its_version_and_identities_and_carries_no_run():
    game = Game(items=["whetstone"], stop="rest").enter()
    unit, card = game.units[0]["itemInstanceId"], game.id_of("strike")
    preview = game.gateway.preview_item(game.run, unit, card)
    assert (preview["expectedSequence"], preview["expectedStep"]) == (1, game.run.step)
    assert (preview["itemInstanceId"], preview["cardInstanceId"]) == (unit, card)
    assert [amount(preview[side])["composedBase"] for side in ("before", "after")] == [6, 7]
    assert not {"stateHash", "state", "run", "deck"} & preview.keys()
    with refused("UNKNOWN_ITEM", 404):
        game.gateway.preview_item(game.run, card, card)
    with refused("UNKNOWN_CARD", 404):
        game.gateway.preview_item(game.run, unit, unit)


def test_the_upgrade_command_cannot_remove_or_replace_what_an_item_did():
    game = Game(items=["viper_fang"], stop="workshop").fit("viper_fang", "strike").enter()
    bound = game.card("strike")["transformations"][0]["transformationId"]
    for operation, upgrade in (("Remove", "poison_affinity"), ("Replace", "sharpen")):
        with refused("ITEM_TRANSFORMATION"):
            game.upgrade(upgrade, "strike", operation=operation, transformationId=bound)


def test_a_card_is_rebuilt_in_ledger_order_and_a_replacement_keeps_its_place():
    def roomy(kinds):
        kinds["activities"]["workshop"]["operations"] = 9

    def first():
        return game.card("strike")["transformations"][0]["transformationId"]

    game = Game(items=["heavy_stone"], stop="workshop", change=roomy).enter()
    game.upgrade("kindle", "strike")
    game.fit("heavy_stone", "strike")
    assert base(game) == 9
    game.upgrade("sharpen", "strike", operation="Replace", transformationId=first())
    assert (base(game), len(game.card("strike")["effects"])) == (14, 1)
    game.upgrade("sharpen", "strike", operation="Remove", transformationId=first())
    game.upgrade("sharpen", "strike")
    assert base(game) == 12
    operations = [entry["operation"] for entry in game.run.state["deck"][0]["ledger"]]
    assert operations == ["Apply", "Apply", "Replace", "Remove", "Apply"]


def test_a_ledger_holds_1024_entries():
    def churn(state):
        ledger = state["deck"][0]["ledger"]
        again = {**ledger[0], "operation": "Replace"}
        ledger += [{**again, "predecessorId": again["transformationId"]}] * (MAX_LEDGER - 2)

    game = Game(items=["keen_eye", "viper_fang"], stop="workshop").enter()
    game.upgrade("sharpen", "strike")
    game.rig(churn).fit("keen_eye", "strike")
    with refused("LEDGER_FULL"):
        game.fit("viper_fang", "strike")


def test_world_one_upgrades_directly_only_the_base():
    direct = {V30.upgrades[name]["category"] for name in WORKSHOP["upgradeIds"]}
    by_item = {V30.upgrades[item["upgradeId"]]["category"] for item in V30.items.values()}
    assert (direct, by_item) == ({"Base"}, {"Affinity", "Behavior"})


def test_new_content_changes_no_owned_item_bound_or_not():
    def stronger(kinds):
        kinds["bundles"]["venom"]["effects"][0]["amount"] = 9
        kinds[ITEMS]["viper_fang"].update(use="Consume", presentation={"name": "Nova"})

    game = Game(["strike", "claws"], ["viper_fang"] * 2).fit("viper_fang", "strike")
    acquired = game.run.revision
    game.publish(stronger)
    assert game.run.revision == acquired
    game.adopt()
    game.fit("viper_fang", "claws")
    assert game.run.revisions == [acquired, game.gateway.library.latest.revision]
    assert [amount(card, 1)["composedBase"] for card in game.cards] == [2, 2]
    for unit in game.units:
        assert (unit["name"], unit["state"]) == ("Presa de Víbora", "Bound")
        assert unit["acquiredRevision"] == acquired
    assert "Nova" in [item["name"] for item in game.gateway.modifier_items(game.run)["catalog"]]
    assert game.journal.verify()


def without_affinities(kinds):
    kinds["cards"]["strike"]["slots"] = [{"categories": ["Base"], "capacity": 1}]


def test_an_old_item_is_checked_against_the_current_revision():
    game = Game(items=["viper_fang"])
    game.publish(without_affinities)
    game.adopt()
    with refused("NO_SLOT"):
        game.fit("viper_fang", "strike")


def test_a_revision_that_would_break_the_deck_or_is_not_the_latest_is_not_adopted():
    game = Game(items=["viper_fang"]).fit("viper_fang", "strike")
    assert game.view["adoptRevision"] is None
    game.publish(without_affinities)
    with refused("NO_SLOT"):
        game.adopt()
    with refused("NOT_LATEST_REVISION"):
        game.send("ADOPT_REVISION", revision=game.run.revision)
