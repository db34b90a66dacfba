import json

import pytest

from game.cartas.engine.api import Gateway, Journal, Library, Run, parse_seed
from game.cartas.engine.journal import KEPT_RECEIPTS
from tests.cartas.engine.scenarios import V30, Game, fight, refused, stored_run
from tools.cartas_bots import envelope

END_TURN = {"type": "END_TURN", "payload": {}}


def test_a_receipt_chains_the_hashes_and_counts_the_steps():
    game = fight("guard")
    before, combat_step = game.run, game.view["combat"]["step"]
    receipt = game.journal.submit(envelope(before, END_TURN))
    steps = [event["step"] for event in receipt["events"]]
    assert receipt["previousHash"] == before.state_hash == game.run.state["previousHash"]
    assert (receipt["stateHash"], receipt["sequence"]) == (game.run.state_hash, before.sequence + 1)
    assert steps == list(range(before.step + 1, receipt["step"] + 1))
    assert game.view["combat"]["step"] == combat_step + len(steps)


def test_a_retry_gets_the_stored_receipt_and_applies_nothing_twice():
    game = Game(items=["whetstone"])
    command = envelope(game.run, game.units[0]["compatibility"][0]["option"])
    receipt = game.journal.submit(command)
    after = game.enter().run
    assert game.journal.submit(command) == {**receipt, "duplicate": True}
    assert game.run is after
    with refused("COMMAND_ID_REUSED"):
        game.journal.submit({**command, **END_TURN})


def test_a_retry_is_known_long_after_and_across_a_save():
    game = fight("guard", hp=999)
    receipt = game.journal.submit(command := envelope(game.run, END_TURN))
    for _ in range(KEPT_RECEIPTS + 1):
        game.send("END_TURN")
    restored = Journal.restore(game.gateway, game.run.snapshot(), game.journal.log)
    for journal in (game.journal, restored):
        assert journal.submit(command) == {**receipt, "duplicate": True}


@pytest.mark.parametrize("field", ["expectedSequence", "expectedStep"])
def test_a_stale_command_is_told_where_the_run_is(field):
    game = fight("guard")
    with refused("STALE_COMMAND", 409) as caught:
        game.journal.submit({**envelope(game.run, END_TURN), field: 0})
    assert caught.value.extra == {"currentSequence": 1, "currentStep": game.run.step}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"commandId": ""}, "commandId must be"),
        ({"commandId": "a\0"}, "commandId must be"),
        ({"commandId": "a" * 129}, "commandId must be"),
        ({"commandId": None}, "commandId is required"),
        ({"expectedSequence": True}, "not true"),
        ({"expectedSequence": 2**53}, "from 0 to 9007199254740991"),
        ({"expectedStep": -1}, "not -1"),
        ({"type": "WIN"}, 'not "WIN"'),
        ({"type": []}, "type must be one of"),
        ({"type": "CHOOSE_NODE"}, "payload.nodeId is required"),
        ({"type": "CHOOSE_NODE", "payload": {"nodeId": 1}}, "payload.nodeId must be"),
        ({"payload": {"gold": "9"}}, "payload.gold is an unknown field"),
        ({"payload": []}, "must be an object"),
        ({"extra": 1}, "extra is an unknown field"),
    ],
)
def test_a_malformed_command_is_refused(change, cause):
    game = Game()
    with refused("MALFORMED_COMMAND", 400) as caught:
        game.journal.submit({**envelope(game.run, END_TURN), **change})
    assert cause in caught.value.detail


def test_a_payload_that_is_null_absent_or_empty_is_one_command():
    game = Game().enter()
    command = envelope(game.run, END_TURN)
    absent = {name: value for name, value in command.items() if name != "payload"}
    spellings = (command | {"payload": None}, absent, command)
    assert [game.journal.submit(each)["duplicate"] for each in spellings] == [False, True, True]


def test_a_run_of_any_size_opens_again():
    game = Game(items=["whetstone"])
    game.rig(lambda state: state.update(inventory=state["inventory"] * 4_000))
    assert len(snapshot := game.run.snapshot()) > 1_000_000
    assert Run.restore(snapshot).state_hash == game.run.state_hash


