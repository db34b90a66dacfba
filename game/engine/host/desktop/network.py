"""Requests and sockets on threads, so that no frame waits for the network or for its libraries."""

from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from queue import SimpleQueue
from threading import Thread
from time import monotonic
from typing import TYPE_CHECKING

from game.engine.host.base import REQUEST_SECONDS, Host
from game.engine.host.network import (
    DROPPED,
    MAX_UNREAD,
    Closed,
    Message,
    Opened,
    Reply,
    SocketEvent,
)

if TYPE_CHECKING:
    from ssl import SSLContext

    from httpx import Client
    from websockets.sync.client import ClientConnection

# A server on a free hosting plan may be asleep, and take this long to accept.
_OPENING_SECONDS = 60
_MAX_MESSAGE_BYTES = 16 << 20
# Both libraries raise ImportError for a SOCKS proxy, which takes a package of its own.
_FAILURES = OSError, ValueError, EOFError, ImportError


class ThreadRequest:
    def __init__(
        self, method: str, url: str, body: str | None, headers: Mapping[str, str], timeout: float
    ) -> None:
        self._replies: list[Reply] = []
        self._deadline = monotonic() + timeout
        arguments = method, url, body, dict(headers), timeout
        Thread(target=self._run, args=arguments, daemon=True).start()

    def poll(self) -> Reply | None:
        # httpx times each read apart, so a server that sends slowly would never time out.
        if not self._replies and monotonic() > self._deadline:
            self._replies.append(Reply(0, "", {}))
        return self._replies[0] if self._replies else None

    def cancel(self) -> None:
        """The thread ends by itself."""

    def _run(
        self, method: str, url: str, body: str | None, headers: dict[str, str], timeout: float
    ) -> None:
        import httpx

        try:
            client = _client(url.startswith("https:"))
            answer = client.request(method, url, content=body, headers=headers, timeout=timeout)
            self._replies.append(Reply(answer.status_code, answer.text, dict(answer.headers)))
        except (httpx.HTTPError, httpx.InvalidURL, *_FAILURES):
            self._replies.append(Reply(0, "", {}))


class ThreadSocket:
    """One thread reads and another writes, since a write blocks when the peer stops reading."""

    def __init__(self, url: str) -> None:
        self._events: deque[SocketEvent] = deque()
        self._outbox: SimpleQueue[str | None] = SimpleQueue()
        self._is_open = self._is_closed = False
        Thread(target=self._read, args=(url,), daemon=True).start()

    def send(self, text: str) -> bool:
        is_open = self._is_open and not self._is_closed
        if is_open:
            self._outbox.put(text)
        return is_open

    def receive(self) -> list[SocketEvent]:
        events = [self._events.popleft() for _ in range(len(self._events))]
        return [] if self._is_closed else events

    def close(self) -> None:
        self._is_closed = True
        self._outbox.put(None)

    def _read(self, url: str) -> None:
        from websockets.exceptions import ConnectionClosed, WebSocketException
        from websockets.sync.client import connect

        code, is_secure = DROPPED, url.startswith("wss:")
        try:
            with connect(
                url,
                ssl=_certificates() if is_secure else None,
                proxy=True if is_secure else None,
                open_timeout=_OPENING_SECONDS,
                max_size=_MAX_MESSAGE_BYTES,
            ) as connection:
                Thread(target=self._write, args=(connection,), daemon=True).start()
                self._is_open = True
                self._events.append(Opened())
                while len(self._events) < MAX_UNREAD:
                    if isinstance(text := connection.recv(), str):
                        self._events.append(Message(text))
        except ConnectionClosed as closed:
            code = int(closed.rcvd.code) if closed.rcvd else DROPPED
        except (WebSocketException, *_FAILURES):
            pass
        finally:
            self._is_open = False
            self._outbox.put(None)
            self._events.append(Closed(code))

    def _write(self, connection: "ClientConnection") -> None:
        from websockets.exceptions import ConnectionClosed

        with suppress(ConnectionClosed):
            while (text := self._outbox.get()) is not None:
                connection.send(text.encode(errors="replace"), text=True)
        connection.close()


class ThreadedHost(Host):
    """A host with the machine's own network."""

    def request(
        self,
        method: str,
        url: str,
        body: str | None = None,
        headers: Mapping[str, str] | None = None,
        timeout: float = REQUEST_SECONDS,
    ) -> ThreadRequest:
        return ThreadRequest(method, url, body, headers or {}, timeout)

    def connect(self, url: str) -> ThreadSocket:
        return ThreadSocket(url)


@cache
def _client(is_secure: bool) -> "Client":
    """Plain HTTP skips the system's proxy: it is used on local networks, which no proxy reaches."""
    import httpx

    return httpx.Client(verify=_certificates(), trust_env=is_secure, follow_redirects=True)


@cache
def _certificates() -> "SSLContext":
    """httpx's own certificates, since Python on macOS comes with none."""
    import httpx

    return httpx.create_ssl_context()
