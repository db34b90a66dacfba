"""What an operator is told: health, metrics, and warnings in the log."""

import asyncio
import socket
import sqlite3
import time
import tomllib
from contextlib import closing, suppress
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from sqlalchemy import event, select

from game.cli import main
from game.server import connections, health
from game.server.database import UNAVAILABLE
from game.server.operator_errors import ServerError
from game.server.proxies import REQUESTS_TO_JUDGE, Proxies
from game.server.runner import event_loop
from game.server.schema import open_database
from tests.server.served import refusal
from tools.arena.classroom import find_match, sign_up
from tools.shell import ROOT


@pytest.fixture(autouse=True)
def write_at_each_check(monkeypatch):
    monkeypatch.setattr(health, "WRITE_VALID_SECONDS", 0)


def stop_growth(connection, *_):
    connection.execute("PRAGMA max_page_count = 1")


def damage(file, table):
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        query = "SELECT (rootpage - 1) * page_size FROM sqlite_master, pragma_page_size"
        (offset,) = connection.execute(f"{query} WHERE name = ?", [table]).fetchone()
    with Path(file).open("r+b") as damaged:
        damaged.seek(offset)
        damaged.write(b"\xff" * 100)


def test_a_full_disk_fails_the_check_until_there_is_room(serve, tmp_path):
    server = serve(file := str(tmp_path / "a.sqlite3"))
    engine = server.services.database.engine
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("VACUUM")
    event.listen(engine, "checkout", stop_growth)
    assert refusal(server.http.get("/healthz")) == (503, "DATABASE_UNAVAILABLE")
    assert server.http.get("/livez").is_success
    event.remove(engine, "checkout", stop_growth)
    engine.dispose()
    assert server.http.get("/healthz").is_success


def test_starting_on_a_full_disk_is_one_line(serve, tmp_path, monkeypatch):
    open_database(file := str(tmp_path / "a.sqlite3")).close()
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("VACUUM")
    monkeypatch.setattr("game.server.database_drivers._prepare_sqlite", stop_growth)
    with pytest.raises(ServerError, match=r"a\.sqlite3: database or disk is full$"):
        serve(file)


def test_a_damaged_table_fails_the_check_and_the_next_start(serve, tmp_path):
    server = serve(file := str(tmp_path / "a.sqlite3"))
    assert server.http.get("/healthz").is_success
    damage(file, "arena_players")
    assert [server.http.get("/healthz").status_code for _ in range(2)] == [503, 503]
    assert refusal(server.http.get("/healthz")) == (503, "DATABASE_DAMAGED")
    server.stop()
    with pytest.raises(ServerError, match=r"damaged|malformed"):
        serve(file)


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("ALTER TABLE arena_ledger RENAME TO lost", "arena_ledger"),
        ("ALTER TABLE server_values ADD CHECK (length(pg_read_file('none')) > 0)", "could not"),
    ],
)
def test_a_postgres_that_cannot_be_read_or_written_fails_both(serve, postgres_url, fault, cause):
    server = serve(postgres_url)
    with server.services.database.writing() as connection:
        connection.exec_driver_sql(fault)
    assert refusal(server.http.get("/healthz")) == (503, "DATABASE_UNAVAILABLE")
    with pytest.raises(ServerError, match=cause):
        serve(postgres_url)


def test_our_own_limit_on_idle_transactions_is_an_outage(postgres_url, monkeypatch):
    with closing(open_database(postgres_url)) as database:
        monkeypatch.setattr("game.server.database.IDLE_TRANSACTION_MS", 1)
        with pytest.raises(UNAVAILABLE), database.writing() as connection:
            time.sleep(0.2)
            connection.execute(select(1))
        assert asyncio.run(database.read(lambda connection: connection.scalar(select(1)))) == 1


def test_metrics_count_what_happens(serve):
    server = serve()

    async def play():
        clients = [await sign_up(server.url, name) for name in ("Ana", "Bia")]
        await asyncio.gather(*map(find_match, clients))
        await asyncio.gather(clients[0].ask("leave"), return_exceptions=True)
        text = server.http.get("/metrics").text
        await asyncio.gather(*(client.close() for client in clients))
        return set(text.splitlines())

    assert {
        "clareira_players 2.0",
        "clareira_matches 1.0",
        'clareira_matches_started_total{mode="casual"} 1.0',
        'clareira_queue_wait_seconds_count{mode="casual"} 2.0',
        'clareira_request_seconds_count{type="queue"} 2.0',
        'clareira_errors_total{code="in_match"} 1.0',
    } <= asyncio.run(play())


