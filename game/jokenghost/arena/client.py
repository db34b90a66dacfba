"""The player's side of the Arena: who they are, where they are, and what the server last said."""

from collections.abc import Callable
from functools import partial
from time import time
from typing import Protocol

from game.engine.text import msg, tr
from game.engine.ui.choices import Choice
from game.engine.ui.dialog import Question
from game.engine.ui.scene import Scene
from game.jokenghost.arena.connection import Connection, Json, OnRefusal, OnReply, Refusal, State
from game.jokenghost.arena.daily import send_best_run
from game.jokenghost.arena.login import Login
from game.jokenghost.arena.match import Match
from game.jokenghost.saves.arena_credentials import Credential
from game.jokenghost.saves.arena_device import MOST_IGNORED
from game.jokenghost.saves.arena_seat import note_seated
from game.jokenghost.scenes.shell import JokenGhostShell

__all__ = ["WAITING", "Client", "Json", "Refusal"]

Route = Callable[["Client"], Callable[["Client"], Scene]]
WAITING = msg("Aguardando o servidor…")
_IN_LOBBY = {"at": "lobby"}
_MESSAGES = (
    *("ping", "account", "lobby", "queue", "leave", "play", "rematch", "emote", "watch"),
    *("unwatch", "history", "replay", "room_create", "room_join", "room_team", "room_start"),
)
_NOTE_SECONDS = 30.0
_LAST_WORD_SECONDS = 3.0
_UNSTORED = msg(
    "Este aparelho não deixou guardar o seu perfil. Anote o código de recuperação, em Perfil: "
    "sem ele você não volta a entrar."
)
_UNKNOWN = msg(
    "O servidor não reconhece mais este aparelho: o código foi trocado, ou os dados dele se "
    "perderam. O acesso continua guardado aqui."
)


class Editor(Protocol):
    """A dialog that holds work of the player's, such as a drawing or a deck."""

    is_open: bool

    @property
    def unsaved(self) -> str | None:
        """What closing it would lose."""

    def reopen(self) -> None: ...


