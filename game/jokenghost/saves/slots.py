"""The three save slots. No method raises: trouble comes back as a Notice, and play goes on."""

from typing import NamedTuple

from game.engine.host.storage import Storage
from game.engine.storage.save_store import SaveStore
from game.jokenghost.rules.campaign_state import Campaign
from game.jokenghost.saves.campaign_snapshot import decode, encode
from game.jokenghost.saves.notices import NOTICES, Notice

SLOT_NUMBERS = (1, 2, 3)


class SlotContents(NamedTuple):
    """All None for an empty slot. A damaged one has a `notice`, and perhaps a `backup`."""

    campaign: Campaign | None = None
    notice: Notice | None = None
    backup: Campaign | None = None


class Slot:
    """A campaign's SaveStore. Keep the same object from `open` through every `save`."""

    def __init__(self, storage: Storage, number: int) -> None:
        self.number = number
        self.file_name = f"jokenghost-{number}.json"
        self._store = SaveStore[Campaign, Notice](
            storage, f"jokenghost.slot{number}", encode, decode, NOTICES
        )

    def peek(self) -> SlotContents:
        return SlotContents(*self._store.peek())

    def open(self) -> SlotContents:
        return SlotContents(*self._store.open())

    def save(self, campaign: Campaign, *, replace: bool = False) -> Notice | None:
        return self._store.save(campaign, replace=replace)

    def restore(self, campaign: Campaign) -> Notice | None:
        return self._store.restore(campaign)

    def erase(self) -> Notice | None:
        return self._store.erase()
