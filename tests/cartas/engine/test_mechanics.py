"""The mechanics of engine 31, each on a few definitions of its own."""

import pytest

from tests.cartas.engine.scenarios import ITEMS, Game, hits, refused, stacks


def do(kind, amount=None, **more):
    return {"type": kind, **({} if amount is None else {"amount": amount}), **more}


def gain(status, amount=1):
    return do("ApplyStatus", amount, statusId=status, target="Self")


def on(moment, *effects, **more):
    return {"on": moment, "effects": list(effects), **more}


def card(*effects, **more):
    return {"cardType": "Skill", "rarity": "Special", "cost": 0, "effects": list(effects), **more}


def status(*triggers, **more):
    return {"kind": "Buff", "triggers": list(triggers), **more}


def enemy(*effects, **more):
    return {"hp": 100, "moves": [{"name": "Ato", "effects": list(effects)}], **more}


ID_FIELDS = {"statuses": "statusId", "enemies": "enemyId", "heroes": "heroId"}


def defining(**entries_by_kind):
    def change(kinds):
        for kind, entries in entries_by_kind.items():
            for name, entry in entries.items():
                head = {ID_FIELDS.get(kind, f"{kind[:-1]}Id"): name, "presentation": {"name": name}}
                kinds.setdefault(kind, {})[name] = head | entry

    return change


def fight(deck, foes=("dummy",), hand=10, **entries):
    return Game(deck, enemies=foes, handSize=hand, change=defining(**entries)).enter()


def pile(game, name):
    shown = game.gateway.presentations(game.run)
    names = {each["cardInstanceId"]: each["cardId"] for each in shown["cards"] + shown["created"]}
    return sorted(names[each] for each in game.view["combat"][name])


def texts(game, name):
    return [effect["text"] for effect in game.card(name)["effects"]]


@pytest.mark.parametrize(
    ("moment", "effects", "more", "times"),
    [
        ("CardPlayed", [do("Heal", 1)], {}, 1),
        ("CardDrawn", [do("Discard", pick="All"), do("Draw", 2)], {}, 2),
        ("CardDiscarded", [do("Discard", pick="All")], {}, 2),
        ("CardExhausted", [do("Exhaust", 1, pick="Random")], {"tags": ["Exhaust"]}, 2),
        ("Shuffled", [do("Discard", pick="All"), do("Draw", 2)], {}, 1),
        ("DamageDealt", [do("Damage", 1, hits=3), do("Harm", 5)], {}, 3),
        ("DamageTaken", [do("LoseHp", 1, target="Self")], {}, 1),
        ("BlockGained", [do("Block", 1), do("Block", 0)], {}, 1),
        ("StatusApplied", [do("ApplyStatus", 1, statusId="weak"), gain("fury")], {}, 1),
        ("StatusGained", [do("ApplyStatus", 1, statusId="weak"), gain("fury")], {}, 1),
        ("FoeDeath", [do("Harm", 100)], {}, 1),
        ("CardDiscarded", [do("Heal", 1)], {}, 0),
    ],
)
def test_a_status_reacts_once_to_each_such_moment(moment, effects, more, times):
    entries = {
        "cards": {"x": card(*effects, **more)},
        "statuses": {"s": status(on(moment, do("Gold", 1)))},
    }
    game = fight(["x", "guard", "guard"], ["dummy"] * 2, **entries).give(0, statuses={"s": 1})
    assert sum(event["type"] == "GoldChanged" for event in game.play("x")) == times


def test_a_card_does_not_set_off_what_it_has_just_granted():
    entries = {
        "cards": {"x": card(gain("s"))},
        "statuses": {"s": status(on("CardPlayed", do("Block", 1)))},
    }
    game = fight(["x", "strike"], **entries)
    game.play("x")
    assert game.hero["block"] == 0
    game.play("strike")
    assert game.hero["block"] == 1


