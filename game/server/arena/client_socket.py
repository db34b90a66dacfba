"""One client's socket. Sending never waits, so a slow reader can delay nobody."""

import asyncio
from collections import deque
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from game.server.arena.protocol import MAX_UNREAD_BYTES, Close
from game.server.connections import EXTENSION, WebSocketConnection

_CLOSE_SECONDS = 1
# Past this many unanswered requests, the rest wait in the system's buffers.
_MOST_QUEUED = 4


class ClientSocket:
    """Must be created as soon as the WebSocket is accepted, or early messages would be missed."""

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._connection: WebSocketConnection = socket.scope["extensions"][EXTENSION]["connection"]
        self._connection.on_message, self._connection.on_lost = self._queue, self._wake
        self._inbox: deque[bytes] = deque()
        self._waiter: asyncio.Future[None] | None = None
        self._is_paused = False
        self._unread = 0
        self._closing: int | None = None

    def send(self, utf8: bytes) -> None:
        if self._closing is not None:
            return
        if self._connection.writable.is_set():
            self._unread = 0
        elif self._unread > MAX_UNREAD_BYTES:
            self.close(Close.LIMIT)
            return
        # Capped, so that one long reply, such as a replay, can't get a good client disconnected.
        self._unread += min(len(utf8), MAX_UNREAD_BYTES // 4)
        self._connection.send_text(utf8)

    def close(self, code: int) -> None:
        """Stops listening now, and closes after what has been sent."""
        if self._closing is None:
            self._closing = code
            self._inbox.clear()
            self._wake()

    async def receive(self) -> bytes | None:
        """Returns the next message, or None once the socket is closed."""
        while not self._inbox:
            if self._closing is not None or self._connection.disconnected:
                return None
            self._resume()
            self._waiter = self._connection.loop.create_future()
            await self._waiter
        return self._inbox.popleft()

    async def finish(self) -> None:
        self.close(1000)
        self._connection.flush()
        self._resume()
        try:
            # Starlette and uvicorn raise RuntimeError for a socket that has just closed.
            with suppress(WebSocketDisconnect, RuntimeError):
                async with asyncio.timeout(_CLOSE_SECONDS):
                    await self._socket.close(self._closing or 1000)
        except TimeoutError:
            self._connection.transport.abort()

    def _queue(self, data: bytes) -> None:
        if self._closing is not None:
            return
        self._inbox.append(data)
        if len(self._inbox) > _MOST_QUEUED and not self._is_paused:
            self._is_paused = True
            self._connection.transport.pause_reading()
        self._wake()

    def _resume(self) -> None:
        if self._is_paused and not self._connection.transport.is_closing():
            self._is_paused = False
            self._connection.transport.resume_reading()

    def _wake(self) -> None:
        if self._waiter and not self._waiter.done():
            self._waiter.set_result(None)
