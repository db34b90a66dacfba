"""A client written from the first release's protocol, which shares no code with the server."""

import asyncio
import json
from itertools import count

import pytest
from websockets.asyncio.client import connect

pytestmark = pytest.mark.anyio


async def play_a_ranked_duel(url, name, weapon):
    ids = count()
    async with connect(f"{url}/arena/ws", proxy=None) as socket:

        async def send(kind, **fields):
            await socket.send(json.dumps({"type": kind, "id": f"{name}{next(ids)}", **fields}))

        async def receive(kind):
            while True:
                message = json.loads(text := await socket.recv())
                assert isinstance(text, str) and message["type"] != "error", message
                if message["type"] == kind:
                    return message

        async def ask(kind, **fields):
            await send(kind, **fields)
            return await receive("ok")

        await ask("hello", protocol=1)
        token = (await ask("account", name="create", args={"name": name}))["result"]["token"]
        assert (await ask("hello", protocol=1, token=token))["profile"]["name"] == name
        assert await receive("place") == {"type": "place", "at": "lobby"}
        await send("queue", mode="ranqueada")
        played = set()
        while not (push := await receive("match"))["over"]:
            fight = push["view"]["fights"][0]
            moves = {
                "cards": {"type": "card", "card": None},
                "weapons": {"type": "weapon", "weapon": weapon},
            }
            if fight["phase"] in moves and (step := (fight["turn"], fight["phase"])) not in played:
                played.add(step)
                command = {**moves[fight["phase"]], "turn": fight["turn"]}
                await send("play", match=push["match"], command=command)
        await receive("place")
        (past,) = (await ask("history"))["matches"]
        assert (await ask("replay", match=past["match"]))["frames"][0]["seq"] == 0
        return past["reward"]["outcome"], past["reward"]["total"]


async def test_it_signs_up_plays_and_replays(serve, database_url, clock):
    server = serve(database_url, clock=clock, rate=50, arena_speed=100)
    duel = asyncio.gather(
        play_a_ranked_duel(server.ws_url, "Ana", "estaca"),
        play_a_ranked_duel(server.ws_url, "Bia", "cruz"),
    )
    while not duel.done():
        server.nudge()
        await asyncio.sleep(0.005)
    assert duel.result() == [("win", 25), ("loss", 0)]
