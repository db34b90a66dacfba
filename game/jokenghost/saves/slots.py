"""The three save slots. No method raises: trouble comes back as a Notice, and play goes on."""

from contextlib import suppress
from itertools import count
from typing import NamedTuple

from game.host.storage import Storage, StorageError
from game.jokenghost.rules.progress import Campaign
from game.jokenghost.saves.notices import Notice, notice_for
from game.jokenghost.saves.snapshot import decode, encode

SLOT_NUMBERS = (1, 2, 3)


class Contents(NamedTuple):
    """A campaign; or a notice, with the last good copy if there is one; or nothing at all."""

    campaign: Campaign | None = None
    notice: Notice | None = None
    backup: Campaign | None = None


class Slot:
    """One window's hold on a slot. Keep the same object from `open` through every `save`."""

    def __init__(self, storage: Storage, number: int) -> None:
        self.number = number
        self.file_name = f"jokenghost-{number}.json"
        self._storage = storage
        self._key = f"jokenghost.slot{number}"
        self._backup_key = f"{self._key}.backup"
        # The good save that this window last read or wrote. Any other is someone else's.
        self._mine: str | None = None

    def peek(self) -> Contents:
        """What the slot holds, for a list of slots. It doesn't take over another window's save."""
        return self._inspect()[1]

    def open(self) -> Contents:
        """What the slot holds, to be played: later saves may replace it."""
        text, contents = self._inspect()
        self._mine = text if contents.campaign else None
        return contents

    def save(self, campaign: Campaign, *, replace: bool = False) -> Notice | None:
        """Stores the campaign, or says why not.

        `replace` is the player's consent to lose a good save that this window didn't open.
        Nothing replaces a save that can't be read.
        """
        try:
            if self._mine is None or self._storage.read(self._key) != self._mine:
                text, contents = self._inspect()
                if contents.notice:
                    return contents.notice
                if text != self._mine and not replace:
                    return Notice.CONFLICT
            self._write(campaign)
        except StorageError as error:
            return notice_for(error)
        return None

    def restore(self, campaign: Campaign) -> Notice | None:
        """Mends an unreadable slot with this campaign, usually the last good copy.

        The unreadable text first moves to a key of its own. If it can't, nothing changes.
        """
        try:
            text = self._storage.read(self._key)
            if text is not None:
                if not isinstance(decode(text), Notice):
                    return self.save(campaign)
                self._set_aside(text)
            self._write(campaign)
        except StorageError as error:
            return notice_for(error)
        return None

    def erase(self) -> Notice | None:
        """Empties the slot, whatever it holds. Ask the player first."""
        try:
            self._storage.remove(self._backup_key)
            self._storage.remove(self._key)
        except StorageError as error:
            return notice_for(error)
        self._mine = None
        return None

    def _inspect(self) -> tuple[str | None, Contents]:
        try:
            text = self._storage.read(self._key)
        except StorageError as error:
            return None, Contents(notice=notice_for(error), backup=self._backup())
        if text is None:
            backup = self._backup()
            return None, Contents(notice=Notice.MISSING if backup else None, backup=backup)
        found = decode(text)
        if isinstance(found, Notice):
            return text, Contents(notice=found, backup=self._backup())
        return text, Contents(found)

    def _backup(self) -> Campaign | None:
        try:
            found = decode(self._storage.read(self._backup_key) or "")
        except StorageError:
            return None
        return None if isinstance(found, Notice) else found

    def _write(self, campaign: Campaign) -> None:
        text = encode(campaign)
        self._storage.write(self._key, text)
        self._mine = text
        # The progress is safe by now, and an older copy is still a good one.
        with suppress(StorageError):
            self._storage.write(self._backup_key, text)

    def _set_aside(self, text: str) -> None:
        keys = (f"{self._key}.unreadable{number}" for number in count(1))
        key = next(key for key in keys if self._storage.read(key) in (None, text))
        self._storage.write(key, text)
