"""Requests and WebSockets as a frame loop uses them: started, then polled. Nothing here raises."""

from typing import NamedTuple, Protocol

DROPPED = 1006
"""The closing code of a connection that broke, or never opened."""
# A socket that nobody reads is dropped at this many events, as in browser/page/network.js.
MAX_UNREAD = 10_000


class Reply(NamedTuple):
    """`status` is 0 when no answer came. The names of `headers` are in lower case."""

    status: int
    text: str
    headers: dict[str, str]


class Request(Protocol):
    def poll(self) -> Reply | None:
        """None until the request ends, and then always its reply."""

    def cancel(self) -> None:
        """For a request that will not be polled again. The server may still carry it out."""


class Opened(NamedTuple):
    pass


class Message(NamedTuple):
    text: str


class Closed(NamedTuple):
    code: int


SocketEvent = Opened | Message | Closed


class Socket(Protocol):
    def send(self, text: str) -> bool:
        """False unless the socket is open."""

    def receive(self) -> list[SocketEvent]:
        """What happened since the last call. `Closed` is the last event."""

    def close(self) -> None:
        """No event follows."""
