"""Playing whatever is legal."""

import asyncio
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from random import Random
from typing import Any

from game.jokenghost.arena.rules.match import legal
from tools.arena.client import Client, Message, RefusalError

Choice = Callable[[Sequence[Any]], Any]
# A timer, a leaver or an outage may always come between seeing a turn and acting on it.
RACE_CODES = ("late", "already_chosen", "not_fighting", "finished", "not_seated", "unavailable")


def options(client: Client) -> Sequence[Any]:
    return legal(client.match["view"]) if client.match.get("seat") is not None else ()


def is_finished(client: Client) -> bool:
    return bool(client.match) and client.match["view"]["result"] is not None


async def seated(client: Client) -> int:
    """Waits for a match that the client has yet to finish."""
    await client.until(lambda: client.match.get("seat") is not None and not is_finished(client))
    return int(client.match["match"])


async def act(client: Client, command: object) -> int | None:
    """The number that the server gave it, unless it came too late."""
    try:
        return int((await client.ask("play", match=client.match["match"], command=command))["seq"])
    except RefusalError as refusal:
        if refusal.code not in RACE_CODES:
            raise
        return None


async def play_on(
    client: Client, choose: Choice | None = None, until: Callable[[], object] = bool
) -> Message:
    """Plays until the seat is finished, or `until` says so. Returns the last push."""
    choose = choose or Random(client.player).choice
    while True:
        await client.until(lambda: is_finished(client) or until() or options(client))
        if is_finished(client) or until():
            return client.match
        await act(client, choose(options(client)))


@contextmanager
def background_player(
    server: str,
    name: str,
    *,
    mode: str | None = None,
    code: str | None = None,
    choose: Choice | None = None,
) -> Iterator[Client]:
    """Joins a queue or a room, and plays every match it is given, in a thread.

    The client that it yields belongs to that thread: read its state, but send nothing.
    """
    client, is_ready, is_done = Client(server), threading.Event(), threading.Event()

    async def keep_playing() -> None:
        while True:
            if client.match and not is_finished(client):
                await play_on(client, choose)
            await asyncio.sleep(0.02)

    async def join_and_play() -> None:
        try:
            await (await client.open()).sign_up(name)
            await (client.ask("room_join", code=code) if code else client.ask("queue", mode=mode))
        finally:
            is_ready.set()
        playing = asyncio.create_task(keep_playing())
        await asyncio.to_thread(is_done.wait)
        await client.close()
        if not playing.cancel():
            playing.result()

    with ThreadPoolExecutor(1) as thread:
        running = thread.submit(asyncio.run, join_and_play())
        is_ready.wait()
        try:
            yield client
        finally:
            is_done.set()
            running.result()
