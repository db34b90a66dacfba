"""Races and crashes, on SQLite and on PostgreSQL."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from queue import Queue
from threading import Barrier, Event

import httpx
import pytest
from sqlalchemy import event
from sqlalchemy.exc import OperationalError

from game.cartas.engine.api import Gateway, Library
from game.cartas.mods.mod_set import load_content
from game.server.cartas.runs import Runs
from tests.server.cartas.playing import RemoteRun, stored
from tests.server.served import client_of, refusal

CROWD = 50


@pytest.fixture
def race(serve, database_url, monkeypatch):
    """A run, and a way to send it commands all at once through two servers on one database."""
    servers = [serve(database_url), serve(database_url)]
    run = RemoteRun(servers[0].http)

    decide, decided, both_have_decided = Runs._decide, set(), Event()

    # Neither server commits until both have decided to, so the race is certain, not just likely.
    def decide_and_wait(runs, *arguments):
        outcome = decide(runs, *arguments)
        decided.add(runs)
        if len(decided) == len(servers):
            both_have_decided.set()
        assert both_have_decided.wait(60)
        return outcome

    monkeypatch.setattr(Runs, "_decide", decide_and_wait)

    def send_all(envelopes):
        together = Barrier(CROWD)

        def send(number):
            together.wait()
            http = servers[number % 2].http
            return http.post(f"{run.path}/commands", json=envelopes[number], headers=run.headers)

        with ThreadPoolExecutor(CROWD) as threads:
            return list(threads.map(send, range(CROWD)))

    return run, send_all, servers[0].services.database


def test_50_concurrent_copies_of_one_command_commit_once(race):
    run, send_all, database = race
    receipts = [reply.raise_for_status().json() for reply in send_all([run.envelope()] * CROWD)]
    assert Counter(receipt.pop("duplicate") for receipt in receipts) == {False: 1, True: 49}
    assert receipts == [receipts[0]] * CROWD
    assert (len(stored(database)[1]), run.ask()["stateHash"]) == (1, receipts[0]["stateHash"])


def test_of_50_rival_commands_at_one_sequence_one_wins(race):
    run, send_all, database = race
    legal, first = run.ask("/available-commands")["commands"], run.envelope()
    replies = send_all(
        [first | legal[n % len(legal)] | {"commandId": f"rival {n}"} for n in range(CROWD)]
    )
    (winner,) = [reply.json() for reply in replies if reply.is_success]
    losers = [(*refusal(r), r.json()["currentSequence"]) for r in replies if not r.is_success]
    assert losers == [(409, "STALE_COMMAND", 1)] * 49
    assert [row.command_id for row in stored(database)[1]] == [winner["commandId"]]
    assert run.ask()["stateHash"] == winner["stateHash"]


def test_a_killed_server_has_lost_no_acknowledged_command(server_process, serve, database_url):
    server = server_process(database_url)
    with client_of(server) as http:
        runs = [RemoteRun(http, seed) for seed in range(4)]
        acknowledged, progress = [], Queue()

        def play_until_cut_off(run):
            with suppress(httpx.TransportError):
                while True:
                    command = run.envelope()
                    acknowledged.append((run, command, run.send(command).raise_for_status().json()))
                    progress.put(None)

        with ThreadPoolExecutor(len(runs)) as threads:
            players = threads.map(play_until_cut_off, runs)
            try:
                for _ in range(30):
                    progress.get(timeout=60)
            finally:
                server.kill()
            list(players)
    successor = serve(database_url)
    for run in runs:
        run.http = successor.http
    for run, command, receipt in acknowledged:
        assert run.send(command).json() == receipt | {"duplicate": True}
    gateway = Gateway(Library(load_content()))
    for seed, run in enumerate(runs):
        run.play()
        _, commits = stored(successor.services.database)
        log = [row.command for row in commits if row.run_id == run.id]
        *_, replayed = gateway.replay(seed, run.created["revision"], log)
        assert replayed.state_hash == run.ask()["stateHash"]


def test_no_receipt_is_sent_for_a_commit_that_fails(serve, database_url):
    server = serve(database_url)
    run, engine = RemoteRun(server.http), server.services.database.engine

    def fail(_):
        raise OperationalError("COMMIT", None, OSError("the disk is full"))

    command = run.envelope()
    event.listen(engine, "commit", fail)
    assert refusal(run.send(command)) == (503, "DATABASE_UNAVAILABLE")
    event.remove(engine, "commit", fail)
    assert run.ask()["sequence"] == 0
    assert run.send(command).json()["duplicate"] is False


def test_a_run_goes_on_after_postgres_crashes(serve, postgres, postgres_url):
    run = RemoteRun(serve(postgres_url).http)
    receipt, command = run.play(), run.envelope()
    postgres.stop()
    assert refusal(run.send(command)) == (503, "DATABASE_UNAVAILABLE")
    postgres.start()
    assert run.send(command).json()["previousHash"] == receipt["stateHash"]
