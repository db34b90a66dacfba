"""A client of docs/api/arena.md, over a real socket."""

import asyncio
import json
import secrets
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Any, Self

import orjson
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from game.jokenghost.arena.rules.rulesets import newest
from game.server.arena.protocol import VERSION, Close

Message = dict[str, Any]

# Only so that a fault fails a test instead of hanging it.
TIMEOUT_SECONDS = 90
_RETRY_SECONDS = 0.1
_FINAL_CLOSE_CODES = (Close.OUTDATED, Close.REPLACED, Close.BARRED)


class RefusalError(Exception):
    def __init__(self, code: str, text: str = "") -> None:
        super().__init__(f"{code}: {text}")
        self.code = code


def socket_url(server_url: str) -> str:
    return "ws" + server_url.removeprefix("http").removeprefix("ws") + "/arena/ws"


class Client:
    """After a drop it tries each of its servers in turn, and sends its commands again."""

    def __init__(
        self, *servers: str, token: str | None = None, keeps_messages: bool = True
    ) -> None:
        self.servers = list(servers)
        self.token = token
        self.ruleset: int | None = newest().id
        self.player: int | None = None
        self.latest: dict[str, Message] = {}
        """The last push of each type."""
        self.received: list[Message] = []
        self.close_code: int | None = None
        self.on_match: Callable[[Message], None] | None = None
        self._keeps_messages = keeps_messages
        self._prefix = secrets.token_hex(4)
        self._numbers = count()
        self._unanswered: dict[str, tuple[Message, asyncio.Future[Message]]] = {}
        self._has_message = asyncio.Event()

    @property
    def place(self) -> Message:
        return self.latest.get("place", {"at": None})

    @property
    def match(self) -> Message:
        return self.latest.get("match", {})

    async def open(self) -> Self:
        self.latest.pop("place", None)
        self.socket = await self._connect()
        self._listener = asyncio.create_task(self._listen())
        await self.hello()
        return self

    async def close(self) -> None:
        self._listener.cancel()
        await self.socket.close()

    async def hello(self) -> None:
        self.latest.pop("place", None)
        self.player = (await self.request(self._hello()))["player"]
        await self.until(lambda: "place" in self.latest)

    async def sign_up(self, name: str) -> Self:
        self.token = (await self.account("create", name=name))["token"]
        await self.hello()
        return self

    async def account(self, request: str, /, **arguments: object) -> Any:
        return (await self.ask("account", name=request, args=arguments))["result"]

    async def ask(self, kind: str, /, **fields: object) -> Message:
        """Raises RefusalError."""
        return await self.request({"type": kind, "id": self._new_id(), **fields})

    async def request(self, message: Message) -> Message:
        outcome: asyncio.Future[Message] = asyncio.get_running_loop().create_future()
        self._unanswered[message["id"]] = (message, outcome)
        with suppress(WebSocketException):
            await self.socket.send(json.dumps(message))
        async with asyncio.timeout(TIMEOUT_SECONDS):
            reply = await outcome
        if reply["type"] == "error":
            raise RefusalError(reply["code"], reply.get("message", ""))
        return reply

    async def until(self, condition: Callable[[], object]) -> None:
        if condition():
            return
        async with asyncio.timeout(TIMEOUT_SECONDS):
            while not condition():
                await self._has_message.wait()

    def _new_id(self) -> str:
        return f"{self._prefix}-{next(self._numbers)}"

    def _hello(self) -> Message:
        return {
            "type": "hello",
            "id": self._new_id(),
            "protocol": VERSION,
            "ruleset": self.ruleset,
            "token": self.token,
            "match": self.match.get("match"),
        }

    async def _connect(self) -> ClientConnection:
        url = socket_url(self.servers[0])
        return await connect(url, compression=None, ping_interval=None, proxy=None, open_timeout=60)

    async def _listen(self) -> None:
        while True:
            with suppress(WebSocketException):
                async for text in self.socket:
                    self._take(orjson.loads(text))
            self.close_code = self.socket.close_code
            self._wake()
            if self.close_code in _FINAL_CLOSE_CODES:
                return
            await self._reconnect()

    async def _reconnect(self) -> None:
        while True:
            await asyncio.sleep(_RETRY_SECONDS)
            self.servers.append(self.servers.pop(0))
            with suppress(OSError, WebSocketException):
                self.socket = await self._connect()
                await self.socket.send(json.dumps(self._hello()))
                if json.loads(await self.socket.recv())["type"] != "ok":
                    await self.socket.close()
                    continue
                for message, _ in list(self._unanswered.values()):
                    if message["type"] == "play":
                        await self.socket.send(json.dumps(message))
                    else:
                        self._take({"type": "error", "id": message["id"], "code": "dropped"})
                return

    def _take(self, message: Message) -> None:
        if self._keeps_messages:
            self.received.append(message)
        if message["type"] in ("ok", "error"):
            _, outcome = self._unanswered.pop(message["id"], (None, None))
            if outcome and not outcome.done():
                outcome.set_result(message)
            return
        self.latest[message["type"]] = message
        if self.on_match and message["type"] == "match":
            self.on_match(message)
        self._wake()

    def _wake(self) -> None:
        self._has_message.set()
        self._has_message.clear()
