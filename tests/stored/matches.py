"""Playing several Arena matches at once over WebSocket, on one clock, always the same way."""

import asyncio
import json
from collections import defaultdict
from hashlib import sha256
from math import ceil

from tools.arena.bot import is_finished, options

SPEED = 500
# These tell who was connected and who was quicker, which differs from one time to the next.
_INCIDENTAL = "away", "back", "ready"


def choice(client):
    """The samples record what these choices lead to, so they must never change."""
    commands = sorted(options(client), key=lambda command: json.dumps(command, sort_keys=True))
    seat, turn = client.match["seat"], commands[0]["turn"]
    lot = sha256(f"{seat} {turn}".encode()).digest()[0]
    index = lot if commands[0]["type"] == "card" or lot % 4 == 0 else seat
    return commands[index % len(commands)]


async def play(matches, clock, until=bool):
    """Each match is a list of clients. The clock moves only when nobody has a choice to make."""
    while True:
        for clients in matches:
            await _catch_up(clients)
        live = [left for clients in matches if (left := [c for c in clients if not is_finished(c)])]
        if not live or until():
            return
        if choosing := [client for clients in live for client in clients if options(client)]:
            await asyncio.gather(*(send(client, choice(client)) for client in choosing))
            continue
        pushes = {clients[0]: clients[0].match for clients in live}
        clock.advance(ceil(max(map(_time_left, pushes.values())) / SPEED))
        for client, push in pushes.items():
            await client.until(lambda c=client, p=push: c.match["seq"] > p["seq"])


def send(client, command):
    return client.ask("play", match=client.match["match"], command=command)


async def replay(client, match):
    """With all its pages."""
    first = page = await client.ask("replay", match=match)
    frames = list(first["frames"])
    while page["next"] is not None:
        page = await client.ask("replay", match=match, start=page["next"])
        frames += page["frames"]
    return {"mode": first["mode"], "seat": first["seat"], "frames": frames}


def events_by_fight(frames):
    """A tournament's fights run side by side, so only the order within each is fixed."""
    fights = defaultdict(list)
    for event in (event for frame in frames for event in frame["events"]):
        if event["type"] not in _INCIDENTAL:
            fights[str(event.get("fight"))].append(event)
    return dict(fights)


async def _catch_up(clients):
    seq = max(client.match["seq"] for client in clients)
    for client in clients:
        await client.until(lambda c=client: c.match["seq"] >= seq or is_finished(c))


def _time_left(push):
    deadlines = (fight["deadline"] for fight in push["view"]["fights"] if fight["deadline"])
    return max(0, min(deadlines, default=0) - push["now"])
