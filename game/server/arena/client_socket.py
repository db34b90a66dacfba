"""One client's socket. Sending never waits, so a slow reader can delay nobody."""

import asyncio
from collections import deque
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from game.server.arena.protocol import MAX_UNREAD_BYTES, Close

_CLOSE_SECONDS = 1


class ClientSocket:
    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._outbox: deque[str] = deque()
        self._unread = 0
        self._has_work = asyncio.Event()
        self._closing: int | None = None
        self._timeout: asyncio.Timeout | None = None
        self._writer = asyncio.create_task(self._write())

    def send(self, text: str) -> None:
        if self._closing is not None:
            return
        if self._unread > MAX_UNREAD_BYTES:
            self._outbox.clear()
            self.close(Close.LIMIT)
            return
        self._outbox.append(text)
        self._unread += _weight(text)
        self._has_work.set()

    def close(self, code: int) -> None:
        """Stop listening now, and close after what has been sent."""
        if self._closing is None:
            self._closing = code
            self._has_work.set()
            if self._timeout and not self._timeout.expired():
                self._timeout.reschedule(0)

    async def receive(self, until: float | None) -> str | bytes | None:
        """None once it is closed. `until` is a time of the event loop, which also closes it."""
        if self._closing is not None:
            return None
        try:
            async with asyncio.timeout_at(until) as self._timeout:
                event = await self._socket.receive()
        except TimeoutError:
            self._timeout = None
            self.close(Close.LIMIT)
            return None
        self._timeout = None
        if event["type"] != "websocket.receive":
            return None
        text: str | None = event.get("text")
        return event.get("bytes") or b"" if text is None else text

    async def finish(self) -> None:
        self.close(1000)
        with suppress(TimeoutError):
            await asyncio.wait_for(self._writer, _CLOSE_SECONDS)

    async def _write(self) -> None:
        # Starlette and uvicorn raise RuntimeError for a socket that has just closed.
        with suppress(WebSocketDisconnect, RuntimeError):
            while self._outbox or self._closing is None:
                if self._outbox:
                    text = self._outbox.popleft()
                    await self._socket.send({"type": "websocket.send", "text": text})
                    self._unread -= _weight(text)
                else:
                    self._has_work.clear()
                    await self._has_work.wait()
            await self._socket.close(self._closing)


def _weight(text: str) -> int:
    # One long reply, such as a tournament's replay, is no sign that nobody is reading.
    return min(len(text), MAX_UNREAD_BYTES // 4)
