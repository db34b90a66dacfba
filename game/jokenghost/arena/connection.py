"""A socket to the Arena that greets, numbers its requests, and comes back after a drop."""

import json
from collections.abc import Callable
from enum import Enum, auto
from itertools import count
from random import Random
from typing import Any, NamedTuple, cast

from game.engine.core.json_text import parse_json
from game.engine.host.base import Host
from game.engine.host.network import Closed, Message, Opened, Socket
from game.engine.host.server_address import socket_address
from game.jokenghost.arena.rules import requests
from game.jokenghost.arena.rules.messages import Error, Ok, Push, Welcome
from game.jokenghost.arena.rules.phrases import localize_sentence
from game.jokenghost.arena.rules.requests import Reply, Request, RequestType
from game.jokenghost.arena.rules.rulesets import newest

PROTOCOL = 1
# Seconds before each new attempt. The last repeats, well within the minute that a match waits.
_BACKOFF = 0.3, 1.0, 2.0, 4.0
_QUIET_SECONDS = 15.0
_ANSWER_SECONDS = 12.0
# A sleeping host holds the attempt open while it wakes.
_OPENING_SECONDS = 45.0
_RETRY_SECONDS = 1.0
# A limit that asks for a longer wait is shown as a refusal.
_LONGEST_WAIT_SECONDS = 30.0
# Not sent again after a rate limit: an emote would be stale, and `Spectator` retries by itself.
_NOT_RETRIED = requests.EMOTE, requests.WATCH
# A new request of these kinds replaces a waiting one, which the player no longer wants.
_PLACE_CHANGES = (
    *(requests.QUEUE, requests.LEAVE, requests.REMATCH, requests.REMATCH_DECLINE),
    *(requests.ROOM_CREATE, requests.ROOM_JOIN, requests.ROOM_START),
)
_TOO_MANY_CONNECTIONS = 1013


class State(Enum):
    CONNECTING = auto()
    ONLINE = auto()
    OUTDATED = auto()
    ELSEWHERE = auto()


class Refusal(NamedTuple):
    """`text` is fit to show."""

    code: str
    text: str


OnReply = Callable[[Reply], object]
OnRefusal = Callable[[Refusal], object]
_FINAL_CLOSE_CODES = {4000: State.OUTDATED, 4001: State.ELSEWHERE}


class _Pending(NamedTuple):
    """A request that has yet to be answered. `text` is its JSON."""

    type: RequestType[Any, Any]
    text: str
    then: OnReply[Any]
    otherwise: OnRefusal


