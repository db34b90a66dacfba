"""The part of the client that signs in, and sends requests in the player's name."""

from abc import ABC, abstractmethod
from functools import partial
from time import time
from typing import cast

from game.engine.text import msg, tr
from game.engine.ui.dialog import Question
from game.jokenghost.arena.connection import Connection, OnRefusal, OnReply, Refusal, State
from game.jokenghost.arena.local_profile import LocalProfile, ProfileEdit
from game.jokenghost.arena.login import Login
from game.jokenghost.arena.rules import account_requests
from game.jokenghost.arena.rules.account_requests import ProfileReply, SignInReply
from game.jokenghost.arena.rules.messages import Push, Welcome
from game.jokenghost.arena.rules.profile_types import Profile
from game.jokenghost.arena.rules.requests import Empty, Reply, Request
from game.jokenghost.saves.arena_credentials import Credential
from game.jokenghost.scenes.shell import JokenGhostShell

_UNSTORED = msg(
    "Este aparelho não deixou guardar o seu perfil. Anote o código de recuperação, em Perfil: "
    "sem ele você não volta a entrar."
)
_UNKNOWN = msg(
    "O servidor não reconhece mais este aparelho: o código foi trocado, ou os dados dele se "
    "perderam. O acesso continua guardado aqui."
)


