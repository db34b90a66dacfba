"""Tracks the match that the player watches, through waits, reloads and rematches."""

from collections.abc import Callable
from functools import partial

from game.engine.text import tr
from game.jokenghost.arena.account_client import AccountClient, ignore
from game.jokenghost.arena.connection import Refusal
from game.jokenghost.arena.match import Match
from game.jokenghost.arena.rules import requests
from game.jokenghost.arena.rules.messages import Place, WatchReply
from game.jokenghost.arena.rules.requests import WatchFields

# Shorter than a match's intro, so that no round is missed.
_ASKING_SECONDS = 1.5


class Spectator:
    """`target` has a room's `code` or a `match`. `room` is set while that room has no match.

    `shown` gives the match on screen, and `drop` takes a watched one away.
    """

    def __init__(
        self, client: AccountClient, shown: Callable[[], Match | None], drop: Callable[[], None]
    ) -> None:
        self.target: WatchFields | None = None
        self.room: Place | None = None
        self._client, self._shown, self._drop = client, shown, drop
        # None while a `watch` request is unanswered.
        self._asks_at: float | None = None
        self._must_ask = self._is_expected = False

    def start(self, target: WatchFields) -> None:
        self.room, self._is_expected = None, True
        self._keep(target)
        self._ask()

    def resume(self) -> None:
        """Goes back to what was being watched before a reload."""
        record = self._client.login.device.value
        if record.watched_room or record.watched_match:
            code = record.watched_room
            self.target = {"code": code} if code else {"match": record.watched_match}

    def stop(self) -> None:
        if self.target:
            self._client.request(requests.UNWATCH({}), otherwise=ignore)
        self.forget()

    def forget(self) -> None:
        self.room = None
        self._keep(None)

    def ask_again(self) -> None:
        """Asks to watch again, since the server forgets a spectator whose connection drops."""
        self._asks_at, self._must_ask = 0.0, True

    def update(self) -> None:
        client, match = self._client, self._shown()
        is_due = self._asks_at is not None and client.connection.clock >= self._asks_at
        is_waiting = self._must_ask or match is None or match.is_over
        if self.target and is_due and is_waiting and client.is_online:
            self._ask()

    def _ask(self) -> None:
        assert self.target is not None
        target, self._asks_at, self._must_ask = self.target, None, False
        answered, refused = partial(self._answered, target), partial(self._refused, target)
        self._client.request(requests.WATCH({**target, "follow": True}), answered, refused)

    def _answered(self, target: WatchFields, reply: WatchReply) -> None:
        if target is not self.target:
            return
        match = self._shown()
        self._asks_at = self._client.connection.clock + _ASKING_SECONDS
        self.room, self._is_expected = reply.get("room"), False
        if reply["match"] is not None:
            self._keep(target if "code" in target else {"match": reply["match"]})
        elif not (match and match.is_over):
            # It ended while the player was away.
            self._drop()
            if self.room is None:
                self.forget()
                self._client.shell.say(tr("A partida já acabou."))

    def _refused(self, target: WatchFields, refusal: Refusal) -> None:
        if target is not self.target:
            return
        if refusal.code == "too_fast":
            self._asks_at, self._must_ask = self._client.connection.clock + _ASKING_SECONDS, True
            return
        match, had_room = self._shown(), self.room is not None
        self.forget()
        if self._is_expected:
            self._client.show_refusal(refusal)
        elif not (match and match.is_over):
            self._drop()
            self._client.shell.say(tr("A sala fechou.") if had_room else tr("A partida já acabou."))

    def _keep(self, target: WatchFields | None) -> None:
        self.target, device = target, self._client.login.device
        room, match = (target.get("code"), target.get("match")) if target else (None, None)
        if (room, match) != (device.value.watched_room, device.value.watched_match):
            device.change(watched_room=room, watched_match=match)
