"""Which of the device's credentials signs in, and what is known of its recovery code.

A credential leaves the device only by the player's choice. Shared storage is never given a code.
"""

from random import SystemRandom
from typing import TypedDict, Unpack

from game.engine.host.storage import Storage
from game.jokenghost.arena.rules.account_requests import SignInReply
from game.jokenghost.arena.rules.messages import Welcome
from game.jokenghost.arena.rules.profile_types import Profile
from game.jokenghost.arena.rules.recovery_codes import new_code
from game.jokenghost.saves.arena_credentials import Credential, code_mark, merged
from game.jokenghost.saves.arena_device import DeviceStore
from game.jokenghost.saves.arena_device_record import DeviceRecord

# A server limits messages, so any further tokens are tried only when the player asks.
_MOST_TRIED = 10


class _CredentialChanges(TypedDict, total=False):
    code: str | None
    name: str
    mark: str
    is_limited: bool
    is_code_held: bool


class Login:
    """`token` is the one that the server accepted. `mark` is the fingerprint of its code."""

    def __init__(self, storage: Storage, server: str) -> None:
        self.storage = storage
        self.device = DeviceStore(storage, server)
        self.token: str | None = None
        self.mark: str | None = None
        self.is_limited = False
        # Whether the profile was made in this visit, and its code has yet to be shown.
        self.is_new = False
        # A stored profile that the player has asked for.
        self.wanted: Credential | None = None
        self._has_signed_out = False
        self._claim: str | None = None
        # Codes typed or drawn in this visit, newest first.
        self._codes: list[str] = []

    @property
    def code(self) -> str | None:
        """The recovery code, if the device knows the one that works now."""
        record = self.device.value
        if self.mark is None:
            return next(iter(self._codes), record.recovery_code)
        known = (*self._codes, *(each.code for each in record.all_credentials))
        return next((code for code in known if code and code_mark(code) == self.mark), None)

    @property
    def others(self) -> list[Credential]:
        """One credential for each other profile that the device remembers."""
        found: list[Credential] = []
        for each in self.device.value.credentials:
            is_listed = any(each.is_for(other.mark) for other in found)
            if not (is_listed or self._is_ours(each)):
                found.append(each)
        return found

    @property
    def must_confirm_code(self) -> bool:
        """Whether the player has yet to confirm that they hold this profile's code."""
        credential = self.device.value.find(self.token)
        if credential is None:
            return False
        if self.storage.is_shared:
            return not self.is_limited or credential.code is not None
        return self.is_new or not (credential.is_code_held or self.storage.is_durable)

    def tokens_to_try(self) -> list[str]:
        record = self.device.value
        stored = [self.token, record.token, *(each.token for each in record.credentials)]
        wanted = self.wanted.token if self.wanted else None
        tokens = (wanted, *(() if self._has_signed_out else stored))
        return list(dict.fromkeys(filter(None, tokens)))[:_MOST_TRIED]

    def claim(self) -> str:
        """A recovery code for a new profile. It is kept before it is sent, in case of a drop."""
        if self.storage.is_shared:
            self._claim = self._claim or _draw()
            return self._claim
        code = self.device.value.claim or _draw()
        self.device.change(claim=code)
        return code

    def add(self, reply: SignInReply, is_code_held: bool) -> bool:
        """Takes the answer to `create` or `recover`. False if it couldn't be stored."""
        code, is_shared = reply["recovery_code"], self.storage.is_shared
        self._codes, self._claim, self._has_signed_out = [code], None, False
        self.is_new = not is_code_held
        name, stored = reply["profile"]["name"], None if is_shared else code
        self.wanted = new = Credential(
            reply["token"], stored, name, code_mark(code), is_shared, is_code_held
        )
        return self.device.edit(lambda record: record.using(new)) is None

    def welcome(self, token: str | None, reply: Welcome) -> None:
        """Takes the answer to `hello`."""
        self.token, self.mark, self.is_limited = token, None, reply.get("limited", False)
        if profile := reply["profile"]:
            self._has_signed_out = False
            self.note(profile)

    def knows(self, profile: Profile) -> bool:
        """Whether the stored credential has that profile's name and code mark."""
        credential = self._current(self.device.value)
        return (credential.name, credential.mark) == (profile["name"], profile.get("code_mark", ""))

    def note(self, profile: Profile) -> None:
        """Brings the stored credential up to date with its profile."""
        self.mark = profile.get("code_mark")
        self._update(name=profile["name"], mark=self.mark or "", is_limited=self.is_limited)

    def learn(self, code: str) -> None:
        """Takes the working code, which the player has typed."""
        self._codes.insert(0, code)
        self._update(is_code_held=True)

    def draw_next_code(self) -> str:
        """For Novo código. It is kept before it is sent, in case the reply is lost."""
        self._codes.append(code := _draw())
        if not self.storage.is_shared:
            new = [Credential(code=code, name=self._current(self.device.value).name)]
            self.device.edit(
                lambda record: record._replace(credentials=merged(record.credentials, new))
            )
        return code

    def confirm_held(self) -> None:
        """In shared storage, call it once the server has limited the token."""
        self.is_new = False
        if not self.storage.is_shared:
            self._update(is_code_held=True)
            return
        self._codes[:0] = filter(None, [self.code])
        self._update(is_code_held=True, is_limited=self.is_limited, code=None)
        self.device.edit(lambda record: record.with_each_credential(self._without_our_secrets))

    def next_exposed(self) -> tuple[DeviceStore, Credential] | None:
        """A code of another profile or server address that shared storage still holds."""
        for device in (self.device, *self.device.others()) if self.storage.is_shared else ():
            for each in device.value.all_credentials:
                if each.code and not (device is self.device and self._is_ours(each)):
                    return device, each
        return None

    def discard(self, credential: Credential) -> None:
        """Removes it, and any other of the same profile."""

        def unless_same(each: Credential) -> Credential:
            is_same = each.key == credential.key or each.is_for(credential.mark)
            return Credential() if is_same else each

        self.device.edit(lambda record: record.with_each_credential(unless_same))

    def sign_out(self) -> None:
        self.discard(self._current(self.device.value))
        self.token = self.mark = self.wanted = None
        self._codes, self._has_signed_out, self.is_new = [], True, False

    def _is_ours(self, credential: Credential) -> bool:
        if self.token is None:
            return False
        return credential.token == self.token or credential.is_for(self.mark or "")

    def _without_our_secrets(self, each: Credential) -> Credential:
        return each.made_safe() if self._is_ours(each) and each.token != self.token else each

    def _current(self, record: DeviceRecord) -> Credential:
        return (
            record.find(self.token) or self.device.value.find(self.token) or Credential(self.token)
        )

    def _update(self, **changes: Unpack[_CredentialChanges]) -> None:
        def updated(record: DeviceRecord) -> DeviceRecord:
            credential = self._current(record)
            known = (*self._codes, *(each.code for each in record.all_credentials))
            working = next((c for c in known if c and code_mark(c) == self.mark), credential.code)
            if working != credential.code and not self.storage.is_shared:
                credential = credential._replace(code=working, is_code_held=False)
            return record.using(credential._replace(**changes))

        self.device.edit(updated)


def _draw() -> str:
    return new_code(SystemRandom().randbytes)