def test_a_trigger_can_be_filtered_counted_and_limited():
    triggers = (
        on("CardPlayed", do("Gold", 1), cardType="Attack", every=2),
        on("CardPlayed", do("Gold", 100), limit=1),
    )
    game = fight(["strike"] * 2 + ["guard"], statuses={"s": status(*triggers)})
    game.give(0, statuses={"s": 1})
    for name in ("strike", "guard", "strike"):
        game.play(name)
    game.send("END_TURN")
    game.play("strike")
    assert game.view["player"]["gold"] == 60 + 201


def test_two_statuses_that_set_each_other_off_stop():
    statuses = {
        "a": status(on("BlockGained", do("LoseHp", 1, target="Self"))),
        "b": status(on("DamageTaken", do("Block", 1))),
    }
    game = fight(["guard"], statuses=statuses).give(0, statuses={"a": 1, "b": 1})
    game.play("guard")
    assert (game.hero["hp"], game.hero["block"]) == (79, 7)


def test_a_chosen_discard_waits_for_the_player_and_sets_the_card_off():
    cards = {"x": card(do("Discard", 1)), "sly": card(do("Damage", 5), keywords=["Reflex"])}
    game = fight(["x", "sly", "guard"], cards=cards)
    game.play("x")
    commands = game.gateway.available_commands(game.run)["commands"]
    assert [each["type"] for each in commands] == ["CHOOSE_CARD"] * 2
    assert game.view["combat"]["choice"]["prompt"] == "Descarte 1 carta."
    with refused("CHOICE_PENDING"):
        game.send("END_TURN")
    with refused("NOT_CHOOSABLE"):
        game.send("CHOOSE_CARD", cardInstanceId=game.id_of("x"))
    assert hits(game.send("CHOOSE_CARD", cardInstanceId=game.id_of("sly"))) == [("e0", 5)]
    assert (game.view["combat"]["choice"], pile(game, "hand")) == (None, ["guard"])


def test_a_choice_with_no_alternative_is_made_at_once():
    game = fight(["x", "guard"], cards={"x": card(do("Exhaust", 2))})
    game.play("x")
    assert (game.view["combat"]["choice"], pile(game, "exhaustPile")) == (None, ["guard"])


def test_choices_that_ask_for_more_choices_run_out():
    again = status(on("CardDiscarded", do("Draw", 1), do("Discard", 1)))
    game = fight(["x"] + ["guard"] * 4, cards={"x": card(do("Discard", 1))}, statuses={"s": again})
    game.give(0, statuses={"s": 1}).play("x")
    for _ in range(50):
        game.choose(game.view["combat"]["choice"]["cards"][0]["option"])
    assert game.view["combat"]["endTurn"]["legal"]


def test_an_enemys_curse_is_a_card_of_this_combat_only():
    curse = card(
        do("LoseHp", 3, target="Self", on="Held"),
        cardType="Curse",
        keywords=["Unplayable", "Ethereal"],
    )
    game = fight(
        ["strike"], ["hag"], cards={"c": curse}, enemies={"hag": enemy(do("AddCard", cardId="c"))}
    )
    assert game.enemies[0]["intent"]["text"] == "Põe 1× c na sua mão."
    game.send("END_TURN")
    assert game.evaluation("c")["legality"]["code"] == "UNPLAYABLE"
    game.send("END_TURN")
    assert (game.hero["hp"], pile(game, "exhaustPile")) == (77, ["c"])
    game.give(1, hp=1).play("strike")
    assert (len(game.cards), game.gateway.presentations(game.run)["created"]) == (1, [])


def test_innate_echo_return_and_piercing():
    keywords = ["Innate", "Echo", "Return", "Piercing"]
    game = fight(
        ["guard"] * 20 + ["x"], hand=1, cards={"x": card(do("Damage", 4), keywords=keywords)}
    )
    game.give(1, block=50, statuses={"armour": 100})
    assert hits(game.play("x")) == hits(game.play("x")) == [("e0", 4)] * 2
    assert pile(game, "hand") == []


