"""The player's side of the Arena: who they are, where they are, and what the server last said."""

from collections.abc import Callable
from random import SystemRandom
from time import time

from game.jokenghost.arena.connection import Connection, Json, Otherwise, Refusal, State, Then
from game.jokenghost.arena.daily import send_best_run
from game.jokenghost.arena.match import Match
from game.jokenghost.arena.rules.codes import new_code
from game.jokenghost.saves.arena_pass import MOST_IGNORED, PassKeeper
from game.jokenghost.saves.arena_seat import note_seated
from game.jokenghost.scenes.kit.window import Question
from game.jokenghost.scenes.shell import Shell
from game.ui.scene import Scene

__all__ = ["WAITING", "Client", "Json", "Refusal"]

Route = Callable[["Client"], Callable[["Client"], Scene]]
WAITING = "Aguardando o servidor…"
_IN_LOBBY = {"at": "lobby"}
_MESSAGES = (
    *("ping", "account", "lobby", "queue", "leave", "play", "rematch", "emote", "watch"),
    *("unwatch", "history", "replay", "room_create", "room_join", "room_team", "room_start"),
)
_NOTE_SECONDS = 30.0
_LAST_WORD_SECONDS = 3.0
_UNSTORED = (
    "Este aparelho não deixou guardar o seu perfil. Anote o código de recuperação, em Perfil: "
    "sem ele você não volta a entrar."
)


