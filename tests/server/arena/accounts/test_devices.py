"""Signing devices out, and what a limited token may not do, over real sockets."""

import asyncio
import json

import pytest
from websockets.asyncio.client import connect

from game.cli import run
from game.jokenghost.arena.rules.refusals import Refused
from game.jokenghost.saves.arena_credentials import code_mark
from game.server.arena.protocol import Close
from tests.server.arena.harness import refusal
from tools.arena.client import socket_url

pytestmark = pytest.mark.anyio
NEW_CODE = "K7QX-2MHD-9RTW-4BCF"


async def make(arena, **options):
    return await (await arena.guest()).account("create", name="Ana", **options)


async def closing_code(arena, token, meanwhile):
    """Of a socket that only says hello."""
    async with connect(socket_url(arena.servers[0].url), proxy=None) as socket:
        await socket.send(json.dumps({"type": "hello", "id": "1", "protocol": 1, "token": token}))
        assert json.loads(await socket.recv())["player"]
        await meanwhile(socket)
        await asyncio.wait_for(socket.wait_closed(), 30)
        return socket.close_code


async def test_a_new_code_signs_out_every_other_device(arena):
    made = await make(arena)
    other = await (await arena.guest()).account("recover", code=made["recovery_code"])
    ana = await arena.guest(made["token"])
    renewed = await ana.account("new_recovery_code")
    assert renewed["profile"]["code_mark"] == code_mark(renewed["recovery_code"])
    assert await refusal(arena.guest(other["token"])) == "bad_token"
    assert (await arena.guest(made["token"])).player == ana.player


async def test_signing_out_revokes_that_token_alone_and_closes_its_socket(arena):
    made = await make(arena)
    other = await (await arena.guest()).account("recover", code=made["recovery_code"])
    request = json.dumps({"type": "account", "id": "2", "name": "sign_out"})
    assert await closing_code(arena, made["token"], lambda s: s.send(request)) == Close.SIGNED_OUT
    assert await refusal(arena.guest(made["token"])) == "bad_token"
    assert (await arena.guest(other["token"])).player


async def test_a_code_issued_by_another_process_closes_an_open_socket(
    empty_arena, serve, sqlite_url
):
    empty_arena.servers.append(serve(sqlite_url, arena_speed=5))
    made, words = await make(empty_arena), ["admin", "recovery-code", "Ana", "--db", sqlite_url]
    assert await closing_code(empty_arena, made["token"], lambda _: run(words)) == Close.SIGNED_OUT


def test_a_socket_whose_token_was_just_revoked_changes_nothing(sqlite_accounts):
    ana = sqlite_accounts.join("Ana")
    request = sqlite_accounts.service.answer(
        "avatar", {"face": "luna"}, ana, "127.0.0.1", "revoked"
    )
    with pytest.raises(Refused, match="bad_token"):
        asyncio.run(request)
    assert sqlite_accounts.profile(ana)["face"] == "cacador"


@pytest.mark.parametrize("way", ["create", "recover", "limit_token"])
async def test_a_limited_token_plays_but_takes_over_and_deletes_only_with_the_code(arena, way):
    made = await make(arena, limited=way == "create")
    code = made["recovery_code"]
    if way == "recover":
        made = await (await arena.guest()).account("recover", code=code, limited=True)
    ana = await arena.guest(made["token"])
    if way == "limit_token":
        await ana.account("limit_token")
    await ana.ask("queue", mode="casual")
    assert code not in json.dumps([await ana.account("avatar", face="luna"), *ana.received])
    for request, arguments in [
        ("new_recovery_code", {}),
        ("new_recovery_code", {"new_code": NEW_CODE}),
        ("rename", {"name": "Outra"}),
        ("delete", {"name": "Ana"}),
    ]:
        for proof in ({}, {"code": ""}, {"code": NEW_CODE}):
            assert await refusal(ana.account(request, **arguments, **proof)) == "code_needed"
    await ana.account("rename", name="Aninha", code=code.lower())
    # The second is the retry after a lost reply.
    for _ in range(2):
        await ana.account("new_recovery_code", code=code, new_code=NEW_CODE)
    assert await refusal(ana.account("delete", name="Aninha", code=code)) == "code_needed"
    assert await ana.account("delete", name="Aninha", code=NEW_CODE) == {}


def test_a_new_code_cannot_be_another_profiles(sqlite_accounts):
    sqlite_accounts.ask(None, "create", name="Bia", code=NEW_CODE)
    ana = sqlite_accounts.join("Ana")
    assert sqlite_accounts.refusal(ana, "new_recovery_code", new_code=NEW_CODE).code == "bad_code"
    assert sqlite_accounts.refusal(ana, "new_recovery_code", new_code="1234").code == "bad_request"