def test_a_card_can_grow_with_its_plays_and_with_its_items():
    effects = (
        do("Harm", {"from": "TimesPlayed", "base": 1}),
        do("Harm", {"from": "Items", "percent": 700}),
    )
    game = Game(["x"], ["turtle_shell"], change=defining(cards={"x": card(*effects)}))
    game.fit("turtle_shell", "x").enter().play("x")
    game.send("END_TURN")
    assert hits(game.play("x")) == [("e0", 2), ("e0", 7)]


@pytest.mark.parametrize(
    ("patch", "expected"),
    [
        (
            {"patch": "Target", "effectType": "Damage", "target": "AllEnemies"},
            [("e0", 6), ("e1", 6)],
        ),
        ({"patch": "Keywords", "add": ["Echo"]}, [("e0", 6), ("e0", 6)]),
        ({"patch": "Formula", "effectType": "Damage", "from": "Turn", "percent": 300}, [("e0", 9)]),
    ],
)
def test_an_item_changes_how_a_card_plays(patch, expected):
    def change(kinds):
        kinds["upgrades"][kinds[ITEMS]["whetstone"]["upgradeId"]]["patches"] = [patch]

    game = Game(["strike"], ["whetstone"], enemies=["dummy"] * 2, change=change)
    assert hits(game.fit("whetstone", "strike").enter().play("strike")) == expected


def test_a_status_fills_is_spent_and_keeps_the_rest():
    seed = status(on("Filled", do("Harm", 9)), fillsAt=5)
    game = fight(["x"], cards={"x": card(gain("seed", 12))}, statuses={"seed": seed})
    assert hits(game.play("x")) == [("e0", 9)] * 2
    assert stacks(game.hero) == {"seed": 2}


def test_stances_exclude_each_other():
    stances = {name: status(group="stance", maxStacks=1) for name in ("high", "low")}
    game = fight(["x"] * 3, cards={"x": card(do("Shift", statusId="low"))}, statuses=stances)
    assert texts(game, "x") == ["Alterna entre high e low."]
    assert [(game.play("x"), stacks(game.hero))[1] for _ in range(3)] == [
        {"low": 1},
        {"high": 1},
        {"low": 1},
    ]


def test_companions_act_when_called_and_a_power_says_what_it_does():
    bird = status(on("TurnEnd", do("Harm", 4)), companion=True, cardText="Bica {amount}.")
    cards = {"x": card(gain("bird", 2), do("Activate", 2, target="Self"))}
    game = fight(["x"], cards=cards, statuses={"bird": bird})
    assert texts(game, "x") == ["Bica {amount}.", "Seus encantados agem agora, {amount} vezes."]
    assert hits(game.play("x")) == [("e0", 4)] * 2
    assert game.hero["statuses"][0]["description"] == "Bica 2."


def test_a_ward_stops_a_debuff_and_a_cap_a_big_hit():
    game = fight(["stone_throw"], statuses={"w": status(wards=True), "c": status(capsLoss=2)})
    assert hits(game.give(1, statuses={"w": 1, "c": 1}).play("stone_throw")) == [("e0", 2)]
    assert stacks(game.enemies[0]) == {"c": 1}


def test_a_condition_is_published_and_obeyed():
    bonus = do("Damage", 3, **{"if": {"is": "Combo", "atLeast": 1}})
    game = fight(["x", "x"], cards={"x": card(bonus)})
    for is_met in (False, True):
        assert game.evaluation("x")["presentation"]["effects"][0]["conditionMet"] is is_met
        assert bool(hits(game.play("x"))) is is_met


def test_summons_fill_the_places_of_the_fallen_and_leave_with_their_leader():
    enemies = {
        "queen": enemy(do("Summon", 9, enemyId="ant")),
        "ant": enemy(do("Damage", 1), hp=1, minion=True),
    }
    game = fight(["strike"], ["queen"], enemies=enemies)
    assert not hits(game.send("END_TURN"))
    game.play("strike", target=2)
    game.send("END_TURN")
    assert [each["actorId"] for each in game.enemies] == ["e0", "s1", "s4", "s3"]
    events = game.give(1, hp=1).play("strike")
    assert sum(event["type"] == "Fled" for event in events) == 3
    assert game.view["phase"] == "reward"


