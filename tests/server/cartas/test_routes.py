import random
from uuid import uuid4

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.cartas.api_types.receipts import Receipt
from game.cartas.api_types.run import AllFacts
from game.cartas.engine.api import MAX_SEED, RULES, Gateway, Journal, Library
from game.cartas.mods.mod_set import load_content
from game.server.cartas.replies import model_of
from tests.server.cartas.playing import RemoteRun, envelope, stored
from tests.server.served import Served, refusal

STAMP = ("runId", "sequence", "step", "revision")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """One for all, since each test plays runs of its own."""
    served = Served(str(tmp_path_factory.mktemp("routes") / "server.sqlite3"))
    yield served
    served.stop()


@pytest.fixture
def run(server):
    return RemoteRun(server.http)


def every_query(run):
    """Their paths. It takes the run into a combat."""
    pair = run.item_and_card()
    queries = ["", "/available-commands", "/cards/presentations", "/card-modifier-items"]
    queries += [run.preview_path(pair), f"/card-upgrades/sharpen/preview/{pair['cardInstanceId']}"]
    return [*(run.path + query for query in queries), run.enter_combat()]


def test_a_new_run_tells_its_token_once(server):
    reply = server.http.post("/api/v1/runs", json={"seed": 7})
    created = reply.json()
    assert reply.status_code == 201
    expected = {"sequence": 0, "engineVersion": 31, "status": "Active", "combatId": None, "seed": 7}
    assert created.items() >= expected.items()
    bearer = {"Authorization": f"Bearer {created.pop('token')}"}
    assert server.http.get(reply.headers["Location"], headers=bearer).json() == created


def test_one_seed_gives_one_hash_under_different_run_ids(server):
    first, second, other = (RemoteRun(server.http, seed).created for seed in (7, 7, MAX_SEED))
    assert first["runId"] != second["runId"]
    assert first["stateHash"] == second["stateHash"] != other["stateHash"]


def test_a_seed_is_optional_but_never_guessed_at(server):
    seeds = {server.http.post("/api/v1/runs", json=body).json()["seed"] for body in (None, {}, {})}
    assert len(seeds) > 1
    assert RemoteRun(server.http, 0).created["seed"] == 0
    for body in (*({"seed": seed} for seed in ("7", True, -1, 1.5, MAX_SEED + 1)), {"sed": 7}, []):
        assert refusal(server.http.post("/api/v1/runs", json=body)) == (400, "MALFORMED")


def test_a_client_whose_numbers_are_all_floats_is_understood(server):
    run = RemoteRun(server.http, 7.0)
    assert run.created["stateHash"] == RemoteRun(server.http, 7).created["stateHash"]
    command = run.envelope()
    assert run.send(command | {"expectedSequence": 0.0, "expectedStep": 0.0}).is_success
    assert run.send(command).json()["duplicate"]


def test_a_whole_run_over_http_equals_the_same_run_in_process(run):
    gateway = Gateway(Library(load_content()))
    journal, dice, phases = Journal.start(gateway, 7, run.id), random.Random(1), set()
    while commands := gateway.available_commands(journal.run)["commands"]:
        command = envelope(gateway.view(journal.run), dice.choice(commands))
        receipt, facts = run.send(command).json(), run.ask("/facts")
        model_of(Receipt).model_validate(receipt, strict=True)
        model_of(AllFacts).model_validate(facts, strict=True)
        assert receipt == journal.submit(command)
        assert facts == gateway.facts(journal.run)
        phases.add(facts["run"]["phase"])
    assert phases >= {"map", "combat", "reward", "ended"}


def test_a_run_starts_with_a_hero_and_a_level_that_the_content_lists(server):
    choices = server.http.get("/api/v1/content/choices").json()
    wanted = {"heroId": choices["heroes"][-1]["heroId"], "level": choices["levels"][-1]["number"]}
    run = server.http.post("/api/v1/runs", json=wanted).json()
    assert (run["player"]["heroId"], run["level"]) == ("healer", 10)
    assert refusal(server.http.post("/api/v1/runs", json={"heroId": "x"})) == (422, "BAD_SETUP")
    assert len(server.http.get("/api/v1/content/compendium").json()["enemies"]) == 45


def test_a_refusal_carries_its_phrase(run):
    problem = run.send(run.envelope() | {"type": "END_TURN", "payload": {}}).json()
    assert problem["detailPhrase"] == {"code": "WRONG_PHASE.map", "values": {}}


def test_each_query_names_where_it_was_read_and_changes_nothing(server, run):
    paths = every_query(run)
    view, before = run.ask(), stored(server.services.database)
    for path in paths:
        answer = run.get(path).json()
        assert [answer[name] for name in STAMP] == [view[name] for name in STAMP], path
        assert run.get(path).json() == answer
    assert stored(server.services.database) == before


def test_the_run_s_own_token_is_needed_to_read_or_change_it(server, run):
    paths, command = [*every_query(run), f"{run.path}/facts"], run.envelope()
    stranger = RemoteRun(server.http, seed=8)
    for headers in ({}, {"Authorization": "Bearer wrong"}, {"Authorization": "Bearer é".encode()}):
        for path in paths:
            assert refusal(server.http.get(path, headers=headers)) == (401, "UNAUTHORIZED")
    run.headers = stranger.headers
    assert {refusal(run.get(path))[0] for path in paths if run.id in path} == {401}
    assert refusal(run.send(command)) == (401, "UNAUTHORIZED")


def test_a_token_is_stored_only_as_its_hash(server, run):
    rows = repr(stored(server.services.database))
    assert run.id in rows
    assert run.created["token"] not in rows


