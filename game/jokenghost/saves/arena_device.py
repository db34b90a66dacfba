"""Reads and writes the device's record for each Arena server. No method raises."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Unpack

from game.engine.core.canonical_json import digest
from game.engine.host.storage import Storage, StorageError, set_aside
from game.engine.storage.save_store import SaveStore
from game.jokenghost.saves.arena_credentials import Credential, merged, salvaged
from game.jokenghost.saves.arena_device_record import (
    DeviceChanges,
    DeviceRecord,
    decode_record,
    encode_record,
)
from game.jokenghost.saves.notices import NOTICES, Notice, notice_for

_KEY = re.compile(r"jokenghost\.arena\.[0-9a-f]{16}")


class DeviceStore:
    """A token is kept under its server's address, so that no other server is ever sent it.

    `trouble` is why the record can't be read or replaced: it is newer, or storage is blocked.
    """

    def __init__(self, storage: Storage, server: str, key: str | None = None) -> None:
        self._storage = storage
        self.key = key or f"jokenghost.arena.{digest(server)}"
        self._store = SaveStore[DeviceRecord, Notice](
            storage, self.key, encode_record, decode_record, NOTICES
        )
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
        found = {key: decode_record(text) for key, text in texts.items() if text is not None}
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
            device = device._replace(
                credentials=merged(device.credentials, _unknown_credentials_in(text, device))
            )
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


def _unknown_credentials_in(text: str, device: DeviceRecord) -> list[Credential]:
    """The credentials in a damaged text, without fragments of codes that are already known."""
    codes = [each.code for each in device.all_credentials if each.code]
    return [
        each._replace(code=None) if any(c.startswith(each.code or "?") for c in codes) else each
        for each in salvaged(text)
    ]