def test_a_thief_drops_its_loot_only_if_it_is_defeated():
    moves = [
        {"name": "Pega", "effects": [do("Gold", 25)]},
        {"name": "Foge", "effects": [do("Flee")]},
    ]
    caught, gone = (fight(["strike"], ["t"], enemies={"t": enemy(hp=5, moves=moves)}) for _ in "ab")
    caught.send("END_TURN")
    caught.play("strike")
    gone.send("END_TURN")
    gone.send("END_TURN")
    assert caught.view["player"]["gold"] - gone.view["player"]["gold"] == 25


def test_an_enemy_can_rise_from_its_death_once():
    undying = status(on("Death", do("Heal", 3), do("RemoveStatus", statusId="u", target="Self")))
    game = fight(["strike"] * 2, statuses={"u": undying}).give(1, hp=1, statuses={"u": 1})
    game.play("strike")
    assert game.enemies[0]["hp"] == 3
    game.play("strike")
    assert game.view["phase"] == "reward"


def test_an_intent_publishes_chained_statuses_and_counts_them_in_later_hits():
    breach = do("ApplyStatus", 1, statusId="vulnerable", when="Hit")
    foe = enemy(do("Damage", 2, chainedEffects=[breach]), do("Damage", 10))
    game = fight(["guard"], ["f"], enemies={"f": foe})
    intent = game.enemies[0]["intent"]
    assert intent["kinds"] == ["attack", "debuff"]
    assert intent["effects"][1]["subject"]["name"] == "Brecha"
    assert intent["totalDamage"] == sum(lost for _, lost in hits(game.send("END_TURN"))) == 17


def test_an_intent_includes_what_a_status_that_it_fills_will_do():
    pot = status(on("Filled", do("Harm", 18)), fillsAt=2)
    game = fight(["guard"], ["f"], enemies={"f": enemy(gain("pot"))}, statuses={"pot": pot})
    for damage, kinds in ((0, ["buff"]), (18, ["buff", "attack"])):
        intent = game.enemies[0]["intent"]
        assert (intent["totalDamage"], intent["kinds"]) == (damage, kinds)
        assert sum(lost for _, lost in hits(game.send("END_TURN"))) == damage


def test_a_preview_that_rests_on_chance_says_so_and_tells_nothing_of_the_draw():
    cards = {"x": card(do("Harm", 3, target="RandomEnemy")), "y": card(do("Draw", 1))}
    cards |= {"trap": card(do("LoseHp", 3, target="Self", on="Drawn"))}
    innate = {name: cards[name] | {"keywords": ["Innate"]} for name in "xy"}
    game = fight(["x", "y", "trap"], ["dummy"] * 2, hand=2, cards=cards | innate)
    random, draw = (game.evaluation(name)["plays"][0]["impacts"] for name in "xy")
    assert (random["validity"], draw["validity"], draw["hits"]) == ("Sampled", "Sampled", [])


def test_effects_shuffle_only_once_a_turn_where_the_pipeline_says_so():
    def change(kinds):
        defining(cards={"peek": card(do("Draw", 1))})(kinds)
        kinds["pipelines"]["standard"]["oneShufflePerTurn"] = True

    def shuffles(events):
        return [each["type"] for each in events if each["type"].startswith("Shuffle")]

    game = Game(["peek"] * 2, change=change).enter()
    assert [each["name"] for each in game.card("peek")["keywords"]] == ["Compra de cartas"]
    for _ in range(2):
        assert [shuffles(game.play("peek")) for _ in range(2)] == [[], ["Shuffled"]]
        assert game.evaluation("peek")["plays"][0]["impacts"]["drawn"] == 0
        assert shuffles(game.play("peek")) == ["ShuffleRefused"]
        assert pile(game, "hand") == []
        assert shuffles(game.send("END_TURN")) == ["Shuffled"]
