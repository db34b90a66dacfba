"""Many players at one address, who all arrive at once."""

import asyncio
from collections.abc import Sequence
from urllib.parse import urlsplit

from game.server.arena.accounts.identity import draw_code
from tools.arena.bot import act, options, seated
from tools.arena.client import Client


async def sign_up(server: str, name: str) -> Client:
    """As the game does: it draws the recovery code itself."""
    client = await Client(server, keeps_messages=False).open()
    client.token = (await client.account("create", name=name, code=draw_code()))["token"]
    await client.hello()
    return client


async def find_match(client: Client, mode: str = "casual") -> None:
    await client.ask("queue", mode=mode)
    await seated(client)


async def load_and_play(server: str, files: Sequence[str], name: str) -> Client:
    """Fetches the page, signs up, finds a match and plays a command. Raises at any refusal."""
    for file in files:
        if (status := await _fetch(server, file)) != 200:
            raise ConnectionError(f"/{file} gave {status}")
    await find_match(client := await sign_up(server, name))
    await client.until(lambda: options(client))
    await act(client, options(client)[0])
    return client


async def _fetch(server: str, file: str) -> int:
    """With no HTTP library, whose cost for thousands of files would be most of what is measured."""
    url = urlsplit(server)
    reader, writer = await asyncio.open_connection(url.hostname, url.port)
    headers = f"Host: {url.netloc}\r\nAccept-Encoding: gzip\r\nConnection: close"
    writer.write(f"GET /{file} HTTP/1.1\r\n{headers}\r\n\r\n".encode())
    status = int((await reader.readline()).split()[1])
    while await reader.read(1 << 20):
        pass
    writer.close()
    return status
