import pytest

from game.cartas.engine.cards.amounts import divide
from tests.cartas.engine.scenarios import Game, amount, fight, hits, refused, stacks


def test_halves_round_away_from_zero():
    assert [divide(n, 2) for n in (-5, -3, -1, 0, 1, 3, 5)] == [-3, -2, -1, 0, 1, 2, 3]


def test_the_source_adds_then_sums_percentages_then_multiplies_then_rounds():
    game = fight("strike").give(0, statuses={"strength": 6, "fury": 2, "weak": 1})
    # (6 + 6) × 1.5 × 0.75 = 13.5
    assert amount(game.evaluation("strike")["presentation"])["source"] == 14


def test_a_hit_goes_through_critical_vulnerability_armour_and_block_and_rounds_once():
    game = fight("strike").give(0, statuses={"focus": 10})
    game.give(1, block=5, statuses={"vulnerable": 1, "armour": 140})
    # 6 × 2 × 1.5 × 100 / 240 − 5 = 2.5
    assert hits(game.play("strike")) == [("e0", 3)]
    assert game.enemies[0]["block"] == 0


def test_block_never_turns_a_hit_into_healing():
    game = fight("strike").give(1, block=20, hp=50)
    game.play("strike")
    assert (game.enemies[0]["hp"], game.enemies[0]["block"]) == (50, 14)


def test_the_stages_are_content():
    def block_first(kinds):
        stages = kinds["pipelines"]["standard"]["target"]
        stages.insert(0, stages.pop(2))

    for change, lost in ((None, 5), (block_first, 3)):
        game = fight("strike", change=change).give(1, block=4, statuses={"vulnerable": 1})
        assert hits(game.play("strike")) == [("e0", lost)]


def test_a_turn_spends_energy_discards_the_hand_and_draws_again():
    game = Game(["guard"] * 7, handSize=5).enter()
    for _ in range(3):
        game.play("guard")
    with refused("NOT_ENOUGH_ENERGY"):
        game.play("guard")
    events = game.send("END_TURN")
    combat = game.view["combat"]
    assert hits(events) == [("hero", 0)]
    assert [event["count"] for event in events if event["type"] == "Shuffled"] == [5]
    assert (combat["turn"], combat["energy"], combat["hero"]["block"]) == (2, 3, 0)
    assert [len(combat[pile]) for pile in ("hand", "drawPile", "discardPile")] == [5, 2, 0]


def test_a_hand_holds_ten_cards():
    game = Game(["forage"] * 20).enter()
    assert game.evaluation("forage")["plays"][0]["impacts"]["drawn"] == 1
    game.play("forage")
    assert len(game.view["combat"]["hand"]) == 10


def test_exhausted_cards_and_powers_stay_out_and_retained_cards_stay_in():
    game = fight("sunbeam", "wild_sap", "shelter", "guard")
    game.play("sunbeam")
    game.play("wild_sap")
    discarded = [e["cardInstanceId"] for e in game.send("END_TURN") if e["type"] == "CardDiscarded"]
    assert discarded == [game.id_of("guard")]
    assert game.view["combat"]["exhaustPile"] == [game.id_of("sunbeam"), game.id_of("wild_sap")]


def test_a_turn_allows_fifty_plays():
    game = fight("frenzy", "frenzy")
    for _ in range(50):
        game.play("frenzy")
    with refused("TOO_MANY_PLAYS"):
        game.play("frenzy")
    game.send("END_TURN")
    game.play("frenzy")


def test_a_card_needs_a_living_target_or_none():
    game = fight("strike", "guard", enemies=["dummy", "dummy"]).give(1, hp=0)
    for card, aim in (("strike", None), ("strike", "e0"), ("strike", "hero"), ("guard", "e1")):
        with refused("INVALID_TARGET"):
            game.send("PLAY_CARD", cardInstanceId=game.id_of(card), targetId=aim)


def test_an_intent_shows_the_damage_that_will_land():
    game = fight("roar").give(0, statuses={"vulnerable": 2})
    assert game.enemies[0]["intent"]["damage"] == 15
    game.play("roar")
    assert game.enemies[0]["intent"]["text"] == "Causa 12 de dano."
    assert hits(game.send("END_TURN")) == [("hero", 12)]