def test_metrics_are_closed_to_all_but_this_machine_and_the_token(serve, database_url, capsys):
    http = serve(database_url).http
    public = {"X-Forwarded-For": "127.0.0.1"}
    for headers in (public, {"Host": "jogo.example"}, {**public, "Authorization": "Bearer x"}):
        assert refusal(http.get("/metrics", headers=headers)) == (401, "UNAUTHORIZED")
    assert main(["admin", "metrics-token", "--db", database_url]) == 0
    token = {"Authorization": f"Bearer {capsys.readouterr().out.strip()}"}
    assert 'responses_total{status="401"} 3.0' in http.get("/metrics", headers=public | token).text


@pytest.mark.parametrize(
    ("count", "header", "requests", "advice"),
    [
        (1, "8.8.8.8, 104.16.0.1, 10.0.0.1", 1, "--proxies 1 looks too low"),
        (2, "8.8.8.8, 104.16.0.1, 10.0.0.1", REQUESTS_TO_JUDGE, "set --proxies 3"),
        (0, "8.8.8.8", REQUESTS_TO_JUDGE, "set --proxies 1"),
        (3, "8.8.8.8", 1, "--proxies 3 looks too high"),
        (3, "8.8.8.8, 104.16.0.1, 10.0.0.1", 100, None),
        (1, "1.1.1.1, 8.8.8.8", REQUESTS_TO_JUDGE - 1, None),
    ],
)
def test_a_wrong_count_of_proxies_is_logged_once(clock, caplog, count, header, requests, advice):
    proxies = Proxies(count, clock)
    for _ in range(requests * (2 if advice else 1)):
        proxies.client(header)
    assert [advice in message for message in caplog.messages] == [True] * bool(advice)


@pytest.mark.parametrize("sent", [b"", b"GET / HT"])
def test_a_connection_that_sends_no_whole_request_is_closed(serve, monkeypatch, sent):
    monkeypatch.setattr(connections, "HEAD_SECONDS", 0.2)
    with socket.create_connection(("127.0.0.1", serve().port), timeout=30) as line:
        line.sendall(sent)
        assert_hung_up(line)


def test_a_connection_that_sends_half_of_its_second_request_is_closed(serve, monkeypatch):
    with socket.create_connection(("127.0.0.1", serve().port), timeout=30) as line:
        line.sendall(b"GET /livez HTTP/1.1\r\nHost: x\r\n\r\n")
        next(part for part in iter(lambda: line.recv(1000), b"") if part.endswith(b"}"))
        monkeypatch.setattr(connections, "HEAD_SECONDS", 0.2)
        line.sendall(b"GET")
        assert_hung_up(line)


def assert_hung_up(line):
    # Closing a socket that has unread bytes resets it.
    with suppress(ConnectionResetError):
        assert line.recv(1000) == b""


def test_near_the_limit_on_open_files_idle_connections_make_room(serve, monkeypatch, caplog):
    monkeypatch.setattr(connections, "most_connections", lambda: 2)
    monkeypatch.setattr(connections, "HEAD_SECONDS", 3600)
    server = serve()
    with (
        socket.create_connection(("127.0.0.1", server.port), timeout=30) as oldest,
        socket.create_connection(("127.0.0.1", server.port)),
    ):
        assert server.http.get("/livez").is_success
        assert oldest.recv(1) == b""
    assert "limit on open files" in caplog.text


def test_windows_gets_a_loop_that_survives_a_reset_and_no_wheel_that_it_lacks():
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"][
        "optional-dependencies"
    ]
    arm = {"sys_platform": "win32", "platform_machine": "ARM64"}
    needs = map(Requirement, extras["server"])
    needed = {(r.name, *r.extras) for r in needs if not r.marker or r.marker.evaluate(arm)}
    assert {("psycopg",), (event_loop("win32").partition(":")[0],)} <= needed
    assert not needed & {("psycopg", "binary"), ("uvloop",), ("uvicorn", "standard")}
