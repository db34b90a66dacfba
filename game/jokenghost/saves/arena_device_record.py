"""The record of what a device knows of one Arena server, its stored format and its merging."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypedDict

from game.engine.core.save_migrations import RecordFormat
from game.engine.core.schema_builders import boolean, integer, optional, record, sequence, string
from game.jokenghost.saves.arena_credentials import Credential, merged, salvaged
from game.jokenghost.saves.notices import Notice
from game.jokenghost.saves.record_reading import read_sealed

MOST_IGNORED = 200
# More than fit in a record: no credential is ever dropped to make room.
_MOST_CREDENTIALS = 100_000


class DeviceRecord(NamedTuple):
    """`token` is the one in use, among `credentials`. `match` and `daily` are its profile's.

    `muted` and `hidden` are players. `daily` is the digest of the last Desafio answered.
    `claim` is the recovery code of a profile that was asked for, until the answer arrives.
    `was_damaged` lasts from a record that couldn't be read until the next sign-in.
    `watched_room` or `watched_match` is what the player is a spectator of.
    """

    token: str | None = None
    credentials: tuple[Credential, ...] = ()
    match: int | None = None
    daily: str | None = None
    muted: tuple[int, ...] = ()
    hidden: tuple[int, ...] = ()
    claim: str | None = None
    was_damaged: bool = False
    watched_room: str | None = None
    watched_match: int | None = None

    @property
    def recovery_code(self) -> str | None:
        credential = self.find(self.token)
        return credential.code if credential else None

    @property
    def all_credentials(self) -> tuple[Credential, ...]:
        """All the credentials, including the `claim`."""
        return merged(self.credentials, (Credential(self.token), Credential(code=self.claim)))

    @property
    def _listed(self) -> tuple[Credential, ...]:
        return merged(self.credentials, [Credential(self.token)])

    def find(self, token: str | None) -> Credential | None:
        return next((each for each in self.all_credentials if token and each.token == token), None)

    def using(self, credential: Credential) -> "DeviceRecord":
        """The record with that credential in use. Others stay, except one that is just its code."""
        device = self if credential.token == self.token else self._replace(match=None, daily=None)
        keys = credential.token, credential.code
        others = self._listed
        return device._replace(
            token=credential.token,
            credentials=(credential, *(each for each in others if each.key not in keys)),
            claim=None if self.claim == credential.code else self.claim,
            was_damaged=False,
        )

    def with_each_credential(self, change: Callable[[Credential], Credential]) -> "DeviceRecord":
        """The record with `change` applied to each credential. Those left empty are dropped."""
        kept = merged((), map(change, self._listed))
        claim = self.claim and change(Credential(code=self.claim)).code
        device = self._replace(credentials=kept, claim=claim)
        if any(each.token == self.token for each in kept if each.token):
            return device
        return device._replace(token=None, match=None, daily=None)

    def merged_with(self, other: "DeviceRecord") -> "DeviceRecord":
        """Keeps the credentials of both. This record's profile stays in use, if it has one."""
        first = self if self.token or not other.token else other
        claim = self.claim or other.claim
        brought = (each for each in other.all_credentials if each.key != claim)
        return first._replace(
            credentials=merged(self._listed, brought),
            muted=tuple(dict.fromkeys(other.muted + self.muted))[-MOST_IGNORED:],
            hidden=tuple(dict.fromkeys(other.hidden + self.hidden))[-MOST_IGNORED:],
            claim=claim,
        )


class DeviceChanges(TypedDict, total=False):
    """The fields of a DeviceRecord that may be set with no regard to its credentials."""

    match: int | None
    daily: str | None
    muted: tuple[int, ...]
    hidden: tuple[int, ...]
    claim: str | None
    watched_room: str | None
    watched_match: int | None


def _list_credentials(body: Any) -> Any:
    """Migrates from version 1, which held a single token and code."""
    rest = {**body}
    first = Credential(body["token"], rest.pop("recovery_code"))
    return {**rest, "credentials": [first._asdict()] if first.key else [], "was_damaged": False}


def _add_watched(body: Any) -> Any:
    return {**body, "watched_room": None, "watched_match": None}


FORMAT = RecordFormat("clareira/jokenghost/arena", (_list_credentials, _add_watched))
_NUMBER = integer(0, 2**63)
_SECRET = optional(string(200))
_CREDENTIAL = record(
    Credential,
    token=_SECRET,
    code=_SECRET,
    name=string(200),
    mark=string(64),
    is_limited=boolean(),
    is_code_held=boolean(),
)
_RECORD = record(
    DeviceRecord,
    token=_SECRET,
    credentials=sequence(_CREDENTIAL, 0, _MOST_CREDENTIALS),
    match=optional(_NUMBER),
    daily=optional(string(64)),
    muted=sequence(_NUMBER, 0, MOST_IGNORED),
    hidden=sequence(_NUMBER, 0, MOST_IGNORED),
    claim=_SECRET,
    was_damaged=boolean(),
    watched_room=optional(string(64)),
    watched_match=optional(_NUMBER),
)


def encode_record(device: DeviceRecord) -> str:
    return FORMAT.seal(_RECORD.dump(device))


def decode_record(text: str) -> DeviceRecord | Notice:
    return read_sealed(text, FORMAT, _RECORD)


def merged_record(here: str | None, brought: str, is_shared: bool) -> str | None:
    """The record to store when a backup brings another. None if either can't be read.

    Shared storage takes nothing that could take over a profile: see `codes_left_out`.
    """
    ours, theirs = DeviceRecord() if here is None else decode_record(here), decode_record(brought)
    if isinstance(ours, Notice) or isinstance(theirs, Notice):
        return None
    return encode_record(
        ours.merged_with(theirs.with_each_credential(Credential.made_safe) if is_shared else theirs)
    )


def codes_left_out(brought: str) -> list[tuple[str, str]]:
    """The names, where known, and the codes that a restore into shared storage must show."""
    device = decode_record(brought)
    credentials = salvaged(brought) if isinstance(device, Notice) else device.all_credentials
    return [(each.name, each.code) for each in credentials if each.code]