def test_an_intent_counts_the_statuses_that_land_before_it():
    def hex_and_hit(kinds):
        kinds["enemies"]["dummy"]["moves"][0]["effects"] = [
            {"type": "ApplyStatus", "statusId": "strength", "amount": 2, "target": "Self"},
            {"type": "Damage", "amount": 10},
            {"type": "ApplyStatus", "statusId": "vulnerable", "amount": 2},
        ]

    game = fight("guard", enemies=["dummy", "dummy"], change=hex_and_hit)
    assert [enemy["intent"]["damage"] for enemy in game.enemies] == [12, 18]
    assert [stacks(actor) for actor in (game.hero, *game.enemies)] == [{}, {}, {}]
    assert hits(game.send("END_TURN")) == [("hero", 12), ("hero", 18)]


def test_block_is_spent_once_however_many_stages_absorb():
    def absorb_thrice(kinds):
        kinds["pipelines"]["standard"]["target"] += [
            {"stageId": "again", "operation": "Absorb"}
        ] * 2

    game = fight("guard", change=absorb_thrice).give(0, block=4)
    assert hits(game.send("END_TURN")) == [("hero", 6)]


def test_the_map_shows_the_boss_and_not_the_minion_before_it():
    game = Game(enemies=["dummy", "hollow_tree"])
    assert game.view["map"]["boss"]["artId"] == "hollow_tree"


def test_an_intent_tells_of_chained_effects_too():
    def drain(kinds):
        heal = {"type": "Heal", "amount": {"from": "Carried"}}
        kinds["enemies"]["dummy"]["moves"][0]["effects"][0]["chainedEffects"] = [heal]

    text = fight("guard", change=drain).enemies[0]["intent"]["text"]
    assert text == "Causa 10 de dano. Cura ? de vida (dano causado)."


def test_a_boss_keeps_its_shown_intent_and_is_enraged_from_the_next_turn():
    game = fight("strike", enemies=["hollow_tree"]).give(1, hp=30)
    events = game.send("END_TURN")
    assert [e["name"] for e in events if e["type"] == "EnemyActed"] == ["Raízes"]
    assert game.enemies[0]["intent"]["name"] == "Seiva Negra"


@pytest.mark.parametrize(
    ("status", "events", "left"),
    [("poison", [("e0", 5), ("hero", 10)], 4), ("burn", [("hero", 10), ("e0", 5)], 2)],
)
def test_poison_acts_before_an_enemy_and_fire_after(status, events, left):
    game = fight("guard").give(1, statuses={status: 5})
    assert hits(game.send("END_TURN")) == events
    assert stacks(game.enemies[0]) == {status: left}


def test_thorns_answer_each_hit_and_never_each_other():
    game = fight("claws", enemies=["bramble"]).give(0, statuses={"thorns": 9})
    assert hits(game.play("claws")) == [("e0", 3), ("hero", 2)] * 3


def test_roots_keep_block_and_moss_adds_to_it():
    game = fight("guard").give(0, block=20, statuses={"rooted": 1, "moss": 3})
    game.send("END_TURN")
    assert game.hero["block"] == 13


def test_an_x_cost_spends_all_the_energy_and_hits_that_often():
    game = fight("whirlwind", energy=2, enemies=["dummy", "dummy"])
    assert hits(game.play("whirlwind")) == [("e0", 6)] * 2 + [("e1", 6)] * 2
    assert game.view["combat"]["energy"] == 0


def test_criticals_come_as_often_as_their_chance():
    def endless(kinds):
        kinds["enemies"]["dummy"]["hp"] = 9_999
        kinds["cards"]["claws"]["effects"][0].update(hits=20)

    game = fight(*["claws"] * 9, energy=9, change=endless).give(0, statuses={"focus": 4})
    landed = [lost for _ in range(9) for _, lost in hits(game.play("claws"))]
    assert set(landed) == {3, 6}
    assert 55 <= landed.count(6) <= 90


def test_the_last_hp_lost_ends_the_run():
    game = fight("guard", hp=10)
    game.send("END_TURN")
    assert (game.run.status, game.run.combat_id, game.view["phase"]) == ("Lost", None, "ended")
    assert game.gateway.available_commands(game.run)["commands"] == []
    with refused("RUN_ENDED"):
        game.send("ABANDON_RUN")
