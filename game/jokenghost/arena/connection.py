"""A socket to the Arena that greets, numbers its requests, and comes back after a drop."""

import json
from collections.abc import Callable
from enum import Enum, auto
from itertools import count
from random import Random
from typing import Any, NamedTuple

from game.engine.core.json_text import parse_json
from game.engine.host.base import Host
from game.engine.host.network import Closed, Message, Opened, Socket
from game.engine.host.server_address import socket_address
from game.jokenghost.arena.rules.messages import Push
from game.jokenghost.arena.rules.phrases import worded
from game.jokenghost.arena.rules.rulesets import newest

Json = dict[str, Any]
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
# An emote would be stale by then, and a spectator asks again by itself.
_NOT_RETRIED = "emote", "watch"
# A new request of these kinds replaces a waiting one, which the player no longer wants.
_MOVES = "queue", "leave", "room_create", "room_join", "room_start", "rematch", "rematch_decline"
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


OnReply = Callable[[Json], object]
OnRefusal = Callable[[Refusal], object]
_FINAL_CLOSINGS = {4000: State.OUTDATED, 4001: State.ELSEWHERE}


class _Request(NamedTuple):
    kind: str
    text: str
    then: OnReply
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
        self._requests: dict[str, _Request] = {}
        self._greetings: set[str] = set()
        self._delayed_move: str | None = None
        self._sent_at: dict[str, float] = {}
        self._due_at: dict[str, float] = {}
        self._attempt_at = self._heard_at = 0.0
        self._is_open = False

    @property
    def is_busy(self) -> bool:
        return bool(self._requests)

    def request(self, kind: str, fields: Json, then: OnReply, otherwise: OnRefusal) -> None:
        if kind in _MOVES and self._delayed_move in self._due_at:
            del self._due_at[self._delayed_move], self._requests[self._delayed_move]
        key = self._keep(kind, fields, then, otherwise)
        if self.state is State.ONLINE:
            self._send(key)

    def hello(self, fields: Json, then: OnReply, otherwise: OnRefusal) -> None:
        """Other requests wait for its answer."""

        def welcomed(reply: Json) -> None:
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
            versions = {"protocol": PROTOCOL, "ruleset": newest().id}
            key = self._keep("hello", {**versions, **fields}, welcomed, refused)
            self._greetings.add(key)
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
        """For a change of profile: what one asked must not be sent again in the other's name."""
        for key in self._requests.keys() - self._greetings:
            for table in (self._requests, self._sent_at, self._due_at):
                table.pop(key, None)

    def retry(self) -> None:
        """Starts over at once, even after a closing that was final."""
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
        for key in self._greetings:
            self._requests.pop(key, None)
        for table in (self._greetings, self._sent_at, self._due_at):
            table.clear()

    def _keep(self, kind: str, fields: Json, then: OnReply, otherwise: OnRefusal) -> str:
        key = next(self._ids)
        text = json.dumps({**fields, "type": kind, "id": key}, separators=(",", ":"))
        self._requests[key] = _Request(kind, text, then, otherwise)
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
                self._drop(_FINAL_CLOSINGS.get(code, State.CONNECTING))
            case Message(text):
                self._read(text)

    def _read(self, text: str) -> None:
        try:
            message = parse_json(text)
            kind = message["type"]
        except (ValueError, TypeError, KeyError):
            # Whatever answers at this address is no Arena.
            self._drop(State.CONNECTING)
            return
        self.changes += 1
        if kind not in ("ok", "error"):
            self._on_push(message)
        elif (key := message.get("id")) in self._requests:
            self._sent_at.pop(key, None)
            if message.get("code") == "unavailable":
                self._due_at[key] = self.clock + _RETRY_SECONDS
                return
            if self._delay(key, message.get("retry_after")):
                return
            self._due_at.pop(key, None)
            request = self._requests.pop(key)
            if kind == "ok":
                request.then(message)
            else:
                request.otherwise(
                    Refusal(message["code"], worded(message["message"], message.get("phrase")))
                )

    def _delay(self, key: str, wait_ms: object) -> bool:
        """False if the request should be refused instead."""
        kind = self._requests[key].kind
        if not isinstance(wait_ms, int) or kind in _NOT_RETRIED:
            return False
        if wait_ms > 1000 * _LONGEST_WAIT_SECONDS:
            return False
        # A random delay, since many clients at one address may have got the same wait.
        seconds = max(_RETRY_SECONDS, wait_ms / 1000) + self._chance.random()
        self._due_at[key] = self.clock + seconds
        if kind in _MOVES:
            self._delayed_move = key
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
                self.request("ping", {}, lambda _: None, lambda _: None)
        elif silence > _OPENING_SECONDS:
            self._drop(State.CONNECTING)

    def _drop(self, state: State) -> None:
        self.close(state)
        # Spread out, so that a restarted server isn't met by everyone at once.
        wait = _BACKOFF[min(self.failures, len(_BACKOFF) - 1)] * self._chance.uniform(0.7, 1.3)
        self._attempt_at = self.clock + wait
        self.failures += 1
