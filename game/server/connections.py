"""uvicorn's protocols, extended: silent connections are closed, and WebSockets get a fast path.

This builds on uvicorn's internals, which is why `pyproject.toml` pins its minor version.
"""

import asyncio
import logging
import sys
from collections.abc import Callable
from struct import pack
from typing import Any

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request
from websockets.protocol import State

from game.server.clock import monotonic_ms
from game.server.rate_limiter import RateLimiter

HEAD_SECONDS = 10
EXTENSION = "clareira.connection"
"""The key, in a WebSocket scope's `extensions`, of its WebSocketConnection."""
# For the database, the page's files and the log.
_SPARE_FILES = 100
_log = logging.getLogger("clareira.connections")


def most_connections() -> int:
    """What the limit on open files leaves room for."""
    if sys.platform == "win32":
        return sys.maxsize
    import resource

    files, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return sys.maxsize if files == resource.RLIM_INFINITY else max(files - _SPARE_FILES, files // 2)


class ConnectionLimit:
    """Closes idle connections near the limit on open files, where new ones would fail silently."""

    def __init__(self) -> None:
        self.idle: dict[asyncio.BaseTransport, None] = {}
        """The HTTP connections that have no request in hand, oldest first."""
        self._most = most_connections()
        self._warnings = RateLimiter(1 / 60, 1, monotonic_ms)

    def enforce(self, open_connections: int) -> None:
        if open_connections <= self._most:
            return
        # The new connection counts as idle, so it is the one closed if all the others are busy.
        oldest = next(iter(self.idle))
        del self.idle[oldest]
        oldest.close()
        if not self._warnings.wait(None):
            _log.warning(
                "%d connections are all that the limit on open files allows: idle ones are being "
                "closed, and then new ones. Raise it with `ulimit -n`",
                self._most,
            )


class HttpConnection(H11Protocol):
    """Closed when a request's head takes too long. uvicorn times only the pause between two.

    It is built on h11, since httptools takes headers of any size, and drops the body of a request
    that offers h2c.
    """

    def __init__(self, limit: ConnectionLimit, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._limit = limit
        self._head_timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_timer()
        self._limit.idle[transport] = None
        self._limit.enforce(len(self.connections))

    def data_received(self, data: bytes) -> None:
        # With no request in hand, this is part of a head, or of a body that was refused unread.
        if self.conn.our_state in (h11.IDLE, h11.DONE):
            self._start_timer()
        super().data_received(data)

    def handle_events(self) -> None:
        super().handle_events()
        if self.conn.our_state in (h11.IDLE, h11.DONE):
            self._limit.idle[self.transport] = None
        else:
            self._mark_busy()

    def connection_lost(self, exc: Exception | None) -> None:
        self._mark_busy()
        super().connection_lost(exc)

    def _start_timer(self) -> None:
        if self._head_timer is None:
            self._head_timer = self.loop.call_later(HEAD_SECONDS, self.transport.close)

    def _mark_busy(self) -> None:
        self._limit.idle.pop(self.transport, None)
        if self._head_timer:
            self._head_timer.cancel()
        self._head_timer = None


class WebSocketConnection(WebSocketsSansIOProtocol):
    """Once a route sets `on_message`, messages skip ASGI, whose queues cost more than the rules."""

    on_message: Callable[[bytes], None] | None = None
    on_lost: Callable[[], None] | None = None
    _has_heard = False
    _outbox: list[bytes] | None = None

    def send_text(self, utf8: bytes) -> None:
        """What is sent in one turn of the loop, such as a push and an `ok`, takes one write."""
        if self._outbox is None:
            self._outbox = []
            self.loop.call_soon(self.flush)
        self._outbox += _text_header(len(utf8)), utf8

    def flush(self) -> None:
        parts, self._outbox = self._outbox, None
        if parts and self.conn.state is State.OPEN and not self.transport.is_closing():
            self.transport.write(b"".join(parts))

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.handshake_complete:
            self.scope["extensions"][EXTENSION] = {"connection": self}

    def send_receive_event_to_app(self) -> None:
        if self.on_message is None:
            super().send_receive_event_to_app()
            return
        data, self.frames, self._has_heard = b"".join(self.frames), [], True
        self.on_message(data)

    def send_keepalive_ping(self) -> None:
        """Skips the ping if the client has sent a message since the last one."""
        if self._has_heard:
            self._has_heard = False
            self.schedule_ping()
        else:
            super().send_keepalive_ping()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        if self.on_lost:
            self.on_lost()
        self.on_message = self.on_lost = None


def _text_header(size: int) -> bytes:
    """RFC 6455, 5.2. The library's own frames take ten calls each."""
    if size < 126:
        return pack("!BB", 0x81, size)
    return pack("!BBH", 0x81, 126, size) if size < 65_536 else pack("!BBQ", 0x81, 127, size)
