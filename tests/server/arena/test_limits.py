import asyncio
import json
import socket
from contextlib import suppress
from itertools import product

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidStatus

from game.server.arena import protocol
from game.server.arena.request_handlers import HANDLERS
from tests.server.arena.harness import refusal
from tools.arena.client import RefusalError, socket_url

pytestmark = pytest.mark.anyio

HELLO = {"type": "hello", "id": "1", "protocol": protocol.VERSION}


def connect_to(server, **options):
    return connect(socket_url(server.url), proxy=None, **options)


async def exchange(line, message):
    await line.send(message if isinstance(message, str | bytes) else json.dumps(message))
    while (reply := json.loads(await line.recv()))["type"] not in ("ok", "error"):
        pass
    return reply


async def closing_code(line):
    with suppress(ConnectionClosed):
        async for _ in line:
            pass
    return line.close_code


@pytest.mark.parametrize(("version", "code"), [(0, "outdated"), (2, "server_outdated")])
async def test_a_client_of_another_version_is_told_who_must_update(arena, version, code):
    async with connect_to(arena.servers[0]) as line:
        reply = await exchange(line, {"type": "hello", "protocol": version})
        assert (reply["code"], await closing_code(line)) == (code, 4000)
        assert "tualiz" in reply["message"]


async def test_nonsense_is_refused_and_the_socket_stays_open(arena):
    async with connect_to(arena.servers[0]) as line:
        assert (await exchange(line, {"type": "ping", "id": "1"}))["code"] == "hello_first"
        assert (await exchange(line, {**HELLO, "token": "x"}))["code"] == "bad_token"
        for text in ("", "{", "[]", b"\xff", "[" * 9_000, '{"type":"ping","id":"\\u0000"}'):
            assert (await exchange(line, text))["code"] == "malformed"
        for message in ({"type": "ping"}, {"type": "ping", "id": "x" * 41}, {"id": "1"}):
            assert (await exchange(line, message))["code"] == "malformed"
        assert (await exchange(line, {"type": "fly", "id": "1"}))["code"] == "unknown_request"
        queue = {"type": "queue", "id": "1", "mode": "casual"}
        assert (await exchange(line, queue))["code"] == "no_profile"
        assert (await exchange(line, {"type": "ping", "id": "1"}))["type"] == "ok"


async def test_no_value_of_any_field_makes_a_request_fail(two_servers):
    seated, _ = await two_servers.match()
    host = await two_servers.player()
    await host.ask("room_create", mode="duplas")
    sound = {
        "hello": {"protocol": 1, "token": "x", "match": 1},
        "account": {"name": "profile", "args": {}},
        "lobby": {"on": False},
        "room_team": {"player": host.player, "team": 1},
        "room_join": {"code": "AAAAA"},
        "room_create": {"mode": "casual"},
        "queue": {"mode": "casual"},
        "play": {"match": 1, "command": {"type": "card", "turn": 1, "card": None}},
        "rematch": {"match": 1},
        "rematch_decline": {"match": 1},
        "emote": {"match": 1, "emote": "ola"},
        "watch": {"match": 1, "code": None},
        "history": {"before": 1},
        "replay": {"match": 1, "start": 0},
    }
    assert HANDLERS.keys() - sound.keys() == {"ping", "room_start", "leave", "unwatch"}
    values = (None, True, -1, 2**31 - 1, 2**70, 0.5, "", "é" * 999, [], {"type": []})
    for client, (kind, fields) in product((seated, host), sound.items()):
        for name, value in product(fields.keys() - {"protocol"}, values):
            try:
                await client.ask(kind, **{**fields, name: value})
            except RefusalError as refused:
                assert refused.code not in ("failed", "unavailable"), (kind, name, value)


async def test_a_message_over_the_limit_closes_the_socket(arena):
    async with connect_to(arena.servers[0]) as line:
        await line.send(json.dumps({**HELLO, "padding": "x" * 65_536}))
        assert await closing_code(line) == 1009


async def test_a_flood_closes_the_socket(serve, monkeypatch):
    monkeypatch.setattr("game.server.arena.rate_limits.monotonic_ms", lambda: 0)
    async with connect_to(serve()) as line:
        for _ in range(protocol.MESSAGE_BURST):
            assert (await exchange(line, HELLO))["type"] == "ok"
        await line.send(json.dumps(HELLO))
        assert await closing_code(line) == 4008


async def test_room_codes_cannot_be_tried_one_after_another(empty_arena, serve, monkeypatch):
    monkeypatch.setattr("game.server.arena.rate_limits.monotonic_ms", lambda: 0)
    empty_arena.servers.append(serve())
    ana = await empty_arena.player()
    codes = [await refusal(ana.ask("room_join", code="AAAAA")) for _ in range(21)]
    assert codes == ["no_room"] * 20 + ["too_fast"]


async def test_a_socket_that_never_says_hello_is_closed(arena, monkeypatch):
    monkeypatch.setattr(protocol, "HELLO_SECONDS", 0.05)
    async with connect_to(arena.servers[0]) as line:
        assert await closing_code(line) == 4008


@pytest.mark.parametrize(("limit", "rate"), [("MAX_CONNECTIONS", 0), ("MAX_FROM_ONE_ADDRESS", 50)])
async def test_a_connection_too_many_is_told_to_come_later(serve, monkeypatch, limit, rate):
    monkeypatch.setattr(protocol, limit, 1)
    server = serve(rate=rate)
    async with connect_to(server) as first:
        await exchange(first, HELLO)
        async with connect_to(server) as second:
            assert await closing_code(second) == 1013
        assert (await exchange(first, HELLO))["type"] == "ok"


async def test_a_page_on_itch_io_may_connect_and_another_site_may_not(arena):
    async with connect_to(arena.servers[0], origin="https://html-classic.itch.zone") as line:
        assert (await exchange(line, HELLO))["type"] == "ok"
    with pytest.raises(InvalidStatus, match="403"):
        await connect_to(arena.servers[0], origin="https://example.org")


async def test_one_who_stops_reading_is_dropped_while_others_play_on(arena):
    (server,) = arena.servers
    ana, bia = players = await arena.match()
    await arena.play(players)
    match = ana.match["match"]
    await ana.close()
    raw_socket = socket.socket()
    raw_socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    raw_socket.connect(("127.0.0.1", server.port))
    deaf = await connect_to(server, sock=raw_socket, ping_interval=None)
    await exchange(deaf, {**HELLO, "token": ana.token})
    deaf.transport.pause_reading()
    others = await arena.match()
    playing = asyncio.create_task(arena.play(others))
    while server.http.get("/arena/status").json()["online"] == 4:
        await deaf.send(json.dumps({"type": "replay", "id": "1", "match": match}))
        await bia.ask("ping")
    await playing
    assert others[0].match["view"]["left"] == {}
    deaf.transport.abort()
