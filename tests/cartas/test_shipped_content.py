"""What the game's own content must be: its size, its variety, and its facts."""

import json
from collections import Counter
from contextlib import suppress
from itertools import pairwise

import pytest

from game.cartas.api_types.catalogue import Choices, Compendium
from game.cartas.api_types.receipts import Receipt
from game.cartas.api_types.run import AllFacts
from game.cartas.daily import daily_run
from game.cartas.engine.api import EngineError, Run, load_folder
from game.cartas.engine.cards.composer import compose, frozen_upgrade
from game.cartas.engine.journey.start import first_state
from game.cartas.mods.checking import checking
from game.cartas.mods.mod_set import load_content, shipped_folder
from game.cartas.phrases import PHRASES
from game.cartas.simulator.bots import GoodBot, random_bot
from game.cartas.simulator.playthrough import play
from game.engine.core.canonical_json import canonical
from game.engine.core.incremental_work import finished
from game.server.cartas.replies import model_of
from tests.cartas.shipped import CONTENT, GATEWAY, HEROES, LIBRARY, MODS
from tools.cartas_bots import envelope


def without_numbers(value):
    if isinstance(value, dict):
        return {name: without_numbers(part) for name, part in value.items()}
    if isinstance(value, list):
        # The same effects in another order make no new card.
        return sorted(map(without_numbers, value), key=canonical)
    return min(value, 1) if type(value) is int else value


def mechanics(holder):
    """What a status or an effect does, with the statuses that it names written out."""
    text = canonical(without_numbers(holder))
    for name, status in CONTENT.statuses.items():
        rules = {
            k: v for k, v in status.items() if k not in ("presentation", "cardText", "statusId")
        }
        if f'"statusId":"{name}"' in text and "cardText" in status:
            text = text.replace(
                f'"statusId":"{name}"', canonical(without_numbers(rules)).replace(name, "")
            )
    return text


def twins(entries, *fields):
    def signature(entry):
        text = json.dumps({name: entry.get(name) for name in fields})
        # One hit and several are not the same attack.
        return mechanics(
            json.loads(text.replace('"hits": 1,', '"hits": 0,').replace('"hits": 1}', '"hits": 0}'))
        )

    counts = Counter(map(signature, entries.values()))
    return [name for name, entry in entries.items() if counts[signature(entry)] > 1]


def test_there_is_a_long_games_worth_of_content():
    least = {"cards": 150, "card-modifier-items": 30, "enemies": 45, "events": 24, "relics": 40}
    least |= {"potions": 12, "heroes": 3, "worlds": 3, "levels": 10}
    assert {kind: min(count, len(CONTENT.kinds[kind])) for kind, count in least.items()} == least
    tiers = Counter(each["tier"] for each in CONTENT.encounters.values())
    assert [tiers[world.get("bossTier", "boss")] for world in CONTENT.worlds.values()] == [2] * 3


def test_no_card_item_relic_or_enemy_is_another_with_different_numbers():
    cards = {n: card | {"varies": type(card["cost"]) is dict} for n, card in CONTENT.cards.items()}
    assert twins(cards, "effects", "tags", "keywords", "varies") == []
    assert twins(CONTENT.upgrades, "patches") == []
    assert twins(CONTENT.relics, "triggers", "modifiers", "adjusts", "outcomes") == []
    moves = {
        name: {"statuses": enemy["statuses"], "moves": [move["effects"] for move in enemy["moves"]]}
        for name, enemy in CONTENT.enemies.items()
    }
    assert twins(moves, "statuses", "moves") == []


def test_the_engine_alone_loads_a_mod_over_it():
    (mod,) = (file.parent for file in shipped_folder().parents[1].glob("examples/*/package.json"))
    assert load_folder(shipped_folder(), mod).revision == load_content(mod).revision
    assert load_folder(shipped_folder()).revision == CONTENT.revision != load_content(mod).revision


@pytest.mark.parametrize(
    ("encounter", "fight", "boss", "defeat"),
    [
        ("wasps", "da mata", "da mata", "A mata"),
        ("shoal", "do rio", "do igapó", "A água"),
        ("drought", "do sertão", "a sombra", "A poeira"),
    ],
)
def test_each_world_words_its_own_stops_and_defeat(encounter, fight, boss, defeat):
    _, draft = play(LIBRARY, 1, {"encounterId": encounter, "deck": ["longing"]}, random_bot)
    view = GATEWAY.view(Run("run", draft.state))
    said = {node["kind"]: node["description"] for node in view["map"]["nodes"]}
    assert fight in said["fight"] and boss in said["boss"] and defeat in view["ending"]["text"]