def test_the_run_id_is_outside_the_hash_and_the_seed_inside():
    gateway = Gateway(Library(V30))
    one, same, other = (gateway.start(*each) for each in ((7, "a"), (7, "b"), (8, "a")))
    assert one.state_hash == same.state_hash != other.state_hash
    with refused("MALFORMED_COMMAND", 400):
        gateway.start(2**53, "a")


def test_criticals_draw_on_no_other_stream():
    def rewards(focus):
        game = fight("strike", "strike").give(0, statuses=focus)
        game.play("strike")
        game.give(1, hp=1).play("strike")
        return game.view["reward"], game.run.state["streams"].get("criticals")

    assert rewards({"focus": 5}) == (rewards({})[0], 2)


def test_no_fact_tells_the_draw_order():
    game = Game(list(V30.cards), handSize=5).enter()
    before = game.gateway.facts(game.run)
    after = game.gateway.facts(game.rig(lambda state: state["combat"]["draw"].reverse()).run)
    assert before["run"].pop("stateHash") != after["run"].pop("stateHash")
    assert before == after


def test_every_query_names_its_run_sequence_and_revision():
    game = fight("strike")
    facts = game.gateway.facts(game.run)
    for part in facts.values():
        assert (part["runId"], part["sequence"], part["revision"]) == ("run", 1, game.run.revision)
    assert facts["evaluations"]["combatId"] == facts["run"]["combatId"]
    assert facts["evaluations"]["combatStep"] == facts["run"]["combat"]["step"]
    with refused("UNKNOWN_COMBAT", 404):
        game.gateway.evaluations(game.run, "other")


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ('"engineVersion":30', '"engineVersion":29', "UNSUPPORTED_ENGINE_VERSION"),
        ('"engineVersion":30', '"engineVersion":99', "UNSUPPORTED_ENGINE_VERSION"),
        ('"version":1', '"version":2', "UNSUPPORTED_ENGINE_VERSION"),
        ('"gold":60', '"gold":999', "DAMAGED_RUN"),
        ('"state":{', '"state":[', "DAMAGED_RUN"),
        ('"seed"', '"weed"', "DAMAGED_RUN"),
    ],
)
def test_a_run_of_another_engine_or_a_damaged_one_is_refused(old, new, code):
    with refused(code):
        Run.restore(Game().run.snapshot().replace(old, new))


def test_a_saved_run_keeps_its_own_content_under_a_new_release():
    game = fight("strike")
    stored = {game.run.revision: game.gateway.library.latest.text}
    restored = Journal.restore(Gateway(Library(V30, stored.get)), game.run.snapshot(), [])
    assert restored.gateway.view(restored.run)["combat"] == game.view["combat"]
    for fetch in (None, lambda revision: V30.text, lambda revision: "{"):
        with refused("UNKNOWN_REVISION"):
            Journal.restore(Gateway(Library(V30, fetch)), game.run.snapshot(), [])


def test_verifying_finds_a_log_that_was_cut_or_edited():
    game = fight("guard")
    game.send("END_TURN")
    first, last = game.journal.log
    logs = [[first, last], [first, last, "torn"], [first], [first, "x" + last], [first, "{"], []]
    verdicts = [Journal.restore(game.gateway, game.run.snapshot(), log).verify() for log in logs]
    assert verdicts == [True, True, False, False, False, False]


def test_a_snapshot_laid_out_again_is_the_same_run():
    run = fight("strike").run
    pretty = json.dumps(json.loads(run.snapshot()), indent=2)
    assert Run.restore(pretty).snapshot() == run.snapshot()


def test_a_typed_seed_is_a_number_or_words():
    assert parse_seed(" 007 ") == 7
    assert parse_seed("Mata  ESCURA") == parse_seed("mata escura") != parse_seed("mata clara")
    for text in (" ", "a" * 65):
        with pytest.raises(ValueError, match="semente"):
            parse_seed(text)


def test_a_run_stored_by_the_first_release_still_opens_and_replays():
    content, snapshot, log = stored_run()
    journal = Journal.restore(Gateway(Library(V30, lambda _: content)), snapshot, log)
    assert journal.gateway.view(journal.run)["status"] == "Won"
    assert journal.verify()
