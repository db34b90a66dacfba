"""A bare WebSocket echo: what the machine, the library and the clients cost with no game."""

import asyncio
import subprocess
import sys
from random import Random
from time import perf_counter

from websockets.asyncio.client import connect
from websockets.asyncio.server import ServerConnection, serve

from tools.arena.crowd import PACE_SECONDS
from tools.bench.process_usage import cpu_seconds
from tools.shell import ROOT

# About the size of a duel's push.
_MESSAGE = "x" * 1_200


async def echo_load(clients: int, seconds: float) -> tuple[list[float], float]:
    """The waits in ms, and the server's CPU seconds for each message, in a process of its own."""
    waits: list[float] = []
    dice = Random(0)

    async def keep_asking(port: int) -> None:
        await asyncio.sleep(dice.uniform(0, PACE_SECONDS))
        url = f"ws://127.0.0.1:{port}"
        async with connect(url, compression=None, ping_interval=None, proxy=None) as socket:
            for _ in range(int(seconds / PACE_SECONDS)):
                await asyncio.sleep(PACE_SECONDS)
                start = perf_counter()
                await socket.send(_MESSAGE)
                await socket.recv()
                waits.append(1000 * (perf_counter() - start))

    command = [sys.executable, "-m", __name__]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            port = int(server.stdout.readline())
            asking = asyncio.gather(*(keep_asking(port) for _ in range(clients)))
            # Between the last client's arrival and the first one's leaving.
            await asyncio.sleep(1.5 * PACE_SECONDS)
            used, count = cpu_seconds(server.pid), len(waits)
            await asyncio.sleep(seconds - 2 * PACE_SECONDS)
            cost = (cpu_seconds(server.pid) - used) / (len(waits) - count)
            await asking
        finally:
            server.kill()
    return waits, cost


async def _serve() -> None:
    async def echo(socket: ServerConnection) -> None:
        async for message in socket:
            await socket.send(message)

    async with serve(echo, "127.0.0.1", 0, compression=None, backlog=2048) as server:
        print(next(iter(server.sockets)).getsockname()[1], flush=True)
        await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(_serve())
