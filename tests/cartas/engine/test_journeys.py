"""Heroes, worlds in a row, relics, potions, events and levels."""

import pytest

from game.cartas.engine.api import Journal
from tests.cartas.engine.scenarios import Game, hits, refused, stacks
from tests.cartas.engine.test_mechanics import defining, do, gain, on

HERO = {"hp": 50, "gold": 100, "energy": 3, "handSize": 10, "deck": ["strike"] * 6}


def started(setup=None, stop="fight", hero=(), more=None, **entries):
    def change(kinds):
        defining(heroes={"h": HERO | dict(hero)}, **entries)(kinds)
        if more:
            more(kinds)

    game = Game(stop=stop, change=change)
    game.journal = Journal.start(game.gateway, 7, "run", {"heroId": "h", **(setup or {})})
    return game


def win(game):
    game.give(1, hp=1).play("strike")


def event(*outcomes, choice=(), **more):
    first = {"choiceId": "a", "label": "A", "result": "Feito.", "outcomes": list(outcomes)}
    entry = {"text": "Era uma vez.", "choices": [first | dict(choice)], **more}
    return started(stop="event", events={"e": entry}).enter()


def test_a_run_starts_at_a_given_encounter_with_a_given_deck_and_replays():
    game = started({"encounterId": "old_boar", "deck": ["strike+viper_fang+sharpen"]})
    assert hits(game.play("strike")) == [("e0", 9)]
    assert (game.view["combat"]["name"], stacks(game.enemies[0])) == (
        "Lamaçal do Javali",
        {"poison": 2},
    )
    assert game.journal.verify()


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ({"heroId": "x"}, 'no hero "x"; there are hero, h'),
        ({"worldId": "x"}, 'no starting world "x"'),
        ({"encounterId": "x"}, 'no encounter "x"'),
        ({"level": 2}, "from 1 to 1"),
        ({"deck": ["strik"]}, 'no card "strik"'),
        ({"deck": ["guard+viper_fang"]}, "viper_fang doesn't fit guard"),
        ({"deck": []}, "deck must be a list of 1 to 500"),
    ],
)
def test_a_setup_that_cannot_be_played_says_why(setup, cause):
    with refused("BAD_SETUP") as caught:
        started(setup)
    assert cause in caught.value.detail


def test_the_boss_leads_to_the_next_world_and_the_last_boss_to_the_win():
    def two_worlds(kinds):
        first = kinds["worlds"]["world1"]
        first["rows"] = first["rows"][:1]
        kinds["worlds"]["two"] = first | {"worldId": "two"}
        first["next"] = {"worldId": "two", "healPercent": 50}

    game = started(more=two_worlds).rig(lambda state: state["player"].update(hp=10))
    for _ in range(2):
        win(game.enter())
        game.send("LEAVE")
    view = game.view
    assert (view["world"]["number"], view["floor"], view["totalFloor"]) == (2, 0, 2)
    assert view["player"]["hp"] == 30
    win(game.enter())
    game.send("LEAVE")
    win(game.enter())
    assert game.view["status"] == "Won"


def test_a_relic_feeds_the_pipeline_reacts_and_changes_the_run():
    relic = {
        "rarity": "Starter",
        "modifiers": [{"stageId": "flat", "channel": "damage", "value": 2}],
        "triggers": [on("CombatStart", do("Block", 5)), on("Victory", do("Heal", 4))],
        "adjusts": {"energy": 1, "goldPercent": -100},
        "outcomes": [do("MaxHp", 5)],
    }
    game = started(hero={"relics": ["r"]}, relics={"r": relic}).enter()
    assert (game.hero["block"], game.hero["maxHp"], game.view["combat"]["energy"]) == (5, 55, 4)
    assert hits(game.play("strike")) == [("e0", 8)]
    win(game.give(0, hp=10))
    assert (game.view["player"]["hp"], game.view["reward"]["gold"]) == (14, 0)


