"""The game's own content offers real choices, and all of it is data."""

import ast
from collections import defaultdict
from pathlib import Path
from statistics import mean

from game.cartas.engine import api
from game.cartas.engine.cards.composer import compose, frozen_upgrade
from game.cartas.engine.journey import shop, workshop_and_rest
from game.cartas.simulator.bots import GoodBot
from game.cartas.simulator.playthrough import play
from tests.cartas.shipped import CONTENT, HEROES, LIBRARY, fitted, start


def parts_of(value):
    """Every object inside some JSON."""
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from parts_of(part)


def amounts(card, effect_type):
    """Of the effects that always happen when it is played."""
    effects = [e for e in card.effects_on[None] if e.type == effect_type and not e.condition]
    return [effect.numbers["amount"].composed.base for effect in effects]


def test_each_enemy_has_a_set_of_tricks_that_no_other_has():
    def tricks(enemy):
        fields = ("type", "statusId", "cardId", "enemyId", "from", "is", "target")
        parts = parts_of([enemy.get(name) for name in ("statuses", "opening", "moves", "enraged")])
        named = {part[field] for part in parts for field in fields if field in part}
        return frozenset(named - {"Damage", "Block", "ApplyStatus", "Self", "Enemy"})

    enemies = defaultdict(list)
    for name, enemy in CONTENT.enemies.items():
        enemies[tricks(enemy)].append(name)
    assert [names for used, names in enemies.items() if len(names) > 1 or not used] == []


def test_every_choice_of_an_event_costs_or_risks_something():
    def is_cost(outcome):
        is_curse = CONTENT.cards.get(outcome.get("cardId"), {}).get("cardType") == "Curse"
        takes = outcome["type"] in ("LoseItem", "LosePotion", "Fight")
        return outcome.get("amount", 0) < 0 or is_curse or takes

    for event in CONTENT.events.values():
        for choice in event["choices"]:
            worst = choice.get("risk", choice)
            assert any(map(is_cost, worst["outcomes"])), event["eventId"]


def test_the_workshop_asks_for_an_item_what_the_shop_does():
    prices = {}
    for seed in range(100):
        shop.open_shop(draft := start(seed, heroId=list(HEROES)[seed % 3]))
        for offer in draft.state["place"]["offers"]:
            if item := offer.get("modifierItemDefinitionId"):
                prices[item] = offer["price"]
    assert prices == {item: workshop_and_rest.item_price(draft, item) for item in CONTENT.items}


def test_the_whetstone_beats_the_free_sharpening():
    def damage(card):
        return sum(amounts(card, "Damage"))

    sharpen, gains = frozen_upgrade(CONTENT, "sharpen"), {}
    for name in CONTENT.cards:
        if damage(card := compose(CONTENT, name)) and "MultiHit" not in card.capabilities():
            sharpened = compose(CONTENT, name, [sharpen])
            gains[name] = damage(fitted(name, ["whetstone"])) - damage(sharpened)
    assert gains["strike"] == 2 and min(gains.values()) >= 1


def test_a_card_that_strikes_and_guards_for_one_energy_does_less_of_each_than_the_starters():
    (strike,), (guard,) = (
        amounts(fitted("strike", []), "Damage"),
        amounts(fitted("guard", []), "Block"),
    )
    cheap = [card for name in CONTENT.cards if (card := fitted(name, [])).cost.composed.known == 1]
    both = {
        card.definition["cardId"]: (sum(amounts(card, "Damage")), sum(amounts(card, "Block")))
        for card in cheap
        if {"Damage", "Block"} <= {e.type for e in card.effects if not e.condition}
    }
    assert "shield_bash" in both
    assert [
        name for name, (damage, block) in both.items() if damage >= strike or block >= guard
    ] == []


def test_a_late_fight_costs_more_hp_than_the_first():
    runs = [
        play(LIBRARY, seed, {"heroId": hero}, GoodBot())[0] for hero in HEROES for seed in (0, 1)
    ]
    last_tier = CONTENT.worlds["backlands"]["rows"][-1]["tier"]
    late = [
        hp for run in runs for n, hp in run.fights if CONTENT.encounters[n]["tier"] == last_tier
    ]
    assert mean(late) > mean(run.fights[0][1] for run in runs) + 3


def test_there_are_curses_summons_and_play_with_discards_and_exhaust():
    def used(kind, field):
        return {part.get(field) for part in parts_of(CONTENT.kinds[kind])} - {None}

    curses = {name for name, card in CONTENT.cards.items() if card["cardType"] == "Curse"}
    assert curses & used("events", "cardId") and curses & used("enemies", "cardId")
    assert "Summon" in used("enemies", "type") and True in used("statuses", "companion")
    assert {"Discard", "Exhaust", "Recover"} <= used("cards", "type")
    assert {"CardDiscarded", "CardExhausted"} <= used("statuses", "on")


def test_the_engine_names_no_id_of_the_content():
    ids = {name for entries in CONTENT.kinds.values() for name in entries}
    named = {
        node.value
        for file in Path(api.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.Constant)
    }
    # The engine's own words, for a stop, a cause and three fields, which ids happen to share.
    assert named & ids == {"workshop", "overflow", "opening", "seed", "sequence"}
