"""The player's side of the Arena: where they are, and the match that they play or watch."""

from collections.abc import Callable
from functools import partial
from time import time
from typing import Literal, Protocol

from game.engine.text import msg, tr
from game.engine.ui.choices import Action, Choice
from game.engine.ui.dialog import Question
from game.engine.ui.scene import Scene
from game.jokenghost.arena import invitations
from game.jokenghost.arena.account_client import AccountClient, ignore
from game.jokenghost.arena.connection import OnRefusal, Refusal
from game.jokenghost.arena.daily import send_best_run
from game.jokenghost.arena.match import Match
from game.jokenghost.arena.rules import account_requests, requests
from game.jokenghost.arena.rules.messages import (
    LobbyPush,
    MatchPush,
    Place,
    Push,
    RematchPush,
    Welcome,
)
from game.jokenghost.arena.rules.modes import CASUAL
from game.jokenghost.arena.rules.refusals import Refused
from game.jokenghost.arena.rules.requests import WatchFields
from game.jokenghost.arena.rules.view_types import Command
from game.jokenghost.arena.spectator import Spectator
from game.jokenghost.arena.training.session import Training
from game.jokenghost.saves.arena_device_record import MOST_IGNORED
from game.jokenghost.saves.arena_seat import SeatNote, was_seated
from game.jokenghost.scenes.shell import JokenGhostShell

Route = Callable[["Client"], Callable[["Client"], Scene]]
WAITING = msg("Aguardando o servidor…")
_IN_LOBBY: Place = {"at": "lobby"}
_EMPTY_LOBBY: LobbyPush = {
    "type": "lobby",
    "online": 0,
    "waiting": {},
    "players": [],
    "matches": [],
}
# How long to wait for a match's last push, after a `place` says that the player has left it.
_LAST_PUSH_SECONDS = 3.0


class Editor(Protocol):
    """A dialog that holds work of the player's, such as a drawing or a deck."""

    is_open: bool

    @property
    def unsaved(self) -> str | None:
        """What closing it would lose."""

    def reopen(self) -> None: ...


