"""Many players, each acting at a steady pace, and what they wait for."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from random import Random
from time import perf_counter

from tools.arena.bot import is_finished, options, seated
from tools.arena.client import Client, Message, RefusalError

PACE_SECONDS = 2
_ARRIVING_AT_ONCE = 20
_RESULTS = ("cards", "clash")


class Crowd:
    def __init__(self, servers: Sequence[str]) -> None:
        self.errors: Counter[str] = Counter()
        self._servers = servers
        self._dice = Random(0)
        self._players: list[Client] = []
        self._spectators: list[Client] = []
        self._tasks: list[asyncio.Task[None]] = []
        self._sent: dict[tuple[int, int], float] = {}
        self._seen: dict[tuple[int, int], float] = {}
        self._ended: set[int] = set()

    async def sign_up(self, players: int, spectators: int) -> None:
        turn = asyncio.Semaphore(_ARRIVING_AT_ONCE)

        async def arrive(number: int) -> Client:
            async with turn:
                client = Client(self._servers[number % len(self._servers)], keeps_messages=False)
                client.on_match = self._record_push
                await client.open()
                return await client.sign_up(f"Jogador {number}") if number < players else client

        everyone = await asyncio.gather(*map(arrive, range(players + spectators)))
        self._players, self._spectators = everyone[:players], everyone[players:]

    async def begin(self, modes: Sequence[str], ramp_seconds: float) -> None:
        """A mode for each player. They begin over `ramp_seconds`, and play until `close`."""
        for player, mode in zip(self._players, modes, strict=True):
            playing = self._play(player, mode, self._dice.uniform(0, ramp_seconds))
            self._tasks.append(asyncio.create_task(playing))
        self._tasks += [asyncio.create_task(self._watch(each)) for each in self._spectators]
        await asyncio.sleep(ramp_seconds + PACE_SECONDS)

    async def measure(self, seconds: float) -> tuple[list[float], int, int]:
        """The waits for a result in ms, then how many commands were played and matches ended."""
        self._sent.clear()
        self._ended.clear()
        await asyncio.sleep(seconds)
        sent, ended = dict(self._sent), len(self._ended)
        # The last results may still be on their way to the others.
        await asyncio.sleep(0.5)
        waits = [1000 * (self._seen[key] - sent[key]) for key in sent if key in self._seen]
        return waits, len(sent), ended

    async def close(self) -> None:
        everyone = self._players + self._spectators
        self.errors.update(f"closed {each.close_code}" for each in everyone if each.close_code)
        for task in self._tasks:
            if not task.cancel():
                self.errors[repr(task.exception())] += 1
        await asyncio.gather(*(client.close() for client in everyone))

    def _record_push(self, push: Message) -> None:
        if any(event["type"] in _RESULTS for event in push["events"]):
            # Each player overwrites this, so it ends as the time when the last one got it.
            self._seen[push["match"], push["seq"]] = perf_counter()
        if push["over"]:
            self._ended.add(push["match"])

    async def _play(self, client: Client, mode: str, delay: float) -> None:
        await asyncio.sleep(delay)
        next_move_at = perf_counter() + self._dice.uniform(0, PACE_SECONDS)
        while True:
            await client.ask("queue", mode=mode)
            match = await seated(client)
            while not is_finished(client):
                await client.until(lambda: options(client) or is_finished(client))
                # After a wait, keep to the same schedule, so that players don't fall into step.
                while next_move_at < perf_counter() - PACE_SECONDS:
                    next_move_at += PACE_SECONDS
                await asyncio.sleep(next_move_at - perf_counter())
                if commands := options(client):
                    next_move_at += PACE_SECONDS
                    await self._send(client, match, self._dice.choice(commands))

    async def _send(self, client: Client, match: int, command: object) -> None:
        start = perf_counter()
        try:
            reply = await client.ask("play", match=match, command=command)
        except RefusalError as refusal:
            self.errors[refusal.code] += 1
        else:
            self._sent[match, reply["seq"]] = start

    async def _watch(self, client: Client) -> None:
        while True:
            await asyncio.sleep(self._dice.uniform(0, PACE_SECONDS))
            match = self._dice.choice(self._players).place.get("match")
            if match and (not client.match or client.match["over"]):
                # It may have ended just now.
                with suppress(RefusalError):
                    await client.ask("watch", match=match)