class Connection:
    """`greet` is called on each new socket, and must call `hello`. `on_push` takes every push.

    A request is kept until it is answered, and goes again with its id after each drop.
    """

    def __init__(
        self, host: Host, server: str, greet: Callable[[], None], on_push: Callable[[Push], None]
    ) -> None:
        self.state = State.CONNECTING
        self.is_server_outdated = False
        self.is_server_full = False
        self.on_wait: Callable[[float], object] = lambda seconds: None
        """Called when a limit delays a request, which then goes again by itself."""
        self.clock = self.lost_at = 0.0
        self.failures = self.changes = 0
        self._host = host
        self._address = socket_address(server, "/arena/ws")
        self._greet, self._on_push = greet, on_push
        self._chance = Random()
        prefix = f"{self._chance.getrandbits(48):x}"
        self._ids = (f"{prefix}-{number}" for number in count())
        self._socket: Socket | None = None
        self._requests: dict[str, _Pending] = {}
        self._hello_ids: set[str] = set()
        self._delayed_place_change: str | None = None
        self._sent_at: dict[str, float] = {}
        self._due_at: dict[str, float] = {}
        self._attempt_at = self._heard_at = 0.0
        self._is_open = False

    @property
    def is_busy(self) -> bool:
        return bool(self._requests)

    def request(self, request: Request[Reply], then: OnReply[Reply], otherwise: OnRefusal) -> None:
        if request.type in _PLACE_CHANGES and self._delayed_place_change in self._due_at:
            del self._due_at[self._delayed_place_change], self._requests[self._delayed_place_change]
        key = self._keep(request, then, otherwise)
        if self.state is State.ONLINE:
            self._send(key)

    def request_of_account(
        self,
        request: Request[Reply],
        then: OnReply[Reply],
        otherwise: OnRefusal,
        token: str | None = None,
    ) -> None:
        """Sends one of `account_requests`. `token` names the player, on a guest's connection."""
        fields: requests.AccountFields = {"name": request.type.name, "args": request.fields}
        if token is not None:
            fields["token"] = token
        self.request(
            requests.ACCOUNT(fields), lambda reply: then(cast(Reply, reply["result"])), otherwise
        )

    def hello(
        self, token: str | None, match: int | None, then: OnReply[Welcome], otherwise: OnRefusal
    ) -> None:
        """Other requests wait for its answer. `match` is one whose end may have been missed."""

        def welcomed(reply: Welcome) -> None:
            self.state, self.failures, self.is_server_full = State.ONLINE, 0, False
            for key in self._requests.keys() - self._sent_at.keys():
                self._due_at[key] = self.clock
            then(reply)

        def refused(refusal: Refusal) -> None:
            if refusal.code in ("outdated", "server_outdated"):
                self.is_server_outdated = refusal.code == "server_outdated"
                self.close(State.OUTDATED)
            else:
                otherwise(refusal)

        if self._is_open:
            fields: requests.HelloFields = {
                "protocol": PROTOCOL,
                "ruleset": newest().id,
                "token": token,
            }
            if match is not None:
                fields["match"] = match
            key = self._keep(requests.HELLO(fields), welcomed, refused)
            self._hello_ids.add(key)
            self._send(key)

    def update(self, seconds: float) -> None:
        self.clock += seconds
        if self._socket is None:
            if self.state is State.CONNECTING and self.clock >= self._attempt_at:
                self._socket, self._heard_at = self._host.connect(self._address), self.clock
            return
        socket = self._socket
        for event in socket.receive():
            if socket is self._socket:
                self._take(event)
        if self._socket:
            self._keep_alive()

    def drop_requests(self) -> None:
        """Forgets unanswered requests, so that none is sent again in another profile's name."""
        for key in self._requests.keys() - self._hello_ids:
            for table in (self._requests, self._sent_at, self._due_at):
                table.pop(key, None)

    def retry(self) -> None:
        """Reconnects at once, even if the server closed the connection for good."""
        self.close(State.CONNECTING)
        self.is_server_outdated = False
        self.failures, self.lost_at, self._attempt_at = 0, self.clock, self.clock

    def close(self, state: State = State.ELSEWHERE) -> None:
        if self._socket:
            self._socket.close()
        if self.state is State.ONLINE:
            self.lost_at = self.clock
        self.state, self._socket, self._is_open = state, None, False
        self.changes += 1
        for key in self._hello_ids:
            self._requests.pop(key, None)
        for table in (self._hello_ids, self._sent_at, self._due_at):
            table.clear()

    def _keep(self, request: Request[Reply], then: OnReply[Reply], otherwise: OnRefusal) -> str:
        key = next(self._ids)
        message = {**request.fields, "type": request.type.name, "id": key}
        text = json.dumps(message, separators=(",", ":"))
        self._requests[key] = _Pending(request.type, text, then, otherwise)
        return key

    def _send(self, key: str) -> None:
        self._due_at.pop(key, None)
        self._sent_at[key] = self.clock
        if self._socket:
            self._socket.send(self._requests[key].text)

    def _take(self, event: Opened | Message | Closed) -> None:
        self._heard_at = self.clock
        match event:
            case Opened():
                self._is_open = True
                self._greet()
            case Closed(code):
                self.is_server_full = code == _TOO_MANY_CONNECTIONS
                self._drop(_FINAL_CLOSE_CODES.get(code, State.CONNECTING))
            case Message(text):
                self._read(text)

    def _read(self, text: str) -> None:
        try:
            parsed = parse_json(text)
            is_reply = parsed["type"] in ("ok", "error")
        except (ValueError, TypeError, KeyError):
            # Whatever answers at this address is not an Arena server.
            self._drop(State.CONNECTING)
            return
        self.changes += 1
        (self._take_reply if is_reply else self._on_push)(parsed)

    def _take_reply(self, reply: Ok | Error) -> None:
        if (key := reply.get("id")) is None or key not in self._requests:
            return
        self._sent_at.pop(key, None)
        if reply["type"] == "error" and self._delay(key, reply):
            return
        self._due_at.pop(key, None)
        request = self._requests.pop(key)
        if reply["type"] == "ok":
            request.then(reply)
        else:
            request.otherwise(
                Refusal(reply["code"], localize_sentence(reply["message"], reply.get("phrase")))
            )

    def _delay(self, key: str, error: Error) -> bool:
        """Schedules the request to be sent again. False if it should be refused instead."""
        if error["code"] == "unavailable":
            self._due_at[key] = self.clock + _RETRY_SECONDS
            return True
        kind, wait_ms = self._requests[key].type, error.get("retry_after")
        if not isinstance(wait_ms, int) or kind in _NOT_RETRIED:
            return False
        if wait_ms > 1000 * _LONGEST_WAIT_SECONDS:
            return False
        # A random delay, since many clients at one address may have got the same wait.
        seconds = max(_RETRY_SECONDS, wait_ms / 1000) + self._chance.random()
        self._due_at[key] = self.clock + seconds
        if kind in _PLACE_CHANGES:
            self._delayed_place_change = key
        self.on_wait(seconds)
        return True

    def _keep_alive(self) -> None:
        """Pings the server, since a socket can die silently, as when a phone changes networks."""
        now = self.clock
        if self._due_at:
            for key in [key for key in self._requests if self._due_at.get(key, now + 1) <= now]:
                self._send(key)
        silence = now - self._heard_at
        if self._sent_at:
            if min(silence, now - min(self._sent_at.values())) > _ANSWER_SECONDS:
                self._drop(State.CONNECTING)
        elif self.state is State.ONLINE:
            if silence > _QUIET_SECONDS:
                self.request(requests.PING({}), lambda _: None, lambda _: None)
        elif silence > _OPENING_SECONDS:
            self._drop(State.CONNECTING)

    def _drop(self, state: State) -> None:
        self.close(state)
        # Spread out, so that a restarted server isn't met by everyone at once.
        wait = _BACKOFF[min(self.failures, len(_BACKOFF) - 1)] * self._chance.uniform(0.7, 1.3)
        self._attempt_at = self.clock + wait
        self.failures += 1