def test_runs_of_one_seed_share_a_combat_id_and_nothing_else(server, run):
    twin = RemoteRun(server.http)
    path = run.enter_combat()
    assert path == twin.enter_combat()
    assert [each.get(path).json()["runId"] for each in (run, twin)] == [run.id, twin.id]


def test_what_is_unknown_is_named(serve, database_url):
    run = RemoteRun(serve(database_url).http)
    pair = run.item_and_card()
    for odd in (str(uuid4()), "%00", "%ff%fe", "a" * 3000):
        paths = {
            "UNKNOWN_RUN": f"/api/v1/runs/{odd}",
            "UNKNOWN_COMBAT": f"/api/v1/combats/{odd}/cards/evaluations",
            "UNKNOWN_ITEM": run.path + run.preview_path(pair | {"itemInstanceId": odd}),
            "UNKNOWN_CARD": run.path + run.preview_path(pair | {"cardInstanceId": odd}),
        }
        for code, path in paths.items():
            assert refusal(run.get(path)) == (404, code)


def test_a_retry_gets_the_stored_receipt_however_late(run):
    receipt = run.send(command := run.envelope()).json()
    assert (receipt["previousHash"], receipt["duplicate"]) == (run.created["stateHash"], False)
    run.play()
    assert run.send(command).json() == receipt | {"duplicate": True}
    assert run.ask()["sequence"] == 2


def test_a_refusal_says_why_and_changes_nothing(server, run):
    run.send(first := run.envelope())
    view, before, legal = run.ask(), stored(server.services.database), run.envelope()
    stale = run.send(first | {"commandId": "another"})
    assert refusal(stale) == (409, "STALE_COMMAND")
    assert (stale.json()["currentSequence"], stale.json()["currentStep"]) == (1, view["step"])
    assert refusal(run.send(legal | {"expectedStep": view["step"] + 1})) == (409, "STALE_COMMAND")
    assert refusal(run.send(legal | {"commandId": first["commandId"]})) == (
        422,
        "COMMAND_ID_REUSED",
    )
    assert refusal(run.send(run.envelope("REROLL_SHOP"))) == (422, "WRONG_PHASE")
    for name in ("commandId", "expectedSequence", "expectedStep", "type"):
        assert refusal(run.send({key: legal[key] for key in legal if key != name}))[0] == 400
    assert refusal(run.send(None))[0] == 400
    assert stored(server.services.database) == before


def test_applying_an_item_gives_the_card_of_its_preview_and_only_once(run):
    misfit, pair = run.item_and_card(compatible=False), run.item_and_card()
    assert refusal(run.send(run.envelope("APPLY_CARD_MODIFIER_ITEM", **misfit)))[0] == 422
    assert run.ask("/card-modifier-items")["inventory"][0]["state"] == "Available"
    preview = run.ask(run.preview_path(pair))
    assert preview.items() >= {"expectedSequence": 0, **pair}.items()
    command = envelope(preview, preview["option"])
    assert [run.send(command).json()["duplicate"] for _ in range(2)] == [False, True]
    card = run.card(pair["cardInstanceId"])
    assert card["effects"] == preview["after"]["effects"] != preview["before"]["effects"]
    assert [entry["itemInstanceId"] for entry in card["transformations"]] == [
        pair["itemInstanceId"]
    ]
    assert run.ask("/card-modifier-items")["inventory"][0]["state"] == "Bound"


def test_one_address_can_store_only_so_much_a_day(serve, clock, database_url, monkeypatch):
    monkeypatch.setattr("game.server.cartas.routes.STORED_BYTES_A_DAY", 100_000)
    server = serve(database_url, clock=clock, rate=1000)
    run = RemoteRun(server.http)
    while (reply := run.send(command := run.envelope())).is_success:
        pass
    assert refusal(reply) == (429, "TOO_FAST")
    _, commits = stored(server.services.database)
    assert 0 < sum(len(row.command) + len(row.receipt) for row in commits) < 100_000
    assert run.ask()["sequence"] == len(commits)
    clock.advance(1000 * int(reply.headers["Retry-After"]))
    assert run.send(command).is_success


def test_one_address_can_start_only_so_many_runs(serve, clock, monkeypatch):
    monkeypatch.setattr("game.server.cartas.routes.NEW_RUNS_AT_ONCE", 3)
    http = serve(clock=clock, rate=1000).http
    run, *_ = [RemoteRun(http) for _ in range(3)]
    assert refusal(http.post("/api/v1/runs")) == (429, "TOO_FAST")
    assert run.play()["sequence"] == 1
    clock.advance(2000)
    assert http.post("/api/v1/runs").status_code == 201


def test_any_command_at_the_current_sequence_is_played_or_refused(serve, database_url):
    """Schemathesis can't guess the sequence, so its commands never get as far as the rules."""
    run = RemoteRun(serve(database_url).http)
    real = [*run.item_and_card().values(), "e0", "n0-1", "sharpen", "split_matrix", "Remove"]
    values = (
        st.sampled_from(real)
        | st.text("ab '%\\\0é", max_size=4)
        | st.sampled_from([None, 2**70, [], {}])
    )
    run.enter_combat()
    statuses = set()

    @settings(max_examples=80)
    @given(st.sampled_from(sorted(RULES.keys() - {"ABANDON_RUN"})), st.data())
    def send(kind, data):
        required, optional = (dict.fromkeys(names, values) for names in RULES[kind][-2:])
        payload = data.draw(st.fixed_dictionaries(required, optional=optional))
        statuses.add(run.send(envelope(run.ask(), {"type": kind, "payload": payload})).status_code)

    send()
    assert statuses == {200, 400, 422}