class AccountClient(ABC):
    """`player` is None for a guest. `rejection` is why the stored profile was refused."""

    def __init__(self, shell: JokenGhostShell) -> None:
        self.shell = shell
        self.server = shell.server
        self.connection = Connection(shell.host, self.server or "", self._greet, self._take_push)
        self.connection.on_wait = self._say_wait
        self.login = Login(shell.host.storage, self.server or "")
        self.local_profile = LocalProfile(shell)
        self.player: int | None = None
        self.has_greeted_server = False
        self.rejection: str | None = None
        # Whether a request to replace the code, or to sign out or delete, is still unanswered.
        self.is_renewing = self.is_leaving = False
        self._profile: Profile | None = None
        self._clock_skew = 0.0
        self._is_unstored = False

    @abstractmethod
    def _take_push(self, push: Push) -> None: ...

    @abstractmethod
    def _take_welcome(self, welcome: Welcome) -> None:
        """Called when the server answers `hello`, on a new connection or for another profile."""

    @abstractmethod
    def _forget_place(self) -> None:
        """The profile has changed, so its queue, room or match is no longer this client's."""

    @property
    def is_online(self) -> bool:
        return self.connection.state is State.ONLINE

    @property
    def is_closed_for_good(self) -> bool:
        """Whether the server closed the connection for good. Only the player can then retry."""
        return self.connection.state in (State.OUTDATED, State.ELSEWHERE)

    @property
    def is_signed_in(self) -> bool:
        """Stays true while a dropped connection is being restored."""
        return self.player is not None and not self.is_closed_for_good

    @property
    def profile(self) -> Profile:
        """The server's while signed in, and otherwise the device's own."""
        return self._profile if self._profile and self.is_signed_in else self.local_profile.profile

    @property
    def why_not(self) -> str | None:
        """Why a button that needs the server is disabled, if it is."""
        return None if self.is_online else tr("Sem conexão. Tentando de novo…")

    @property
    def now(self) -> float:
        """The server's time, in Unix seconds."""
        return time() + self._clock_skew

    @property
    def recovery_code(self) -> str | None:
        """The recovery code, if the device has one that is known to work."""
        return None if self.is_renewing else self.login.code

    def request(
        self,
        request: Request[Reply],
        then: OnReply[Reply] | None = None,
        otherwise: OnRefusal | None = None,
    ) -> None:
        """Sends one of `requests` or `account_requests`. By default a refusal is shown."""
        is_account = request.type.is_account

        def answered(reply: Reply) -> None:
            if is_account and isinstance(profile := reply.get("profile"), dict):
                self._take_profile(cast(Profile, profile))
            if then:
                then(reply)

        send = self.connection.request_of_account if is_account else self.connection.request
        send(request, answered, otherwise or self.show_refusal)

    def show_refusal(self, refusal: Refusal) -> None:
        self.shell.open(Question(tr("Não deu"), refusal.text))

    def create_profile(self, name: str, code: str, otherwise: OnRefusal) -> None:
        """Where storage is shared, the player must have written the code down by now."""
        fields: account_requests.CreateFields = {"name": name, "code": code}
        if is_shared := self.login.storage.is_shared:
            fields["limited"] = True
        then = partial(self._sign_in, is_code_held=is_shared)
        self.request(account_requests.CREATE(fields), then, otherwise)

    def recover_profile(self, code: str, otherwise: OnRefusal | None = None) -> None:
        fields: account_requests.RecoverFields = {"code": code}
        if self.login.storage.is_shared:
            fields["limited"] = True
        then = partial(self._sign_in, is_code_held=True)
        self.request(account_requests.RECOVER(fields), then, otherwise)

    def switch_to(self, credential: Credential) -> None:
        """Tries its token, and then its code. If both fail, the profile in use stays."""
        self.login.wanted = credential
        self._start_over()

    def leave_profile(self, request: Request[Empty]) -> None:
        """Sends `SIGN_OUT` or `DELETE`. The device forgets the profile once the server agrees."""

        def refused(refusal: Refusal) -> None:
            self.is_leaving = False
            self.show_refusal(refusal)

        self.is_leaving = True
        self.request(request, lambda _: self.forget(), refused)

    def forget(self) -> None:
        self.login.sign_out()
        if self._profile:
            self.local_profile.forget_profile(self._profile)
        self.is_leaving, self.rejection = False, None
        self._start_over()

    def send_local(self, edit: ProfileEdit, otherwise: OnRefusal | None = None) -> None:
        """Sends the profile something that was made on the device without it."""

        def sent(reply: ProfileReply) -> None:
            self.local_profile.settle(edit, reply["profile"])

        self.request(edit.request(), sent, otherwise)

    def _sign_in(self, reply: SignInReply, is_code_held: bool) -> None:
        is_stored = self.login.add(reply, is_code_held)
        self._is_unstored = not (is_stored or self.login.storage.is_shared)
        if self.player is None:
            self._greet()
        else:
            self._start_over()

    def _say_wait(self, seconds: float) -> None:
        self.shell.say(tr("Muitos pedidos. Tento de novo em {seconds} s.", seconds=round(seconds)))

    def _start_over(self) -> None:
        self.player, self.has_greeted_server = None, False
        self._forget_place()
        self._drop_requests()
        self.connection.retry()

    def _drop_requests(self) -> None:
        self.connection.drop_requests()
        self.is_renewing = self.is_leaving = False

    def _take_profile(self, profile: Profile) -> None:
        """Stores the profile, unless it is another player's, as in the answer to `recover`."""
        if profile["player"] == self.player:
            self._profile = profile
            self.local_profile.follow(profile)
            if not self.login.knows(profile):
                self.login.note(profile)

    def _greet(self) -> None:
        self._try(self.login.tokens_to_try())

    def _try(self, tokens: list[str]) -> None:
        """Sends `hello` with each token in turn, and finally as a guest."""
        record, token = self.login.device.value, tokens[0] if tokens else None
        match = record.match if token is not None and token == record.token else None
        refused = partial(self._hello_refused, tokens)
        self.connection.hello(token, match, partial(self._hello_answered, token), refused)

    def _hello_answered(self, token: str | None, welcome: Welcome) -> None:
        login = self.login
        wanted, login.wanted, profile = login.wanted, None, welcome["profile"]
        if token != login.token:
            self._drop_requests()
        if login.token is not None and token != login.token:
            self._forget_place()
        if profile is not None:
            self.rejection = None
            if token != login.device.value.token:
                self.shell.say(tr("Você entrou como {name}.", name=profile["name"]))
        login.welcome(token, welcome)
        if wanted and (token is None or wanted.token != token):
            if wanted.code:
                self.recover_profile(wanted.code)
            else:
                self.show_refusal(Refusal("bad_token", tr(_UNKNOWN)))
        self.has_greeted_server, self.player = True, welcome["player"]
        self._clock_skew = welcome["time"] / 1000 - time() if "time" in welcome else 0.0
        if self._is_unstored:
            self._is_unstored = False
            self.shell.open(Question(tr("Sem salvar"), tr(_UNSTORED)))
        if profile is not None:
            self._take_profile(profile)
            for edit in self.local_profile.unsent_edits(profile):
                self.send_local(edit, lambda refusal: self.shell.say(refusal.text))
        self._take_welcome(welcome)

    def _hello_refused(self, tokens: list[str], refusal: Refusal) -> None:
        """The token stays stored: a server restored from its backup may know it again."""
        if self.is_leaving and refusal.code == "bad_token":
            # The request worked, and its answer was lost.
            self.forget()
            return
        self.rejection = tr(_UNKNOWN) if refusal.code == "bad_token" else refusal.text
        # Any other refusal says nothing against the token, so it is no reason to change profile.
        self._try(tokens[1:] if refusal.code in ("bad_token", "no_profile") else [])


def ignore(refusal: Refusal) -> None:
    """A callback that does nothing, for background requests."""