class Client:
    """`route` says which screen fits. `match` stays, after its end, until it is dismissed."""

    def __init__(self, shell: Shell, route: Route) -> None:
        self.shell = shell
        self.route = route
        self.server = shell.server
        self.connection = Connection(shell.host, self.server or "", self._greet, self._hear)
        self.profile: Json = {}
        self.player: int | None = None
        self.place: Json = _IN_LOBBY
        self.placed_at = 0.0
        self.lobby: Json = {"online": 0, "waiting": {}, "players": [], "matches": []}
        self.match: Match | None = None
        self.speed = 1.0
        self.has_met_server = False
        # Why the stored profile was turned away.
        self.rejection: str | None = None
        # For the lobby to open when it is first shown.
        self.wanted_window: str | None = None
        # Whether the recovery code has yet to be shown.
        self.is_new = False
        self._passes = PassKeeper(shell.host.storage, self.server or "")
        self._changes = 0
        self._skew = 0.0
        self._noted_at: float | None = None
        self._follows_lobby = False
        self._watched: Json | None = None
        self._dismissed: int | None = None
        self._unseated_at: float | None = None
        self._is_unstored = False

    @property
    def is_online(self) -> bool:
        return self.connection.state is State.ONLINE

    @property
    def why_not(self) -> str | None:
        return None if self.is_online else "Sem conexão. Tentando de novo…"

    @property
    def revision(self) -> int:
        return self.connection.changes + self._changes

    @property
    def now(self) -> float:
        return time() + self._skew

    @property
    def recovery_code(self) -> str | None:
        return self._passes.value.recovery_code

    @property
    def hunter(self) -> str:
        """Casual and private rooms lend every hunter, so they have a choice of their own."""
        is_lent = self.place["at"] == "room" or self.place.get("mode") == "casual"
        return str(self.profile["loadouts"]["lent" if is_lent else "own"]["hunter"])

    def update(self, seconds: float) -> None:
        if self.match:
            self.match.advance(seconds)
        if self.server:
            self.connection.update(seconds)
        if self._noted_at is not None and self.connection.clock > self._noted_at + _NOTE_SECONDS:
            self._note_seat()
        if (
            self._unseated_at is not None
            and self.connection.clock > self._unseated_at + _LAST_WORD_SECONDS
        ):
            self._give_up_match()

    def request(
        self,
        kind: str,
        fields: Json | None = None,
        then: Then | None = None,
        otherwise: Otherwise | None = None,
    ) -> None:
        """For a message of the protocol, or for one of the account's requests by its name."""
        is_account = kind not in _MESSAGES

        def answered(reply: Json) -> None:
            result = reply["result"] if is_account else reply
            if is_account and isinstance(profile := result.get("profile"), dict):
                self.profile = profile
            if then:
                then(result)

        if is_account:
            kind, fields = "account", {"name": kind, "args": fields or {}}
        self.connection.request(kind, fields or {}, answered, otherwise or self.complain)

    def complain(self, refusal: Refusal) -> None:
        self.shell.open(Question("Não deu", refusal.text))

    def claim(self) -> str:
        """The recovery code for a new profile. Stored first, it outlives a lost reply."""
        code = self._passes.value.claim or new_code(SystemRandom().randbytes)
        self._passes.change(claim=code)
        return code

    def copy_recovery_code(self) -> None:
        is_copied = self.shell.host.copy(self.recovery_code or "")
        self.shell.say("Código copiado." if is_copied else "Não deu para copiar. Anote o código.")

    def sign_in(self, token: str, recovery_code: str | None) -> None:
        self.rejection = None
        held = {"token": token, "recovery_code": recovery_code, "daily": None, "match": None}
        self._is_unstored = self._passes.change(**held, claim=None) is not None
        self._greet()

    def keep_recovery_code(self, code: str | None) -> None:
        self._passes.change(recovery_code=code)

    def forget(self) -> None:
        self._passes.change(token=None, recovery_code=None, daily=None, match=None)
        self.player, self.match, self.place = None, None, _IN_LOBBY
        self._note_seat()
        self.connection.retry()

    def leave(self) -> None:
        self.connection.close()
        self.shell.host.room = None
        self.shell.say("")
        note_seated(self.shell.host.storage, None)
        self.shell.home()

    def follow_lobby(self, is_on: bool) -> None:
        if is_on != self._follows_lobby:
            self._follows_lobby = is_on
            self.request("lobby", {"on": is_on}, otherwise=ignore)

    def watch(self, which: Json) -> None:
        def refused(refusal: Refusal) -> None:
            self._watched = None
            if self.match and self.match.seat is None:
                self.match = None
            self.complain(refusal)

        self._watched, self._dismissed = which, None
        self.request("watch", which, otherwise=refused)

    def dismiss_match(self) -> None:
        match, self.match = self.match, None
        if self._watched:
            self._watched = None
            self.request("unwatch", otherwise=ignore)
        if match and not match.is_replay:
            self._dismissed = match.id
            self._passes.change(match=None)
            self.request("profile", otherwise=ignore)
        self._note_seat()

    def is_muted(self, player: int) -> bool:
        return player in self._passes.value.muted

    def hides_drawing(self, player: int) -> bool:
        return player in self._passes.value.hidden

    def toggle(self, habit: str, player: int) -> None:
        """`habit` is "muted" or "hidden". The oldest entries make room for new ones."""
        players = getattr(self._passes.value, habit)
        others = tuple(other for other in players if other != player)
        self._passes.change(
            **{habit: others if player in players else (*others, player)[-MOST_IGNORED:]}
        )
        self._changes += 1

    def _greet(self, as_guest: bool = False) -> None:
        held = self._passes.value
        fields: Json = {"token": None if as_guest else held.token}
        if held.match is not None and not as_guest:
            fields["match"] = held.match
        self.connection.hello(fields, self._welcomed, self._turned_away)

    def _welcomed(self, reply: Json) -> None:
        self.has_met_server = True
        self.player, self.speed = reply["player"], reply.get("speed", 1)
        self.profile = reply["profile"] or self.profile
        self._skew = reply["time"] / 1000 - time() if "time" in reply else 0.0
        if self.match and not self.match.is_replay:
            self.match.lose_time()
        if self._is_unstored:
            self._is_unstored = False
            self.shell.open(Question("Sem salvar", _UNSTORED))
        if self._follows_lobby:
            self.request("lobby", {"on": True}, otherwise=ignore)
        if self.place["at"] == "queue":
            self.request("queue", {"mode": self.place["mode"]}, otherwise=ignore)
        if self._watched and self.match and not self.match.is_over:
            self.watch(self._watched)
        if self.player is not None:
            send_best_run(self.shell, self.connection, self._passes)

    def _turned_away(self, refusal: Refusal) -> None:
        """The token stays stored: a server restored from its backup may know it again."""
        self.rejection, self.match, self.place = refusal.text, None, _IN_LOBBY
        self._greet(as_guest=True)

    def _hear(self, push: Json) -> None:
        shown = self.match if self.match and self.match.id == push.get("match") else None
        match push["type"]:
            case "place":
                self.place, self.placed_at = push, self.connection.clock
                self._unseated_at = None if push["at"] == "match" else self.placed_at
                self._note_seat()
                self._follow_link()
            case "lobby":
                self.lobby = push
            case "match":
                self._follow(push, shown)
            case "rematch" if shown:
                shown.rematch = push
            case "emote" if shown:
                shown.emotes.append((push["seat"], push["emote"]))

    def _follow(self, push: Json, shown: Match | None) -> None:
        if shown is None or shown.is_replay:
            is_wanted = push["seat"] is not None or self._watched is not None
            is_back = self.place.get("match") == push["match"]
            if "players" not in push or not is_wanted:
                return
            if push["match"] == self._dismissed and not is_back:
                return
            self.match = shown = Match(push, self.speed)
            if shown.seat is not None:
                self._watched = self._unseated_at = None
                self._passes.change(match=shown.id)
        shown.take(push)

    def _follow_link(self) -> None:
        """The link is still in the address after a reload, when the player may be in its match."""
        host = self.shell.host
        if self.player is not None and host.room:
            code, host.room = host.room, None
            if self.place["at"] != "match" and self.place.get("code") != code.upper():
                self.request("room_join", {"code": code})

    def _give_up_match(self) -> None:
        """After a long drop the server no longer tells how the match ended."""
        match, self._unseated_at = self.match, None
        if match and match.seat is not None and not (match.is_replay or match.is_finished):
            self.dismiss_match()
            self.shell.say("A partida acabou sem você. Veja em Reprises.")

    def _note_seat(self) -> None:
        is_seated = self.place["at"] in ("match", "room")
        self._noted_at = self.connection.clock if is_seated else None
        note_seated(self.shell.host.storage, time() if is_seated else None)


def ignore(refusal: Refusal) -> None:
    """For a request that the player didn't make, and needn't hear of."""