class Client:
    """`route` says which screen fits. `match` stays, after its end, until it is dismissed."""

    def __init__(self, shell: JokenGhostShell, route: Route) -> None:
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
        self.wanted_dialog: str | None = None
        # Whether Novo código, or signing out or deleting, waits for its answer.
        self.is_renewing = self.is_leaving = False
        # They outlive the screen that they were opened on.
        self.editors: list[Editor] = []
        self.login = Login(shell.host.storage, self.server or "")
        self._device = self.login.device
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
        return None if self.is_online else tr("Sem conexão. Tentando de novo…")

    @property
    def revision(self) -> int:
        return self.connection.changes + self._changes

    @property
    def now(self) -> float:
        return time() + self._skew

    @property
    def recovery_code(self) -> str | None:
        """Only one that is known to work."""
        return None if self.is_renewing else self.login.code

    @property
    def unsaved(self) -> list[Editor]:
        return [editor for editor in self.editors if editor.is_open and editor.unsaved]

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
        then: OnReply | None = None,
        otherwise: OnRefusal | None = None,
    ) -> None:
        """For a message of the protocol, or for one of the account's requests by its name."""
        is_account = kind not in _MESSAGES

        def answered(reply: Json) -> None:
            result = reply["result"] if is_account else reply
            if is_account and isinstance(profile := result.get("profile"), dict):
                self._take_profile(profile)
            if then:
                then(result)

        if is_account:
            kind, fields = "account", {"name": kind, "args": fields or {}}
        self.connection.request(kind, fields or {}, answered, otherwise or self.show_refusal)

    def show_refusal(self, refusal: Refusal) -> None:
        self.shell.open(Question(tr("Não deu"), refusal.text))

    def sign_in(self, kind: str, fields: Json, otherwise: OnRefusal | None = None) -> None:
        """`kind` is "create" or "recover". In shared storage the player holds the code by now."""
        is_shared = self.login.storage.is_shared

        def enter(result: Json) -> None:
            is_code_held = is_shared or kind == "recover"
            self._is_unstored = not self.login.add(result, is_code_held) and not is_shared
            if self.player is None:
                self._greet()
            else:
                self._start_over()

        self.request(kind, fields | {"limited": True} if is_shared else fields, enter, otherwise)

    def switch_to(self, credential: Credential) -> None:
        """Tries its token, and then its code. If both fail, the profile in use stays."""
        self.login.wanted = credential
        self._start_over()

    def give_up(self, kind: str, fields: Json | None = None) -> None:
        """`kind` is "sign_out" or "delete". The device forgets the profile once the server has."""

        def refused(refusal: Refusal) -> None:
            self.is_leaving = False
            self.show_refusal(refusal)

        self.is_leaving = True
        self.request(kind, fields, lambda _: self.forget(), refused)

    def forget(self) -> None:
        self.login.sign_out()
        self.is_leaving, self.rejection = False, None
        self._start_over()

    def confirm_leaving(self, leave: Callable[[], object]) -> None:
        """Asks first, if that would lose a drawing or a deck."""
        if unsaved := self.unsaved:
            text = " ".join(editor.unsaved or "" for editor in unsaved)
            choices = Choice(tr("Ficar")), Choice(tr("Descartar"), leave, "danger")
            self.shell.open(Question(tr("Sair sem salvar?"), text, choices))
        else:
            leave()

    def leave(self) -> None:
        self.confirm_leaving(self._go_home)

    def _go_home(self) -> None:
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
            self.show_refusal(refusal)

        self._watched, self._dismissed = which, None
        self.request("watch", which, otherwise=refused)

    def dismiss_match(self) -> None:
        match, self.match = self.match, None
        if self._watched:
            self._watched = None
            self.request("unwatch", otherwise=ignore)
        if match and not match.is_replay:
            self._dismissed = match.id
            self._device.change(match=None)
            self.request("profile", otherwise=ignore)
        self._note_seat()

    def is_muted(self, player: int) -> bool:
        return player in self._device.value.muted

    def hides_drawing(self, player: int) -> bool:
        return player in self._device.value.hidden

    def toggle(self, habit: str, player: int) -> None:
        """`habit` is "muted" or "hidden". The oldest entries make room for new ones."""
        players = getattr(self._device.value, habit)
        others = tuple(other for other in players if other != player)
        self._device.change(
            **{habit: others if player in players else (*others, player)[-MOST_IGNORED:]}
        )
        self._changes += 1

    def _start_over(self) -> None:
        self.player, self.match, self.place, self.has_met_server = None, None, _IN_LOBBY, False
        self._note_seat()
        self._drop_requests()
        self.connection.retry()

    def _drop_requests(self) -> None:
        self.connection.drop_requests()
        self.is_renewing = self.is_leaving = False

    def _take_profile(self, profile: Json) -> None:
        """Not another's, such as the answer to `recover` has."""
        if profile["player"] == self.player:
            before, self.profile = self.profile, profile
            if any(profile.get(key) != before.get(key) for key in ("name", "code_mark")):
                self.login.note(profile)

    def _greet(self) -> None:
        self._try(self.login.tokens_to_try())

    def _try(self, tokens: list[str]) -> None:
        """Says hello with each in turn, and at last as a guest."""
        held, token = self._device.value, tokens[0] if tokens else None
        fields: Json = {"token": token}
        if held.match is not None and token is not None and token == held.token:
            fields["match"] = held.match
        refused = partial(self._turned_away, tokens)
        self.connection.hello(fields, partial(self._welcomed, token), refused)

    def _welcomed(self, token: str | None, reply: Json) -> None:
        login = self.login
        wanted, login.wanted = login.wanted, None
        if token != login.token:
            self._drop_requests()
        if login.token is not None and token != login.token:
            self.match, self.place = None, _IN_LOBBY
        if token is not None:
            self.rejection = None
            if token != self._device.value.token:
                self.shell.say(tr("Você entrou como {name}.", name=reply["profile"]["name"]))
        login.welcome(token, reply)
        if wanted and (token is None or wanted.token != token):
            if wanted.code:
                self.sign_in("recover", {"code": wanted.code})
            else:
                self.show_refusal(Refusal("bad_token", tr(_UNKNOWN)))
        self.has_met_server = True
        self.player, self.speed = reply["player"], reply.get("speed", 1)
        self.profile = reply["profile"] or self.profile
        self._skew = reply["time"] / 1000 - time() if "time" in reply else 0.0
        if self.match and not self.match.is_replay:
            self.match.lose_time()
        if self._is_unstored:
            self._is_unstored = False
            self.shell.open(Question(tr("Sem salvar"), tr(_UNSTORED)))
        if self._follows_lobby:
            self.request("lobby", {"on": True}, otherwise=ignore)
        if self.place["at"] == "queue":
            self.request("queue", {"mode": self.place["mode"]}, otherwise=ignore)
        if self._watched and self.match and not self.match.is_over:
            self.watch(self._watched)
        if self.player is not None:
            send_best_run(self.shell, self.connection, self._device)

    def _turned_away(self, tokens: list[str], refusal: Refusal) -> None:
        """The token stays stored: a server restored from its backup may know it again."""
        if self.is_leaving and refusal.code == "bad_token":
            # The request worked, and its answer was lost.
            self.forget()
            return
        self.rejection = tr(_UNKNOWN) if refusal.code == "bad_token" else refusal.text
        # Any other refusal says nothing against the token, so it is no reason to change profile.
        self._try(tokens[1:] if refusal.code in ("bad_token", "no_profile") else [])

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
                self._device.change(match=shown.id)
        shown.take(push)

    def _follow_link(self) -> None:
        """Joins the room of the link that opened the page, once."""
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
            self.shell.say(tr("A partida acabou sem você. Veja em Reprises."))

    def _note_seat(self) -> None:
        is_seated = self.place["at"] in ("match", "room")
        self._noted_at = self.connection.clock if is_seated else None
        note_seated(self.shell.host.storage, time() if is_seated else None)


def ignore(refusal: Refusal) -> None:
    """For a request that the player didn't make, and needn't hear of."""