def test_potions_are_bought_while_they_fit_and_drunk_in_combat():
    def sell_potions(kinds):
        kinds["shops"]["peddler"]["potionPool"] = {"count": 2}
        kinds["worlds"]["world1"]["rows"][1:] = [{"tier": "edge", "kinds": {"fight": 1}}]

    potions = {name: {"price": 10, "effects": [do("Harm", 20), gain("fury")]} for name in "pq"}
    game = started(stop="shop", hero={"potionSlots": 1}, more=sell_potions, potions=potions).enter()
    first, second = game.view["shop"]["offers"][-2:]
    assert first["potion"]["text"] == "Causa 20 de dano. Ganha 1 de Fúria."
    game.choose(first["option"])
    with refused("POTIONS_FULL"):
        game.choose(second["option"])
    game.send("LEAVE")
    assert hits(game.choose(game.enter().view["potions"][0]["uses"][0]["option"])) == [("e0", 20)]
    assert game.view["potions"] == []


def test_an_event_states_its_costs_takes_them_once_and_tells_the_result():
    game = event(do("Gold", -30), do("Hp", -5), do("GainCard", cardId="gust"))
    (choice,) = game.view["event"]["choices"]
    assert [(each["text"], each["isCost"]) for each in choice["outcomes"]] == [
        ("Paga 30 de âmbar.", True),
        ("Perde 5 de vida.", True),
        ("Ganha a carta Rajada.", False),
    ]
    game.choose(choice["option"])
    player = game.view["player"]
    assert (player["gold"], player["hp"], len(game.cards)) == (70, 45, 7)
    assert game.view["event"]["result"] == "Feito."
    with refused("ALREADY_CHOSEN"):
        game.choose(choice["option"])


@pytest.mark.parametrize(
    ("outcome", "code"),
    [
        (do("Gold", -101), "NOT_ENOUGH_GOLD"),
        (do("Hp", -50), "NOT_ENOUGH_HP"),
        (do("LoseItem"), "NO_ITEM"),
        (do("LosePotion"), "NO_POTION"),
    ],
)
def test_neither_a_cost_nor_a_risk_may_be_more_than_the_player_has(outcome, code):
    risky = {"risk": {"percent": 1, "result": "Ai.", "outcomes": [outcome]}}
    for game in (event(outcome, mandatory=True), event(choice=risky, mandatory=True)):
        with refused(code):
            game.send("CHOOSE_EVENT", choiceId="a")
        game.send("LEAVE")


def test_a_mandatory_event_can_need_a_card_and_end_in_a_fight():
    game = event(do("RemoveCard"), do("Fight", encounterId="ruins"), mandatory=True)
    with refused("MUST_CHOOSE"):
        game.send("LEAVE")
    with refused("UNKNOWN_CARD"):
        game.send("CHOOSE_EVENT", choiceId="a")
    game.choose(game.view["event"]["choices"][0]["cards"][0]["option"])
    assert (len(game.cards), game.view["combat"]["kind"]) == (5, "elite")


def test_a_level_has_all_those_under_it():
    tougher = [
        {"rank": "normal", "hpPercent": 10, "statuses": [{"statusId": "strength", "stacks": 1}]}
    ]
    levels = {
        f"l{n}": {"number": n, "enemies": tougher, "outcomes": [do("Gold", -n)]} for n in (2, 3, 4)
    }
    game = started({"level": 3}, levels=levels).enter()
    assert (game.enemies[0]["maxHp"], stacks(game.enemies[0])) == (120, {"strength": 2})
    assert game.view["player"]["gold"] == 95


@pytest.mark.parametrize(("renown", "count"), [(0, 1), (500, 2), (None, 2)])
def test_only_the_heros_own_and_unlocked_cards_are_offered(renown, count):
    def few_cards(kinds):
        for each in kinds["cards"].values():
            each["rarity"] = "Special"
        defining(heroes={"other": HERO})(kinds)
        kinds["cards"]["gust"].update(rarity="Common", heroId="h")
        kinds["cards"]["bark"].update(rarity="Common", unlockAt=500)
        kinds["cards"]["moss"].update(rarity="Common", heroId="other")

    win(game := started({} if renown is None else {"renown": renown}, more=few_cards).enter())
    assert len(game.view["reward"]["offers"]) == count
    assert [each["id"] for each in game.gateway.choices()["unlocks"]] == ["bark"]