def test_check_finds_nothing_to_warn_of():
    report = finished(checking(MODS))
    assert list(map(str, report.errors + report.warnings)) == []


def test_every_item_fits_a_card_of_each_hero_who_is_offered_it():
    for hero in HEROES:
        cards = [n for n, card in CONTENT.cards.items() if card.get("heroId", hero) == hero]
        for name, item in CONTENT.items.items():
            fitting, upgrade = 0, frozen_upgrade(CONTENT, item["upgradeId"], item)
            for card in cards:
                with suppress(EngineError):
                    fitting += bool(compose(CONTENT, card, [upgrade], 1))
            assert fitting >= 2, (hero, name)


def test_most_steps_of_a_map_are_a_choice_between_different_places():
    steps = forks = varied = 0
    for seed in range(40):
        rows = first_state(LIBRARY, CONTENT.revision, seed, {})["map"]
        for row, above in pairwise(rows[:-1]):
            kinds = {column: kind for column, kind, _ in above["nodes"]}
            for _, _, ends in row["nodes"]:
                steps, forks = steps + 1, forks + (len(ends) > 1)
                varied += len({kinds[end] for end in ends}) > 1
    assert varied == forks > 0.68 * steps


def test_the_catalogue_fits_its_types_and_a_day_has_its_own_run():
    model_of(Choices).model_validate(choices := GATEWAY.choices(), strict=True)
    model_of(Compendium).model_validate(GATEWAY.compendium(), strict=True)
    days = [daily_run(choices, 2027, 1, day) for day in range(1, 13)]
    assert len({seed for seed, _ in days}) == len({canonical(setup) for _, setup in days}) == 12
    assert all(GATEWAY.start(1, "run", setup=setup) for _, setup in days)


def test_an_item_a_relic_and_a_potion_explain_the_words_that_they_use():
    book = GATEWAY.compendium()
    words = {
        each["name"]: [keyword["name"] for keyword in each["keywords"]]
        for each in (*book["items"], *book["relics"], *book["potions"])
    }
    assert words["Búzio do Eco"] == ["Eco"]
    assert words["Carranca"] == ["Fraqueza", "Brecha"]
    assert words["Presa de Víbora"] == words["Tucupi Cru"] == ["Veneno"]


def phrased(facts):
    if isinstance(facts, dict):
        for name, part in facts.items():
            if name.endswith("Phrase") and part:
                yield facts[name.removesuffix("Phrase")], part
            else:
                yield from phrased(part)
    elif isinstance(facts, list):
        for part in facts:
            yield from phrased(part)


def test_each_phrase_of_the_compendium_words_its_sentence():
    pairs = list(phrased(json.loads(canonical(GATEWAY.compendium()))))
    assert len(pairs) > 1_000
    assert [text for text, phrase in pairs if PHRASES.word(phrase, "?") != text] == []


@pytest.mark.parametrize("hero", HEROES)
def test_a_simulated_win_is_a_real_run_whose_facts_fit_their_types(hero):
    bot, sent = GoodBot(), []

    def recording(reader):
        sent.append(bot(reader))
        return sent[-1]

    for seed in range(20):
        sent.clear()
        result, draft = play(LIBRARY, seed, {"heroId": hero}, recording)
        if result.status == "Won":
            break
    run = GATEWAY.start(seed, "run", setup={"heroId": hero})
    for number, command in enumerate(sent):
        phase = run.state["phase"]
        run, receipt, _ = GATEWAY.submit(run, envelope(run, command), lambda _: None)
        if number % 9 == 0 or phase == "map":
            model_of(Receipt).model_validate(receipt, strict=True)
            model_of(AllFacts).model_validate(GATEWAY.facts(run), strict=True)
    assert (run.status, GATEWAY.view(run)["world"]["number"]) == ("Won", 3)
    assert run.state | {"previousHash": None} == draft.state
    assert Run.restore(run.snapshot()).state_hash == run.state_hash


def test_a_random_bot_does_not_win():
    assert {play(LIBRARY, seed, {}, random_bot)[0].status for seed in range(10)} == {"Lost"}
