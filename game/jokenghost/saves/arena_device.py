"""What this device remembers of each Arena server. No function raises."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple, TypedDict, Unpack

from game.engine.core.canonical_json import digest
from game.engine.core.save_migrations import RecordFormat
from game.engine.core.schema_builders import boolean, integer, optional, record, sequence, string
from game.engine.host.storage import Storage, StorageError, set_aside
from game.engine.storage.save_store import SaveStore
from game.jokenghost.content.modes import DAILY
from game.jokenghost.content.rulesets import daily_challenge
from game.jokenghost.rules.days import daily_seed
from game.jokenghost.rules.records import Records, Result
from game.jokenghost.saves.arena_credentials import Credential, merged, salvaged
from game.jokenghost.saves.notices import NOTICES, Notice, notice_for
from game.jokenghost.saves.record_reading import read_sealed
from game.jokenghost.saves.run_saves import RunSaves

MOST_IGNORED = 200
# More than fit in a record: no credential is ever dropped to make room.
_MOST_CREDENTIALS = 100_000
_KEY = re.compile(r"jokenghost\.arena\.[0-9a-f]{16}")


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
    def everything(self) -> tuple[Credential, ...]:
        """All the credentials, including the `claim`."""
        return merged(self.credentials, (Credential(self.token), Credential(code=self.claim)))

    @property
    def _listed(self) -> tuple[Credential, ...]:
        return merged(self.credentials, [Credential(self.token)])

    def find(self, token: str | None) -> Credential | None:
        return next((each for each in self.everything if token and each.token == token), None)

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

    def mapped(self, change: Callable[[Credential], Credential]) -> "DeviceRecord":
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
        brought = (each for each in other.everything if each.key != claim)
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


def _encode(device: DeviceRecord) -> str:
    return FORMAT.seal(_RECORD.dump(device))


def _decode(text: str) -> DeviceRecord | Notice:
    return read_sealed(text, FORMAT, _RECORD)


class DeviceStore:
    """A token is kept under its server's address, so that no other server is ever sent it.

    `trouble` is why the record can't be read or replaced: it is newer, or storage is blocked.
    """

    def __init__(self, storage: Storage, server: str, key: str | None = None) -> None:
        self._storage = storage
        self.key = key or f"jokenghost.arena.{digest(server)}"
        self._store = SaveStore[DeviceRecord, Notice](storage, self.key, _encode, _decode, NOTICES)
        self._is_stored = True
        self._damaged: dict[str, str] = {}
        self.trouble: Notice | None = None
        self.value = self._read()

    def others(self) -> list["DeviceStore"]:
        """The records of every other server address."""
        with suppress(StorageError):
            keys = {found[0] for key in self._storage.keys() if (found := _KEY.match(key))}  # noqa: SIM118
            return [DeviceStore(self._storage, "", key) for key in sorted(keys - {self.key})]
        return []

    def change(self, **changes: Unpack[DeviceChanges]) -> Notice | None:
        return self.edit(lambda device: device._replace(**changes))

    def edit(self, change: Callable[[DeviceRecord], DeviceRecord]) -> Notice | None:
        """The change holds for this visit even if it can't be stored."""
        # Read afresh, so that what another window stored is kept.
        stored = self._read()
        is_whole = self._is_stored and self.trouble is None
        self.value = change(stored if is_whole else self.value.merged_with(stored))
        notice = self.trouble or self._write()
        self._is_stored = notice is None
        return notice

    def _read(self) -> DeviceRecord:
        self._store.open()
        self.trouble, self._damaged = None, {}
        try:
            texts = {key: self._storage.read(key) for key in self._keys()}
        except StorageError as error:
            self.trouble = notice_for(error)
            return DeviceRecord()
        found = {key: _decode(text) for key, text in texts.items() if text is not None}
        if Notice.NEWER in found.values():
            self.trouble = Notice.NEWER
            return DeviceRecord()
        self._damaged = {
            key: texts[key] or ""
            for key, value in found.items()
            if isinstance(value, Notice) or ".unreadable" in key
        }
        copies = (found.get(key) for key in (self.key, f"{self.key}.backup"))
        device = next((copy for copy in copies if isinstance(copy, DeviceRecord)), None)
        device = device or DeviceRecord(was_damaged=bool(self._damaged))
        for text in self._damaged.values():
            device = device._replace(credentials=merged(device.credentials, _news_in(text, device)))
        return device

    def _keys(self) -> list[str]:
        """The keys to read. In shared storage they include damaged copies, to be deleted after."""
        keys = self._storage.keys() if self._storage.is_shared else ()
        spares = (key for key in keys if key.startswith(f"{self.key}.unreadable"))
        return [self.key, f"{self.key}.backup", *spares]

    def _write(self) -> Notice | None:
        storage = self._storage
        try:
            if not storage.is_shared:
                for text in self._damaged.values():
                    set_aside(storage, self.key, text)
            notice = self._store.restore(self.value)
            if storage.is_shared and notice is None:
                for key in self._keys()[2:]:
                    storage.remove(key)
        except StorageError as error:
            return notice_for(error)
        return notice


def _news_in(text: str, device: DeviceRecord) -> list[Credential]:
    """The credentials in a damaged text, without fragments of codes that are already known."""
    codes = [each.code for each in device.everything if each.code]
    return [
        each._replace(code=None) if any(c.startswith(each.code or "?") for c in codes) else each
        for each in salvaged(text)
    ]


def merged_record(here: str | None, brought: str, is_shared: bool) -> str | None:
    """The record to store when a backup brings another. None if either can't be read.

    Shared storage takes nothing that could take over a profile: see `codes_left_out`.
    """
    ours, theirs = DeviceRecord() if here is None else _decode(here), _decode(brought)
    if isinstance(ours, Notice) or isinstance(theirs, Notice):
        return None
    return _encode(ours.merged_with(theirs.mapped(Credential.made_safe) if is_shared else theirs))


def codes_left_out(brought: str) -> list[tuple[str, str]]:
    """The names, where known, and the codes that a restore into shared storage must show."""
    device = _decode(brought)
    credentials = salvaged(brought) if isinstance(device, Notice) else device.everything
    return [(each.name, each.code) for each in credentials if each.code]


def unsent_run(storage: Storage, device: DeviceRecord, now: float) -> Result | None:
    """Today's best Desafio, if the device has a profile and the server hasn't answered it yet."""
    if device.token is None:
        return None
    records = RunSaves(storage, DAILY).records.peek().value or Records()
    best = records.best_in(daily_challenge(daily_seed(int(now))))
    return best if best and run_digest(best) != device.daily else None


def run_digest(result: Result) -> str:
    return digest(f"{result.recording.seed} {result.recording.log}")
