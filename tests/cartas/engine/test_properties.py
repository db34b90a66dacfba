import json
from contextlib import suppress
from itertools import islice

from hypothesis import given, settings
from hypothesis import strategies as st

from game.cartas.engine.api import RULES, Content, EngineError, Gateway, Journal, Library, Run
from game.engine.core.canonical_json import canonical
from tests.cartas.engine.scenarios import V30, WORKSHOP, Game, face, stacks
from tools.cartas_bots import BOTS, envelope, playing

GATEWAY = Gateway(Library(V30))
seeds = st.integers(0, 2**53 - 1)
cards, items = st.sampled_from(list(V30.cards)), st.sampled_from(list(V30.items))
statuses = st.dictionaries(st.sampled_from(list(V30.statuses)), st.integers(1, 12), max_size=4)
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.just("a"), inner),
    max_leaves=5,
)


@st.composite
def journals(draw):
    walk = playing(GATEWAY, draw(seeds), draw(st.sampled_from(list(BOTS))))
    *_, journal = islice(walk, draw(st.integers(1, 90)))
    return journal


def options_in(facts):
    if isinstance(facts, dict) and "payload" in facts:
        yield facts
    elif isinstance(facts, dict | list):
        for part in facts.values() if isinstance(facts, dict) else facts:
            yield from options_in(part)


@settings(max_examples=60)
@given(cards, st.lists(items, max_size=5), st.sampled_from(WORKSHOP["upgradeIds"]))
def test_a_preview_equals_the_result_of_applying(card, owned, upgrade):
    game = Game([card], owned, stop="workshop").enter()
    gateway, card_id = game.gateway, game.id_of(card)
    for unit in [None, *game.units]:
        if unit:
            preview = gateway.preview_item(game.run, unit["itemInstanceId"], card_id)
        else:
            preview = gateway.preview_upgrade(game.run, upgrade, card_id)
        assert preview["before"] == game.card(card)
        with suppress(EngineError):
            game.choose(preview["option"])
        assert face(game.card(card)) == face(preview["after"] or preview["before"])


@settings(max_examples=80)
@given(cards, st.lists(items, max_size=3), statuses, statuses, st.integers(1, 30))
def test_impacts_equal_the_play_unless_a_critical_falls(card, owned, mine, theirs, hp):
    game = Game([card, "guard"], owned, enemies=["dummy"] * 3, energy=4, hp=999)
    for item in owned:
        with suppress(EngineError):
            game.fit(item, card)
    game.enter().give(0, statuses=mine, block=hp).give(1, statuses=theirs, hp=hp, block=hp % 7)
    game.give(3, hp=999)
    impacts = game.evaluation(card)["plays"][0]["impacts"]
    landed = [event for event in game.play(card) if event["type"] == "Damaged"]
    if impacts["validity"] == "Sampled" and any(event["critical"] for event in landed):
        return
    assert len(landed) == len(impacts["hits"])
    assert all(hit.items() <= e.items() for hit, e in zip(impacts["hits"], landed, strict=True))
    assert game.view["combat"]["energy"] == 4 + impacts["energy"]
    actors = {actor["actorId"]: actor for actor in (game.hero, *game.enemies)}
    for change in impacts["actors"]:
        actor = actors[change["actorId"]]
        assert (actor["hp"], actor["block"]) == (change["hpAfter"], change["blockAfter"])
        assert all(stacks(actor).get(s["statusId"], 0) == s["after"] for s in change["statuses"])


@settings(max_examples=30)
@given(seeds, st.sampled_from(["shop", "fight"]), st.integers(0, 2))
def test_an_offer_equals_the_card_that_it_gives(seed, stop, index):
    game = Game(stop=stop, gold=999)
    game.journal = Journal.start(game.gateway, seed, "run")
    if game.enter().run.combat_id:
        game.give(1, hp=1).play("strike")
    shown = game.gateway.presentations(game.run)["offers"][index]
    command = "BUY_SHOP_ITEM" if stop == "shop" else "CHOOSE_REWARD"
    game.send(command, offerId=shown["identity"]["offerId"])
    assert face(game.cards[-1]) == face(shown)


@settings(max_examples=25)
@given(journals())
def test_queries_leave_the_hash_alone_and_need_no_cache(journal):
    run = journal.run
    facts = GATEWAY.facts(run)
    GATEWAY.available_commands(run)
    for unit in facts["modifierItems"]["inventory"]:
        GATEWAY.preview_item(run, unit["itemInstanceId"], facts["run"]["deck"][0])
    assert Run(run.run_id, run.state).state_hash == run.state_hash
    cold = Gateway(Library(Content.from_text(V30.text)))
    assert cold.facts(Run.restore(run.snapshot())) == facts == json.loads(canonical(facts))


@settings(max_examples=25)
@given(journals())
def test_each_option_is_accepted_or_refused_as_it_says_and_the_legal_ones_are_listed(journal):
    run, legal = journal.run, []
    for option in options_in(GATEWAY.facts(run)):
        code = None
        try:
            GATEWAY.submit(run, envelope(run, option), lambda _: None)
        except EngineError as error:
            code = error.code
        assert code == option["code"]
        if option["legal"] and option["type"] != "ABANDON_RUN":
            legal.append({"type": option["type"], "payload": option["payload"]})
    listed = GATEWAY.available_commands(run)["commands"]
    assert sorted(map(canonical, listed)) == sorted(map(canonical, legal))
    assert bool(listed) == (run.status == "Active")
    assert Run(run.run_id, run.state).state_hash == run.state_hash


@settings(max_examples=25)
@given(journals())
def test_replay_gives_the_same_hashes(journal):
    lines, run = [line.split(" ", 1) for line in journal.log], journal.run
    cold = Gateway(Library(Content.from_text(V30.text)))
    _, *replayed = cold.replay(run.seed, run.revisions[0], [command for _, command in lines])
    assert [each.state_hash for each in replayed] == [state_hash for state_hash, _ in lines]


@settings(max_examples=60)
@given(st.sampled_from(list(RULES)), st.data())
def test_nonsense_is_refused_with_an_engine_error(kind, data):
    run = GATEWAY.start(1, "run")
    fields = dict.fromkeys(RULES[kind].required + RULES[kind].optional, json_values | st.just("x"))
    command = envelope(run, {"type": kind, "payload": data.draw(st.fixed_dictionaries(fields))})
    command |= data.draw(st.dictionaries(st.sampled_from(list(command)), json_values, max_size=1))
    try:
        GATEWAY.submit(run, command, lambda _: None)
    except EngineError as error:
        assert error.status in (400, 409, 422)
    else:
        assert kind == "ABANDON_RUN"
