"""Real servers and sockets, on a clock that moves only when everyone is waiting for it."""

import asyncio
from itertools import count
from math import ceil

import pytest

from game.jokenghost.arena.rules.modes import MODES
from tools.arena.bot import act, is_finished, options, seated
from tools.arena.client import Client, RefusalError

SPEED = 500


def decisively(client):
    """No cards, and weapons that differ from seat to seat and turn to turn."""
    commands = options(client)
    if commands[0]["type"] == "card":
        return {**commands[0], "card": None}
    seat, turn = client.match["seat"], commands[0]["turn"]
    return commands[(seat + seat // 3 * (turn % 2)) % len(commands)]


async def refusal(request):
    with pytest.raises(RefusalError) as refused:
        await request
    return refused.value.code


def pushes(client, kind):
    return [message for message in client.received if message["type"] == kind]


def fight_of(client):
    view = client.match["view"]
    return view["fights"][view["focus"]]


async def surrender(client, kind="surrender"):
    return await client.ask("play", match=client.match["match"], command={"type": kind})


async def at(client, place):
    await client.until(lambda: client.place["at"] == place)
    return client.place


async def restart(arena, serve, meanwhile=bool):
    old = arena.servers.pop()
    await asyncio.to_thread(old.stop)
    meanwhile()
    url = old.services.settings.database_url
    arena.servers.append(serve(url, clock=arena.clock, arena_speed=SPEED, port=old.port))


class ArenaHarness:
    """Makes players and matches. New players connect to each of its servers in turn."""

    def __init__(self, clock=None):
        self.clock = clock
        self.servers = []
        self.clients = []
        self._numbers = count()

    async def guest(self, token=None, first=0):
        urls = [server.url for server in self.servers]
        first %= len(urls)
        self.clients.append(
            client := await Client(*urls[first:], *urls[:first], token=token).open()
        )
        return client

    async def player(self):
        number = next(self._numbers)
        return await (await self.guest(first=number)).sign_up(f"Jogador {number}")

    async def players(self, number):
        return [await self.player() for _ in range(number)]

    async def match(self, mode="casual", number=2, is_private=False):
        """Its players, by seat."""
        players = await self.players(number)
        if is_private:
            code = (await players[0].ask("room_create", mode=mode))["code"]
            for player in players[1:]:
                await player.ask("room_join", code=code)
            await players[0].ask("room_start")
        else:
            for player in players:
                await player.ask("queue", mode=mode)
            if self.clock and number < MODES[mode].most:
                self.wait(MODES[mode].wait)
        for player in players:
            await seated(player)
        return sorted(players, key=lambda player: player.match["seat"])

    def wait(self, milliseconds):
        self.clock.advance(ceil(milliseconds / SPEED))

    async def play(self, players, until=bool, choose=decisively, idle=()):
        """Until all have finished. Those in `idle` let their time run out."""
        while True:
            seq = max(player.match["seq"] for player in players)
            for player in players:
                await player.until(lambda p=player, s=seq: p.match["seq"] >= s or is_finished(p))
            playing = [player for player in players if not is_finished(player)]
            if not playing or until():
                return
            if acting := [player for player in playing if options(player) and player not in idle]:
                await asyncio.gather(*(act(player, choose(player)) for player in acting))
            else:
                await self._to_next_deadline(playing[0])

    async def play_to(self, players, phase, round=1):
        def is_there():
            return (fight_of(players[0])["phase"], fight_of(players[0])["round"]) == (phase, round)

        await self.play(players, is_there)

    async def _to_next_deadline(self, client):
        push = client.match
        fights = push["view"]["fights"]
        timed = [*fights, *(fighter for fight in fights for fighter in fight["fighters"])]
        deadlines = [*(part["deadline"] for part in timed), *push["away"].values()]
        ahead = [moment - push["now"] for moment in deadlines if moment and moment > push["now"]]
        self.wait(min(ahead, default=0))
        await client.until(lambda: client.match["seq"] > push["seq"])