class Client(AccountClient):
    """`route` picks the screen for the client's state. An ended match stays until dismissed."""

    def __init__(self, shell: JokenGhostShell, route: Route) -> None:
        super().__init__(shell)
        self.route = route
        self.place, self.placed_at = _IN_LOBBY, 0.0
        self.lobby = _EMPTY_LOBBY
        # The match being played, watched or replayed. Treino's is in `training`.
        self.server_match: Match | None = None
        self.training = Training(shell, lambda: self.profile)
        self.spectator = Spectator(self, lambda: self.server_match, self._drop_watched)
        self.speed = 1.0
        self.server_has_page = True
        # For the lobby to open when it is first shown.
        self.wanted_dialog: str | None = None
        # Kept here, so that unsaved work survives a change of screen.
        self.editors: list[Editor] = []
        self._device = self.login.device
        self._changes = 0
        self._follows_lobby = False
        self._rematch: RematchPush | None = None
        self._dismissed: int | None = None
        self._seat_note = SeatNote(shell.host.storage)
        self._unseated_at: float | None = None

    @property
    def match(self) -> Match | None:
        return self.training.match or self.server_match

    @property
    def revision(self) -> tuple[int, int]:
        """Changes whenever a screen may have something new to show."""
        return self.connection.changes + self._changes, self.match.changes if self.match else 0

    @property
    def unsaved(self) -> list[Editor]:
        return [editor for editor in self.editors if editor.is_open and editor.unsaved]

    @property
    def hunter(self) -> str:
        """The chosen hunter. Casual and private rooms use the lent loadout's."""
        is_lent = self.place["at"] == "room" or self.place.get("mode") == CASUAL
        return self.profile["loadouts"]["lent" if is_lent else "own"]["hunter"]

    def resume(self) -> None:
        """Goes back to the Treino, or to the watched match, that a reload cut short."""
        if self.shell.host.room:
            return
        if self.training.record.is_on_screen:
            self.training.resume()
        elif was_seated(self.shell.host.storage, time()):
            self.spectator.resume()

    def update(self, seconds: float) -> None:
        # Treino has nobody to keep waiting, so a dialog pauses it.
        if (match := self.match) and not (match.is_training and self.shell.dialog):
            match.advance(seconds)
        if self.server:
            self.connection.update(seconds)
            self.spectator.update()
        clock = self.connection.clock
        if self._unseated_at is not None and clock > self._unseated_at + _LAST_PUSH_SECONDS:
            self._drop_missed_match()
        is_busy = self.training.match or self.spectator.target
        if is_busy or self.place["at"] in ("match", "room"):
            self._seat_note.keep(time())
        # The note from before a reload is kept until the server has said where the player is.
        elif self.placed_at or not self.server:
            self._seat_note.remove()

    def play(self, command: Command, otherwise: OnRefusal | None = None) -> None:
        if self.training.match:
            try:
                self.training.match.play(command)
            except Refused as refused:
                (otherwise or self.show_refusal)(Refusal(refused.code, tr(refused.message)))
        elif self.server_match:
            play = requests.PLAY({"match": self.server_match.id, "command": command})
            self.request(play, otherwise=otherwise)

    def confirm_leaving(self, leave: Action) -> None:
        """Asks first, if that would lose a drawing, a deck or a Treino."""
        if unsaved := self.unsaved:
            text = " ".join(editor.unsaved or "" for editor in unsaved)
            discard = Choice(tr("Descartar"), partial(self.shell.confirm_leaving, leave), "danger")
            self.shell.open(Question(tr("Sair sem salvar?"), text, (Choice(tr("Ficar")), discard)))
        else:
            self.shell.confirm_leaving(leave)

    def leave(self) -> None:
        self.confirm_leaving(self._go_home)

    def follow_lobby(self, is_on: bool) -> None:
        if is_on != self._follows_lobby:
            self._follows_lobby = is_on
            self.request(requests.LOBBY({"on": is_on}), otherwise=ignore)

    def watch(self, target: WatchFields) -> None:
        """`target` has a `match`, or a room's `code`."""
        self._dismissed = None
        self.spectator.start(target)

    def join_room(self, code: str) -> None:
        def refused(refusal: Refusal) -> None:
            if refusal.code == "room_full":
                watch = Choice(tr("Assistir"), partial(self.watch, {"code": code}), "primary")
                text = tr("A sala está cheia, mas você pode assistir.")
                self.shell.open(Question(tr("Sala cheia"), text, (watch, Choice(tr("Voltar")))))
            else:
                self.show_refusal(refusal)

        self.request(requests.ROOM_JOIN({"code": code}), lambda _: self.spectator.stop(), refused)

    def dismiss_match(self) -> None:
        if self.training.match:
            self.training.leave_match()
            return
        match, self.server_match = self.server_match, None
        self.spectator.stop()
        if match and not match.is_replay:
            self._dismissed = match.id
            self._device.change(match=None)
            self.request(account_requests.PROFILE({}), otherwise=ignore)
            if match.seat is not None and match.rematch["possible"]:
                self.request(requests.REMATCH_DECLINE({"match": match.id}), otherwise=ignore)

    def is_muted(self, player: int) -> bool:
        return player in self._device.value.muted

    def hides_drawing(self, player: int) -> bool:
        return player in self._device.value.hidden

    def toggle(self, which: Literal["muted", "hidden"], player: int) -> None:
        """Adds a player to that list, or takes them off."""
        record = self._device.value
        if which == "muted":
            self._device.change(muted=_toggled(record.muted, player))
        else:
            self._device.change(hidden=_toggled(record.hidden, player))
        self._changes += 1

    def _go_home(self) -> None:
        self.connection.close()
        self.spectator.forget()
        self.shell.host.room = None
        self.shell.say("")
        self._seat_note.remove()
        self.shell.home()

    def _forget_place(self) -> None:
        self.server_match, self.place = None, _IN_LOBBY
        self.spectator.forget()

    def _take_welcome(self, welcome: Welcome) -> None:
        self.speed, self.server_has_page = welcome.get("speed", 1), welcome.get("has_page", True)
        self._rematch = None
        if self.server_match and not self.server_match.is_replay:
            self.server_match.note_reconnection()
        if self._follows_lobby:
            self.request(requests.LOBBY({"on": True}), otherwise=ignore)
        if self.place["at"] == "queue":
            self.request(requests.QUEUE({"mode": self.place["mode"]}), otherwise=ignore)
        self.spectator.ask_again()
        if self.player is not None:
            send_best_run(self.shell, self.connection, self._device)

    def _take_push(self, push: Push) -> None:
        match = self.server_match
        if push["type"] == "place":
            self.place, self.placed_at = push, self.connection.clock
            self._unseated_at = None if push["at"] == "match" else self.placed_at
            self._follow_link()
        elif push["type"] == "lobby":
            self.lobby = push
        elif push["type"] == "match":
            self._take_match(push)
        elif push["type"] == "rematch":
            # After a reload this arrives before the match itself.
            self._rematch = push
        elif push["type"] == "emote" and match and match.id == push["match"]:
            match.emotes.append((push["seat"], push["emote"]))
        if (match := self.server_match) and self._rematch and self._rematch["match"] == match.id:
            match.rematch = self._rematch

    def _take_match(self, push: MatchPush) -> None:
        match, is_mine = self.server_match, push["seat"] is not None
        if match is None or match.id != push["match"] or match.is_replay:
            if "players" not in push or not (is_mine or self.spectator.target):
                return
            if push["match"] == self._dismissed and self.place.get("match") != push["match"]:
                return
            self.server_match = match = Match(push, self.speed)
            if is_mine:
                self._unseated_at = None
                self.spectator.forget()
                self._device.change(match=match.id)
        match.take(push)
        if is_mine and not match.is_finished and self.training.is_on:
            self.training.close()
            self.shell.say(tr("Sua partida online começou!"))

    def _follow_link(self) -> None:
        """Joins the room or the queue of the link that opened the page, once."""
        host = self.shell.host
        if self.player is None or not host.room:
            return
        code, host.room = host.room, None
        if self.place["at"] == "match" or self.place.get("code") == code.upper():
            return
        if mode := invitations.queue_named(code):
            self.request(requests.QUEUE({"mode": mode}))
        else:
            self.join_room(code)

    def _drop_watched(self) -> None:
        if self.server_match and self.server_match.seat is None:
            self.server_match = None

    def _drop_missed_match(self) -> None:
        """Closes a match whose last push never came, as happens after a long disconnection."""
        match, self._unseated_at = self.server_match, None
        if match and match.seat is not None and not (match.is_replay or match.is_finished):
            self.dismiss_match()
            self.shell.say(tr("A partida acabou sem você. Veja em Reprises."))


def _toggled(players: tuple[int, ...], player: int) -> tuple[int, ...]:
    """In a full list, the oldest makes room."""
    others = tuple(other for other in players if other != player)
    return others if player in players else (*others, player)[-MOST_IGNORED:]
